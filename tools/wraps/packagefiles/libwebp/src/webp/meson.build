config = configuration_data({'WEBP_NEAR_LOSSLESS': 1})
config.set('WEBP_HAVE_SSE2', host_machine.cpu_family() == 'x86_64')
config.set('WEBP_HAVE_NEON', host_machine.cpu_family() == 'aarch64')
config.set('WORDS_BIGENDIAN', host_machine.endian() == 'big')
# This guards the tables that it fills on first use.
config.set('WEBP_USE_THREAD', host_machine.system() != 'emscripten')
configure_file(output: 'config.h', configuration: config)
