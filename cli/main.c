/* The umbra command. It creates a Lua state with umbra loaded, and runs main.lua in it. */
#include "system/module.h"
#include "system/os.h"
#include "watch/window/window.h"

#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <umbra/lua.h>

static int open_system(lua_State *L)
{
    lua_newtable(L);
    luaL_setfuncs(L, cli_editor_functions, 0);
    luaL_setfuncs(L, cli_path_functions, 0);
    luaL_setfuncs(L, cli_process_functions, 0);
    return 1;
}

#ifndef UMBRA_WITH_WINDOW
int cli_open_screen(lua_State *L)
{
    return luaL_error(L, "this umbra was built without window support: install GLFW and Dear ImGui "
                         "(Debian: libglfw3-dev, "
                         "libimgui-dev), and build it with UMBRA_WITH_WINDOW");
}
#endif

/* Pushes the name under which a file is required: a/b.lua is "cli.a.b", and a/init.lua "cli.a". */
static const char *push_module_name(lua_State *L, const cli_source *source)
{
    bool is_init = strcmp(source->name, "init") == 0;
    const char *path = lua_pushfstring(L, "cli%s%s%s%s", *source->folder ? "/" : "", source->folder,
                                       is_init ? "" : "/", is_init ? "" : source->name);
    const char *name = luaL_gsub(L, path, "/", ".");
    lua_remove(L, -2);
    return name;
}

/* The two modules that are written in C take the place of the .d.lua files that declare them. */
static void preload_modules(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    for (const cli_source *source = cli_sources; source->name; source++) {
        const char *name = push_module_name(L, source);
        if (strcmp(name, "cli.system") == 0)
            lua_pushcfunction(L, open_system);
        else if (strcmp(name, "cli.watch.window.screen") == 0)
            lua_pushcfunction(L, cli_open_screen);
        else if (luaL_loadbuffer(L, source->text, source->length,
                                 lua_pushfstring(L, CLI_CHUNK_PREFIX "%s", name)) == LUA_OK)
            lua_remove(L, -2);
        else
            lua_error(L);
        lua_settable(L, -3);
    }
    lua_pop(L, 1);
}

/* Takes main()'s argv, and returns the exit status. */
static int run(lua_State *L)
{
    char **words = lua_touserdata(L, 1);
    luaL_openlibs(L);
    luaL_requiref(L, "umbra", luaopen_umbra, 1);
    preload_modules(L);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "cli.main");
    lua_call(L, 1, 1);
    lua_newtable(L);
    for (int i = 0; words[i]; i++) {
        lua_pushstring(L, words[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, 1);
    return 1;
}

int main(int count, char **words)
{
    (void)count;
    cli_prepare_streams();
    lua_State *L = luaL_newstate();
    if (!L) {
        fputs("umbra: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    lua_pushcfunction(L, run);
    lua_pushlightuserdata(L, words);
    int status = EXIT_FAILURE;
    if (lua_pcall(L, 1, 1, 0) == LUA_OK)
        status = (int)lua_tointeger(L, -1);
    else
        fprintf(stderr, "umbra: %s\n", lua_isstring(L, -1) ? lua_tostring(L, -1) : "failed");
    lua_close(L);
    if (fflush(stdout) != 0) {
        perror("umbra: standard output");
        return EXIT_FAILURE;
    }
    return status;
}
