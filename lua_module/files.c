/* Loading and saving. The Lua half has checked what is not the core's to check. */
#include "files.h"

#define JOB "umbra.file_job"

/* In the registry: the errors of saves that nobody waited for, in a list. */
#define LOST_SAVES "umbra.lost_saves"

static void release_saving(void *saving)
{
    umbra_saving_finish(saving);
}

/* Nobody is there to catch an error, so it becomes a warning and is kept for umbra.finish_saves.
 * A forked child has nothing to report: the save is its parent's. */
static void abandon_saving(lua_State *L, umbra_saving *saving)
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

/* Gives the list of those errors, or nil, and forgets it. */
static int file_take_lost_saves(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, LOST_SAVES);
    return 1;
}

int umbra_lua_close_job(lua_State *L)
{
    umbra_lua_job *self = luaL_checkudata(L, 1, JOB);
    void *object = self->object;
    self->object = NULL;
    if (object && self->release == release_saving)
        abandon_saving(L, object);
    else if (object)
        self->release(object);
    return 0;
}

umbra_lua_job *umbra_lua_push_job(lua_State *L, void (*release)(void *object))
{
    umbra_lua_job *self = lua_newuserdata(L, sizeof *self);
    *self = (umbra_lua_job){.release = release};
    if (luaL_newmetatable(L, JOB)) {
        lua_pushcfunction(L, umbra_lua_close_job);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    lua_getuservalue(L, 1);
    lua_setuservalue(L, -2);
    return self;
}

umbra_lua_job *umbra_lua_check_job(lua_State *L, void (*release)(void *object), const char *what)
{
    umbra_lua_job *self = luaL_checkudata(L, 1, JOB);
    if (self->release != release || !self->object)
        umbra_lua_raise(L, "the %s is closed", what);
    return self;
}

static uint32_t number_field(lua_State *L, const char *key)
{
    lua_getfield(L, 3, key);
    uint32_t number = lua_isboolean(L, -1) ? 1 : (uint32_t)lua_tonumber(L, -1);
    lua_pop(L, 1);
    return number;
}

umbra_load_options umbra_lua_load_options(lua_State *L)
{
    umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_lua_charge(L, 1);
    return (umbra_load_options){.struct_size = sizeof(umbra_load_options),
                                .ignore_orientation = number_field(L, "ignore_orientation"),
                                .ignore_icc = number_field(L, "ignore_icc"),
                                .all_frames = number_field(L, "all_frames"),
                                .untrusted = umbra_lua_get_options(L)->restricted ||
                                             number_field(L, "untrusted"),
                                .frame = number_field(L, "frame"),
                                .fit = {number_field(L, "width"), number_field(L, "height")},
                                .tile = number_field(L, "tile"),
                                .format = lua_tostring(L, 4),
                                .layer = lua_tostring(L, 5)};
}

static umbra_context *context_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context;
}

static int image_load(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L, umbra_image_load(context_of(L), lua_tostring(L, 2), &options, &made->image));
    return 1;
}

static int image_decode(lua_State *L)
{
    size_t length;
    const char *bytes = luaL_checklstring(L, 2, &length);
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L, umbra_image_decode(context_of(L), bytes, length, &options, &made->image));
    return 1;
}

static int file_open(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1);
    UMBRA_CALL(L, umbra_recipe_open(context_of(L), lua_tostring(L, 2), &options, &made->image));
    return 1;
}

/* (opened, side) */
static int file_preload(lua_State *L)
{
    UMBRA_CALL(L,
               umbra_recipe_preload(umbra_lua_check_picture(L, 1), (uint32_t)lua_tonumber(L, 2)));
    return 0;
}

static int file_needed_side(lua_State *L)
{
    lua_pushnumber(L, umbra_recipe_needed_side(umbra_lua_check_picture(L, 1)));
    return 1;
}

/* The saving functions take (picture or gpu, path or type, options, keeps existing, progress). */
enum { AT_NAME = 2, AT_OPTIONS, AT_KEEPS, AT_PROGRESS };

static bool report_progress(double done, void *state)
{
    lua_State *L = state;
    if (!lua_checkstack(L, 2))
        return false;
    lua_pushvalue(L, AT_PROGRESS);
    lua_pushnumber(L, done);
    bool goes_on = lua_pcall(L, 1, 1, 0) == 0 && lua_toboolean(L, -1);
    lua_pop(L, 1);
    return goes_on;
}

static umbra_save_options save_options(lua_State *L, const umbra_arg *args, size_t count)
{
    return UMBRA_STRUCT(umbra_save_options, .args = args, .arg_count = count,
                        .keep_existing = lua_toboolean(L, AT_KEEPS),
                        .progress = lua_isfunction(L, AT_PROGRESS) ? report_progress : NULL,
                        .user = L, .untrusted = umbra_lua_get_options(L)->restricted);
}

/* Composites that are written in Lua may run meanwhile. */
static void act_on_picture(lua_State *L, const char *who, umbra_lua_action action, void *user)
{
    umbra_lua_check_picture(L, 1);
    umbra_lua_charge(L, 1);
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
    return umbra_lua_settle(L, umbra_saving_finish(saving), 1);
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
    /* Making the string may raise, which must not leak the bytes. */
    umbra_lua_job *holder = umbra_lua_push_job(L, umbra_free);
    act_on_picture(L, "to_bytes", encode, &file);
    holder->object = file.bytes;
    lua_settop(L, AT_PROGRESS + 1);
    lua_pushlstring(L, file.bytes, file.length);
    holder->object = NULL;
    umbra_free(file.bytes);
    return 1;
}

static umbra_status render(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)args, (void)count, (void)user;
    return umbra_recipe_render(picture_at(L, 1), picture_at(L, 2));
}

/* (image or recipe, dst) */
static int image_render(lua_State *L)
{
    lua_settop(L, AT_OPTIONS);
    umbra_lua_check_picture(L, 1);
    umbra_lua_check(L, 2, UMBRA_CLASS_IMAGE);
    act_on_picture(L, "render", render, NULL);
    return 0;
}

static umbra_status measure(lua_State *L, const umbra_arg *args, size_t count, void *made)
{
    return umbra_kernel_measure(umbra_lua_test(L, 2)->kernel, args, count, made);
}

/* (gpu, kernel, args) */
static int kernel_measure(lua_State *L)
{
    context_of(L);
    const char *name =
        umbra_kernel_get_info(umbra_lua_check(L, 2, UMBRA_CLASS_KERNEL)->kernel)->name;
    lua_settop(L, AT_OPTIONS);
    umbra_handle *buffer = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    umbra_lua_with_args(L, lua_pushfstring(L, "%s", name), 1, AT_OPTIONS, measure,
                        (void *)&buffer->buffer);
    lua_settop(L, AT_OPTIONS + 1);
    umbra_lua_find_among_args(L, AT_OPTIONS, buffer->buffer);
    return 1;
}

static void set_number(lua_State *L, const char *key, double value)
{
    umbra_lua_push_arg(L, &UMBRA_NUMBER(NULL, value));
    lua_setfield(L, -2, key);
}

static void set_names(lua_State *L, const char *key, const char *const *names)
{
    lua_newtable(L);
    for (int i = 0; names[i]; i++) {
        lua_pushstring(L, names[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, key);
}

static void set_file_facts(lua_State *L, const umbra_metadata *metadata)
{
    umbra_lua_set_count(L, "frames", metadata->frames);
    if (metadata->frames > 1)
        umbra_lua_set_count(L, "plays", metadata->plays);
    if (metadata->layers)
        set_names(L, "layers", metadata->layers);
    umbra_lua_set_string(L, "layer", metadata->layer);
    umbra_lua_set_string(L, "omitted", metadata->omitted);
    umbra_lua_set_string(L, "profile", metadata->profile);
    if (metadata->peak)
        set_number(L, "peak", metadata->peak);
    set_number(L, "pixel_aspect", metadata->pixel_aspect ? metadata->pixel_aspect : 1);
    if (!metadata->texture.levels)
        return;
    lua_newtable(L);
    umbra_lua_set_count(L, "levels", metadata->texture.levels);
    umbra_lua_set_string(L, "compress", metadata->texture.compress);
    umbra_lua_set_flag(L, "srgb", metadata->texture.is_srgb);
    umbra_lua_set_flag(L, "supercompress", metadata->texture.is_supercompressed);
    lua_setfield(L, -2, "texture");
}

static int image_metadata(lua_State *L)
{
    lua_newtable(L);
    const umbra_metadata *metadata = umbra_image_metadata(umbra_lua_check_picture(L, 1));
    if (!metadata)
        return 1;
    umbra_lua_set_string(L, "copyright", metadata->copyright);
    umbra_lua_set_string(L, "author", metadata->author);
    umbra_lua_set_string(L, "description", metadata->description);
    umbra_lua_set_string(L, "date", metadata->date);
    set_file_facts(L, metadata);
    if (metadata->dpi[0] != metadata->dpi[1]) {
        umbra_lua_push_arg(L, &UMBRA_NUMBERS(NULL, metadata->dpi[0], metadata->dpi[1]));
        lua_setfield(L, -2, "dpi");
    } else if (metadata->dpi[0]) {
        set_number(L, "dpi", metadata->dpi[0]);
    }
    if (metadata->has_location) {
        lua_newtable(L);
        set_number(L, "latitude", metadata->latitude);
        set_number(L, "longitude", metadata->longitude);
        lua_setfield(L, -2, "location");
    }
    return 1;
}

static void add_format(const umbra_file_format *format, void *state)
{
    lua_State *L = state;
    lua_newtable(L);
    umbra_lua_set_string(L, "name", format->name);
    umbra_lua_set_string(L, "needs", format->needs);
    set_names(L, "extensions", format->extensions);
    set_names(L, "options", format->options);
    umbra_lua_set_flag(L, "reads", format->reads);
    umbra_lua_set_flag(L, "writes", format->writes);
    umbra_lua_set_flag(L, "animates", format->animates);
    lua_rawseti(L, -2, (int)lua_rawlen(L, -2) + 1);
}

/* (type or nil) */
static int file_formats(lua_State *L)
{
    const char *type = lua_tostring(L, 1);
    lua_newtable(L);
    umbra_file_formats_list(type, add_format, L);
    return 1;
}

const luaL_Reg umbra_lua_file_functions[] = {{"image_load", image_load},
                                             {"image_decode", image_decode},
                                             {"image_encode", image_encode},
                                             {"image_metadata", image_metadata},
                                             {"file_open", file_open},
                                             {"file_preload", file_preload},
                                             {"file_needed_side", file_needed_side},
                                             {"file_save", file_save},
                                             {"file_start_saving", file_start_saving},
                                             {"file_finish_saving", file_finish_saving},
                                             {"file_take_lost_saves", file_take_lost_saves},
                                             {"image_render", image_render},
                                             {"kernel_measure", kernel_measure},
                                             {"file_formats", file_formats},
                                             {"file_close", umbra_lua_close_job},
                                             {NULL, NULL}};
