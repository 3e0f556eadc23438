foreach(name chain spotlight)
  add_executable(example_${name} ${name}.c)
  umbra_set_flags(example_${name})
  target_link_libraries(example_${name} PRIVATE umbra::umbra)
endforeach()

add_subdirectory(engine)
add_subdirectory(opengl)
