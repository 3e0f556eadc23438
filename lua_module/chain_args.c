/* Gives names to the arguments of a call in a chain, such as `image:blur(3, { edge = "wrap" })`.
 * Positional values go to the kernel's parameters in order, and so does the list part of a table of
 * names. */
#include "binding.h"

#include <string.h>

enum { KERNEL = 1, NAMES, FIRST_VALUE, MAX_PAIRS = 256 };

typedef struct naming {
    lua_State *L;
    int first_pair, position;
} naming;

static const char *kernel_name(lua_State *L)
{
    lua_getfield(L, KERNEL, "name");
    return lua_tostring(L, -1);
}

static bool is_table_of_names(lua_State *L, int index)
{
    if (!lua_istable(L, index))
        return false;
    bool is_empty = true;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1), is_empty = false) {
        if (lua_type(L, -2) == LUA_TSTRING) {
            lua_pop(L, 2);
            return true;
        }
    }
    return is_empty;
}

/* Checks the name and value that were just pushed. `value` is the value's stack index. */
static void check_pair(const naming *in, int value)
{
    lua_State *L = in->L;
    const char *name = lua_tostring(L, value - 1);
    luaL_checkstack(L, 8, NULL);
    if (!name || value - in->first_pair > 2 * MAX_PAIRS)
        umbra_lua_raise(L, "%s: too many arguments (it is %s)", kernel_name(L),
                        luaL_tolstring(L, KERNEL, NULL));
    else if (strcmp(name, "dst") == 0)
        umbra_lua_raise(L, "%s: a chain takes no 'dst'; end it with :encode(cb, { dst = ... })",
                        kernel_name(L));
    for (int earlier = in->first_pair; earlier < value - 1; earlier += 2)
        if (lua_rawequal(L, earlier, value - 1))
            umbra_lua_raise(L, "%s: '%s' is given twice", kernel_name(L), name);
}

/* Assigns the value on top of the stack to the next parameter. A nil skips that parameter. */
static void name_by_position(naming *in)
{
    lua_State *L = in->L;
    in->position++;
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        return;
    }
    lua_rawgeti(L, NAMES, in->position);
    lua_insert(L, -2);
    check_pair(in, lua_gettop(L));
}

static void spread_table(naming *in, int table)
{
    lua_State *L = in->L;
    int length = 0;
    for (lua_rawgeti(L, table, 1); !lua_isnil(L, -1); lua_rawgeti(L, table, ++length + 1))
        name_by_position(in);
    /* The nil that ended the list is the first key for lua_next. Each name and value stays on the
     * stack as a pair, with a copy of the name on top to continue the traversal. */
    while (lua_next(L, table)) {
        lua_Number key = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        if (lua_type(L, -2) == LUA_TSTRING) {
            check_pair(in, lua_gettop(L));
            lua_pushvalue(L, -2);
        } else if (key >= 1 && key <= length && key == (int)key) {
            lua_pop(L, 1);
        } else {
            umbra_lua_raise(L, "%s: the table of arguments %s", kernel_name(L),
                            key > length ? "is a list with a nil in it"
                                         : "has a key that is neither a name nor a position");
        }
    }
}

void umbra_lua_push_chain_pairs(lua_State *L, int last)
{
    naming in = {L, .first_pair = lua_gettop(L) + 1};
    luaL_checktype(L, NAMES, LUA_TTABLE);
    for (int value = FIRST_VALUE; value <= last; value++) {
        if (is_table_of_names(L, value)) {
            spread_table(&in, value);
        } else {
            lua_pushvalue(L, value);
            name_by_position(&in);
        }
    }
}
