find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(NOT TARGET OpenGL::EGL)
  return()
endif()

# The test and the benchmark of sharing use this too.
add_library(opengl_host STATIC egl.c)
umbra_set_flags(opengl_host)
target_include_directories(opengl_host PUBLIC .)
target_link_libraries(opengl_host PUBLIC OpenGL::OpenGL OpenGL::EGL)

add_executable(example_opengl main.c)
add_executable(bench_opengl "${PROJECT_SOURCE_DIR}/bench/opengl.c")
foreach(program example_opengl bench_opengl)
  umbra_set_flags(${program})
  target_link_libraries(${program} PRIVATE opengl_host umbra::umbra)
endforeach()
