/* Saving pictures to files and to strings. The core checks the options of each file type. */
#include "files.h"

/* A registry key: the list of errors from saves that nobody waited for. */
#define LOST_SAVES "umbra.lost_saves"

static void release_saving(void *saving)
{
    umbra_saving_finish(saving);
}

/* Finishes a save that nobody waits for. There is no caller to catch its error, so the error
 * becomes a warning and is kept for umbra.finish_saves. In a forked child the status is
 * UMBRA_ERROR_STATE and nothing is reported, because the save belongs to the parent. */
static void abandon_saving(lua_State *L, void *saving)
{
    umbra_status status = umbra_saving_finish(saving);
    if (status == UMBRA_OK || status == UMBRA_ERROR_STATE)
        return;
    const char *problem = lua_pushfstring(L, "start_save: %s", umbra_last_error());
    lua_getfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    if (!lua_istable(L, -1)) {
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    }
    lua_pushstring(L, problem);
    lua_rawseti(L, -2, (int)lua_rawlen(L, -2) + 1);
#if LUA_VERSION_NUM >= 504
    lua_warning(L, problem, 0);
#endif
}

/* Returns the list of those errors, or nil, and clears it. */
static int file_take_lost_saves(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    return 1;
}

/* The saving functions take (picture, path or type, options, keep_existing, progress). */
enum { AT_NAME = 2, AT_OPTIONS, AT_KEEP_EXISTING, AT_PROGRESS };

static bool report_progress(double done, void *state)
{
    lua_State *L = state;
    if (!lua_checkstack(L, 2))
        return false;
    lua_pushvalue(L, AT_PROGRESS);
    lua_pushnumber(L, done);
    bool should_continue = lua_pcall(L, 1, 1, 0) == 0 && lua_toboolean(L, -1);
    lua_pop(L, 1);
    return should_continue;
}

static umbra_save_options save_options(lua_State *L, const umbra_arg *args, size_t count)
{
    return UMBRA_STRUCT(umbra_save_options, .args = args, .arg_count = count,
                        .keep_existing = lua_toboolean(L, AT_KEEP_EXISTING),
                        .progress = lua_isfunction(L, AT_PROGRESS) ? report_progress : NULL,
                        .user = L, .untrusted = umbra_lua_get_options(L)->restricted);
}

/* Calls `action` with the options, in such a way that composites written in Lua can run. */
static void act_on_picture(lua_State *L, const char *who, umbra_lua_action action, void *user)
{
    umbra_lua_check_picture(L, 1);
    umbra_lua_maybe_collect(L, 1);
    umbra_lua_with_args(L, who, 1, AT_OPTIONS, action, user);
}

static umbra_image *picture_at(lua_State *L, int index)
{
    return umbra_lua_test(L, index)->image;
}

static umbra_status save(lua_State *L, const umbra_arg *args, size_t count, void *saving)
{
    umbra_save_options options = save_options(L, args, count);
    return saving ? umbra_saving_start(picture_at(L, 1), lua_tostring(L, AT_NAME), &options, saving)
                  : umbra_image_save(picture_at(L, 1), lua_tostring(L, AT_NAME), &options);
}

static int file_save(lua_State *L)
{
    lua_settop(L, AT_PROGRESS);
    act_on_picture(L, "save", save, NULL);
    return 0;
}

static int file_start_saving(lua_State *L)
{
    lua_settop(L, AT_PROGRESS);
    umbra_saving *saving = NULL;
    umbra_lua_check_picture(L, 1);
    umbra_lua_job *made = umbra_lua_push_job(L, release_saving);
    made->abandon = abandon_saving;
    act_on_picture(L, "start_save", save, (void *)&saving);
    made->object = saving;
    lua_settop(L, AT_PROGRESS + 1);
    return 1;
}

static int file_finish_saving(lua_State *L)
{
    umbra_lua_job *self = umbra_lua_check_job(L, release_saving, "save");
    umbra_saving *saving = self->object;
    self->object = NULL;
    umbra_lua_check_status(L, umbra_saving_finish(saving));
    return 0;
}

typedef struct encoded {
    void *bytes;
    size_t length;
} encoded;

static umbra_status encode(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    encoded *file = user;
    umbra_save_options options = save_options(L, args, count);
    return umbra_image_encode(picture_at(L, 1), lua_tostring(L, AT_NAME), &options, &file->bytes,
                              &file->length);
}

static int image_encode(lua_State *L)
{
    lua_settop(L, AT_PROGRESS);
    encoded file = {0};
    umbra_lua_check_picture(L, 1);
    /* Creating the Lua string may raise an error, so a job owns the bytes until then. */
    umbra_lua_job *holder = umbra_lua_push_job(L, umbra_free);
    act_on_picture(L, "to_bytes", encode, &file);
    holder->object = file.bytes;
    lua_settop(L, AT_PROGRESS + 1);
    lua_pushlstring(L, file.bytes, file.length);
    holder->object = NULL;
    umbra_free(file.bytes);
    return 1;
}

const luaL_Reg umbra_lua_save_functions[] = {{"file_take_lost_saves", file_take_lost_saves},
                                             {"file_save", file_save},
                                             {"file_start_saving", file_start_saving},
                                             {"file_finish_saving", file_finish_saving},
                                             {"image_encode", image_encode},
                                             {NULL, NULL}};
