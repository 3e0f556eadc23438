/* Raising Lua errors that point at the user's own line. */
#include "binding.h"

#include <string.h>

static void push_position(lua_State *L)
{
    lua_Debug frame;
    for (int level = 1; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        if (frame.currentline > 0 &&
            strncmp(frame.source, UMBRA_CHUNK_PREFIX, strlen(UMBRA_CHUNK_PREFIX)) != 0) {
            lua_pushfstring(L, "%s:%d: ", frame.short_src, frame.currentline);
            return;
        }
    }
    lua_pushliteral(L, "");
}

int umbra_lua_raise(lua_State *L, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    lua_pushvfstring(L, format, values);
    va_end(values);
    push_position(L);
    lua_insert(L, -2);
    lua_concat(L, 2);
    return lua_error(L);
}

void umbra_lua_check_status(lua_State *L, umbra_status status)
{
    if (status != UMBRA_OK)
        umbra_lua_raise(L, "%s", umbra_last_error());
}

bool umbra_lua_should_retry(lua_State *L, umbra_status status, int attempt)
{
    if (status != UMBRA_ERROR_MEMORY || attempt > 0) {
        umbra_lua_check_status(L, status);
        return false;
    }
    lua_gc(L, LUA_GCCOLLECT, 0);
    return true;
}

static int raise_message(lua_State *L)
{
    return umbra_lua_raise(L, "%s", luaL_checkstring(L, 1));
}

const luaL_Reg umbra_lua_error_functions[] = {{"raise", raise_message}, {NULL, NULL}};
