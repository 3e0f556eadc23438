/* What the bindings of still and moving pictures share. */
#ifndef UMBRA_LUA_FILES_H
#define UMBRA_LUA_FILES_H

#include "binding.h"

/* A userdata for a save, a reader of frames, a video or an animation. Its user value is that of its
 * context's objects. */
typedef struct umbra_lua_job {
    void *object; /* NULL once it has ended */
    void (*release)(void *object);
} umbra_lua_job;

/* Pushes an empty job, in the context of the object at index 1. */
umbra_lua_job *umbra_lua_push_job(lua_State *L, void (*release)(void *object));

/* Both take the job at index 1. `release` says which kind of job it must be. */
umbra_lua_job *umbra_lua_check_job(lua_State *L, void (*release)(void *object), const char *what);
int umbra_lua_close_job(lua_State *L);

/* Reads (gpu, path or bytes, fields of umbra_load_options that are true or numbers, format, layer).
 */
umbra_load_options umbra_lua_load_options(lua_State *L);

#endif
