project('libjpeg-turbo', 'c', version: '2.1.5', license: 'IJG AND BSD-3-Clause',
        default_options: ['warning_level=0', 'werror=false'])

c = meson.get_compiler('c')
config = {
  'BITS_IN_JSAMPLE': 8,
  'BUILD': 'libsprite',
  'CMAKE_PROJECT_NAME': meson.project_name(),
  'COPYRIGHT_YEAR': '1991-2023',
  'D_ARITH_CODING_SUPPORTED': 1,
  'INLINE': 'inline',
  'JPEG_LIB_VERSION': 62,
  'LIBJPEG_TURBO_VERSION_NUMBER': 2001005,
  'MEM_SRCDST_SUPPORTED': 1,
  'SIZE_T': c.sizeof('size_t'),
  'THREAD_LOCAL': c.get_argument_syntax() == 'msvc' ? '__declspec(thread)' : '_Thread_local',
  'VERSION': meson.project_version(),
}
foreach name : ['jconfig.h', 'jconfigint.h', 'jversion.h']
  configure_file(input: name + '.in', output: name, format: 'cmake@', configuration: config)
endforeach

# Its vector code needs an assembler, and is left out.
sources = []
foreach name : '''
  jaricom jcapimin jcapistd jccoefct jccolor jcdctmgr jchuff jcicc jcinit jcmainct jcmarker jcmaster jcomapi jcparam
  jcphuff jcprepct jcsample jctrans jdapimin jdapistd jdarith jdatadst jdatadst-tj jdatasrc jdatasrc-tj jdcoefct
  jdcolor jddctmgr jdhuff jdicc jdinput jdmainct jdmarker jdmaster jdmerge jdphuff jdpostct jdsample jdtrans jerror
  jfdctflt jfdctfst jfdctint jidctflt jidctfst jidctint jidctred jmemmgr jmemnobs jquant1 jquant2 jsimd_none jutils
  rdbmp rdppm transupp turbojpeg wrbmp wrppm
'''.split()
  sources += name + '.c'
endforeach
archive = static_library(
  'turbojpeg',
  sources,
  c_args: ['-DBMP_SUPPORTED', '-DPPM_SUPPORTED'],
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libturbojpeg', declare_dependency(link_with: archive, include_directories: '.'))
