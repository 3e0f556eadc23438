/* What the command's Lua cannot do for itself, as the module "cli.system". */
#ifndef UMBRA_CLI_MODULE_H
#define UMBRA_CLI_MODULE_H

#include <lauxlib.h>
#include <lua.h>

/* The command's chunks are named as the library's are, so an error gives the user's line. */
#define CLI_OWN_CODE "=umbra/"

typedef struct cli_source {
    const char *folder, *name, *text;
    size_t length;
} cli_source;

/* The Lua files here, as the build embeds them. The last has a NULL name. */
extern const cli_source cli_sources[];

extern const luaL_Reg cli_editor_functions[], cli_process_functions[], cli_path_functions[];

#endif
