// A C++ host with its own Lua state. Usage: host SCRIPT
#include <umbra/lua.h>

#include <cstdio>
#include <lua.hpp>

int main(int argc, char **argv)
{
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    bool failed = argc != 2 || umbra_lua_open(L, nullptr) || luaL_dofile(L, argv[1]);
    if (failed)
        std::fprintf(stderr, "host: %s\n", argc == 2 ? lua_tostring(L, -1) : "give it a script");
    lua_close(L);
    return failed;
}
