/* Other programs, run with no shell, and the frames that go through their pipes. A thread moves one
 * frame while the device works on another, and no frame becomes a Lua string. */
#include "host.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <umbra/lua.h>
#include <unistd.h>

#define PROGRAM "cli.program"

enum { MOST_PREFIX_BYTES = 64, MOST_BYTES_A_CALL = 1 << 30 };

typedef struct program {
    intptr_t id; /* 0 once it has been waited for */
    FILE *channels[CLI_CHANNELS];

    /* Two frames, each with room for a prefix. The thread has one of them. */
    char *frames[2];
    size_t room, turn;
    pthread_t thread;
    bool has_thread, has_begun, writes;
    char *next;
    size_t left;
} program;

static void *move_frame(void *user)
{
    program *self = user;
    int pipe = fileno(self->channels[self->writes ? CLI_INPUT : CLI_OUTPUT]);
    for (ssize_t moved = 1; self->left > 0 && moved > 0;) {
        unsigned most = self->left < MOST_BYTES_A_CALL ? (unsigned)self->left : MOST_BYTES_A_CALL;
        moved = self->writes ? write(pipe, self->next, most) : read(pipe, self->next, most);
        self->next += moved > 0 ? moved : 0;
        self->left -= moved > 0 ? (size_t)moved : 0;
    }
    return NULL;
}

static void start_moving(lua_State *L, program *self, char *bytes, size_t length)
{
    self->next = bytes;
    self->left = length;
    self->has_begun = self->has_thread = cli_start_thread(&self->thread, move_frame, self);
    if (!self->has_thread)
        luaL_error(L, "cannot start a thread");
}

/* Whether all of the last frame went through. */
static bool finish_moving(program *self)
{
    if (self->has_thread)
        pthread_join(self->thread, NULL);
    self->has_thread = false;
    return self->left == 0;
}

static program *check_running(lua_State *L)
{
    program *self = luaL_checkudata(L, 1, PROGRAM);
    luaL_argcheck(L, self->id, 1, "it has ended");
    return self;
}

/* (program, image, bytes): the image holds a frame of so many bytes, and then padding. */
static umbra_image *prepare_frames(lua_State *L, program *self, size_t *length)
{
    umbra_image *image = umbra_lua_check_image(L, 2);
    size_t room = umbra_format_pixel_bytes(umbra_image_format(image)) * umbra_image_width(image) *
                  umbra_image_height(image);
    *length = (size_t)luaL_checkinteger(L, 3);
    luaL_argcheck(L, *length <= room && (!self->room || room == self->room), 3, "another size");
    self->room = room;
    for (int i = 0; i < 2; i++)
        if (!self->frames[i] && !(self->frames[i] = calloc(1, MOST_PREFIX_BYTES + room)))
            luaL_error(L, "out of memory");
    return image;
}

static void check(lua_State *L, umbra_status status)
{
    if (status != UMBRA_OK) {
        lua_pushstring(L, umbra_last_error());
        lua_error(L);
    }
}

/* (program, image, bytes). Fills the image from its output; false if that has ended. */
static int read_frame(lua_State *L)
{
    size_t length;
    program *self = check_running(L);
    umbra_image *image = prepare_frames(L, self, &length);
    if (!self->has_begun)
        start_moving(L, self, self->frames[self->turn], length);
    bool is_whole = finish_moving(self);
    if (is_whole) {
        self->turn = !self->turn;
        start_moving(L, self, self->frames[self->turn], length);
        check(L, umbra_image_write(image, self->frames[!self->turn], self->room));
    }
    lua_pushboolean(L, is_whole);
    return 1;
}

/* (program, image, bytes, prefix). False if the program has stopped reading. */
static int write_frame(lua_State *L)
{
    size_t length, prefix_bytes;
    program *self = check_running(L);
    umbra_image *image = prepare_frames(L, self, &length);
    const char *prefix = luaL_checklstring(L, 4, &prefix_bytes);
    luaL_argcheck(L, prefix_bytes <= MOST_PREFIX_BYTES, 4, "too long");
    char *frame = self->frames[self->turn] + MOST_PREFIX_BYTES;
    memcpy(frame - prefix_bytes, prefix, prefix_bytes);
    check(L, umbra_image_read(image, frame, self->room));
    bool is_heard = finish_moving(self);
    self->writes = true;
    self->turn = !self->turn;
    if (is_heard)
        start_moving(L, self, frame - prefix_bytes, prefix_bytes + length);
    lua_pushboolean(L, is_heard);
    return 1;
}

/* Up to and without `end`, which may be EOF. Ctrl-C does not cut it short. */
static void push_text(lua_State *L, FILE *file, int end)
{
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (int byte;
         clearerr(file), (byte = getc(file)) != EOF || (ferror(file) && errno == EINTR);) {
        if (byte == end && end != EOF)
            break;
        if (byte != EOF)
            luaL_addchar(&text, (char)byte);
    }
    luaL_pushresult(&text);
}

/* (program). The next line that it wrote to descriptor 3; "" at the end. */
static int read_line(lua_State *L)
{
    push_text(L, check_running(L)->channels[CLI_LINES], '\n');
    return 1;
}

static void close_channel(program *self, int channel)
{
    if (self->channels[channel])
        fclose(self->channels[channel]);
    self->channels[channel] = NULL;
}

static bool reap(program *self)
{
    bool has_succeeded = self->id && cli_reap(self->id);
    self->id = 0;
    return has_succeeded;
}

/* (program). Ends its input, and returns whether it succeeded, the rest of its output, and its
 * complaints. */
static int finish(lua_State *L)
{
    program *self = check_running(L);
    finish_moving(self);
    close_channel(self, CLI_INPUT);
    push_text(L, self->channels[CLI_OUTPUT], EOF);
    bool has_succeeded = reap(self);
    rewind(self->channels[CLI_ERRORS]);
    push_text(L, self->channels[CLI_ERRORS], EOF);
    /* On a full disk its complaints are lost too, so silence proves nothing. */
    if (write(fileno(self->channels[CLI_ERRORS]), "\n", 1) != 1) {
        lua_pushfstring(L, "\na temporary file cannot be written: %s", strerror(errno));
        lua_concat(L, 2);
        has_succeeded = false;
    }
    lua_pushboolean(L, has_succeeded);
    lua_insert(L, -3);
    return 3;
}

static int close_program(lua_State *L)
{
    program *self = luaL_checkudata(L, 1, PROGRAM);
    if (self->id)
        cli_kill(self->id);
    finish_moving(self);
    reap(self);
    for (int i = 0; i < CLI_CHANNELS; i++)
        close_channel(self, i);
    free(self->frames[0]);
    free(self->frames[1]);
    *self = (program){0};
    return 0;
}

/* (words), all strings. Returns a program, or nil and why not. */
static int start_program(lua_State *L)
{
    static const luaL_Reg methods[] = {{"read_frame", read_frame}, {"write_frame", write_frame},
                                       {"read_line", read_line},   {"finish", finish},
                                       {"close", close_program},   {"__close", close_program},
                                       {"__gc", close_program},    {NULL, NULL}};
    size_t count = (size_t)luaL_len(L, 1);
    char **words = lua_newuserdatauv(L, (count + 1) * sizeof *words, 0);
    for (size_t i = 0; i <= count; i++) {
        words[i] = lua_rawgeti(L, 1, (lua_Integer)i + 1) == LUA_TSTRING
                       ? (char *)lua_tostring(L, -1)
                       : NULL;
        luaL_argcheck(L, words[i] || (i == count && i > 0), 1, "expected strings");
        lua_pop(L, 1);
    }
    program *self = lua_newuserdatauv(L, sizeof *self, 0);
    *self = (program){0};
    if (luaL_newmetatable(L, PROGRAM)) {
        luaL_setfuncs(L, methods, 0);
        lua_pushvalue(L, -1);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return cli_spawn(words, self->channels, &self->id) ? 1 : luaL_fileresult(L, false, NULL);
}

const luaL_Reg cli_program_functions[] = {{"start_program", start_program}, {NULL, NULL}};
