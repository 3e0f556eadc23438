/* What the bindings for image files and videos share. */
#ifndef UMBRA_LUA_FILES_H
#define UMBRA_LUA_FILES_H

#include "binding.h"

/* A "job" is the userdata for a core object that has no class of its own: a save in progress, a
 * frame reader, a video or an animation. Its user value is the table that its context's objects
 * share. */
typedef struct umbra_lua_job {
    void *object; /* NULL once it has ended */
    void (*release)(void *object);
    /* Optional. Closing or collecting the job calls this in place of `release`. */
    void (*abandon)(lua_State *L, void *object);
} umbra_lua_job;

/* Pushes an empty job, in the context of the object at index 1. */
umbra_lua_job *umbra_lua_push_job(lua_State *L, void (*release)(void *object));

/* Both take the job at index 1. `release` identifies the kind of job that is expected, and `what`
 * names that kind in the error. */
umbra_lua_job *umbra_lua_check_job(lua_State *L, void (*release)(void *object), const char *what);
int umbra_lua_close_job(lua_State *L);

/* Reads the arguments (gpu, path or bytes, fields, format, layer). `fields` is a table of the other
 * members of umbra_load_options, each of which is a number, true or absent. */
umbra_load_options umbra_lua_load_options(lua_State *L);

#endif
