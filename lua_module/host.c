/* The functions of umbra/lua.h that pass objects between a host program and its scripts. */
#include "binding.h"

/* Registry keys: a weak table of every context's handle by its pointer, and the set of lent
 * contexts. */
static const char contexts_key[] = "umbra.contexts", lent_key[] = "umbra.lent";

static void push_registry_table(lua_State *L, const char *key, const char *mode)
{
    if (luaL_newmetatable(L, key)) {
        umbra_lua_set_string(L, "__mode", mode);
        lua_pushvalue(L, -1);
        lua_setmetatable(L, -2);
    }
}

void umbra_lua_register_context(lua_State *L)
{
    const umbra_lua_options *options = umbra_lua_get_options(L);
    umbra_context *context = umbra_lua_check(L, -1, UMBRA_CLASS_CONTEXT)->context;
    if (options->budget)
        UMBRA_CALL(L, umbra_context_set_budget(context, options->budget));
    if (options->restricted)
        UMBRA_CALL(L, umbra_context_seal_fonts(context));
    if (options->files)
        UMBRA_CALL(L, umbra_context_set_files(context, options->files));
    push_registry_table(L, contexts_key, "v");
    lua_pushlightuserdata(L, context);
    lua_pushvalue(L, -3);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/* Pushes the context's handle if it has an open one. */
static bool find_context(lua_State *L, umbra_context *context)
{
    push_registry_table(L, contexts_key, "v");
    lua_pushlightuserdata(L, context);
    lua_rawget(L, -2);
    lua_remove(L, -2);
    const umbra_handle *handle = umbra_lua_test(L, -1);
    if (handle && handle->context == context)
        return true;
    lua_pop(L, 1);
    return false;
}

void umbra_lua_push_context(lua_State *L, umbra_context *context)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (!context) {
        lua_pushnil(L);
        return;
    }
    if (find_context(L, context))
        return;
    lua_pop(L, luaopen_umbra(L));
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_CONTEXT, 0);
    handle->context = umbra_context_retain(context);
    handle->is_lent = true;
    umbra_lua_register_context(L);
    /* The registry keeps a lent context alive, so that its handlers and cached kernels survive when
     * scripts drop their last reference to it. */
    push_registry_table(L, lent_key, NULL);
    lua_pushvalue(L, -2);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void umbra_lua_push_image(lua_State *L, umbra_image *image)
{
    umbra_lua_push_context(L, umbra_image_context(image));
    if (!image)
        return;
    int gpu = lua_gettop(L);
    umbra_lua_push_picture(L, image, gpu);
    lua_remove(L, gpu);
}

umbra_context *umbra_lua_check_context(lua_State *L, int index)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return umbra_lua_check_argument(L, index, UMBRA_CLASS_CONTEXT, "")->context;
}

umbra_image *umbra_lua_check_image(lua_State *L, int index)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int place = lua_absindex(L, index);
    const umbra_handle *handle = umbra_lua_test(L, place);
    if (handle && handle->class == UMBRA_CLASS_RECIPE) {
        lua_getfield(L, place, "render");
        lua_pushvalue(L, place);
        lua_call(L, 1, 1);
        lua_replace(L, place);
    }
    return umbra_lua_check_argument(L, place, UMBRA_CLASS_IMAGE, "")->image;
}

umbra_command_buffer *umbra_lua_check_command_buffer(lua_State *L, int index)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int place = lua_absindex(L, index);
    umbra_lua_check_argument(L, place, UMBRA_CLASS_COMMAND_BUFFER, "");
    /* The Lua half queues a buffer's handlers when it is committed. It will not see the host commit
     * this one, so it must queue them now. */
    if (luaL_callmeta(L, place, "queue_handlers"))
        lua_pop(L, 1);
    return umbra_lua_check_argument(L, place, UMBRA_CLASS_COMMAND_BUFFER, "")->cb;
}
