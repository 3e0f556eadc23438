/* Declarations that the files of the C binding share. The module has two halves. This C half is
 * thin, and exposes the core as plain functions in the table `umbra.native`. The Lua half, in
 * umbra/, checks option tables and builds the classes from those functions. A comment such as
 * "(gpu, path)" above a native function lists its Lua arguments. */
#ifndef UMBRA_LUA_BINDING_H
#define UMBRA_LUA_BINDING_H

#include "compat.h"

#include <umbra/lua.h>
#include <umbra/opengl.h>

/* The chunk names of the Lua half start with this, which lets an error skip its stack frames. */
#define UMBRA_CHUNK_PREFIX "=umbra/"

typedef enum umbra_class {
    UMBRA_CLASS_CONTEXT,
    UMBRA_CLASS_IMAGE,
    UMBRA_CLASS_BUFFER,
    UMBRA_CLASS_KERNEL,
    UMBRA_CLASS_COMMAND_BUFFER,
    UMBRA_CLASS_RECIPE,
    UMBRA_CLASS_COUNT
} umbra_class;

/* The userdata behind each umbra object. Its user value is a table that all objects of one context
 * share. That table's `gpu` field holds the context's own userdata, and so keeps it alive. */
typedef struct umbra_handle {
    union {
        void *any; /* NULL once closed */
        umbra_context *context;
        umbra_image *image;
        umbra_buffer *buffer;
        umbra_kernel *kernel;
        umbra_command_buffer *cb;
    };
    umbra_class class;
    bool is_lent;        /* a context that belongs to the host: scripts cannot close it */
    bool has_reader;     /* a context that reads files through a Lua function */
    bool is_watching;    /* a command buffer whose handlers have not run yet */
    uint64_t collect_at; /* for a context: the GPU bytes at which to run Lua's collector */
} umbra_handle;

/* handle.c */
extern const char *const umbra_class_names[UMBRA_CLASS_COUNT];

/* Pushes a table of the metatables, by class name. */
void umbra_lua_open_classes(lua_State *L);

/* Pushes an empty handle. It belongs to the same context as the object at stack index `relative`,
 * or starts a new context's shared table if `relative` is 0. Create the handle before the resource
 * that it will hold, so that a Lua error in between cannot leak the resource. */
umbra_handle *umbra_lua_new(lua_State *L, umbra_class class, int relative);

/* Returns the handle at `index`, or NULL if that value is not an umbra object. It allocates
 * nothing. */
umbra_handle *umbra_lua_test(lua_State *L, int index);

/* These raise an error unless the value is an open object of that class. `hint` is appended to the
 * message for a value of the wrong class. */
umbra_handle *umbra_lua_check(lua_State *L, int index, umbra_class class);
umbra_handle *umbra_lua_check_argument(lua_State *L, int index, umbra_class class,
                                       const char *hint);

/* While objects are locked, using or closing any of them on this thread raises an error. */
void umbra_lua_lock_objects(bool locks);

/* Raises an error unless the value is a "picture", which means an open image or recipe. */
umbra_image *umbra_lua_check_picture(lua_State *L, int index);

/* Pushes a new reference to an image or a recipe, in the context of the object at `relative`. */
void umbra_lua_push_picture(lua_State *L, umbra_image *image, int relative);

/* recipe.c: for a call with several results, of which `first` is the first, pushes a table of all
 * of them under `names`. */
void umbra_lua_push_results(lua_State *L, umbra_image *first, const char *const *names,
                            int relative);

/* handle.c: runs Lua's collector if GPU memory has grown a lot in the context of the object at
 * `index`. The collector cannot see that memory, so call this before allocating more. */
void umbra_lua_maybe_collect(lua_State *L, int index);

/* pixels.c: reads a light userdata, or a `void *` of LuaJIT's FFI. */
void *umbra_lua_to_pointer(lua_State *L, int index);

/* buffer.c: pushes a string of `data`, and releases the buffer that holds it. That buffer is in the
 * handle on top of the stack. Returns 1. */
int umbra_lua_push_view(lua_State *L, const void *data, size_t bytes);

/* opengl.c: reads a function pointer in the same way. Returns NULL for nil. */
umbra_opengl_loader umbra_lua_to_loader(lua_State *L, int index);

/* module.c: the options that the module was opened with in this state. */
const umbra_lua_options *umbra_lua_get_options(lua_State *L);

/* host.c: applies the module's options to the new context on top of the stack, and registers it so
 * that umbra_lua_push_context finds the same object again. */
void umbra_lua_register_context(lua_State *L);

/* restricted.c: in the table on top of the stack, replaces each native function that untrusted
 * scripts may not use by one that raises an error. */
void umbra_lua_restrict_functions(lua_State *L);

/* Pushes the globals for the Lua half in restricted mode. They are copies of the harmless ones, so
 * that a script cannot run code inside the Lua half by replacing a global. */
void umbra_lua_push_restricted_globals(lua_State *L);

/* Raises the error of restricted mode for `name`, which is a native function or a module. */
int umbra_lua_refuse(lua_State *L, const char *name);

/* errors.c: raises an error whose position is the nearest caller outside umbra. */
int umbra_lua_raise(lua_State *L, const char *format, ...);

/* Raises the core's last error unless `status` is UMBRA_OK. */
void umbra_lua_check_status(lua_State *L, umbra_status status);

/* The same, except when the first attempt runs out of memory. It then collects garbage, which may
 * free GPU memory, and returns true. */
bool umbra_lua_should_retry(lua_State *L, umbra_status status, int attempt);

/* Calls the core, and raises its error. After running out of memory it tries once more, so `call`
 * may be evaluated twice. */
#define UMBRA_CALL(L, call) \
    for (int attempt = 0; umbra_lua_should_retry(L, call, attempt); attempt++)

/* args.c */
typedef umbra_status (*umbra_lua_action)(lua_State *L, const umbra_arg *args, size_t count,
                                         void *user);

/* Converts the table at `index` to an array of umbra_arg, and calls `action` with that. `who` names
 * the call in errors. If `action` may run composites that are written in Lua, `cb` is the stack
 * index of the command buffer, or else of any object of the context. Otherwise `cb` is 0. */
void umbra_lua_with_args(lua_State *L, const char *who, int cb, int index, umbra_lua_action action,
                         void *user);
/* The same, for names and values that alternate from index `first` to the top of the stack. */
void umbra_lua_with_pairs(lua_State *L, const char *who, int first, umbra_lua_action action,
                          void *user);
void umbra_lua_push_arg(lua_State *L, const umbra_arg *arg);

/* Looks in the table at `index` for the handle that holds `written`, so that a call can return the
 * caller's own object. If there is one, leaves it on top of the stack and returns true. */
bool umbra_lua_find_among_args(lua_State *L, int index, const void *written);

/* chain_args.c: names the arguments of a call in a chain. The stack holds the kernel, the list of
 * its parameter names, and then the call's values up to index `last`. For each value, this pushes
 * its name and then the value. */
void umbra_lua_push_chain_pairs(lua_State *L, int last);

/* composite.c: tells a composite that is written in Lua which native call it runs inside. */
typedef struct umbra_lua_caller {
    lua_State *L;    /* the thread of the running native function, or NULL */
    int cb;          /* the index of the command buffer on that thread's stack */
    bool has_raised; /* a composite's error is on top of that stack */
} umbra_lua_caller;

/* What composites need to call back into a Lua state. It is reference counted, because a recipe
 * that the host holds may outlive the state. */
typedef struct umbra_lua_callbacks {
    size_t references;
    lua_State *thread; /* to reach the registry; NULL once the state has closed */
    umbra_lua_caller caller;
} umbra_lua_callbacks;

umbra_lua_callbacks *umbra_lua_open_callbacks(lua_State *L);
void umbra_lua_release_callbacks(umbra_lua_callbacks *callbacks);

/* module.c */
umbra_lua_callbacks *umbra_lua_get_callbacks(lua_State *L);

/* The functions that the Lua half finds in `umbra.native`. */
extern const luaL_Reg umbra_lua_handle_functions[], umbra_lua_error_functions[],
    umbra_lua_job_functions[], umbra_lua_metadata_functions[], umbra_lua_composite_functions[],
    umbra_lua_recipe_functions[], umbra_lua_text_functions[], umbra_lua_context_functions[],
    umbra_lua_image_functions[], umbra_lua_pixel_functions[], umbra_lua_buffer_functions[],
    umbra_lua_load_functions[], umbra_lua_save_functions[], umbra_lua_kernel_functions[],
    umbra_lua_command_buffer_functions[], umbra_lua_terminal_functions[],
    umbra_lua_font_functions[], umbra_lua_reader_functions[], umbra_lua_opengl_functions[],
    umbra_lua_encode_job_functions[], umbra_lua_video_functions[];

/* The context that is a native function's first argument. */
static inline umbra_context *umbra_lua_context_arg(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context;
}

/* These set a field of the table on top of the stack. */
static inline void umbra_lua_set_string(lua_State *L, const char *key, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, key);
}

static inline void umbra_lua_set_count(lua_State *L, const char *key, uint64_t value)
{
    lua_pushinteger(L, (lua_Integer)value);
    lua_setfield(L, -2, key);
}

static inline void umbra_lua_set_flag(lua_State *L, const char *key, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

#endif
