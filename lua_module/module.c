/* Opens the module. The Lua half is loaded by a private `require`, which leaves the host's globals
 * and package.loaded unchanged. */
#include "binding.h"
#include "sources.h"

#include <string.h>

/* Registry keys. They are strings and not addresses, so that a second copy of this code in the same
 * process finds the same entries. */
static const char module_key[] = "umbra.module", settings_key[] = "umbra.settings";

typedef struct settings {
    umbra_lua_options options;
    umbra_file_access files;
    umbra_lua_callbacks *callbacks;
} settings;

static const settings *settings_of(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, settings_key);
    const settings *kept = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return kept;
}

const umbra_lua_options *umbra_lua_get_options(lua_State *L)
{
    return &settings_of(L)->options;
}

umbra_lua_callbacks *umbra_lua_get_callbacks(lua_State *L)
{
    return settings_of(L)->callbacks;
}

static void push_native(lua_State *L)
{
    const luaL_Reg *const groups[] = {umbra_lua_handle_functions,
                                      umbra_lua_error_functions,
                                      umbra_lua_composite_functions,
                                      umbra_lua_recipe_functions,
                                      umbra_lua_text_functions,
                                      umbra_lua_context_functions,
                                      umbra_lua_image_functions,
                                      umbra_lua_pixel_functions,
                                      umbra_lua_buffer_functions,
                                      umbra_lua_load_functions,
                                      umbra_lua_save_functions,
                                      umbra_lua_metadata_functions,
                                      umbra_lua_job_functions,
                                      umbra_lua_kernel_functions,
                                      umbra_lua_command_buffer_functions,
                                      umbra_lua_terminal_functions,
                                      umbra_lua_font_functions,
                                      umbra_lua_reader_functions,
                                      umbra_lua_opengl_functions,
                                      umbra_lua_encode_job_functions,
                                      umbra_lua_video_functions};
    lua_newtable(L);
    for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++)
        luaL_setfuncs(L, groups[i], 0);
    bool restricted = umbra_lua_get_options(L)->restricted;
    if (restricted)
        umbra_lua_restrict_functions(L);
    umbra_lua_set_flag(L, "restricted", restricted);
    umbra_lua_set_string(L, "version", umbra_version());
    umbra_lua_open_classes(L);
    lua_setfield(L, -2, "metatables");
}

/* The module "umbra.a.b" is the file umbra/a/b.lua. Folders are at most one level deep. */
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

/* The private `require`. Its upvalues are the table of loaded modules, and the environment that
 * they run in. It passes names that it does not know to the host's `require`. */
static int private_require(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    lua_getfield(L, lua_upvalueindex(1), name);
    if (!lua_isnil(L, -1))
        return 1;
    const umbra_lua_source *source = find_source(L, name);
    /* The modules in folders, which are the shader importers and the preview, use files and the
     * terminal. Restricted mode refuses them, and any module of the host's. */
    if (umbra_lua_get_options(L)->restricted && (!source || *source->folder))
        return umbra_lua_refuse(L, name);
    if (source) {
        const char *chunk = lua_pushfstring(L, UMBRA_CHUNK_PREFIX "%s.lua", source->name);
        if (luaL_loadbuffer(L, source->text, source->length, chunk) != 0)
            return lua_error(L);
        lua_pushvalue(L, lua_upvalueindex(2));
        umbra_lua_set_environment(L);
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
    if (umbra_lua_get_options(L)->restricted)
        umbra_lua_push_restricted_globals(L);
    else
        lua_pushglobaltable(L);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

static void read_struct(lua_State *L, void *ours, size_t size, const void *theirs)
{
    if (*(const size_t *)theirs != size)
        umbra_lua_raise(L,
                        "'struct_size' is not %d: set it with UMBRA_STRUCT, and rebuild against "
                        "the headers of umbra " UMBRA_VERSION,
                        (int)size);
    memcpy(ours, theirs, size);
}

static int release_settings(lua_State *L)
{
    settings *kept = lua_touserdata(L, 1);
    umbra_context_release(kept->options.context);
    kept->options.context = NULL;
    if (kept->callbacks)
        kept->callbacks->thread = NULL;
    umbra_lua_release_callbacks(kept->callbacks);
    kept->callbacks = NULL;
    return 0;
}

static void keep_options(lua_State *L, const umbra_lua_options *given)
{
    settings *kept = lua_newuserdata(L, sizeof *kept);
    *kept = (settings){0};
    if (given)
        read_struct(L, &kept->options, sizeof kept->options, given);
    if (kept->options.files) {
        read_struct(L, &kept->files, sizeof kept->files, kept->options.files);
        kept->options.files = &kept->files;
    }
    if (kept->options.restricted && !kept->options.budget)
        umbra_lua_raise(L, "restricted mode needs a 'budget'");
    lua_newtable(L);
    lua_pushcfunction(L, release_settings);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    umbra_context_retain(kept->options.context);
    kept->callbacks = umbra_lua_open_callbacks(L);
    lua_setfield(L, LUA_REGISTRYINDEX, settings_key);
}

static void push_new_module(lua_State *L, const umbra_lua_options *options)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    keep_options(L, options);
    push_environment(L);
    lua_newtable(L);
    push_native(L);
    lua_setfield(L, -2, "umbra.native");
    lua_pushvalue(L, -2);
    lua_pushcclosure(L, private_require, 2);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "require");
    lua_remove(L, -2);
    lua_pushliteral(L, "umbra.init");
    lua_call(L, 1, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, module_key);
}

static bool find_module(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, module_key);
    if (!lua_isnil(L, -1))
        return true;
    lua_pop(L, 1);
    return false;
}

int luaopen_umbra(lua_State *L)
{
    if (!find_module(L))
        push_new_module(L, NULL);
    return 1;
}

static int open_for_host(lua_State *L)
{
    if (find_module(L))
        return umbra_lua_raise(L, "umbra is already open in this state");
    push_new_module(L, lua_touserdata(L, 1));
    /* Lending the context now means that the host, and not a script, gets the error if it is
     * closed. */
    umbra_lua_push_context(L, umbra_lua_get_options(L)->context);
    lua_pop(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, "_LOADED");
    if (lua_istable(L, -1)) {
        lua_pushvalue(L, -2);
        lua_setfield(L, -2, "umbra");
    }
    lua_pop(L, 1);
    return 1;
}

int umbra_lua_open(lua_State *L, const umbra_lua_options *options)
{
    lua_pushcfunction(L, open_for_host);
    lua_pushlightuserdata(L, (void *)options);
    return lua_pcall(L, 1, 1, 0);
}
