/* The binding uses only the part of Lua's C API that versions 5.2 to 5.5 share. For Lua 5.1 and
 * LuaJIT, lua-compat-5.3 supplies what is missing. */
#ifndef UMBRA_LUA_COMPAT_H
#define UMBRA_LUA_COMPAT_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

#if LUA_VERSION_NUM == 501
#include <compat-5.3.h>
#endif

/* Pops a table, and makes it the globals of the chunk below it. */
static inline void umbra_lua_set_environment(lua_State *L)
{
#if LUA_VERSION_NUM == 501
    lua_setfenv(L, -2);
#else
    lua_setupvalue(L, -2, 1);
#endif
}

/* False if the host has stopped the collector, or if a finalizer is running. Lua 5.1 cannot report
 * that, so there it is always true. */
static inline bool umbra_lua_may_collect(lua_State *L)
{
#ifdef LUA_GCISRUNNING
    return lua_gc(L, LUA_GCISRUNNING, 0) == 1;
#else
    (void)L;
    return true;
#endif
}

#endif
