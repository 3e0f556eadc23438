/* Queries of the terminal on standard output, for `show`. */
#include "binding.h"

#ifdef _WIN32

static int no_terminal(lua_State *L)
{
    (void)L;
    return 0;
}

const luaL_Reg umbra_lua_terminal_functions[] = {{"terminal_size", no_terminal}, {NULL, NULL}};

#else

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { ANSWER_MILLISECONDS = 1000 };

/* Returns the columns, the rows, and the width and height in pixels; each is 0 if it is unknown.
 * Returns nothing if standard output is not a terminal. */
static int terminal_size(lua_State *L)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    lua_pushinteger(L, size.ws_col);
    lua_pushinteger(L, size.ws_row);
    lua_pushinteger(L, size.ws_xpixel);
    lua_pushinteger(L, size.ws_ypixel);
    return 4;
}

static bool has_input(int terminal, int milliseconds)
{
    return poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, milliseconds) > 0;
}

/* Sends the query for the primary device attributes (DA1). Returns the answer's length, or -1 if
 * reading it would swallow keys that the user has already typed. */
static int ask(int terminal, char *answer, int most)
{
    static const char question[] = "\033[c";
    if (has_input(terminal, 0) || write(terminal, question, sizeof question - 1) < 0)
        return -1;
    int length = 0;
    while (length < most && has_input(terminal, ANSWER_MILLISECONDS) &&
           read(terminal, &answer[length], 1) == 1) {
        if (answer[length++] == 'c')
            break;
    }
    return length;
}

/* Returns the terminal's primary device attributes, or nothing if it cannot be asked now. */
static int terminal_attributes(lua_State *L)
{
    int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal < 0)
        return 0;
    char answer[256];
    int length = -1;
    struct termios usual;
    /* Only a foreground job may change the terminal's mode. A background job would be stopped. */
    if (tcgetpgrp(terminal) == getpgrp() && tcgetattr(terminal, &usual) == 0) {
        struct termios silent = usual;
        silent.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        silent.c_cc[VMIN] = 1;
        silent.c_cc[VTIME] = 0;
        tcsetattr(terminal, TCSANOW, &silent);
        length = ask(terminal, answer, sizeof answer);
        tcsetattr(terminal, TCSANOW, &usual);
    }
    close(terminal);
    if (length < 0)
        return 0;
    lua_pushlstring(L, answer, (size_t)length);
    return 1;
}

const luaL_Reg umbra_lua_terminal_functions[] = {
    {"terminal_size", terminal_size}, {"terminal_attributes", terminal_attributes}, {NULL, NULL}};

#endif
