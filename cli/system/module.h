/* The module "cli.system": the operating system services that Lua's standard library lacks. */
#ifndef UMBRA_CLI_MODULE_H
#define UMBRA_CLI_MODULE_H

#include <lauxlib.h>
#include <lua.h>

/* The command's chunk names have the same prefix as the library's. An error skips such chunks when
 * it reports a position, and so points at the user's own line. */
#define CLI_CHUNK_PREFIX "=umbra/"

typedef struct cli_source {
    const char *folder, *name, *text;
    size_t length;
} cli_source;

/* The command's Lua files, which the build embeds. The last entry has a NULL name. */
extern const cli_source cli_sources[];

extern const luaL_Reg cli_editor_functions[], cli_process_functions[], cli_path_functions[];

#endif
