# For find_package(umbra). Gives umbra::umbra and umbra::static, and, if the Lua module was built,
# umbra::lua and umbra::lua_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/umbra-targets.cmake")
