/* Opening the module. The Lua half is loaded by a `require` of its own, which leaves the host's
 * globals and package.loaded alone. */
#include "binding.h"
#include "sources.h"

#include <string.h>

static void push_native(lua_State *L)
{
    const luaL_Reg *const groups[] = {
        umbra_lua_handle_functions,  umbra_lua_error_functions,         umbra_lua_args_functions,
        umbra_lua_context_functions, umbra_lua_resource_functions,      umbra_lua_file_functions,
        umbra_lua_kernel_functions,  umbra_lua_command_buffer_functions};
    lua_newtable(L);
    for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++)
        luaL_setfuncs(L, groups[i], 0);
    umbra_lua_set_string(L, "version", umbra_version());
    umbra_lua_open_classes(L);
    lua_setfield(L, -2, "metatables");
}

/* "umbra.a.b" is umbra/a/b.lua, one folder down at most. */
static const umbra_lua_source *find_source(lua_State *L, const char *name)
{
    for (const umbra_lua_source *source = umbra_lua_sources; source->name; source++) {
        bool found = strcmp(name, lua_pushfstring(L, "umbra.%s%s%s", source->folder,
                                                  *source->folder ? "." : "", source->name)) == 0;
        lua_pop(L, 1);
        if (found)
            return source;
    }
    return NULL;
}

/* Its upvalues are the modules loaded so far, and the environment that they run in. */
static int require_own(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    lua_getfield(L, lua_upvalueindex(1), name);
    if (!lua_isnil(L, -1))
        return 1;
    const umbra_lua_source *source = find_source(L, name);
    if (source) {
        const char *chunk = lua_pushfstring(L, UMBRA_CHUNK_PREFIX "%s.lua", source->name);
        if (luaL_loadbuffer(L, source->text, source->length, chunk) != 0)
            return lua_error(L);
        lua_pushvalue(L, lua_upvalueindex(2));
        lua_setupvalue(L, -2, 1);
    } else {
        lua_getglobal(L, "require");
    }
    lua_pushvalue(L, 1);
    lua_call(L, 1, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, lua_upvalueindex(1), name);
    return 1;
}

static void push_environment(lua_State *L)
{
    lua_newtable(L);
    lua_newtable(L);
    lua_pushglobaltable(L);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

UMBRA_API int luaopen_umbra(lua_State *L);

int luaopen_umbra(lua_State *L)
{
    push_environment(L);
    lua_newtable(L);
    push_native(L);
    lua_setfield(L, -2, "umbra.native");
    lua_pushvalue(L, -2);
    lua_pushcclosure(L, require_own, 2);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "require");
    lua_pushliteral(L, "umbra.init");
    lua_call(L, 1, 1);
    return 1;
}
