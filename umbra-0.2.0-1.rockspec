rockspec_format = "3.0"
package = "umbra"
version = "0.2.0-1"

-- `luarocks make` builds the checkout that it is run in, and fetches nothing.
source = { url = "." }

description = {
  summary = "GPU image compute for Lua and C",
  detailed = "Filters, noise, signed distance shapes and your own GLSL, fused into few dispatches on any Vulkan GPU.",
  license = "MIT",
}

supported_platforms = { "unix" }
dependencies = { "lua >= 5.1, < 5.6", "dkjson >= 2.5" }

build = {
  type = "cmake",
  variables = {
    CMAKE_BUILD_TYPE = "Release",
    CMAKE_INSTALL_PREFIX = "$(PREFIX)",
    CMAKE_INSTALL_BINDIR = "$(BINDIR)",
    UMBRA_MODULE_DIR = "$(LIBDIR)",
    UMBRA_LUA_INCLUDE_DIR = "$(LUA_INCDIR)",
    UMBRA_ROCK = "ON",
  },
}
