# Each c/test_*.c is a program. It links the core's own objects, and so may test any layer.
find_library(UMBRA_CMOCKA cmocka REQUIRED)
file(GLOB tests CONFIGURE_DEPENDS c/test_*.c)

if(CMAKE_C_FLAGS MATCHES "sanitize=(address|thread)")
  add_library(keep_loaded SHARED keep_loaded.c)
  link_libraries(-Wl,--no-as-needed keep_loaded)
endif()

# The tests with "vulkan" in their names lend umbra the device of examples/engine.
add_library(vulkan_host STATIC c/vulkan/host.c c/vulkan/faults.c c/vulkan/modest.c)
umbra_set_flags(vulkan_host)
target_link_libraries(vulkan_host PUBLIC engine_device "${UMBRA_CMOCKA}")

foreach(source IN LISTS tests)
  get_filename_component(name "${source}" NAME_WE)
  if(name MATCHES "^test_lua_" AND NOT TARGET umbra_lua)
    continue()
  endif()
  add_executable(${name} "${source}")
  umbra_set_flags(${name})
  target_link_libraries(${name} PRIVATE "${UMBRA_CMOCKA}")
  if(name MATCHES "_vulkan_")
    target_link_libraries(${name} PRIVATE vulkan_host $<$<STREQUAL:${name},test_lua_vulkan_engine>:engine_effect>)
  endif()
  if(name MATCHES "^test_lua_")
    # These are hosts: they see the public headers, and bring their own Lua.
    target_link_libraries(${name} PRIVATE umbra_lua umbra_lua_runtime)
  else()
    target_link_libraries(${name} PRIVATE umbra_objects)
  endif()
endforeach()
add_dependencies(test_os umbra)
target_compile_definitions(test_os PRIVATE SHARED_LIBRARY="$<TARGET_FILE_NAME:umbra>")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_definitions(test_vulkan_faults PRIVATE WRAPS_MALLOC)
  target_link_options(test_vulkan_faults PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()

# `./dev fuzz` links these. Compiling them here too keeps them in step with the core.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzzers OBJECT ${fuzzers})
umbra_set_flags(fuzzers)
target_link_libraries(fuzzers PRIVATE umbra_objects)
