/* Loading and saving. */
#include "binding.h"

/* (gpu, path) */
static int image_load(lua_State *L)
{
    umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    umbra_lua_charge(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L, umbra_image_load(umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context,
                                   lua_tostring(L, 2), NULL, &handle->image));
    return 1;
}

/* (image, path, depth) */
static int image_save(lua_State *L)
{
    umbra_save_options options = {.struct_size = sizeof options,
                                  .depth = (uint32_t)lua_tonumber(L, 3)};
    UMBRA_CALL(L, umbra_image_save(umbra_lua_check(L, 1, UMBRA_CLASS_IMAGE)->image,
                                   lua_tostring(L, 2), &options));
    return 0;
}

const luaL_Reg umbra_lua_file_functions[] = {
    {"image_load", image_load}, {"image_save", image_save}, {NULL, NULL}};
