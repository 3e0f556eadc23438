/* What the files of the C binding share. It is thin: the Lua half, in umbra/, reads option tables
 * and builds the classes from these functions. */
#ifndef UMBRA_LUA_BINDING_H
#define UMBRA_LUA_BINDING_H

#include "compat.h"

#include <umbra/lua.h>
#include <umbra/opengl.h>

/* The chunk names of the Lua half open with this. */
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

/* A userdata. Its user value is a table that all objects of one context share, and whose `gpu`
 * keeps that context alive. */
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
    bool is_lent;        /* a host's context, which scripts cannot close */
    bool has_reader;     /* a context's, whose files come from a Lua function */
    bool is_watching;    /* a command buffer's, whose handlers are still to run */
    uint64_t collect_at; /* a context's: the GPU bytes at which to run the collector */
} umbra_handle;

/* handle.c */
extern const char *const umbra_class_names[UMBRA_CLASS_COUNT];

/* Pushes the metatables, by class name. */
void umbra_lua_open_classes(lua_State *L);

/* Pushes an empty handle, in the context of the object at `relative`, or in a new one if that
 * is 0. It comes before its resource, so that an error cannot leak one. */
umbra_handle *umbra_lua_new(lua_State *L, umbra_class class, int relative);

/* NULL for any other value. It allocates nothing. */
umbra_handle *umbra_lua_test(lua_State *L, int index);

/* Raises unless the value is an open object of that class. */
umbra_handle *umbra_lua_check(lua_State *L, int index, umbra_class class);
umbra_handle *umbra_lua_check_argument(lua_State *L, int index, umbra_class class,
                                       const char *hint);

/* While objects are locked, using or closing any of them on this thread raises. */
void umbra_lua_lock_objects(bool locks);

/* An open image or recipe. */
umbra_image *umbra_lua_check_picture(lua_State *L, int index);

/* Pushes a new reference to an image or a recipe, in the context of the object at `relative`. */
void umbra_lua_push_picture(lua_State *L, umbra_image *image, int relative);

/* recipe.c: pushes a table, by those names, of all the results of the call that made `first`. */
void umbra_lua_push_results(lua_State *L, umbra_image *first, const char *const *names,
                            int relative);

/* Lets the collector see the GPU memory of the context that the object at `index` is in. */
void umbra_lua_charge(lua_State *L, int index);

/* resources.c: a light userdata, or a `void *` of LuaJIT's FFI. */
void *umbra_lua_to_pointer(lua_State *L, int index);

/* opengl.c: such a pointer to a function; NULL for nil. */
umbra_opengl_loader umbra_lua_to_loader(lua_State *L, int index);

/* module.c: those that the state's module was opened with. */
const umbra_lua_options *umbra_lua_get_options(lua_State *L);

/* host.c: applies those options to the new context on top, and lets the host find it again. */
void umbra_lua_admit_context(lua_State *L);

/* restricted.c: shuts the native functions, in the table on top, that scripts may not reach. */
void umbra_lua_restrict_functions(lua_State *L);

/* A copy of the harmless globals, so that a script cannot reach in by replacing one. */
void umbra_lua_push_restricted_globals(lua_State *L);

/* `door` names a native function or a module. */
int umbra_lua_refuse(lua_State *L, const char *door);

/* errors.c: raises at the line of the nearest caller outside umbra. */
int umbra_lua_raise(lua_State *L, const char *format, ...);

/* Returns whether to try again, having collected garbage; raises any other failure. */
bool umbra_lua_settle(lua_State *L, umbra_status status, int attempt);

/* `call` may be evaluated twice. */
#define UMBRA_CALL(L, call) for (int attempt = 0; umbra_lua_settle(L, call, attempt); attempt++)

/* args.c */
typedef umbra_status (*umbra_lua_action)(lua_State *L, const umbra_arg *args, size_t count,
                                         void *user);

/* Calls `action` with the table at `index` as arguments. `cb` is the index of the command buffer
 * that it encodes into, or 0. */
void umbra_lua_with_args(lua_State *L, const char *who, int cb, int index, umbra_lua_action action,
                         void *user);
/* The same for names and values that alternate from `first` to the top of the stack. */
void umbra_lua_with_pairs(lua_State *L, const char *who, int first, umbra_lua_action action,
                          void *user);
void umbra_lua_push_arg(lua_State *L, const umbra_arg *arg);

/* Leaves on top the caller's own object for what was written, if the table at `index` has one. */
bool umbra_lua_find_among_args(lua_State *L, int index, const void *written);

/* chain_args.c: the stack holds a kernel, the list of its parameters' names, and up to `last` the
 * values of a chain's call. Pushes each value's name, and then the value. */
void umbra_lua_push_chain_pairs(lua_State *L, int last);

/* composite.c: how composites call back into a state. It may outlive the state. */
typedef struct umbra_lua_caller {
    lua_State *L;    /* of the native function that is running, or NULL */
    int cb;          /* on its stack */
    bool has_raised; /* a composite's error is on top of that */
} umbra_lua_caller;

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
    umbra_lua_composite_functions[], umbra_lua_recipe_functions[], umbra_lua_text_functions[],
    umbra_lua_context_functions[], umbra_lua_resource_functions[], umbra_lua_file_functions[],
    umbra_lua_kernel_functions[], umbra_lua_command_buffer_functions[],
    umbra_lua_terminal_functions[], umbra_lua_font_functions[], umbra_lua_reader_functions[],
    umbra_lua_opengl_functions[], umbra_lua_encode_job_functions[], umbra_lua_video_functions[];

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
