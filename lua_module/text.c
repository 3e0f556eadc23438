/* The core's helpers for strings: edit distance, colour names, and the GLSL tokenizer. */
#include "binding.h"

static int edit_distance(lua_State *L)
{
    lua_pushinteger(
        L, (lua_Integer)umbra_edit_distance(luaL_checkstring(L, 1), luaL_checkstring(L, 2)));
    return 1;
}

/* (text). Returns r, g, b and a, or nothing if the text is not a colour. */
static int parse_color(lua_State *L)
{
    double rgba[4];
    if (!umbra_parse_color(luaL_checkstring(L, 1), rgba))
        return 0;
    for (int i = 0; i < 4; i++)
        lua_pushnumber(L, rgba[i]);
    return 4;
}

static void note_token(size_t offset, size_t length, void *user)
{
    uint32_t **next = user;
    *(*next)++ = (uint32_t)offset + 1;
    *(*next)++ = (uint32_t)(offset + length);
}

/* (text). Returns one flat list with the first and last position of each token. */
static int glsl_tokenize(lua_State *L)
{
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    uint32_t *places = lua_newuserdata(L, 2 * length * sizeof *places), *next = places;
    UMBRA_CALL(L, umbra_glsl_tokenize(text, note_token, (void *)&next));
    lua_createtable(L, (int)(next - places), 0);
    for (int i = 0; i < next - places; i++) {
        lua_pushinteger(L, places[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

const luaL_Reg umbra_lua_text_functions[] = {{"glsl_tokenize", glsl_tokenize},
                                             {"edit_distance", edit_distance},
                                             {"parse_color", parse_color},
                                             {NULL, NULL}};
