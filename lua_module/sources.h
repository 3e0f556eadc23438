/* The source files of the Lua half, which the build embeds. */
#ifndef UMBRA_LUA_SOURCES_H
#define UMBRA_LUA_SOURCES_H

#include <stddef.h>

typedef struct umbra_lua_source {
    const char *folder, *name, *text;
    size_t length;
} umbra_lua_source;

/* The last entry has a NULL name. */
extern const umbra_lua_source umbra_lua_sources[];

#endif
