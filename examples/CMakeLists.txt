add_executable(example_spotlight spotlight.c)
umbra_set_flags(example_spotlight)
target_link_libraries(example_spotlight PRIVATE umbra::umbra)

add_subdirectory(engine)
