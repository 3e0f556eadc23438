/* Embeds umbra in a host program's own lua_State, of Lua 5.1 to 5.5 or LuaJIT. Link umbra::lua, or
 * the Lua module itself.
 *
 * A state has one instance of the module. The first call that opens it fixes its options. */
#ifndef UMBRA_LUA_H
#define UMBRA_LUA_H

#include "umbra/umbra.h"

struct lua_State;

/* The opener, for package.preload or luaL_requiref. If the state already has the module, it pushes
 * that one. */
UMBRA_API int luaopen_umbra(struct lua_State *L);

typedef struct umbra_lua_options {
    size_t struct_size;
    /* A context to lend to scripts. umbra.context() then returns this one, and creates no other. */
    umbra_context *context;
    /* For untrusted scripts: only built-in kernels, and no files, terminal or new contexts. It
     * requires a `budget`. */
    bool restricted;
    /* These two are applied to every context that scripts create or are lent, so they also limit
     * the host's own use of that context. 0 and NULL leave a context as it is. A `files` with no
     * callbacks forbids all file access. `files` is copied. */
    uint64_t budget;
    const umbra_file_access *files;
    /* As in umbra_context_options, for the contexts that scripts create. */
    void (*log)(const char *message, void *user);
    void *log_user;
} umbra_lua_options;

/* Opens the module, so that `require "umbra"` returns it. Like lua_pcall, it either returns 0 and
 * pushes the module, or returns an error code and pushes a message. It fails if the state already
 * has the module. Call it after opening Lua's base, string, table and math libraries, and before
 * running any untrusted script. */
UMBRA_API int umbra_lua_open(struct lua_State *L, const umbra_lua_options *options);

/* The functions below raise Lua errors, as those of lauxlib.h do. The two `push` functions push nil
 * for NULL. If the module is not open yet, they open it with the default options. */

/* Lends a context to scripts, and pushes the same Lua object each time. A script's gpu:close() only
 * waits for the context's work. The state holds a reference until lua_close; call
 * umbra_context_close to free the device sooner. */
UMBRA_API void umbra_lua_push_context(struct lua_State *L, umbra_context *context);

/* Lends an image, and its context, to scripts. A script's image:close() releases only the script's
 * reference. */
UMBRA_API void umbra_lua_push_image(struct lua_State *L, umbra_image *image);

/* Both return a borrowed pointer that is valid until Lua code next runs: retain it to keep it
 * longer. If umbra_lua_check_image finds a recipe, it renders the recipe, and the resulting image
 * replaces the recipe on the stack. */
UMBRA_API umbra_context *umbra_lua_check_context(struct lua_State *L, int index);
UMBRA_API umbra_image *umbra_lua_check_image(struct lua_State *L, int index);

/* Returns a borrowed command buffer, as above, for the host to commit or record. The handlers that
 * the script has added so far run the next time that a script polls or waits after the work has
 * finished. */
UMBRA_API umbra_command_buffer *umbra_lua_check_command_buffer(struct lua_State *L, int index);

#endif
