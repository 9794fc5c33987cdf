# The two programs of the npm package. The script `build` beside this file makes the package of them.

# At -O1 Emscripten links without Binaryen, which would spend a minute to make the code no faster.
linking = [
  '-O1',
  '-sMODULARIZE',
  '-sALLOW_MEMORY_GROWTH',
  '-sSTACK_SIZE=1MB',
  '-Wl,--stack-first',  # An overflow then traps, and spoils no data.
  '-sDYNAMIC_EXECUTION=0',  # Pages may forbid eval.
  # Emscripten takes what is imported from our own scripts for missing. packing/bundle.js looks for what really is.
  '-sERROR_ON_UNDEFINED_SYMBOLS=0',
  '-sWARN_ON_UNDEFINED_SYMBOLS=0',
]

subdir('binding')
executable(
  'runtime',
  binding_sources,
  dependencies: [sprite_dep, fmt],
  cpp_args: '-Oz',
  link_args: linking + [
    '--no-entry',
    '-sEXPORT_ES6',
    '-Wl,--emit-relocs',  # packing/split.py follows these.
    '-sENVIRONMENT=web',  # It runs in workers and in Node too, since src/module.ts does the loading.
    '-sINCOMING_MODULE_JS_API=instantiateWasm',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=FS',
  ],
)

executable(
  'program',
  'cli/system.cpp',
  objects: sprite_cli.extract_all_objects(recursive: false),
  dependencies: [sprite_dep, arguments_dep, fmt],
  link_args: linking + [
    '-Wl,--compress-relocations',
    '-Wl,--strip-all',
    '-sENVIRONMENT=node',
    '-sNODERAWFS',
    '-sMAXIMUM_MEMORY=4GB',
    '-sINCOMING_MODULE_JS_API=instantiateWasm',
    '-sINVOKE_RUN=0',
    '-sEXIT_RUNTIME',
    '-sEXPORTED_RUNTIME_METHODS=FS,ERRNO_CODES,callMain',
  ],
)
