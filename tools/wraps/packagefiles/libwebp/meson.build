project('libwebp', 'c', version: '1.5.0', license: 'BSD-3-Clause',
        default_options: ['warning_level=0', 'werror=false'])

sources = []
foreach name : '''
  src/dec/alpha_dec src/dec/buffer_dec src/dec/frame_dec src/dec/idec_dec src/dec/io_dec src/dec/quant_dec
  src/dec/tree_dec src/dec/vp8_dec src/dec/vp8l_dec src/dec/webp_dec src/demux/anim_decode src/demux/demux
  src/dsp/alpha_processing src/dsp/alpha_processing_neon src/dsp/alpha_processing_sse2 src/dsp/cost src/dsp/cost_neon
  src/dsp/cost_sse2 src/dsp/cpu src/dsp/dec src/dsp/dec_clip_tables src/dsp/dec_neon src/dsp/dec_sse2 src/dsp/enc
  src/dsp/enc_neon src/dsp/enc_sse2 src/dsp/filters src/dsp/filters_neon src/dsp/filters_sse2 src/dsp/lossless
  src/dsp/lossless_enc src/dsp/lossless_enc_neon src/dsp/lossless_enc_sse2 src/dsp/lossless_neon src/dsp/lossless_sse2
  src/dsp/rescaler src/dsp/rescaler_neon src/dsp/rescaler_sse2 src/dsp/ssim src/dsp/ssim_sse2 src/dsp/upsampling
  src/dsp/upsampling_neon src/dsp/upsampling_sse2 src/dsp/yuv src/dsp/yuv_neon src/dsp/yuv_sse2 src/enc/alpha_enc
  src/enc/analysis_enc src/enc/backward_references_cost_enc src/enc/backward_references_enc src/enc/config_enc
  src/enc/cost_enc src/enc/filter_enc src/enc/frame_enc src/enc/histogram_enc src/enc/iterator_enc
  src/enc/near_lossless_enc src/enc/picture_csp_enc src/enc/picture_enc src/enc/picture_psnr_enc
  src/enc/picture_rescale_enc src/enc/picture_tools_enc src/enc/predictor_enc src/enc/quant_enc src/enc/syntax_enc
  src/enc/token_enc src/enc/tree_enc src/enc/vp8l_enc src/enc/webp_enc src/mux/anim_encode src/mux/muxedit
  src/mux/muxinternal src/mux/muxread src/utils/bit_reader_utils src/utils/bit_writer_utils
  src/utils/color_cache_utils src/utils/filters_utils src/utils/huffman_encode_utils src/utils/huffman_utils
  src/utils/palette src/utils/quant_levels_dec_utils src/utils/quant_levels_utils src/utils/random_utils
  src/utils/rescaler_utils src/utils/thread_utils src/utils/utils sharpyuv/sharpyuv sharpyuv/sharpyuv_cpu
  sharpyuv/sharpyuv_csp sharpyuv/sharpyuv_dsp sharpyuv/sharpyuv_gamma sharpyuv/sharpyuv_neon sharpyuv/sharpyuv_sse2
'''.split()
  sources += name + '.c'
endforeach

# With a config.h, it uses only the vector code that is named there and that the compiler's target has.
subdir('src/webp')
archive = static_library(
  'webp',
  sources,
  c_args: '-DHAVE_CONFIG_H',
  dependencies: meson.get_compiler('c').find_library('m', required: false),
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
foreach name : ['libwebp', 'libwebpmux', 'libwebpdemux']
  meson.override_dependency(name, declare_dependency(link_with: archive, include_directories: 'src'))
endforeach
