find_path(UMBRA_LUA_INCLUDE_DIR lua.h PATH_SUFFIXES lua5.4 lua-5.4 lua54)
if(NOT UMBRA_LUA_INCLUDE_DIR)
  message(FATAL_ERROR "umbra needs Lua 5.4's lua.h (Debian: liblua5.4-dev), or -DUMBRA_LUA=OFF")
endif()

# It never links Lua itself: the host's is the only one.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(umbra_module MODULE ${sources})
umbra_set_flags(umbra_module)
umbra_seal(umbra_module)
umbra_embed(umbra_module "${CMAKE_CURRENT_SOURCE_DIR}/umbra" lua sources.h umbra_lua_source umbra_lua_sources)
set_target_properties(umbra_module PROPERTIES PREFIX "" OUTPUT_NAME umbra
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lua")
target_include_directories(umbra_module PRIVATE .)
target_include_directories(umbra_module SYSTEM PRIVATE "${UMBRA_LUA_INCLUDE_DIR}")
target_link_libraries(umbra_module PRIVATE umbra)
if(APPLE)
  target_link_options(umbra_module PRIVATE -undefined dynamic_lookup)
endif()
