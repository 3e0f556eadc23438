/* Loading, decoding and opening image files. The Lua half has checked the options. */
#include "files.h"

static uint32_t number_field(lua_State *L, const char *key)
{
    lua_getfield(L, 3, key);
    uint32_t number = lua_isboolean(L, -1) ? 1 : (uint32_t)lua_tonumber(L, -1);
    lua_pop(L, 1);
    return number;
}

umbra_load_options umbra_lua_load_options(lua_State *L)
{
    umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_lua_maybe_collect(L, 1);
    return (umbra_load_options){.struct_size = sizeof(umbra_load_options),
                                .ignore_orientation = number_field(L, "ignore_orientation"),
                                .ignore_icc = number_field(L, "ignore_icc"),
                                .all_frames = number_field(L, "all_frames"),
                                .untrusted = umbra_lua_get_options(L)->restricted ||
                                             number_field(L, "untrusted"),
                                .frame = number_field(L, "frame"),
                                .fit = {number_field(L, "width"), number_field(L, "height")},
                                .tile = number_field(L, "tile"),
                                .format = lua_tostring(L, 4),
                                .layer = lua_tostring(L, 5)};
}

static int image_load(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(
        L, umbra_image_load(umbra_lua_context_arg(L), lua_tostring(L, 2), &options, &made->image));
    return 1;
}

static int image_decode(lua_State *L)
{
    size_t length;
    const char *bytes = luaL_checklstring(L, 2, &length);
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L,
               umbra_image_decode(umbra_lua_context_arg(L), bytes, length, &options, &made->image));
    return 1;
}

static int file_open(lua_State *L)
{
    umbra_load_options options = umbra_lua_load_options(L);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1);
    UMBRA_CALL(
        L, umbra_recipe_open(umbra_lua_context_arg(L), lua_tostring(L, 2), &options, &made->image));
    return 1;
}

/* (opened file, the longer side in pixels that will be needed) */
static int file_preload(lua_State *L)
{
    UMBRA_CALL(L,
               umbra_recipe_preload(umbra_lua_check_picture(L, 1), (uint32_t)lua_tonumber(L, 2)));
    return 0;
}

static int file_is_preloading(lua_State *L)
{
    lua_pushboolean(L, umbra_recipe_is_preloading(umbra_lua_check_picture(L, 1)));
    return 1;
}

static int file_needed_side(lua_State *L)
{
    lua_pushnumber(L, umbra_recipe_needed_side(umbra_lua_check_picture(L, 1)));
    return 1;
}

const luaL_Reg umbra_lua_load_functions[] = {{"image_load", image_load},
                                             {"image_decode", image_decode},
                                             {"file_open", file_open},
                                             {"file_preload", file_preload},
                                             {"file_is_preloading", file_is_preloading},
                                             {"file_needed_side", file_needed_side},
                                             {NULL, NULL}};
