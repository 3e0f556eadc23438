/* The userdata behind umbra's objects. Each holds one reference to a core object. The core does the
 * reference counting, because Lua's finalizers may run in any order. */
#include "binding.h"

/* Between two collections, GPU memory may grow by this much or double, whichever is more. */
#define MIN_GROWTH ((uint64_t)256 << 20)

const char *const umbra_class_names[] = {"context", "image",          "buffer",
                                         "kernel",  "command buffer", "recipe"};

static const char *const metatable_names[] = {"umbra.context",        "umbra.image",
                                              "umbra.buffer",         "umbra.kernel",
                                              "umbra.command_buffer", "umbra.recipe"};

/* A metatable belongs to umbra if its slot 1 holds the address of this variable. */
static const char mark;

/* A context's `read` function runs in the middle of a call into the core, so it must not call the
 * core again. */
static _Thread_local bool is_locked;

void umbra_lua_lock_objects(bool locks)
{
    is_locked = locks;
}

static void check_unlocked(lua_State *L)
{
    if (is_locked)
        umbra_lua_raise(L, "a context's 'read' function may not use umbra's objects");
}

umbra_handle *umbra_lua_test(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index))
        return NULL;
    lua_rawgeti(L, -1, 1);
    bool is_ours = lua_touserdata(L, -1) == &mark;
    lua_pop(L, 2);
    return is_ours ? lua_touserdata(L, index) : NULL;
}

umbra_handle *umbra_lua_check_argument(lua_State *L, int index, umbra_class class, const char *hint)
{
    umbra_handle *handle = umbra_lua_test(L, index);
    const char *name = umbra_class_names[class];
    check_unlocked(L);
    if (!handle || handle->class != class)
        umbra_lua_raise(L, "expected %s %s, got %s%s", class == UMBRA_CLASS_IMAGE ? "an" : "a",
                        name, handle ? umbra_class_names[handle->class] : luaL_typename(L, index),
                        hint);
    else if (!handle->any)
        umbra_lua_raise(L, "the %s is closed", name);
    return handle;
}

umbra_handle *umbra_lua_check(lua_State *L, int index, umbra_class class)
{
    return umbra_lua_check_argument(L, index, class,
                                    index == 1 ? " (call methods with a colon, not a dot)" : "");
}

umbra_handle *umbra_lua_new(lua_State *L, umbra_class class, int relative)
{
    umbra_handle *handle = lua_newuserdata(L, sizeof *handle);
    *handle = (umbra_handle){.class = class, .collect_at = MIN_GROWTH};
    luaL_setmetatable(L, metatable_names[class]);
    if (relative) {
        lua_getuservalue(L, relative);
    } else {
        lua_newtable(L);
        lua_pushvalue(L, -2);
        lua_setfield(L, -2, "gpu");
    }
    lua_setuservalue(L, -2);
    return handle;
}

umbra_image *umbra_lua_check_picture(lua_State *L, int index)
{
    const umbra_handle *handle = umbra_lua_test(L, index);
    return umbra_lua_check(L, index,
                           handle && handle->class == UMBRA_CLASS_RECIPE ? UMBRA_CLASS_RECIPE
                                                                         : UMBRA_CLASS_IMAGE)
        ->image;
}

void umbra_lua_push_picture(lua_State *L, umbra_image *image, int relative)
{
    umbra_handle *handle = umbra_lua_new(
        L, umbra_recipe_name(image) ? UMBRA_CLASS_RECIPE : UMBRA_CLASS_IMAGE, relative);
    handle->image = umbra_image_retain(image);
}

static uint64_t live_bytes(const umbra_handle *gpu)
{
    umbra_context_stats stats = {.struct_size = sizeof stats};
    return gpu && gpu->context && umbra_context_get_stats(gpu->context, &stats) == UMBRA_OK
               ? stats.bytes
               : 0;
}

static uint64_t next_limit(uint64_t bytes)
{
    return bytes + (bytes > MIN_GROWTH ? bytes : MIN_GROWTH);
}

void umbra_lua_maybe_collect(lua_State *L, int index)
{
    lua_getuservalue(L, index);
    lua_getfield(L, -1, "gpu");
    umbra_handle *gpu = umbra_lua_test(L, -1);
    lua_pop(L, 2);
    uint64_t bytes = live_bytes(gpu);
    if (gpu && bytes >= gpu->collect_at && umbra_lua_may_collect(L)) {
        lua_gc(L, LUA_GCCOLLECT, 0);
        gpu->collect_at = next_limit(live_bytes(gpu));
    } else if (gpu && next_limit(bytes) < gpu->collect_at) {
        gpu->collect_at = next_limit(bytes);
    }
}

static umbra_handle *check_any(lua_State *L)
{
    umbra_handle *handle = umbra_lua_test(L, 1);
    if (!handle)
        umbra_lua_raise(L,
                        "expected an umbra object, got %s (call methods with a colon, not a dot)",
                        luaL_typename(L, 1));
    return handle;
}

static int release_handle(lua_State *L)
{
    umbra_handle *handle = check_any(L), closing = *handle;
    handle->any = NULL;
    if (closing.is_watching)
        umbra_command_buffer_watch(closing.cb, NULL);
    /* The host may keep the context after the Lua `read` function has been collected. */
    if (closing.has_reader && closing.context)
        umbra_context_set_reader(closing.context, NULL, NULL);
    switch (closing.class) {
    case UMBRA_CLASS_CONTEXT: umbra_context_release(closing.context); break;
    case UMBRA_CLASS_RECIPE:
    case UMBRA_CLASS_IMAGE: umbra_image_release(closing.image); break;
    case UMBRA_CLASS_BUFFER: umbra_buffer_release(closing.buffer); break;
    case UMBRA_CLASS_KERNEL: umbra_kernel_release(closing.kernel); break;
    default: umbra_command_buffer_release(closing.cb); break;
    }
    return 0;
}

static int close_handle(lua_State *L)
{
    umbra_handle *handle = check_any(L), closing = *handle;
    check_unlocked(L);
    if (closing.class != UMBRA_CLASS_IMAGE && closing.class != UMBRA_CLASS_BUFFER)
        return closing.is_lent ? 0 : release_handle(L);
    handle->any = NULL;
    if (closing.class == UMBRA_CLASS_IMAGE)
        umbra_image_discard(closing.image);
    else
        umbra_buffer_discard(closing.buffer);
    return 0;
}

/* (value). Returns the class name and whether the object is open; nil and false for a value that is
 * not an umbra object. */
static int class_of(lua_State *L)
{
    const umbra_handle *handle = umbra_lua_test(L, 1);
    lua_pushstring(L, handle ? umbra_class_names[handle->class] : NULL);
    lua_pushboolean(L, handle && handle->any);
    return 2;
}

/* (object). Returns the table that all objects of its context share. */
static int state_of(lua_State *L)
{
    check_any(L);
    lua_getuservalue(L, 1);
    return 1;
}

void umbra_lua_open_classes(lua_State *L)
{
    lua_newtable(L);
    for (int class = 0; class < UMBRA_CLASS_COUNT; class ++) {
        luaL_newmetatable(L, metatable_names[class]);
        lua_pushlightuserdata(L, (void *)&mark);
        lua_rawseti(L, -2, 1);
        lua_pushcfunction(L, release_handle);
        lua_setfield(L, -2, "__gc");
        lua_setfield(L, -2, umbra_class_names[class]);
    }
}

const luaL_Reg umbra_lua_handle_functions[] = {
    {"close", close_handle}, {"class_of", class_of}, {"state_of", state_of}, {NULL, NULL}};
