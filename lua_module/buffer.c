/* Buffers, and packing numbers for them. The Lua half has checked the offsets and sizes. */
#include "binding.h"

#include <string.h>

static umbra_buffer *buffer_of(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_BUFFER)->buffer;
}

int umbra_lua_push_view(lua_State *L, const void *data, size_t bytes)
{
    umbra_handle *holder = lua_touserdata(L, -1);
    lua_pushlstring(L, data, bytes);
    umbra_buffer_release(holder->buffer);
    holder->buffer = NULL;
    return 1;
}

typedef umbra_status (*buffer_creator)(umbra_context *context, size_t bytes, umbra_buffer **out);

static int push_new_buffer(lua_State *L, buffer_creator create)
{
    umbra_lua_context_arg(L);
    umbra_lua_maybe_collect(L, 1);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    UMBRA_CALL(L, create(umbra_lua_context_arg(L), (size_t)lua_tonumber(L, 2), &handle->buffer));
    return 1;
}

static int buffer_create(lua_State *L)
{
    return push_new_buffer(L, umbra_buffer_create);
}

static int buffer_create_mapped(lua_State *L)
{
    return push_new_buffer(L, umbra_buffer_create_mapped);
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
    return umbra_lua_push_view(L, data, bytes);
}

/* (buffer, offset, data) */
static int buffer_write(lua_State *L)
{
    size_t bytes;
    const char *data = luaL_checklstring(L, 3, &bytes);
    UMBRA_CALL(L, umbra_buffer_write(buffer_of(L), (size_t)lua_tonumber(L, 2), data, bytes));
    return 0;
}

/* (data, is_unsigned). Returns a list of the 32-bit floats or unsigned integers in a string. Lua
 * 5.1 and LuaJIT have no string.unpack. */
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

const luaL_Reg umbra_lua_buffer_functions[] = {{"buffer_create", buffer_create},
                                               {"buffer_create_mapped", buffer_create_mapped},
                                               {"buffer_pointer", buffer_pointer},
                                               {"buffer_bytes", buffer_bytes},
                                               {"buffer_read", buffer_read},
                                               {"buffer_write", buffer_write},
                                               {"unpack_words", unpack_words},
                                               {"pack_floats", pack_floats},
                                               {NULL, NULL}};
