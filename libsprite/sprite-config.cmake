# For find_package(sprite), which gives the target sprite::sprite. The flags come from sprite.pc beside this.
# Set sprite_USE_STATIC_LIBS to link libsprite.a, if that was built.

include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)

if(NOT TARGET sprite::sprite)
  get_filename_component(_sprite_libdir "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  pkg_check_modules(_sprite REQUIRED QUIET IMPORTED_TARGET "${_sprite_libdir}/pkgconfig/sprite.pc")
  add_library(sprite::sprite INTERFACE IMPORTED)
  target_compile_features(sprite::sprite INTERFACE cxx_std_20)
  if(sprite_USE_STATIC_LIBS)
    list(REMOVE_ITEM _sprite_STATIC_LDFLAGS -lsprite)
    target_include_directories(sprite::sprite INTERFACE ${_sprite_INCLUDE_DIRS})
    target_link_libraries(sprite::sprite INTERFACE "${_sprite_libdir}/libsprite.a" ${_sprite_STATIC_LDFLAGS})
  else()
    target_link_libraries(sprite::sprite INTERFACE PkgConfig::_sprite)
  endif()
endif()
