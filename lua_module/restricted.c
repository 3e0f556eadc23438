/* Restricted mode, for untrusted scripts. It is enforced here in C, below the Lua half. It uses
 * allow lists, so a function that is added later is forbidden until it is listed. */
#include "binding.h"

#include <string.h>

static const char *const allowed_functions[] = {"buffer_bytes",
                                                "buffer_create",
                                                "buffer_read",
                                                "buffer_write",
                                                "cb_commit",
                                                "cb_copy",
                                                "cb_create",
                                                "cb_explain",
                                                "cb_fill",
                                                "cb_prepare",
                                                "cb_read",
                                                "cb_ready",
                                                "cb_stats",
                                                "cb_wait",
                                                "class_of",
                                                "close",
                                                "context_device",
                                                "context_finish",
                                                "context_poll",
                                                "context_stats",
                                                "context_trim",
                                                "encode_job_finish",
                                                "encode_job_is_done",
                                                "encode_job_start",
                                                "image_create",
                                                "image_decode",
                                                "image_encode",
                                                "image_info",
                                                "image_metadata",
                                                "kernel_measure",
                                                "image_render",
                                                "image_part",
                                                "image_pixel",
                                                "image_read",
                                                "image_read_as",
                                                "image_write",
                                                "kernel_encode",
                                                "kernel_info",
                                                "kernel_open",
                                                "lent_context",
                                                "library_names",
                                                "pack_floats",
                                                "raise",
                                                "cb_watch",
                                                "first_finished",
                                                "recipe_create",
                                                "chain_create",
                                                "chain_args",
                                                "recipe_encode",
                                                "recipe_name",
                                                "recipe_result",
                                                "kernel_shape",
                                                "composite_declare",
                                                "recipe_defer",
                                                "edit_distance",
                                                "parse_color",
                                                "state_of",
                                                "text_measure",
                                                "unpack_words",
                                                NULL};

static const char *const allowed_globals[] = {
    "assert", "error",  "ipairs", "math",     "next",         "pairs",  "pcall", "rawequal",
    "rawget", "rawset", "select", "tonumber", "setmetatable", "string", "table", "tostring",
    "type",   "unpack", "xpcall", NULL};

static const struct {
    const char *prefix, *what;
} reasons[] = {
    {"context_create", "not make a context"},  {"devices", "not list devices"},
    {"kernel_", "use only built-in kernels"},  {"umbra.dialects", "use only built-in kernels"},
    {"umbra.preview", "not use the terminal"}, {"image_load", "not read or write files"},
    {"font_", "use only the host's fonts"},    {"file_", "not read or write files"},
    {"", "not use this part of umbra"}};

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names;
}

int umbra_lua_refuse(lua_State *L, const char *name)
{
    size_t i = 0;
    while (strncmp(name, reasons[i].prefix, strlen(reasons[i].prefix)) != 0)
        i++;
    return umbra_lua_raise(L, "restricted mode: scripts may %s", reasons[i].what);
}

static int forbidden_function(lua_State *L)
{
    return umbra_lua_refuse(L, lua_tostring(L, lua_upvalueindex(1)));
}

void umbra_lua_restrict_functions(lua_State *L)
{
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (is_among(lua_tostring(L, -2), allowed_functions))
            continue;
        lua_pushvalue(L, -2);
        lua_pushvalue(L, -1);
        lua_pushcclosure(L, forbidden_function, 1);
        lua_rawset(L, -5);
    }
}

static void replace_with_copy(lua_State *L)
{
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, -3); lua_rawset(L, -4)) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
    lua_remove(L, -2);
}

/* Scripts cannot see umbra's metatables, but the Lua half must. */
static int get_hidden_metatable(lua_State *L)
{
    if (!lua_getmetatable(L, 1))
        lua_pushnil(L);
    return 1;
}

void umbra_lua_push_restricted_globals(lua_State *L)
{
    lua_newtable(L);
    for (const char *const *name = allowed_globals; *name; name++) {
        lua_getglobal(L, *name);
        if (lua_istable(L, -1))
            replace_with_copy(L);
        lua_setfield(L, -2, *name);
    }
    lua_pushcfunction(L, get_hidden_metatable);
    lua_setfield(L, -2, "getmetatable");
}
