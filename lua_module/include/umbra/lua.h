/* umbra in a host's own lua_State, of Lua 5.4 or LuaJIT. Link umbra::lua, or the module itself.
 *
 * A state has one module, and the first call that opens it settles its options. */
#ifndef UMBRA_LUA_H
#define UMBRA_LUA_H

#include "umbra/umbra.h"

struct lua_State;

/* For package.preload or luaL_requiref. Gives the module that the state has, if it has one. */
UMBRA_API int luaopen_umbra(struct lua_State *L);

typedef struct umbra_lua_options {
    size_t struct_size;
    /* Lent to scripts: umbra.context() then gives this, and makes no other. */
    umbra_context *context;
    /* For scripts that are not trusted: built-in kernels only, no files, no terminal and no new
     * contexts. It needs a `budget`. */
    bool restricted;
    /* These two are set on every context that scripts make or are lent, and so bind the host's
     * own use of it too. 0 and NULL leave a context as it is; `files` with no callbacks means no
     * file access at all. `files` is copied. */
    uint64_t budget;
    const umbra_file_access *files;
    /* As in umbra_context_options, for the contexts that scripts make. */
    void (*log)(const char *message, void *user);
    void *log_user;
} umbra_lua_options;

/* Opens the module, so that `require "umbra"` gives it. Like lua_pcall, it returns 0 and pushes
 * the module, or returns an error code and pushes a message. It fails if the state already has
 * the module. Call it after opening Lua's base, string, table and math libraries, and before
 * running any script that is not trusted. */
UMBRA_API int umbra_lua_open(struct lua_State *L, const umbra_lua_options *options);

/* The calls below raise Lua errors, as those of lauxlib.h do. The two that push give nil for
 * NULL, and open the module with its defaults if it is not open. */

/* Lends a context, as the same Lua object each time. A script's gpu:close() only waits for its
 * work. The state holds a reference until lua_close; umbra_context_close frees it sooner. */
UMBRA_API void umbra_lua_push_context(struct lua_State *L, umbra_context *context);

/* Lends an image and its context. A script's image:close() gives up only the script's reference. */
UMBRA_API void umbra_lua_push_image(struct lua_State *L, umbra_image *image);

/* Both are borrowed until Lua code next runs: retain them to keep them. A recipe is rendered, and
 * the image takes its place on the stack. */
UMBRA_API umbra_context *umbra_lua_check_context(struct lua_State *L, int index);
UMBRA_API umbra_image *umbra_lua_check_image(struct lua_State *L, int index);

/* Borrowed likewise, for the host to commit or record. The handlers that the script has given it
 * so far then run when a script next polls or waits, once the work is done. */
UMBRA_API umbra_command_buffer *umbra_lua_check_command_buffer(struct lua_State *L, int index);

#endif
