/* Creating images and views of their parts, and describing them. The Lua half has checked the
 * numbers. */
#include "binding.h"

/* (gpu, width, height, format, depth, levels, is_cube, layers) */
static int image_create(lua_State *L)
{
    umbra_format format;
    umbra_lua_context_arg(L);
    UMBRA_CALL(L, umbra_format_from_name(luaL_checkstring(L, 4), &format));
    umbra_image_options options =
        UMBRA_STRUCT(umbra_image_options, .width = (uint32_t)lua_tonumber(L, 2),
                     .height = (uint32_t)lua_tonumber(L, 3), .format = format,
                     .depth = (uint32_t)lua_tonumber(L, 5), .levels = (uint32_t)lua_tonumber(L, 6),
                     .is_cube = lua_toboolean(L, 7), .layers = (uint32_t)lua_tonumber(L, 8));
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L, umbra_image_create_with(umbra_lua_context_arg(L), &options, &handle->image));
    return 1;
}

/* (image or recipe, "level", "slice", "face" or "layer", number) */
static int image_part(lua_State *L)
{
    static const char *const names[] = {"level", "slice", "face", "layer", NULL};
    static umbra_status (*const views[])(umbra_image *, uint32_t, umbra_image **) = {
        umbra_image_level, umbra_image_slice, umbra_image_face, umbra_image_layer};
    int kind = luaL_checkoption(L, 2, NULL, names);
    bool is_stored = !umbra_image_is_transient(umbra_lua_check_picture(L, 1));
    umbra_handle *handle = umbra_lua_new(L, is_stored ? UMBRA_CLASS_IMAGE : UMBRA_CLASS_RECIPE, 1);
    UMBRA_CALL(L, views[kind](umbra_lua_check_picture(L, 1), (uint32_t)lua_tonumber(L, 3),
                              &handle->image));
    return 1;
}

/* (image or recipe). Returns width, height, format, is_transient, bits, is_constant, depth, levels,
 * is_cube and layers. */
static int image_info(lua_State *L)
{
    const umbra_image *image = umbra_lua_check_picture(L, 1);
    uint32_t size[] = {umbra_image_width(image), umbra_image_height(image)};
    bool is_transient = umbra_image_is_transient(image);
    for (int i = 0; i < 2; i++) {
        if (size[i])
            lua_pushinteger(L, size[i]);
        else
            lua_pushnil(L);
    }
    lua_pushstring(L,
                   umbra_format_name(umbra_recipe_name(image) ? umbra_image_get_shape(image).format
                                                              : umbra_image_format(image)));
    lua_pushboolean(L, is_transient);
    lua_pushinteger(L, umbra_image_bits(image));
    umbra_shape shape = umbra_image_get_shape(image);
    lua_pushboolean(L, shape.is_constant);
    umbra_lua_push_arg(L, shape.depth ? &UMBRA_NUMBER(NULL, shape.depth) : &(umbra_arg){0});
    lua_pushinteger(L, shape.levels);
    lua_pushboolean(L, shape.is_cube);
    umbra_lua_push_arg(L, shape.layers ? &UMBRA_NUMBER(NULL, shape.layers) : &(umbra_arg){0});
    return 10;
}

const luaL_Reg umbra_lua_image_functions[] = {{"image_create", image_create},
                                              {"image_part", image_part},
                                              {"image_info", image_info},
                                              {NULL, NULL}};
