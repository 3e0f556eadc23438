/* Converts Lua tables to arrays of umbra_arg. No Lua code runs and no error is raised during a
 * conversion, so the objects in the table cannot be closed meanwhile. Metatables are ignored. */
#include "binding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 8, LOCAL_BYTES = 2048, MAX_BYTES = 1 << 28 };

typedef enum outcome { READ, NO_ROOM, REFUSED } outcome;

typedef struct reader {
    lua_State *L;
    char *memory;
    size_t used, capacity, wanted; /* `wanted`: the bytes of the last request */
    const char *key;               /* the name of the argument that is being read */
    char message[256];
} reader;

static void *allocate(reader *in, size_t count, size_t each)
{
    in->wanted = count * each;
    if (count > (in->capacity - in->used) / each)
        return NULL;
    in->used += count * each;
    return in->memory + in->used - count * each;
}

static outcome refuse(reader *in, const char *problem, const char *what)
{
    snprintf(in->message, sizeof in->message, "'%.100s' %s%s", in->key, problem, what);
    return REFUSED;
}

static outcome read_value(reader *in, int depth, umbra_arg *out);

/* Reads the table on top of the stack. Its list items come first in the result, and then its named
 * items. */
static outcome read_items(reader *in, int depth, size_t length, size_t total, umbra_arg *out)
{
    lua_State *L = in->L;
    umbra_arg *items = allocate(in, total, sizeof *items), *named = items ? items + length : NULL;
    if (!items)
        return NO_ROOM;
    *out = (umbra_arg){out->name, UMBRA_ARG_ITEMS, total, {.items = items}};
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        bool has_name = lua_type(L, -2) == LUA_TSTRING;
        umbra_arg *item = has_name ? named++ : &items[(size_t)lua_tonumber(L, -2) - 1];
        item->name = has_name ? lua_tostring(L, -2) : NULL;
        if (depth == 0)
            in->key = has_name ? item->name : "(no name)";
        outcome result = read_value(in, depth + 1, item);
        if (result != READ)
            return result;
    }
    return READ;
}

/* The fast path for the usual table, which has a few arguments that are all named. It takes one
 * pass, because it reserves room for MAX_NAMES items at the start. For any other table it returns
 * NO_ROOM, and the caller tries again with read_table. */
static outcome read_names(reader *in, umbra_arg *out)
{
    enum { MAX_NAMES = 12 };
    lua_State *L = in->L;
    umbra_arg *items = allocate(in, MAX_NAMES, sizeof *items);
    *out = (umbra_arg){NULL, UMBRA_ARG_ITEMS, 0, {.items = items}};
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (out->count == MAX_NAMES || lua_type(L, -2) != LUA_TSTRING)
            return NO_ROOM;
        in->key = items[out->count].name = lua_tostring(L, -2);
        outcome result = read_value(in, 1, &items[out->count++]);
        if (result != READ)
            return result;
    }
    return READ;
}

/* The fast path for a nested table: most are lists of numbers that lua_next visits in order.
 * Returns false for any other table, or if there is no room. */
static bool read_plain_numbers(reader *in, umbra_arg *out)
{
    lua_State *L = in->L;
    size_t length = (size_t)lua_rawlen(L, -1), count = 0;
    if (length > (in->capacity - in->used) / sizeof(double))
        return false;
    double *values = (double *)(void *)(in->memory + in->used);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (count == length || lua_type(L, -1) != LUA_TNUMBER || lua_type(L, -2) != LUA_TNUMBER ||
            lua_tonumber(L, -2) != (lua_Number)(count + 1)) {
            lua_pop(L, 2);
            return false;
        }
        values[count++] = lua_tonumber(L, -1);
    }
    *out = (umbra_arg){
        out->name, UMBRA_ARG_NUMBERS, count, {.numbers = allocate(in, count, sizeof *values)}};
    return true;
}

static outcome read_table(reader *in, int depth, umbra_arg *out)
{
    lua_State *L = in->L;
    if (depth > MAX_DEPTH || !lua_checkstack(L, 6))
        return refuse(in, "is nested too deeply", "");
    if (depth > 0 && read_plain_numbers(in, out))
        return READ;
    size_t length = 0, total = 0, numbers = 0;
    lua_Number last = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1), total++) {
        if (lua_type(L, -2) == LUA_TSTRING)
            continue;
        lua_Number key = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        if (!(key >= 1 && key <= 1e15 && key == (lua_Number)(size_t)key))
            return refuse(in, "has a key that is neither a name nor a position", "");
        last = key > last ? key : last;
        length++;
        numbers += lua_type(L, -1) == LUA_TNUMBER;
    }
    if ((size_t)last != length)
        return refuse(in, "is a list with a nil in it", "");
    if (numbers < total || depth == 0)
        return read_items(in, depth, length, total, out);
    double *values = allocate(in, length, sizeof *values);
    for (size_t i = 0; values && i < length; i++) {
        lua_rawgeti(L, -1, (int)i + 1);
        values[i] = lua_tonumber(L, -1);
        lua_pop(L, 1);
    }
    *out = (umbra_arg){out->name, UMBRA_ARG_NUMBERS, length, {.numbers = values}};
    return values ? READ : NO_ROOM;
}

static outcome read_value(reader *in, int depth, umbra_arg *out)
{
    lua_State *L = in->L;
    size_t length;
    switch (lua_type(L, -1)) {
    case LUA_TNUMBER: *out = UMBRA_NUMBER(out->name, lua_tonumber(L, -1)); return READ;
    case LUA_TBOOLEAN: *out = UMBRA_BOOLEAN(out->name, lua_toboolean(L, -1)); return READ;
    case LUA_TTABLE: return read_table(in, depth, out);
    case LUA_TSTRING:
        *out = UMBRA_TEXT(out->name, lua_tolstring(L, -1, &length));
        return strlen(out->as.text) == length ? READ : refuse(in, "holds a NUL byte", "");
    default: break;
    }
    const umbra_handle *handle = umbra_lua_test(L, -1);
    if (!handle || (handle->class != UMBRA_CLASS_IMAGE && handle->class != UMBRA_CLASS_RECIPE &&
                    handle->class != UMBRA_CLASS_BUFFER))
        return refuse(in, "cannot be a ",
                      handle ? umbra_class_names[handle->class] : luaL_typename(L, -1));
    if (!handle->any)
        return refuse(in, "is a closed ", umbra_class_names[handle->class]);
    *out = handle->class != UMBRA_CLASS_BUFFER ? UMBRA_IMAGE(out->name, handle->image)
                                               : UMBRA_BUFFER(out->name, handle->buffer);
    return READ;
}

/* Reads names and values that alternate from index `first` to the top of the stack. */
static outcome read_pairs(reader *in, int first, umbra_arg *out)
{
    size_t count = (size_t)(lua_gettop(in->L) - first + 1) / 2;
    umbra_arg *items = allocate(in, count, sizeof *items);
    *out = (umbra_arg){NULL, UMBRA_ARG_ITEMS, count, {.items = items}};
    outcome result = items ? READ : NO_ROOM;
    for (size_t i = 0; result == READ && i < count; i++, first += 2) {
        in->key = items[i].name = lua_tostring(in->L, first);
        lua_pushvalue(in->L, first + 1);
        result = read_value(in, 1, &items[i]);
        lua_pop(in->L, 1);
    }
    return result;
}

/* Where a call's arguments are: in the table at `index`, or in pairs from there on. */
typedef struct source {
    int index;
    bool is_pairs;
} source;

static outcome read_source(reader *in, source from, bool is_small, umbra_arg *out)
{
    if (from.is_pairs)
        return read_pairs(in, from.index, out);
    lua_pushvalue(in->L, from.index);
    return lua_isnil(in->L, -1) ? READ : is_small ? read_names(in, out) : read_table(in, 0, out);
}

/* The capacity for the next attempt, or 0 once the limit has been tried. It grows generously,
 * because a long list is seldom the only one, and its items may be tables too. */
static size_t more_room(const reader *in)
{
    size_t bytes = 16 * (in->wanted > in->capacity ? in->wanted : in->capacity);
    return in->capacity == MAX_BYTES ? 0 : bytes < MAX_BYTES ? bytes : MAX_BYTES;
}

/* Most tables fit in a buffer on the C stack. For a larger one, the conversion starts again with
 * more room on the heap. */
static outcome read_and_act(reader *in, source from, umbra_lua_action action, void *user,
                            umbra_status *status)
{
    umbra_arg local[LOCAL_BYTES / sizeof(umbra_arg)], all = {0};
    int top = lua_gettop(in->L);
    outcome result = NO_ROOM;
    for (size_t bytes = sizeof local; result == NO_ROOM && bytes; bytes = more_room(in)) {
        char *heap = bytes > sizeof local ? malloc(bytes) : NULL;
        if (!heap && bytes > sizeof local)
            break;
        in->memory = heap ? heap : (char *)local;
        in->capacity = bytes;
        in->used = 0;
        in->key = "(arguments)";
        result = read_source(in, from, !heap, &all);
        lua_settop(in->L, top);
        if (result == READ)
            *status = action(in->L, all.as.items, all.count, user);
        free(heap);
        in->memory = NULL;
    }
    return result == NO_ROOM ? refuse(in, "is too large", "") : result;
}

static void with_args(lua_State *L, const char *who, int cb, source from, umbra_lua_action action,
                      void *user)
{
    umbra_lua_callbacks unused = {0}, *callbacks = cb ? umbra_lua_get_callbacks(L) : NULL;
    callbacks = callbacks ? callbacks : &unused;
    umbra_lua_caller outer = callbacks->caller;
    reader in = {.L = L, .key = ""};
    for (int attempt = 0;; attempt++) {
        umbra_status status = UMBRA_OK;
        callbacks->caller = (umbra_lua_caller){L, cb, false};
        outcome result = read_and_act(&in, from, action, user, &status);
        bool has_raised = callbacks->caller.has_raised;
        callbacks->caller = outer;
        if (has_raised)
            lua_error(L);
        if (result != READ)
            umbra_lua_raise(L, "%s: %s", who, in.message);
        if (!umbra_lua_should_retry(L, status, attempt))
            return;
    }
}

void umbra_lua_with_args(lua_State *L, const char *who, int cb, int index, umbra_lua_action action,
                         void *user)
{
    if (!lua_isnil(L, index) && !lua_istable(L, index)) {
        const umbra_handle *handle = umbra_lua_test(L, index);
        umbra_lua_raise(L, "%s: the arguments must be a table of names, got %s", who,
                        handle && handle->class == UMBRA_CLASS_RECIPE ? "a recipe"
                                                                      : luaL_typename(L, index));
    }
    with_args(L, who, cb, (source){index, false}, action, user);
}

void umbra_lua_with_pairs(lua_State *L, const char *who, int first, umbra_lua_action action,
                          void *user)
{
    with_args(L, who, 0, (source){first, true}, action, user);
}

static void push_number(lua_State *L, double number)
{
    if (number > -1e15 && number < 1e15 && number == (double)(int64_t)number)
        lua_pushinteger(L, (lua_Integer)number);
    else
        lua_pushnumber(L, number);
}

void umbra_lua_push_arg(lua_State *L, const umbra_arg *arg)
{
    luaL_checkstack(L, 3, NULL);
    switch (arg->type) {
    case UMBRA_ARG_NUMBER: push_number(L, arg->as.number); break;
    case UMBRA_ARG_BOOLEAN: lua_pushboolean(L, arg->as.boolean); break;
    case UMBRA_ARG_TEXT: lua_pushstring(L, arg->as.text); break;
    case UMBRA_ARG_NUMBERS:
    case UMBRA_ARG_ITEMS:
        lua_newtable(L);
        for (size_t i = 0; i < arg->count; i++) {
            if (arg->type == UMBRA_ARG_NUMBERS)
                push_number(L, arg->as.numbers[i]);
            else
                umbra_lua_push_arg(L, &arg->as.items[i]);
            lua_rawseti(L, -2, (int)i + 1);
        }
        break;
    default: lua_pushnil(L); break;
    }
}

bool umbra_lua_find_among_args(lua_State *L, int index, const void *written)
{
    if (!lua_istable(L, index))
        return false;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const umbra_handle *handle = umbra_lua_test(L, -1);
        if (handle && handle->any == written)
            return true;
    }
    return false;
}
