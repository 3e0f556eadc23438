/* Line editing and history, by libedit. */
#include "module.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#define EDITOR "cli.editor"

enum { HISTORY_LINES = 2000 };
enum { COMPLETER = 1, HISTORY_PATH, USER_VALUES = HISTORY_PATH };

typedef struct editor {
    EditLine *line;
    History *history;
    const char *prompt;
    bool is_cancelled;
    lua_State *L; /* during read_line, with the editor at index 1 */
} editor;

static editor *editor_of(EditLine *line)
{
    editor *self = NULL;
    el_get(line, EL_CLIENTDATA, &self);
    return self;
}

static const char *get_prompt(EditLine *line)
{
    return editor_of(line)->prompt;
}

/* Calls the Lua completer with the text before the cursor and the terminal's width. That returns
 * the text to insert, and optionally a list of candidates to print. */
static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    lua_State *L = editor_of(line)->L;
    const LineInfo *typed = el_line(line);
    int top = lua_gettop(L), columns = 80;
    el_get(line, EL_GETTC, "co", &columns, NULL);
    lua_getiuservalue(L, 1, COMPLETER);
    lua_pushlstring(L, typed->buffer, (size_t)(typed->cursor - typed->buffer));
    lua_pushinteger(L, columns);
    unsigned char outcome = CC_REFRESH_BEEP;
    if (lua_pcall(L, 2, 2, 0) == LUA_OK) {
        if (lua_isstring(L, -2) && el_insertstr(line, lua_tostring(L, -2)) == 0)
            outcome = CC_REFRESH;
        if (lua_isstring(L, -1)) {
            printf("\n%s\n", lua_tostring(L, -1));
            outcome = CC_REDISPLAY;
        }
    }
    lua_settop(L, top);
    return outcome;
}

static unsigned char cancel(EditLine *line, int key)
{
    (void)key;
    editor_of(line)->is_cancelled = true;
    return CC_EOF;
}

/* Makes Ctrl-C an ordinary key, because libedit loses a signal that arrives between two reads.
 * libedit restores the terminal's mode after the line. */
static void make_interrupt_a_key(void)
{
    struct termios mode;
    if (tcgetattr(STDIN_FILENO, &mode) == 0) {
        mode.c_cc[VINTR] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    }
}

/* (editor, prompt). Returns the line; false after Ctrl-C; nil at the end of the input. */
static int read_line(lua_State *L)
{
    editor *self = luaL_checkudata(L, 1, EDITOR);
    self->prompt = luaL_checkstring(L, 2);
    self->L = L;
    self->is_cancelled = false;
    int length = 0;
    el_resize(self->line);
    el_set(self->line, EL_PREP_TERM, 1); /* before the prompt, or early keys echo twice */
    make_interrupt_a_key();
    const char *text = el_gets(self->line, &length);
    if (text)
        lua_pushlstring(L, text, strlen(text) - (*text && text[strlen(text) - 1] == '\n'));
    else if (self->is_cancelled || (length < 0 && errno == EINTR))
        lua_pushboolean(L, false);
    else
        lua_pushnil(L);
    return 1;
}

/* (editor, line). Adds the line to the history. The history file is read again first, so that
 * prompts that run side by side do not lose each other's lines. */
static int remember(lua_State *L)
{
    editor *self = luaL_checkudata(L, 1, EDITOR);
    const char *text = luaL_checkstring(L, 2);
    lua_getiuservalue(L, 1, HISTORY_PATH);
    const char *path = lua_tostring(L, -1);
    HistEvent event;
    history(self->history, &event, H_ENTER, text);
    History *saved = path ? history_init() : NULL;
    if (saved) {
        history(saved, &event, H_SETSIZE, HISTORY_LINES);
        history(saved, &event, H_SETUNIQUE, 1);
        history(saved, &event, H_LOAD, path);
        history(saved, &event, H_ENTER, text);
        history(saved, &event, H_SAVE, path);
        history_end(saved);
    }
    return 0;
}

static int close_editor(lua_State *L)
{
    editor *self = luaL_checkudata(L, 1, EDITOR);
    if (self->line)
        el_end(self->line);
    if (self->history)
        history_end(self->history);
    *self = (editor){0};
    return 0;
}

static void bind_keys(EditLine *line)
{
    static const char *const keys[][2] = {
        {"^C", "cancel"},
        {"^I", "complete"},
        {"^R", "em-inc-search-prev"},
        {"^W", "ed-delete-prev-word"},
        {"\\e[3~", "ed-delete-next-char"},
        {"\\e[1~", "ed-move-to-beg"},
        {"\\e[4~", "ed-move-to-end"},
        {"\\e[1;5C", "em-next-word"},
        {"\\e[1;5D", "ed-prev-word"},
    };
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_ADDFN, "complete", "Complete a name", complete);
    el_set(line, EL_ADDFN, "cancel", "Drop the statement", cancel);
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        el_set(line, EL_BIND, keys[i][0], keys[i][1], NULL);
    el_source(line, NULL);
}

/* (completer, history path or nil) */
static int open_editor(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"read", read_line}, {"remember", remember}, {"__gc", close_editor}, {NULL, NULL}};
    lua_settop(L, USER_VALUES);
    editor *self = lua_newuserdatauv(L, sizeof *self, USER_VALUES);
    *self = (editor){.prompt = ""};
    luaL_newmetatable(L, EDITOR);
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    for (int i = 1; i <= USER_VALUES; i++) {
        lua_pushvalue(L, i);
        lua_setiuservalue(L, -2, i);
    }

    /* In the C locale libedit drops every character past ASCII. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    self->line = el_init("umbra", stdin, stdout, stderr);
    self->history = history_init();
    if (!self->line || !self->history)
        return luaL_error(L, "cannot start the line editor");
    HistEvent event;
    history(self->history, &event, H_SETSIZE, HISTORY_LINES);
    history(self->history, &event, H_SETUNIQUE, 1);
    if (lua_isstring(L, HISTORY_PATH))
        history(self->history, &event, H_LOAD, lua_tostring(L, HISTORY_PATH));
    el_set(self->line, EL_CLIENTDATA, self);
    el_set(self->line, EL_PROMPT, get_prompt);
    el_set(self->line, EL_HIST, history, self->history);
    el_set(self->line, EL_SIGNAL, 1);
    bind_keys(self->line);
    return 1;
}

const luaL_Reg cli_editor_functions[] = {{"open_editor", open_editor}, {NULL, NULL}};
