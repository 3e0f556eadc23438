/* Command buffers. Completion handlers are stored and run by the Lua half, so the core never calls
 * into a Lua state that may have been closed. */
#include "binding.h"

static umbra_handle *handle_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_COMMAND_BUFFER);
}

/* (gpu, unfused, profile) */
static int cb_create(lua_State *L)
{
    umbra_command_buffer_options options = {.struct_size = sizeof options,
                                            .unfused = lua_toboolean(L, 2),
                                            .profile = lua_toboolean(L, 3)};
    const umbra_handle *gpu = umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_COMMAND_BUFFER, 1);
    UMBRA_CALL(L, umbra_command_buffer_create(gpu->context, &options, &handle->cb));
    return 1;
}

static umbra_status copy(lua_State *L, const umbra_arg *args, size_t count, void *handle)
{
    (void)L;
    return umbra_command_buffer_copy(((umbra_handle *)handle)->cb, args, count);
}

static umbra_status fill(lua_State *L, const umbra_arg *args, size_t count, void *handle)
{
    (void)L;
    return umbra_command_buffer_fill(((umbra_handle *)handle)->cb, args, count);
}

static int blit(lua_State *L, const char *name, umbra_lua_action action)
{
    lua_settop(L, 2);
    umbra_lua_with_args(L, name, 1, 2, action, handle_of(L));
    lua_pushliteral(L, "dst");
    lua_rawget(L, 2);
    return 1;
}

static int cb_copy(lua_State *L)
{
    return blit(L, "copy", copy);
}

static int cb_fill(lua_State *L)
{
    return blit(L, "fill", fill);
}

static int cb_read(lua_State *L)
{
    lua_settop(L, 2);
    handle_of(L);
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *result = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, umbra_command_buffer_read(handle_of(L)->cb,
                                            umbra_lua_check(L, 2, UMBRA_CLASS_IMAGE)->image,
                                            &result->buffer));
    return 1;
}

static int cb_prepare(lua_State *L)
{
    UMBRA_CALL(L, umbra_command_buffer_prepare(handle_of(L)->cb));
    lua_settop(L, 1);
    return 1;
}

static int cb_ready(lua_State *L)
{
    bool is_ready;
    UMBRA_CALL(L, umbra_command_buffer_ready(handle_of(L)->cb, &is_ready));
    lua_pushboolean(L, is_ready);
    return 1;
}

static int cb_commit(lua_State *L)
{
    UMBRA_CALL(L, umbra_command_buffer_commit(handle_of(L)->cb));
    return 0;
}

/* (cb, seconds). Returns whether the work is done, or nil if the buffer has not been committed; and
 * then the error message, if there is one. */
static int cb_wait(lua_State *L)
{
    umbra_status status = umbra_command_buffer_wait(handle_of(L)->cb, lua_tonumber(L, 2));
    if (status == UMBRA_ERROR_STATE)
        lua_pushnil(L);
    else
        lua_pushboolean(L, status != UMBRA_TIMEOUT);
    lua_pushstring(L, status == UMBRA_OK || status == UMBRA_TIMEOUT ? NULL : umbra_last_error());
    return 2;
}

/* The token by which the core tells this Lua state's command buffers from others. It is the address
 * of the table that all objects of the context share. */
static const void *watcher_of(lua_State *L, umbra_context **context)
{
    lua_getuservalue(L, 1);
    lua_getfield(L, -1, "gpu");
    *context = umbra_lua_test(L, -1)->context;
    return lua_topointer(L, -2);
}

/* (cb). Starts watching a command buffer. Returns the key that first_finished will return for it,
 * and a second handle. The buffer is watched until that handle is closed. */
static int cb_watch(lua_State *L)
{
    umbra_command_buffer *cb = handle_of(L)->cb;
    const void *watcher = watcher_of(L, &(umbra_context *){0});
    lua_pushlightuserdata(L, cb);
    umbra_handle *second = umbra_lua_new(L, UMBRA_CLASS_COMMAND_BUFFER, 1);
    second->cb = umbra_command_buffer_retain(cb);
    second->is_watching = true;
    umbra_command_buffer_watch(cb, watcher);
    return 2;
}

/* (gpu, or the last cb to consider). Returns the key of the first watched buffer that has finished,
 * or nothing. */
static int first_finished(lua_State *L)
{
    const umbra_handle *object = umbra_lua_test(L, 1);
    bool is_cb = object && object->class == UMBRA_CLASS_COMMAND_BUFFER;
    umbra_context *context;
    const void *watcher = watcher_of(L, &context);
    umbra_command_buffer *cb =
        umbra_context_first_finished(context, watcher, is_cb ? object->cb : NULL);
    lua_pushlightuserdata(L, cb);
    return cb != NULL;
}

static int cb_explain(lua_State *L)
{
    const char *text;
    UMBRA_CALL(L, umbra_command_buffer_explain(handle_of(L)->cb, &text));
    lua_pushstring(L, text);
    return 1;
}

static int cb_stats(lua_State *L)
{
    umbra_command_buffer_stats stats = {.struct_size = sizeof stats};
    UMBRA_CALL(L, umbra_command_buffer_get_stats(handle_of(L)->cb, &stats));
    lua_newtable(L);
    umbra_lua_set_count(L, "passes", stats.passes);
    umbra_lua_set_count(L, "dispatches", stats.dispatches);
    umbra_lua_set_count(L, "barriers", stats.barriers);
    umbra_lua_set_count(L, "transient_bytes", stats.transient_bytes);
    umbra_lua_set_count(L, "bytes_moved", stats.bytes_moved);
    umbra_lua_set_count(L, "spirv_instructions", stats.spirv_instructions);
    umbra_lua_set_count(L, "submissions", stats.submissions);
    if (stats.is_general)
        umbra_lua_set_flag(L, "is_general", true);
    if (stats.gpu_ms >= 0) {
        lua_pushnumber(L, stats.gpu_ms);
        lua_setfield(L, -2, "gpu_ms");
    }
    return 1;
}

const luaL_Reg umbra_lua_command_buffer_functions[] = {{"cb_create", cb_create},
                                                       {"cb_watch", cb_watch},
                                                       {"first_finished", first_finished},
                                                       {"cb_copy", cb_copy},
                                                       {"cb_fill", cb_fill},
                                                       {"cb_read", cb_read},
                                                       {"cb_prepare", cb_prepare},
                                                       {"cb_commit", cb_commit},
                                                       {"cb_wait", cb_wait},
                                                       {"cb_explain", cb_explain},
                                                       {"cb_stats", cb_stats},
                                                       {"cb_ready", cb_ready},
                                                       {NULL, NULL}};
