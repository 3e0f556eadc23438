/* Listing devices, creating contexts, and the methods of a context. */
#include "binding.h"

static void push_device(lua_State *L, const umbra_device_info *device)
{
    lua_newtable(L);
    umbra_lua_set_count(L, "number", device->number);
    umbra_lua_set_string(L, "name", device->name);
    umbra_lua_set_string(L, "driver", device->driver);
    umbra_lua_set_string(L, "type", device->type);
    umbra_lua_set_count(L, "memory_bytes", device->memory_bytes);
    umbra_lua_set_count(L, "max_image_size", device->max_image_size);
}

static void add_device(const umbra_device_info *device, void *L)
{
    push_device(L, device);
    lua_rawseti(L, -2, (int)device->number);
}

static int devices(lua_State *L)
{
    lua_newtable(L);
    UMBRA_CALL(L, umbra_devices_list(add_device, L));
    return 1;
}

/* (device, budget, validate, realtime, cache, compile_threads, OpenGL's loader) */
static int context_create(lua_State *L)
{
    lua_settop(L, 7);
    const umbra_lua_options *host = umbra_lua_get_options(L);
    umbra_cache_options cache = {.struct_size = sizeof cache, .folder = lua_tostring(L, 5)};
    if (cache.folder && (host->restricted || host->files))
        umbra_lua_raise(
            L, "context: the host controls access to files, so only it can choose a 'cache'");
    if (!lua_isnil(L, 6) && host->restricted)
        umbra_lua_raise(L, "restricted mode: scripts may not choose 'compile_threads'");
    umbra_context_options options = {.struct_size = sizeof options,
                                     .log = host->log,
                                     .log_user = host->log_user,
                                     .budget = (uint64_t)lua_tonumber(L, 2),
                                     .validate = lua_toboolean(L, 3)};
    if (lua_type(L, 1) == LUA_TNUMBER)
        options.device_number = (uint32_t)lua_tonumber(L, 1);
    else
        options.device_name = lua_tostring(L, 1);
    /* An unreachable context looks tiny to the collector, but drivers limit the number of
     * devices. */
    if (umbra_lua_may_collect(L))
        lua_gc(L, LUA_GCCOLLECT, 0);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_CONTEXT, 0);
    umbra_opengl_loader loader = umbra_lua_to_loader(L, 7);
    /* If OpenGL's own device cannot share memory with OpenGL, any device will do. */
    if (!loader || umbra_opengl_context_create(loader, &options, &handle->context) != UMBRA_OK)
        UMBRA_CALL(L, umbra_context_create(&options, &handle->context));
    umbra_lua_register_context(L);
    /* A script may ask for a smaller budget than the host allows. */
    if (options.budget && options.budget < host->budget)
        UMBRA_CALL(L, umbra_context_set_budget(handle->context, options.budget));
    UMBRA_CALL(L, umbra_context_set_realtime(handle->context, lua_toboolean(L, 4)));
    if (cache.folder)
        UMBRA_CALL(L, umbra_context_set_cache(handle->context, &cache));
    if (!lua_isnil(L, 6))
        UMBRA_CALL(
            L, umbra_context_set_compile_threads(handle->context, (uint32_t)lua_tonumber(L, 6)));
    return 1;
}

static int lent_context(lua_State *L)
{
    umbra_lua_push_context(L, umbra_lua_get_options(L)->context);
    return 1;
}

typedef struct byte_span {
    const char *bytes;
    size_t length;
} byte_span;

static int push_span(lua_State *L)
{
    const byte_span *given = lua_touserdata(L, 1);
    lua_pushlstring(L, given->bytes, given->length);
    return 1;
}

/* Pushes the bytes in a protected call. Lua may run out of memory, and its error must not longjmp
 * through the core. */
static void receive_file(const void *bytes, size_t length, void *L)
{
    lua_pushlightuserdata(L, &(byte_span){bytes, length});
    lua_pushboolean(L, lua_pcall(L, 1, 1, 0) == 0);
}

/* (gpu, text). Returns the bytes that `produce` passes to its receiver, or nil and a message. */
static int receive_from(lua_State *L, umbra_status (*produce)(umbra_context *, const char *,
                                                              umbra_receiver, void *))
{
    const char *text = luaL_checkstring(L, 2);
    lua_pushcfunction(L, push_span);
    if (produce(umbra_lua_context_arg(L), text, receive_file, L) != UMBRA_OK) {
        lua_pushnil(L);
        lua_pushstring(L, umbra_last_error());
        return 2;
    }
    bool pushed = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return pushed ? 1 : lua_error(L);
}

static int read_file(lua_State *L)
{
    return receive_from(L, umbra_context_read_file);
}

static int glsl_preprocess(lua_State *L)
{
    return receive_from(L, umbra_glsl_preprocess);
}

static int context_device(lua_State *L)
{
    umbra_device_info device = *umbra_context_device(umbra_lua_context_arg(L));
    push_device(L, &device);
    return 1;
}

static int context_stats(lua_State *L)
{
    umbra_context_stats stats = {.struct_size = sizeof stats};
    UMBRA_CALL(L, umbra_context_get_stats(umbra_lua_context_arg(L), &stats));
    lua_newtable(L);
    umbra_lua_set_count(L, "bytes", stats.bytes);
    umbra_lua_set_count(L, "pooled_bytes", stats.pooled_bytes);
    umbra_lua_set_count(L, "peak_bytes", stats.peak_bytes);
    umbra_lua_set_count(L, "reserved_bytes", stats.reserved_bytes);
    umbra_lua_set_count(L, "allocations", stats.allocations);
    umbra_lua_set_count(L, "compiles", stats.compiles);
    umbra_lua_set_count(L, "stalls", stats.stalls);
    lua_pushnumber(L, stats.gpu_ms);
    lua_setfield(L, -2, "gpu_ms");
    umbra_lua_set_count(L, "plans", stats.plans);
    umbra_lua_set_count(L, "in_flight", stats.in_flight);
    umbra_lua_set_count(L, "validation_messages", stats.validation_messages);
    return 1;
}

static int context_poll(lua_State *L)
{
    UMBRA_CALL(L, umbra_context_poll(umbra_lua_context_arg(L)));
    return 0;
}

/* Returns the error without raising it, because the Lua half has to run the handlers first. */
static int context_finish(lua_State *L)
{
    lua_pushstring(
        L, umbra_context_finish(umbra_lua_context_arg(L)) == UMBRA_OK ? NULL : umbra_last_error());
    return 1;
}

static int context_trim(lua_State *L)
{
    UMBRA_CALL(L, umbra_context_trim(umbra_lua_context_arg(L)));
    return 0;
}

const luaL_Reg umbra_lua_context_functions[] = {{"devices", devices},
                                                {"context_create", context_create},
                                                {"lent_context", lent_context},
                                                {"read_file", read_file},
                                                {"glsl_preprocess", glsl_preprocess},
                                                {"context_device", context_device},
                                                {"context_stats", context_stats},
                                                {"context_poll", context_poll},
                                                {"context_finish", context_finish},
                                                {"context_trim", context_trim},
                                                {NULL, NULL}};
