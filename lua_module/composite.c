/* Composites that are written in Lua. The core expands a composite only during an encode, so there
 * is always a running native function whose Lua thread can call it. */
#include "binding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RESULTS = 16 };

typedef struct composite {
    umbra_lua_callbacks *callbacks;
    int expand; /* the Lua function, as a reference in the registry */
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

/* Returns the stack index of a handle for `cb`, or 0. Calls such as `save` create command buffers
 * inside the core, so those get a temporary handle here. */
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

/* Calls the Lua function expand(cb, dst or nil, width, height). Its results stay on the Lua stack,
 * which keeps them alive. */
static umbra_status expand(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                           umbra_image **results, void *user)
{
    (void)count;
    const composite *self = user;
    const umbra_arg *dst = &args[0], *size = &args[1];
    umbra_lua_caller caller = self->callbacks->caller;
    lua_State *L = caller.L;
    int cb_index = L && lua_checkstack(L, MAX_RESULTS + LUA_MINSTACK) ? find_handle(caller, cb) : 0;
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
        /* A copy of the handle stays on the stack below the call, so that it is not collected. */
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
    /* Release `dst` now, because the collector would free its memory only much later. */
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

/* Appends a list's strings and a NULL at `*room`, and advances `*room`. Returns the first of them,
 * or NULL if `list` is not a list. */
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

typedef struct creation {
    umbra_context *context;
    umbra_handle *made;
    composite *self;
} creation;

static umbra_status declare(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    const creation *work = user;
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

/* (gpu, {name, params}). Returns a kernel with no code, which only checks arguments. The Lua half
 * has already checked the table. */
static int composite_declare(lua_State *L)
{
    lua_settop(L, 2);
    creation work = {umbra_lua_context_arg(L), .made = umbra_lua_new(L, UMBRA_CLASS_KERNEL, 1)};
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

/* Creates the deferred recipe. The recipe owns the callback only on success, so a failure releases
 * it here. */
static umbra_status defer(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    creation *work = user;
    const umbra_arg spec = {NULL, UMBRA_ARG_ITEMS, count, {.items = args}},
                    *listed = field(&spec, "shapes"), *pictures = field(&spec, "inputs");
    umbra_shape shapes[MAX_RESULTS];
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
    for (size_t i = 0; status == UMBRA_OK && i < listed->count && i < MAX_RESULTS; i++)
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

/* (gpu, {name, inputs, shapes}, expand). Returns a recipe for the first result, which calls
 * `expand` when it is encoded. The Lua half has already checked the table. */
static int recipe_defer(lua_State *L)
{
    lua_settop(L, 3);
    creation work = {umbra_lua_context_arg(L), .made = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1)};
    if (!umbra_lua_get_callbacks(L))
        return umbra_lua_raise(L, "the state is closing");
    umbra_lua_with_args(L, "kernel", 0, 2, defer, &work);
    lua_pushvalue(L, 3);
    work.self->expand = luaL_ref(L, LUA_REGISTRYINDEX);
    return 1;
}

const luaL_Reg umbra_lua_composite_functions[] = {
    {"composite_declare", composite_declare}, {"recipe_defer", recipe_defer}, {NULL, NULL}};
