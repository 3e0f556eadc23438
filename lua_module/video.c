/* Reading and writing videos and animations. Restricted scripts get none of these functions. */
#include "files.h"

static void release_frames(void *frames)
{
    umbra_frames_release(frames);
}

static void release_video(void *video)
{
    umbra_video_release(video);
}

static void release_animation(void *animation)
{
    umbra_animation_release(animation);
}

static umbra_frames *frames_of(lua_State *L)
{
    return umbra_lua_check_job(L, release_frames, "file")->object;
}

static umbra_video *video_of(lua_State *L)
{
    return umbra_lua_check_job(L, release_video, "video")->object;
}

static umbra_animation *animation_of(lua_State *L)
{
    return umbra_lua_check_job(L, release_animation, "animation")->object;
}

/* A frame may be an image or a recipe. The core stores it in a recipe handle that was created in
 * advance, so that an error cannot leak it. If it is an image, this pushes an image handle for
 * it. */
static void push_frame(lua_State *L, umbra_handle *holder)
{
    if (umbra_recipe_name(holder->image))
        return;
    umbra_lua_push_picture(L, holder->image, 1);
    umbra_image_release(holder->image);
    holder->image = NULL;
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

/* (frames, from, to, fps or nil) */
static int file_choose_frames(lua_State *L)
{
    UMBRA_CALL(L, umbra_frames_set_range(frames_of(L), lua_tonumber(L, 2), lua_tonumber(L, 3)));
    if (lua_isnumber(L, 4))
        UMBRA_CALL(L, umbra_frames_set_fps(frames_of(L), lua_tonumber(L, 4)));
    return 0;
}

/* (frames). Returns the picture, its duration and its start time; or nothing after the last
 * frame. */
static int file_next_frame(lua_State *L)
{
    double seconds = 0;
    frames_of(L);
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *holder = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1);
    umbra_lua_check_status(L, umbra_frames_next(frames_of(L), &holder->image, &seconds));
    if (!holder->image)
        return 0;
    double time = umbra_frames_time(frames_of(L));
    push_frame(L, holder);
    lua_pushnumber(L, seconds);
    lua_pushnumber(L, time);
    return 3;
}

/* Takes the arguments of image_load. Returns the job, the width, the height and the frame rate. */
static int file_video(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_video *video;
    umbra_lua_job *made = umbra_lua_push_job(L, release_video);
    UMBRA_CALL(
        L, umbra_video_open(umbra_lua_test(L, 1)->context, lua_tostring(L, 2), &options, &video));
    made->object = video;
    lua_pushinteger(L, (lua_Integer)umbra_video_width(video));
    lua_pushinteger(L, (lua_Integer)umbra_video_height(video));
    lua_pushnumber(L, umbra_video_fps(video));
    return 4;
}

static int file_video_seconds(lua_State *L)
{
    double seconds = 0;
    UMBRA_CALL(L, umbra_video_seconds(video_of(L), &seconds));
    lua_pushnumber(L, seconds);
    return 1;
}

/* (video, time) */
static int file_video_frame(lua_State *L)
{
    video_of(L);
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *holder = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1);
    UMBRA_CALL(L, umbra_video_frame(video_of(L), lua_tonumber(L, 2), &holder->image));
    push_frame(L, holder);
    return 1;
}

static int file_video_frames(lua_State *L)
{
    umbra_frames *frames;
    video_of(L);
    umbra_lua_job *made = umbra_lua_push_job(L, release_frames);
    UMBRA_CALL(L, umbra_video_frames(video_of(L), &frames));
    made->object = frames;
    return 1;
}

static int video_types(lua_State *L)
{
    lua_newtable(L);
    for (size_t i = 0; umbra_video_type(i); i++) {
        lua_pushstring(L, umbra_video_type(i));
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

enum { AT_PATH = 2, AT_OPTIONS, AT_KEEPS_EXISTING, AT_PLAYS };

static umbra_status create_animation(lua_State *L, const umbra_arg *args, size_t count, void *made)
{
    umbra_save_options options = UMBRA_STRUCT(umbra_save_options, .args = args, .arg_count = count,
                                              .keep_existing = lua_toboolean(L, AT_KEEPS_EXISTING));
    return umbra_animation_create(umbra_lua_test(L, 1)->context, lua_tostring(L, AT_PATH),
                                  (uint32_t)lua_tonumber(L, AT_PLAYS), &options, made);
}

static int file_animation(lua_State *L)
{
    umbra_animation *animation = NULL;
    umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_lua_job *made = umbra_lua_push_job(L, release_animation);
    umbra_lua_with_args(L, "animation", 0, AT_OPTIONS, create_animation, (void *)&animation);
    made->object = animation;
    return 1;
}

/* (video, animation) */
static int file_set_source(lua_State *L)
{
    umbra_video *source = video_of(L);
    lua_insert(L, 1);
    UMBRA_CALL(L, umbra_animation_set_source(animation_of(L), source));
    return 0;
}

enum { AT_ANIMATION = 1, AT_PICTURE, AT_SECONDS, AT_NO_OPTIONS };

static umbra_status add_frame(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)args, (void)count, (void)user;
    const umbra_lua_job *job = lua_touserdata(L, AT_ANIMATION);
    return umbra_animation_add(job->object, umbra_lua_test(L, AT_PICTURE)->image,
                               lua_tonumber(L, AT_SECONDS));
}

/* (animation, picture, seconds). It goes through umbra_lua_with_args so that composites written in
 * Lua can run. */
static int file_add_frame(lua_State *L)
{
    lua_settop(L, AT_NO_OPTIONS);
    animation_of(L);
    umbra_lua_check_picture(L, AT_PICTURE);
    umbra_lua_maybe_collect(L, AT_ANIMATION);
    umbra_lua_with_args(L, "add", AT_PICTURE, AT_NO_OPTIONS, add_frame, NULL);
    return 0;
}

/* (animation). Returns the text of umbra_animation_omissions. */
static int file_finish_animation(lua_State *L)
{
    UMBRA_CALL(L, umbra_animation_finish(animation_of(L)));
    lua_pushstring(L, umbra_animation_omissions(animation_of(L)));
    umbra_lua_close_job(L);
    return 1;
}

const luaL_Reg umbra_lua_video_functions[] = {{"file_frames", file_frames},
                                              {"file_choose_frames", file_choose_frames},
                                              {"file_next_frame", file_next_frame},
                                              {"file_video", file_video},
                                              {"file_video_seconds", file_video_seconds},
                                              {"file_video_frame", file_video_frame},
                                              {"file_video_frames", file_video_frames},
                                              {"file_video_types", video_types},
                                              {"file_animation", file_animation},
                                              {"file_set_source", file_set_source},
                                              {"file_add_frame", file_add_frame},
                                              {"file_finish_animation", file_finish_animation},
                                              {NULL, NULL}};
