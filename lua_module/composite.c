/* Composites that are written in Lua. The core runs them only inside an encode, so there is always
 * a native function to call them from. */
#include "binding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RESULTS = 16 };

typedef struct composite {
    umbra_lua_callbacks *callbacks;
    int expand; /* in the registry */
    int result_count;
} composite;

umbra_lua_callbacks *umbra_lua_open_callbacks(lua_State *L)
{
    lua_State *thread = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, "umbra.thread");
    umbra_lua_callbacks *callbacks = calloc(1, sizeof *callbacks);
    if (callbacks)
        *callbacks = (umbra_lua_callbacks){.references = 1, .thread = thread};
    else
        umbra_lua_raise(L, "out of host memory");
    return callbacks;
}

void umbra_lua_release_callbacks(umbra_lua_callbacks *callbacks)
{
    if (callbacks && --callbacks->references == 0)
        free(callbacks);
}

static void release(void *user)
{
    composite *self = user;
    if (self->callbacks->thread)
        luaL_unref(self->callbacks->thread, LUA_REGISTRYINDEX, self->expand);
    umbra_lua_release_callbacks(self->callbacks);
    free(self);
}

/* (cb as a pointer, any object of its context) */
static int wrap_command_buffer(lua_State *L)
{
    umbra_handle *made = umbra_lua_new(L, UMBRA_CLASS_COMMAND_BUFFER, 2);
    made->cb = umbra_command_buffer_retain(lua_touserdata(L, 1));
    return 1;
}

/* The index of a handle for `cb`, or 0. Saving a picture makes command buffers that have none yet.
 */
static int find_handle(umbra_lua_caller caller, umbra_command_buffer *cb)
{
    lua_State *L = caller.L;
    const umbra_handle *handle = umbra_lua_test(L, caller.cb);
    if (handle->class == UMBRA_CLASS_COMMAND_BUFFER)
        return handle->cb == cb ? caller.cb : 0;
    lua_pushcfunction(L, wrap_command_buffer);
    lua_pushlightuserdata(L, cb);
    lua_pushvalue(L, caller.cb);
    return lua_pcall(L, 2, 1, 0) == 0 ? lua_gettop(L) : 0;
}

/* (dst as a pointer, any object of its context) */
static int wrap_image(lua_State *L)
{
    umbra_lua_push_picture(L, lua_touserdata(L, 1), 2);
    return 1;
}

/* Calls expand(cb, dst or nil, width, height). The results stay on
 * the stack, which keeps them alive. */
static umbra_status expand(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user)
{
    (void)count;
    const composite *self = user;
    const umbra_arg *dst = &args[0], *size = &args[1];
    umbra_lua_caller caller = self->callbacks->caller;
    lua_State *L = caller.L;
    int cb_index =
        L && lua_checkstack(L, MOST_RESULTS + LUA_MINSTACK) ? find_handle(caller, cb) : 0;
    if (!cb_index)
        return umbra_fail(UMBRA_ERROR_STATE,
                          "a composite that is written in Lua must be encoded from Lua");
    lua_rawgeti(L, LUA_REGISTRYINDEX, self->expand);
    lua_pushvalue(L, cb_index);
    bool has_raised = false;
    if (dst->type == UMBRA_ARG_IMAGE) {
        lua_pushcfunction(L, wrap_image);
        lua_pushlightuserdata(L, dst->as.image);
        lua_pushvalue(L, cb_index);
        has_raised = lua_pcall(L, 2, 1, 0) != 0;
    } else {
        lua_pushnil(L);
    }
    umbra_handle *lent = has_raised ? NULL : umbra_lua_test(L, -1);
    if (!has_raised) {
        /* A copy stays below the call, so that the handle outlives it. */
        lua_pushvalue(L, -1);
        lua_insert(L, -4);
        lua_pushinteger(L, (lua_Integer)size->as.numbers[0]);
        lua_pushinteger(L, (lua_Integer)size->as.numbers[1]);
        has_raised = lua_pcall(L, 4, self->result_count, 0) != 0;
    }
    self->callbacks->caller.has_raised = has_raised;
    if (cb_index != caller.cb) {
        umbra_command_buffer_release(umbra_lua_test(L, cb_index)->cb);
        umbra_lua_test(L, cb_index)->cb = NULL;
    }
    if (self->callbacks->caller.has_raised)
        return umbra_fail(UMBRA_ERROR_ARGUMENT, "it raised an error");
    for (int i = 0; i < self->result_count; i++) {
        const umbra_handle *handle = umbra_lua_test(L, i - self->result_count);
        results[i] =
            handle && (handle->class == UMBRA_CLASS_IMAGE || handle->class == UMBRA_CLASS_RECIPE)
                ? handle->image
                : NULL;
    }
    /* The collector would let go of the image's memory only much later. */
    if (lent) {
        umbra_image_release(lent->image);
        lent->image = NULL;
    }
    return UMBRA_OK;
}

static const umbra_arg *field(const umbra_arg *table, const char *name)
{
    static const umbra_arg none = {0};
    for (size_t i = 0; table->type == UMBRA_ARG_ITEMS && i < table->count; i++)
        if (table->as.items[i].name && strcmp(table->as.items[i].name, name) == 0)
            return &table->as.items[i];
    return &none;
}

static double number_or(const umbra_arg *arg, double otherwise)
{
    return arg->type == UMBRA_ARG_NUMBER ? arg->as.number : otherwise;
}

/* Adds the texts of a list and then NULL to `*room`, and gives their start; NULL for no list. */
static const char *const *read_names(const umbra_arg *list, const char ***room)
{
    const char **first = *room;
    if (list->type != UMBRA_ARG_ITEMS)
        return NULL;
    for (size_t i = 0; i < list->count; i++)
        *(*room)++ = list->as.items[i].as.text;
    *(*room)++ = NULL;
    return first;
}

static umbra_param read_param(const umbra_arg *table, const char ***room)
{
    return (umbra_param){.name = field(table, "name")->as.text,
                         .type = field(table, "type")->as.text,
                         .required = field(table, "required")->as.boolean,
                         .takes_image = field(table, "takes_image")->as.boolean,
                         .is_lookup = field(table, "is_lookup")->as.boolean,
                         .default_value = *field(table, "default"),
                         .min = number_or(field(table, "min"), -INFINITY),
                         .max = number_or(field(table, "max"), INFINITY),
                         .above_min = field(table, "above_min")->as.boolean,
                         .below_max = field(table, "below_max")->as.boolean,
                         .choices = read_names(field(table, "choices"), room)};
}

typedef struct making {
    umbra_context *context;
    umbra_handle *made;
    composite *self;
} making;

static umbra_status declare(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    const making *work = user;
    const umbra_arg spec = {NULL, UMBRA_ARG_ITEMS, count, {.items = args}},
                    *list = field(&spec, "params");
    size_t name_count = 1;
    for (size_t i = 0; i < list->count; i++)
        name_count += field(&list->as.items[i], "choices")->count + 1;
    umbra_param *params = calloc(list->count + 1, sizeof *params);
    const char **names = calloc(name_count, sizeof *names), **room = names;
    umbra_status status;
    if (params && names) {
        for (size_t i = 0; i < list->count; i++)
            params[i] = read_param(&list->as.items[i], &room);
        status = umbra_kernel_create_composite(
            work->context,
            &UMBRA_STRUCT(umbra_composite_options, .name = field(&spec, "name")->as.text,
                          .params = params, .param_count = list->count),
            &work->made->kernel);
    } else {
        status = umbra_fail(UMBRA_ERROR_MEMORY, "out of host memory");
    }
    free(params);
    free(names);
    return status;
}

/* (gpu, {name, params}): a kernel that only checks arguments. The Lua half has checked the table.
 */
static int composite_declare(lua_State *L)
{
    lua_settop(L, 2);
    making work = {umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context,
                   .made = umbra_lua_new(L, UMBRA_CLASS_KERNEL, 1)};
    umbra_lua_with_args(L, "kernel", 0, 2, declare, &work);
    return 1;
}

static umbra_status read_shape(const umbra_arg *table, umbra_shape *out)
{
    *out = (umbra_shape){.width = (uint32_t)number_or(field(table, "width"), 0),
                         .height = (uint32_t)number_or(field(table, "height"), 0),
                         .is_distance = field(table, "is_distance")->as.boolean,
                         .layers = (uint32_t)number_or(field(table, "layers"), 0)};
    return umbra_format_from_name(field(table, "format")->as.text, &out->format);
}

/* The callback belongs to the recipe only once there is one. */
static umbra_status defer(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    making *work = user;
    const umbra_arg spec = {NULL, UMBRA_ARG_ITEMS, count, {.items = args}},
                    *listed = field(&spec, "shapes"), *pictures = field(&spec, "inputs");
    umbra_shape shapes[MOST_RESULTS];
    umbra_image **inputs = calloc(pictures->count + 1, sizeof *inputs);
    composite *self = inputs ? malloc(sizeof *self) : NULL;
    if (!self) {
        free((void *)inputs);
        return umbra_fail(UMBRA_ERROR_MEMORY, "out of host memory");
    }
    *self = (composite){umbra_lua_get_callbacks(L), LUA_NOREF, (int)listed->count};
    self->callbacks->references++;
    umbra_status status = UMBRA_OK;
    for (size_t i = 0; i < pictures->count; i++)
        inputs[i] = pictures->as.items[i].as.image;
    for (size_t i = 0; status == UMBRA_OK && i < listed->count && i < MOST_RESULTS; i++)
        status = read_shape(&listed->as.items[i], &shapes[i]);
    if (status == UMBRA_OK)
        status = umbra_recipe_defer(
            work->context,
            &UMBRA_STRUCT(umbra_deferred_options, .name = field(&spec, "name")->as.text,
                          .inputs = inputs, .input_count = pictures->count, .shapes = shapes,
                          .result_count = listed->count, .expand = expand, .release = release,
                          .user = self),
            &work->made->image);
    if (status == UMBRA_OK)
        work->self = self;
    else
        release(self);
    free((void *)inputs);
    return status;
}

/* (gpu, {name, inputs, shapes}, expand): the first result. The Lua half has checked the table. */
static int recipe_defer(lua_State *L)
{
    lua_settop(L, 3);
    making work = {umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT)->context,
                   .made = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1)};
    if (!umbra_lua_get_callbacks(L))
        return umbra_lua_raise(L, "the state is closing");
    umbra_lua_with_args(L, "kernel", 0, 2, defer, &work);
    lua_pushvalue(L, 3);
    work.self->expand = luaL_ref(L, LUA_REGISTRYINDEX);
    return 1;
}

const luaL_Reg umbra_lua_composite_functions[] = {
    {"composite_declare", composite_declare}, {"recipe_defer", recipe_defer}, {NULL, NULL}};
