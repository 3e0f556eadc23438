/* The process: its command-line options, clock, environment and Ctrl-C. */
#include "module.h"
#include "os.h"

#include <getopt.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_OPTIONS = 32, PRESSES_TO_KILL = 3 };

/* (words, letters, names). `letters` is getopt's option string. `names` lists the long options,
 * with "=" after each one that takes a value. Returns a table of the values by letter or name, and
 * a list of the other words; or nil and a message. */
static int parse_options(lua_State *L)
{
    int count = (int)luaL_len(L, 1) + 1, name_count = (int)luaL_len(L, 3);
    luaL_argcheck(L, name_count < MAX_OPTIONS, 3, "too many");
    luaL_checkstack(L, 2 * MAX_OPTIONS + 8, NULL);
    char **words = lua_newuserdatauv(L, ((size_t)count + 1) * sizeof *words, 0);
    for (int i = 0; i <= count; i++) {
        lua_rawgeti(L, 1, i);
        words[i] = i == 0 ? "umbra" : (char *)lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    struct option names[MAX_OPTIONS] = {{0}};
    for (int i = 0; i < name_count; i++) {
        lua_rawgeti(L, 3, i + 1);
        const char *name = lua_tostring(L, -1);
        names[i] = (struct option){.name = luaL_gsub(L, name, "=", ""),
                                   .has_arg = strchr(name, '=') ? required_argument : no_argument};
    }
    lua_newtable(L);
    optind = opterr = 0;
    int letter, index = 0;
    while ((letter = getopt_long(count, words, lua_tostring(L, 2), names, &index)) != -1) {
        if (letter == '?' || letter == ':') {
            lua_pushnil(L);
            const char *option = optopt ? (char[]){'-', (char)optopt, 0} : words[optind - 1];
            lua_pushfstring(L, letter == ':' ? "%s needs a value" : "unknown option %s", option);
            return 2;
        }
        optarg ? (void)lua_pushstring(L, optarg) : lua_pushboolean(L, true);
        lua_setfield(L, -2, letter ? (char[]){(char)letter, 0} : names[index].name);
    }
    lua_newtable(L);
    for (int i = optind; i < count; i++) {
        lua_pushstring(L, words[i]);
        lua_rawseti(L, -2, i - optind + 1);
    }
    return 2;
}

/* Returns the seconds on a monotonic clock. */
static int now(lua_State *L)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    lua_pushnumber(L, (double)time.tv_sec + 1e-9 * (double)time.tv_nsec);
    return 1;
}

/* (seconds). Sleeps, for less than one second. */
static int pause_for(lua_State *L)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * luaL_checknumber(L, 1))}, NULL);
    return 0;
}

/* (file) */
static int is_terminal(lua_State *L)
{
    const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
    lua_pushboolean(L, stream->closef && isatty(fileno(stream->f)));
    return 1;
}

/* Returns the rows of the terminal on standard output, or 0 if that is unknown. */
static int count_rows(lua_State *L)
{
    lua_pushinteger(L, cli_terminal_rows());
    return 1;
}

static int processors(lua_State *L)
{
    lua_pushinteger(L, cli_processors());
    return 1;
}

/* (name, value) */
static int set_variable(lua_State *L)
{
    return luaL_fileresult(L, cli_set_variable(luaL_checkstring(L, 1), luaL_checkstring(L, 2)),
                           NULL);
}

static lua_State *interruptible;
static volatile sig_atomic_t presses;

static void raise_interrupt(lua_State *L, lua_Debug *frame)
{
    /* Only the user's code is interrupted. The command and the library finish what they are
     * doing. */
    lua_getinfo(L, "S", frame);
    if (strncmp(frame->source, CLI_CHUNK_PREFIX, strlen(CLI_CHUNK_PREFIX)) == 0)
        return;
    lua_pushliteral(L, "interrupted");
    lua_error(L);
}

static void on_interrupt(int number)
{
    /* A long wait in C, or a loop in a coroutine, never reaches the hook, so repeated presses kill
     * the process. */
    if (++presses == PRESSES_TO_KILL) {
        signal(number, SIG_DFL);
        raise(number);
    }
    /* NOLINTNEXTLINE(bugprone-signal-handler): Lua makes this one call safe. */
    lua_sethook(interruptible, raise_interrupt, LUA_MASKLINE | LUA_MASKCOUNT, 1000);
}

/* From now on Ctrl-C raises "interrupted" in the user's code, until take_interrupt is called. */
static int catch_interrupts(lua_State *L)
{
    interruptible = L;
    cli_on_interrupt(on_interrupt);
    return 0;
}

/* Returns whether Ctrl-C was pressed since the last call. */
static int take_interrupt(lua_State *L)
{
    lua_pushboolean(L, presses > 0);
    if (presses > 0) {
        lua_sethook(L, NULL, 0, 0);
        presses = 0;
    }
    return 1;
}

const luaL_Reg cli_process_functions[] = {
    {"parse_options", parse_options},   {"now", now},
    {"pause_for", pause_for},           {"is_terminal", is_terminal},
    {"count_rows", count_rows},         {"processors", processors},
    {"set_variable", set_variable},     {"catch_interrupts", catch_interrupts},
    {"take_interrupt", take_interrupt}, {NULL, NULL}};
