/* On Windows the console edits the line and keeps the history. There is no completion, and the
 * history is not saved to a file. */
#include "module.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LONGEST_LINE = 4096, CONTROL_Z = 26 };

/* (editor, prompt). Returns the line; false after Ctrl-C; nil at the end of the input. */
static int read_line(lua_State *L)
{
    wchar_t wide[LONGEST_LINE];
    char line[3 * LONGEST_LINE];
    DWORD count = 0;
    fputs(luaL_checkstring(L, 2), stdout);
    fflush(stdout);
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), wide, LONGEST_LINE, &count, NULL) ||
        (count && wide[0] == CONTROL_Z))
        return 0;
    if (count == 0) {
        lua_pushboolean(L, 0);
        return 1;
    }
    while (count && (wide[count - 1] == L'\n' || wide[count - 1] == L'\r'))
        count--;
    lua_pushlstring(
        L, line,
        (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, line, sizeof line, NULL, NULL));
    return 1;
}

static int leave_to_the_console(lua_State *L)
{
    (void)L;
    return 0;
}

static int open_editor(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"read", read_line}, {"remember", leave_to_the_console}, {NULL, NULL}};
    luaL_newlib(L, methods);
    return 1;
}

const luaL_Reg cli_editor_functions[] = {{"open_editor", open_editor}, {NULL, NULL}};
