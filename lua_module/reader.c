/* The `read` option of a context, which supplies files from a Lua function. The core may need a
 * file in the middle of any call. So the function runs protected on a Lua thread of its own, where
 * an error cannot longjmp through the core. */
#include "binding.h"

/* The slots of that thread's stack. */
enum { AT_CALLER = 1, AT_FUNCTION, AT_RESULT };

/* (function, the path as a pointer). Returns the file's bytes, or raises an error. */
static int call_function(lua_State *L)
{
    lua_pushstring(L, lua_touserdata(L, 2));
    lua_replace(L, 2);
    lua_call(L, 1, 2);
    if (lua_type(L, 1) == LUA_TSTRING) {
        lua_settop(L, 1);
        return 1;
    }
    if (lua_toboolean(L, 1) || lua_type(L, 2) != LUA_TSTRING)
        lua_pushfstring(L, "the 'read' function gave %s, not a string", luaL_typename(L, 1));
    return lua_error(L);
}

/* Returns NULL, or an error message. The message stays on the thread's stack, and so stays valid,
 * until the next call. */
static const char *read_file(const char *path, umbra_receiver receive, void *to, void *thread)
{
    lua_State *L = thread;
    lua_settop(L, AT_FUNCTION);
    lua_pushvalue(L, AT_CALLER);
    lua_pushvalue(L, AT_FUNCTION);
    lua_pushlightuserdata(L, (void *)path);
    umbra_lua_lock_objects(true);
    bool has_failed = lua_pcall(L, 2, 1, 0) != 0;
    umbra_lua_lock_objects(false);
    if (lua_type(L, AT_RESULT) != LUA_TSTRING)
        return "the 'read' function raised an error that is not a string";
    size_t length;
    const char *result = lua_tolstring(L, AT_RESULT, &length);
    if (has_failed)
        return result;
    receive(result, length, to);
    lua_settop(L, AT_FUNCTION);
    return NULL;
}

/* (gpu, function) */
static int context_set_reader(lua_State *L)
{
    umbra_handle *gpu = umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    lua_getuservalue(L, 1);
    lua_State *thread = lua_newthread(L);
    lua_setfield(L, -2, "reader");
    lua_pushcfunction(L, call_function);
    lua_pushvalue(L, 2);
    lua_xmove(L, thread, 2);
    UMBRA_CALL(L, umbra_context_set_reader(gpu->context, read_file, thread));
    gpu->has_reader = true;
    return 0;
}

const luaL_Reg umbra_lua_reader_functions[] = {{"context_set_reader", context_set_reader},
                                               {NULL, NULL}};
