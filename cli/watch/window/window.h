/* The module "cli.watch.window.screen": the window of `umbra watch`. umbra itself draws everything
 * in the window, including the widgets. */
#ifndef UMBRA_CLI_WINDOW_H
#define UMBRA_CLI_WINDOW_H

#ifdef __cplusplus
extern "C" {
#endif

#include <lauxlib.h>

int cli_open_screen(lua_State *L);

/* widgets.cpp */
extern const luaL_Reg cli_widget_functions[];

#ifdef __cplusplus
}
#endif

#endif
