/* `start_to_bytes`: encodes a file on another thread, so that a script can poll for it. */
#include "files.h"

static void release_job(void *job)
{
    umbra_encode_job_release(job);
}

static umbra_encode_job *job_of(lua_State *L)
{
    return umbra_lua_check_job(L, release_job, "job")->object;
}

static umbra_status start(lua_State *L, const umbra_arg *args, size_t count, void *made)
{
    umbra_encode_job *job;
    umbra_status status =
        umbra_encode_job_start(umbra_lua_test(L, 1)->image, lua_tostring(L, 2),
                               &UMBRA_STRUCT(umbra_save_options, .args = args, .arg_count = count,
                                             .untrusted = umbra_lua_get_options(L)->restricted),
                               &job);
    ((umbra_lua_job *)made)->object = job;
    return status;
}

/* (picture, type, options) */
static int encode_job_start(lua_State *L)
{
    lua_settop(L, 3);
    umbra_lua_check_picture(L, 1);
    umbra_lua_maybe_collect(L, 1);
    umbra_lua_job *made = umbra_lua_push_job(L, release_job);
    umbra_lua_with_args(L, "start_to_bytes", 1, 3, start, made);
    lua_settop(L, 4);
    return 1;
}

static int encode_job_is_done(lua_State *L)
{
    lua_pushboolean(L, umbra_encode_job_is_done(job_of(L)));
    return 1;
}

/* (job). Waits, and returns the bytes, or nil and a message. It frees the job. */
static int encode_job_finish(lua_State *L)
{
    const void *bytes;
    size_t length;
    if (umbra_encode_job_wait(job_of(L), &bytes, &length) == UMBRA_OK) {
        lua_pushlstring(L, bytes, length);
        lua_pushnil(L);
    } else {
        lua_pushnil(L);
        lua_pushstring(L, umbra_last_error());
    }
    umbra_lua_close_job(L);
    return 2;
}

const luaL_Reg umbra_lua_encode_job_functions[] = {{"encode_job_start", encode_job_start},
                                                   {"encode_job_is_done", encode_job_is_done},
                                                   {"encode_job_finish", encode_job_finish},

                                                   {NULL, NULL}};
