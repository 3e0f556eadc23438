# Each c/test_*.c is a program. It links the core's own objects, and so may test any layer.
find_library(UMBRA_CMOCKA cmocka REQUIRED)
file(GLOB tests CONFIGURE_DEPENDS c/test_*.c)

foreach(source IN LISTS tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  umbra_set_flags(${name})
  target_link_libraries(${name} PRIVATE umbra_objects "${UMBRA_CMOCKA}")
endforeach()
