/* Files and folders. Failures return nil and a message, as Lua's io does. */
#include "module.h"
#include "os.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

/* (path). Returns a table with `identity`, which is the same for every name of one file; `version`,
 * which changes when the file is saved; `bytes`; and `is_folder`. */
static int stat_path(lua_State *L)
{
    cli_file file;
    if (!cli_stat(luaL_checkstring(L, 1), &file))
        return luaL_fileresult(L, false, NULL);
    lua_newtable(L);
    lua_pushfstring(L, "%I:%I", (lua_Integer)file.device, (lua_Integer)file.number);
    lua_setfield(L, -2, "identity");
    lua_pushfstring(L, "%I:%I:%I.%I", (lua_Integer)file.number, (lua_Integer)file.bytes,
                    (lua_Integer)file.changed[0], (lua_Integer)file.changed[1]);
    lua_setfield(L, -2, "version");
    lua_pushinteger(L, (lua_Integer)file.bytes);
    lua_setfield(L, -2, "bytes");
    lua_pushboolean(L, file.is_folder);
    lua_setfield(L, -2, "is_folder");
    return 1;
}

/* (path). Creates the folder and any missing parents. */
static int make_folder(lua_State *L)
{
    size_t length = 0;
    const char *path = luaL_checklstring(L, 1, &length);
    cli_file folder;
    /* Failures are ignored for the parents: a drive or a network share cannot be created, and need
     * not be. */
    for (size_t end = 1; end < length; end++) {
        if (path[end] == '/') {
            cli_make_folder(lua_pushlstring(L, path, end));
            lua_pop(L, 1);
        }
    }
    if (cli_make_folder(path))
        return luaL_fileresult(L, true, path);
    int cause = errno == EEXIST ? ENOTDIR : errno;
    bool is_there = cli_stat(path, &folder) && folder.is_folder;
    errno = cause;
    return luaL_fileresult(L, is_there, path);
}

/* (path). Returns a list of the names in the folder. On failure, returns an empty list and a
 * message. */
static int list_folder(lua_State *L)
{
    lua_newtable(L);
    DIR *folder = opendir(luaL_checkstring(L, 1));
    if (!folder) {
        lua_pushstring(L, strerror(errno));
        return 2;
    }
    lua_Integer count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        lua_pushstring(L, entry->d_name);
        lua_rawseti(L, -2, ++count);
    }
    closedir(folder);
    return 1;
}

/* (path). Replaces the system's separator by "/", the only one that the command's Lua handles. */
static int with_slashes(lua_State *L)
{
    luaL_gsub(L, luaL_checkstring(L, 1), LUA_DIRSEP, "/");
    return 1;
}

const luaL_Reg cli_path_functions[] = {{"stat", stat_path},
                                       {"make_folder", make_folder},
                                       {"list_folder", list_folder},
                                       {"with_slashes", with_slashes},
                                       {NULL, NULL}};
