/* Reading and writing an image's pixels, as strings or in the host's memory. */
#include "binding.h"

#include <string.h>

static umbra_image *image_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_IMAGE)->image;
}

static int image_read(lua_State *L)
{
    const void *pixels;
    image_of(L);
    umbra_handle *holder = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, umbra_image_view(image_of(L), &pixels, &holder->buffer));
    return umbra_lua_push_view(L, pixels, umbra_buffer_bytes(holder->buffer));
}

static int is_light_userdata(lua_State *L)
{
    lua_pushboolean(L, lua_islightuserdata(L, 1));
    return 1;
}

void *umbra_lua_to_pointer(lua_State *L, int index)
{
    return lua_islightuserdata(L, index) ? lua_touserdata(L, index)
                                         : *(void *const *)lua_topointer(L, index);
}

/* Reads a layout from the table at `index`, which may be nil. Its strings stay valid as long as
 * that table does. */
static umbra_pixel_layout layout_at(lua_State *L, int index)
{
    umbra_pixel_layout layout = {.struct_size = sizeof layout};
    if (!lua_istable(L, index))
        return layout;
    const char *const keys[] = {"stride", "order", "format", "premultiplied", "planar"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        lua_getfield(L, index, keys[i]);
    layout.stride = (size_t)lua_tonumber(L, -5);
    layout.order = lua_tostring(L, -4);
    layout.format = lua_tostring(L, -3);
    layout.premultiplied = lua_toboolean(L, -2);
    layout.planar = lua_toboolean(L, -1);
    lua_pop(L, 5);
    return layout;
}

typedef struct reading {
    void *pixels;
    size_t bytes;
    umbra_pixel_layout layout;
} reading;

static umbra_status read_picture(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)args, (void)count;
    const reading *work = user;
    return umbra_image_read_with(umbra_lua_test(L, 1)->image, work->pixels, work->bytes,
                                 &work->layout);
}

/* Reads the picture at index 1. It goes through umbra_lua_with_args because a recipe may contain
 * composites that are written in Lua. */
static void read_with_composites(lua_State *L, reading work)
{
    umbra_lua_check_picture(L, 1);
    lua_pushnil(L);
    umbra_lua_with_args(L, "read", 1, lua_gettop(L), read_picture, &work);
}

/* (image or recipe, pointer, bytes, layout) */
static int image_read_into(lua_State *L)
{
    read_with_composites(
        L, (reading){umbra_lua_to_pointer(L, 2), (size_t)lua_tonumber(L, 3), layout_at(L, 4)});
    return 0;
}

/* (image or recipe, layout). Returns the pixels as a string. */
static int image_read_as(lua_State *L)
{
    reading work = {.layout = layout_at(L, 2)};
    UMBRA_CALL(L,
               umbra_pixel_layout_bytes(umbra_lua_check_picture(L, 1), &work.layout, &work.bytes));
    work.pixels = lua_newuserdata(L, work.bytes);
    if (work.layout.stride)
        memset(work.pixels, 0, work.bytes);
    read_with_composites(L, work);
    lua_pushlstring(L, work.pixels, work.bytes);
    return 1;
}

static int write_pixels(lua_State *L, const void *pixels, size_t bytes, int layout_index)
{
    umbra_pixel_layout layout = layout_at(L, layout_index);
    UMBRA_CALL(L, lua_istable(L, layout_index)
                      ? umbra_image_write_with(image_of(L), pixels, bytes, &layout)
                      : umbra_image_write(image_of(L), pixels, bytes));
    return 0;
}

/* (image, pointer, bytes, layout) */
static int image_write_from(lua_State *L)
{
    return write_pixels(L, umbra_lua_to_pointer(L, 2), (size_t)lua_tonumber(L, 3), 4);
}

/* (image, string, layout) */
static int image_write(lua_State *L)
{
    size_t bytes;
    const char *pixels = luaL_checklstring(L, 2, &bytes);
    return write_pixels(L, pixels, bytes, 3);
}

static int image_pixel(lua_State *L)
{
    float rgba[4];
    UMBRA_CALL(L, umbra_image_pixel(image_of(L), (uint32_t)lua_tonumber(L, 2),
                                    (uint32_t)lua_tonumber(L, 3), rgba));
    for (int i = 0; i < 4; i++)
        lua_pushnumber(L, rgba[i]);
    return 4;
}

const luaL_Reg umbra_lua_pixel_functions[] = {{"image_read", image_read},
                                              {"is_light_userdata", is_light_userdata},
                                              {"image_read_into", image_read_into},
                                              {"image_read_as", image_read_as},
                                              {"image_write_from", image_write_from},
                                              {"image_write", image_write},
                                              {"image_pixel", image_pixel},
                                              {NULL, NULL}};
