#include "effect.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

/* The slots of the Lua stack: the script's text, and three filters to try in turn. TRIAL is nil,
 * except between a save and the first frame after it. */
enum { SOURCE = 1, TRIAL, GOOD, PLAIN };

static void report(effect *self)
{
    const char *message = lua_isstring(self->L, -1) ? lua_tostring(self->L, -1) : "unknown error";
    if (strncmp(message, self->error, sizeof self->error - 1) != 0) {
        snprintf(self->error, sizeof self->error, "%s", message);
        fprintf(stderr, "engine: %s\n", message);
    }
    lua_pop(self->L, 1);
}

static int leave_alone(lua_State *L)
{
    lua_settop(L, 1);
    return 1;
}

bool effect_open(effect *self, umbra_context *gpu, const char *path)
{
    lua_State *L = luaL_newstate();
    *self = (effect){.L = L, .gpu = gpu, .path = path};
    luaL_openlibs(L);
    if (umbra_lua_open(L, &UMBRA_STRUCT(umbra_lua_options, .context = gpu)) != 0) {
        report(self);
        return false;
    }
    lua_settop(L, 0);
    lua_settop(L, TRIAL);
    lua_pushcfunction(L, leave_alone);
    lua_pushcfunction(L, leave_alone);
    return true;
}

void effect_close(effect *self)
{
    lua_close(self->L);
}

static void push_text(const void *bytes, size_t length, void *L)
{
    lua_pushlstring(L, bytes, length);
}

/* Compares the text and not the modification time, because two saves may have the same
 * timestamp. */
static bool read_if_changed(effect *self)
{
    lua_State *L = self->L;
    if (umbra_context_read_file(self->gpu, self->path, push_text, L) != UMBRA_OK) {
        lua_pushstring(L, umbra_last_error());
        report(self);
        return false;
    }
    bool has_changed = !lua_rawequal(L, -1, SOURCE);
    lua_replace(L, SOURCE);
    return has_changed;
}

static void load_trial(effect *self)
{
    lua_State *L = self->L;
    size_t length;
    const char *text = lua_tolstring(L, SOURCE, &length);
    const char *name = lua_pushfstring(L, "@%s", self->path);
    self->error[0] = '\0';
    if (luaL_loadbufferx(L, text, length, name, "t") != 0 || lua_pcall(L, 0, 1, 0) != 0) {
        report(self);
    } else if (lua_isfunction(L, -1)) {
        lua_replace(L, TRIAL);
    } else {
        lua_pushfstring(L, "%s must return function(frame, seconds)", self->path);
        report(self);
    }
    lua_settop(L, PLAIN);
}

static void set_image(lua_State *L, const char *key, umbra_image *image)
{
    umbra_lua_push_image(L, image);
    lua_setfield(L, -2, key);
}

/* Takes a filter and a frame. The same code in Lua would be:
 *
 *     local cb = gpu:command_buffer()
 *     cb:copy { src = filter(scene, seconds), dst = target, size = { width, height } }
 *
 * The recipe's last pass writes straight to `dst`. `size` rejects a result that would not fill it.
 */
static int encode_and_commit(lua_State *L)
{
    const effect_frame *frame = lua_touserdata(L, 2);
    umbra_lua_push_context(L, umbra_image_context(frame->scene));
    lua_getfield(L, -1, "command_buffer");
    lua_insert(L, -2);
    lua_call(L, 1, 1);

    lua_getfield(L, 3, "copy");
    lua_pushvalue(L, 3);
    lua_newtable(L);
    lua_pushvalue(L, 1);
    umbra_lua_push_image(L, frame->scene);
    lua_pushnumber(L, frame->seconds);
    lua_call(L, 2, 1);
    lua_setfield(L, -2, "src");
    set_image(L, "dst", frame->target);
    lua_newtable(L);
    lua_pushinteger(L, umbra_image_width(frame->target));
    lua_rawseti(L, -2, 1);
    lua_pushinteger(L, umbra_image_height(frame->target));
    lua_rawseti(L, -2, 2);
    lua_setfield(L, -2, "size");
    lua_call(L, 2, 0);

    umbra_command_buffer *cb = umbra_lua_check_command_buffer(L, 3);
    if (frame->commit(cb, frame->user) != UMBRA_OK)
        return luaL_error(L, "%s", umbra_last_error());
    lua_pushlightuserdata(L, umbra_command_buffer_retain(cb));
    return 1;
}

static umbra_command_buffer *try_filter(effect *self, int filter, const effect_frame *frame)
{
    lua_State *L = self->L;
    lua_pushcfunction(L, encode_and_commit);
    lua_pushvalue(L, filter);
    lua_pushlightuserdata(L, (void *)frame);
    if (lua_pcall(L, 2, 1, 0) != 0) {
        report(self);
        return NULL;
    }
    umbra_command_buffer *cb = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return cb;
}

umbra_command_buffer *effect_apply(effect *self, const effect_frame *frame)
{
    lua_State *L = self->L;
    if (read_if_changed(self))
        load_trial(self);
    umbra_command_buffer *cb = lua_isnil(L, TRIAL) ? NULL : try_filter(self, TRIAL, frame);
    if (cb) {
        lua_pushvalue(L, TRIAL);
        lua_replace(L, GOOD);
        fprintf(stderr, "engine: loaded %s\n", self->path);
    }
    lua_pushnil(L);
    lua_replace(L, TRIAL);
    for (int filter = GOOD; !cb && filter <= PLAIN; filter++)
        cb = try_filter(self, filter, frame);
    return cb;
}
