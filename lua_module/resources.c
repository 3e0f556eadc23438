/* Images and buffers. The Lua half has checked the numbers. */
#include "binding.h"

#include <string.h>

static umbra_context *context_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context;
}

static umbra_image *image_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_IMAGE)->image;
}

static umbra_buffer *buffer_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_BUFFER)->buffer;
}

/* (gpu, width, height, format, depth, levels, is_cube, layers) */
static int image_create(lua_State *L)
{
    umbra_format format;
    context_of(L);
    UMBRA_CALL(L, umbra_format_from_name(luaL_checkstring(L, 4), &format));
    umbra_image_options options =
        UMBRA_STRUCT(umbra_image_options, .width = (uint32_t)lua_tonumber(L, 2),
                     .height = (uint32_t)lua_tonumber(L, 3), .format = format,
                     .depth = (uint32_t)lua_tonumber(L, 5), .levels = (uint32_t)lua_tonumber(L, 6),
                     .is_cube = lua_toboolean(L, 7), .layers = (uint32_t)lua_tonumber(L, 8));
    umbra_lua_charge(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_IMAGE, 1);
    UMBRA_CALL(L, umbra_image_create_with(context_of(L), &options, &handle->image));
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

/* Of an image or a recipe: width, height, format, is_transient, bits, is_constant, depth, levels,
 * is_cube and layers. */
static int image_facts(lua_State *L)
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

/* Replaces the holder, on top of the stack, by a string of what it holds. */
static int push_view(lua_State *L, const void *data, size_t bytes)
{
    umbra_handle *holder = lua_touserdata(L, -1);
    lua_pushlstring(L, data, bytes);
    umbra_buffer_release(holder->buffer);
    holder->buffer = NULL;
    return 1;
}

static int image_read(lua_State *L)
{
    const void *pixels;
    image_of(L);
    umbra_handle *holder = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, umbra_image_view(image_of(L), &pixels, &holder->buffer));
    return push_view(L, pixels, umbra_buffer_bytes(holder->buffer));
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

/* The table at `index`, which may be nil. Its strings last as long as it does. */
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

/* The picture at index 1 may be a recipe with composites that are written in Lua. */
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

/* (image or recipe, layout): a string. */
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

static int buffer_create(lua_State *L)
{
    context_of(L);
    umbra_lua_charge(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, umbra_buffer_create(context_of(L), (size_t)lua_tonumber(L, 2), &handle->buffer));
    return 1;
}

static int buffer_create_mapped(lua_State *L)
{
    context_of(L);
    umbra_lua_charge(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(
        L, umbra_buffer_create_mapped(context_of(L), (size_t)lua_tonumber(L, 2), &handle->buffer));
    return 1;
}

static int buffer_pointer(lua_State *L)
{
    void *pointer = umbra_buffer_pointer(buffer_of(L));
    if (pointer)
        lua_pushlightuserdata(L, pointer);
    return pointer != NULL;
}

static int buffer_bytes(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)umbra_buffer_bytes(buffer_of(L)));
    return 1;
}

/* (buffer, offset, bytes) */
static int buffer_read(lua_State *L)
{
    size_t bytes = (size_t)lua_tonumber(L, 3);
    const void *data;
    buffer_of(L);
    umbra_handle *holder = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, umbra_buffer_view(buffer_of(L), (size_t)lua_tonumber(L, 2), bytes, &data,
                                    &holder->buffer));
    return push_view(L, data, bytes);
}

/* (buffer, offset, data) */
static int buffer_write(lua_State *L)
{
    size_t bytes;
    const char *data = luaL_checklstring(L, 3, &bytes);
    UMBRA_CALL(L, umbra_buffer_write(buffer_of(L), (size_t)lua_tonumber(L, 2), data, bytes));
    return 0;
}

/* (data, is_unsigned): its 32-bit numbers, as a list. LuaJIT has no string.unpack. */
static int unpack_words(lua_State *L)
{
    size_t bytes;
    const char *data = luaL_checklstring(L, 1, &bytes);
    bool is_unsigned = lua_toboolean(L, 2);
    lua_createtable(L, (int)(bytes / 4), 0);
    for (size_t i = 0; i < bytes / 4; i++) {
        union {
            uint32_t whole;
            float real;
        } word;
        memcpy(&word, data + 4 * i, sizeof word);
        if (is_unsigned)
            lua_pushinteger(L, word.whole);
        else
            lua_pushnumber(L, word.real);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int pack_floats(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t count = lua_rawlen(L, 1);
    float *floats = lua_newuserdata(L, count * sizeof *floats);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 1, (int)i + 1);
        if (lua_type(L, -1) != LUA_TNUMBER)
            return umbra_lua_raise(L, "item %d of the data must be a number, got %s", (int)i + 1,
                                   luaL_typename(L, -1));
        floats[i] = (float)lua_tonumber(L, -1);
        lua_pop(L, 1);
    }
    lua_pushlstring(L, (const char *)floats, count * sizeof *floats);
    return 1;
}

const luaL_Reg umbra_lua_resource_functions[] = {{"image_create", image_create},
                                                 {"image_part", image_part},
                                                 {"image_facts", image_facts},
                                                 {"image_read", image_read},
                                                 {"image_read_as", image_read_as},
                                                 {"image_write", image_write},
                                                 {"is_light_userdata", is_light_userdata},
                                                 {"image_read_into", image_read_into},
                                                 {"image_write_from", image_write_from},
                                                 {"buffer_create_mapped", buffer_create_mapped},
                                                 {"buffer_pointer", buffer_pointer},
                                                 {"image_pixel", image_pixel},
                                                 {"buffer_create", buffer_create},
                                                 {"buffer_bytes", buffer_bytes},
                                                 {"buffer_read", buffer_read},
                                                 {"buffer_write", buffer_write},
                                                 {"unpack_words", unpack_words},
                                                 {"pack_floats", pack_floats},
                                                 {NULL, NULL}};
