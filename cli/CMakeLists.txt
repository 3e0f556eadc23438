option(UMBRA_CLI "Build the umbra command, where libedit is found" ${PROJECT_IS_TOP_LEVEL})
if(NOT UMBRA_CLI OR NOT lua_version STREQUAL "5.4")
  return()
endif()

if(NOT WIN32)
  find_path(UMBRA_LIBEDIT_INCLUDE_DIR histedit.h)
  find_library(UMBRA_LIBEDIT_LIBRARY edit)
endif()
if(NOT (WIN32 OR (UMBRA_LIBEDIT_INCLUDE_DIR AND UMBRA_LIBEDIT_LIBRARY)) OR NOT TARGET umbra_lua_runtime)
  message(WARNING "The umbra command is left out: it needs libedit and the Lua library "
    "(Debian: libedit-dev, liblua5.4-dev). -DUMBRA_CLI=OFF silences this.")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c system/*.c)
add_executable(umbra_cli ${sources})
umbra_set_flags(umbra_cli)
umbra_embed(umbra_cli "${CMAKE_CURRENT_SOURCE_DIR}" lua system/module.h cli_source cli_sources)
target_include_directories(umbra_cli PRIVATE .)
target_link_libraries(umbra_cli PRIVATE umbra_lua umbra_lua_runtime Threads::Threads)
if(WIN32)
  enable_language(RC)
  target_sources(umbra_cli PRIVATE system/utf8.rc)
else()
  target_include_directories(umbra_cli SYSTEM PRIVATE "${UMBRA_LIBEDIT_INCLUDE_DIR}")
  target_link_libraries(umbra_cli PRIVATE "${UMBRA_LIBEDIT_LIBRARY}")
endif()

# Where Lua is linked statically, the C modules that scripts require find it among the exports.
set_target_properties(umbra_cli PROPERTIES OUTPUT_NAME umbra ENABLE_EXPORTS ON)

if(UMBRA_INSTALL AND NOT UMBRA_ROCK AND NOT CMAKE_CROSSCOMPILING)
  include(GNUInstallDirs)
  add_custom_command(TARGET umbra_cli POST_BUILD BYPRODUCTS umbra.1 umbra.bash
    COMMAND umbra_cli manual > umbra.1 COMMAND umbra_cli completion bash > umbra.bash)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/umbra.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/umbra.bash" RENAME umbra
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions")
endif()
include(watch/window/window.cmake)
