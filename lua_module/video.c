/* Reading and writing moving pictures. */
#include "files.h"

static void release_frames(void *frames)
{
    umbra_frames_release(frames);
}

static int file_frames(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_frames *frames;
    umbra_lua_job *made = umbra_lua_push_job(L, release_frames);
    UMBRA_CALL(
        L, umbra_frames_open(umbra_lua_test(L, 1)->context, lua_tostring(L, 2), &options, &frames));
    made->object = frames;
    return 1;
}

static int file_next_frame(lua_State *L)
{
    double seconds = 0;
    umbra_lua_check_job(L, release_frames, "file");
    umbra_lua_charge(L, 1);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    umbra_frames *frames = umbra_lua_check_job(L, release_frames, "file")->object;
    umbra_lua_settle(L, umbra_frames_next(frames, &made->image, &seconds), 1);
    lua_pushnumber(L, seconds);
    return made->image ? 2 : 0;
}

static void release_animation(void *animation)
{
    umbra_animation_release(animation);
}

/* (gpu, path, options, keeps existing, plays) */
static umbra_status create_animation(lua_State *L, const umbra_arg *args, size_t count, void *made)
{
    umbra_save_options options = UMBRA_STRUCT(umbra_save_options, .args = args, .arg_count = count,
                                              .keep_existing = lua_toboolean(L, 4));
    return umbra_animation_create(umbra_lua_test(L, 1)->context, lua_tostring(L, 2),
                                  (uint32_t)lua_tonumber(L, 5), &options, made);
}

static int file_animation(lua_State *L)
{
    umbra_animation *animation = NULL;
    umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_lua_job *made = umbra_lua_push_job(L, release_animation);
    umbra_lua_with_args(L, "animation", 0, 3, create_animation, (void *)&animation);
    made->object = animation;
    return 1;
}

/* (animation, image, seconds) */
static int file_add_frame(lua_State *L)
{
    UMBRA_CALL(L, umbra_animation_add(
                      umbra_lua_check_job(L, release_animation, "animation")->object,
                      umbra_lua_check(L, 2, UMBRA_CLASS_IMAGE)->image, lua_tonumber(L, 3)));
    return 0;
}

static int file_finish_animation(lua_State *L)
{
    UMBRA_CALL(
        L, umbra_animation_finish(umbra_lua_check_job(L, release_animation, "animation")->object));
    return umbra_lua_close_job(L);
}

const luaL_Reg umbra_lua_video_functions[] = {{"file_frames", file_frames},
                                              {"file_next_frame", file_next_frame},
                                              {"file_animation", file_animation},
                                              {"file_add_frame", file_add_frame},
                                              {"file_finish_animation", file_finish_animation},
                                              {NULL, NULL}};
