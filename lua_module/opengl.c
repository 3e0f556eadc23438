/* Images that are shared with OpenGL, for umbra.love. */
#include "binding.h"

#include <string.h>

umbra_opengl_loader umbra_lua_to_loader(lua_State *L, int index)
{
    void *address = lua_isnoneornil(L, index) ? NULL : umbra_lua_to_pointer(L, index);
    umbra_opengl_loader loader;
    memcpy((void *)&loader, (const void *)&address, sizeof loader);
    return loader;
}

static int push_refusal(lua_State *L)
{
    lua_pushboolean(L, false);
    lua_pushstring(L, umbra_last_error());
    return 2;
}

/* (gpu, loader). Returns true, or false and the reason. */
static int opengl_attach(lua_State *L)
{
    umbra_context *context = umbra_lua_context_arg(L);
    if (umbra_opengl_attach(context, umbra_lua_to_loader(L, 2)) != UMBRA_OK)
        return push_refusal(L);
    lua_pushboolean(L, true);
    return 1;
}

/* (gpu). Returns whether the GPU itself orders umbra's work with OpenGL's. */
static int opengl_has_semaphores(lua_State *L)
{
    lua_pushboolean(L, umbra_opengl_has_semaphores(umbra_lua_context_arg(L)));
    return 1;
}

/* (gpu, width, height, format). Returns the image, or false and the reason why the drivers cannot
 * share it. */
static int opengl_image_create(lua_State *L)
{
    umbra_format format;
    const umbra_handle *gpu = umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT);
    UMBRA_CALL(L, umbra_format_from_name(luaL_checkstring(L, 4), &format));
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    umbra_status status;
    int attempt = 0;
    do
        status = umbra_opengl_image_create(gpu->context, (uint32_t)lua_tonumber(L, 2),
                                           (uint32_t)lua_tonumber(L, 3), format, &made->image);
    while (status != UMBRA_ERROR_UNSUPPORTED && umbra_lua_should_retry(L, status, attempt++));
    return status == UMBRA_OK ? 1 : push_refusal(L);
}

/* (image). Returns its texture name in the current OpenGL context, or nothing. */
static int opengl_image_texture(lua_State *L)
{
    uint32_t texture = umbra_opengl_image_texture(umbra_lua_check(L, 1, UMBRA_CLASS_IMAGE)->image);
    lua_pushinteger(L, texture);
    return texture != 0;
}

const luaL_Reg umbra_lua_opengl_functions[] = {{"opengl_attach", opengl_attach},
                                               {"opengl_has_semaphores", opengl_has_semaphores},
                                               {"opengl_image_create", opengl_image_create},
                                               {"opengl_image_texture", opengl_image_texture},
                                               {NULL, NULL}};
