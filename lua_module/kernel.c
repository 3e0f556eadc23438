/* Creating kernels, describing them, and encoding them. */
#include "binding.h"

#include <math.h>
#include <string.h>

static umbra_kernel *self(lua_State *L)
{
    return umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL)->kernel;
}

static void push_strings(lua_State *L, const char *const *strings, size_t most)
{
    lua_newtable(L);
    for (size_t i = 0; i < most && strings[i]; i++) {
        lua_pushstring(L, strings[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

static int library_names(lua_State *L)
{
    lua_newtable(L);
    for (size_t i = 0; umbra_library_name(i); i++) {
        lua_pushstring(L, umbra_library_name(i));
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

/* (gpu or nil, name) */
static int kernel_open(lua_State *L)
{
    bool has_context = !lua_isnil(L, 1) && umbra_lua_context_arg(L);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_KERNEL, has_context);
    UMBRA_CALL(L, umbra_kernel_open(has_context ? umbra_lua_context_arg(L) : NULL,
                                    lua_tostring(L, 2), &handle->kernel));
    return 1;
}

/* Reads a source from three consecutive arguments: file, text and name. */
static umbra_source source_at(lua_State *L, int first)
{
    umbra_source source = {.file = lua_tostring(L, first), .name = lua_tostring(L, first + 2)};
    source.text = lua_tolstring(L, first + 1, &source.bytes);
    return source;
}

/* (gpu, source...) */
static int kernel_create(lua_State *L)
{
    umbra_lua_context_arg(L);
    umbra_source source = source_at(L, 2);
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_KERNEL, 1);
    UMBRA_CALL(L, umbra_kernel_create(umbra_lua_context_arg(L), &source, &handle->kernel));
    return 1;
}

/* (gpu, vertex source..., fragment source..., topology, blend, depth) */
static int kernel_create_render(lua_State *L)
{
    umbra_lua_context_arg(L);
    umbra_render_options options = {.struct_size = sizeof options,
                                    .vertex = source_at(L, 2),
                                    .fragment = source_at(L, 5),
                                    .topology = lua_tostring(L, 8),
                                    .blend = lua_tostring(L, 9),
                                    .depth = lua_toboolean(L, 10)};
    umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_KERNEL, 1);
    UMBRA_CALL(L, umbra_kernel_create_render(umbra_lua_context_arg(L), &options, &handle->kernel));
    return 1;
}

/* (kernel, source...) */
static int kernel_reload(lua_State *L)
{
    umbra_source source = source_at(L, 2);
    UMBRA_CALL(L, umbra_kernel_reload(self(L), source.file || source.text ? &source : NULL));
    return 0;
}

static void set_limit(lua_State *L, const char *key, double limit)
{
    if (isfinite(limit)) {
        umbra_lua_push_arg(L, &UMBRA_NUMBER(key, limit));
        lua_setfield(L, -2, key);
    }
}

static void push_param(lua_State *L, const umbra_param *param)
{
    lua_newtable(L);
    umbra_lua_set_string(L, "name", param->name);
    umbra_lua_set_string(L, "type", param->type);
    umbra_lua_set_string(L, "doc", param->doc);
    umbra_lua_set_flag(L, "required", param->required);
    umbra_lua_set_flag(L, "takes_image", param->takes_image);
    umbra_lua_set_flag(L, "is_lookup", param->is_lookup);
    set_limit(L, "min", param->min);
    set_limit(L, "max", param->max);
    umbra_lua_set_flag(L, "above_min", param->above_min);
    umbra_lua_set_flag(L, "below_max", param->below_max);
    umbra_lua_push_arg(L, &param->default_value);
    lua_setfield(L, -2, "default");
    if (*param->role)
        umbra_lua_set_string(L, "role", param->role);
    if (param->step > 0) {
        set_limit(L, "step", param->step);
        umbra_lua_push_arg(L, &UMBRA_NUMBERS(NULL, param->slider[0], param->slider[1]));
        lua_setfield(L, -2, "slider");
    }
    if (param->choices) {
        push_strings(L, param->choices, SIZE_MAX);
        lua_setfield(L, -2, "choices");
    }
}

static void push_field(lua_State *L, const umbra_result_field *field)
{
    lua_newtable(L);
    umbra_lua_set_string(L, "name", field->name);
    umbra_lua_set_flag(L, "is_unsigned", field->is_unsigned);
    umbra_lua_set_count(L, "count", field->count);
}

static int kernel_info(lua_State *L)
{
    static const char *const kinds[] = {"pixel", "sampling", "compute", "render", "composite"};
    const umbra_kernel_info *info = umbra_kernel_get_info(self(L));
    lua_newtable(L);
    umbra_lua_set_string(L, "name", info->name);
    umbra_lua_set_string(L, "doc", info->doc);
    umbra_lua_set_string(L, "example", info->example);
    umbra_lua_set_string(L, "family", info->family);
    umbra_lua_set_string(L, "kind", kinds[info->kind]);
    umbra_lua_set_string(L, "returns", info->returns);
    size_t results = 0;
    while (info->results && info->results[results])
        results++;
    push_strings(L, info->results, results);
    lua_setfield(L, -2, "results");
    push_strings(L, info->files, info->file_count);
    lua_setfield(L, -2, "files");
    lua_newtable(L);
    for (size_t i = 0; i < info->param_count; i++) {
        push_param(L, info->params[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    lua_setfield(L, -2, "params");
    lua_newtable(L);
    for (size_t i = 0; i < info->field_count; i++) {
        push_field(L, &info->fields[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    lua_setfield(L, -2, "fields");
    return 1;
}

typedef struct encoding {
    const umbra_handle *kernel, *cb;
    umbra_output output;
} encoding;

static umbra_status encode(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    encoding *work = user;
    return umbra_kernel_encode(work->kernel->kernel, work->cb->cb, args, count, &work->output);
}

/* (kernel, cb, args) */
static int kernel_encode(lua_State *L)
{
    lua_settop(L, 3);
    /* In a chain, a composite gets a recipe maker (recipe_maker.lua) in place of a command
     * buffer. */
    if (lua_istable(L, 2) && luaL_getmetafield(L, 2, "encode_kernel")) {
        lua_insert(L, 1);
        lua_call(L, 3, 1);
        return 1;
    }
    encoding work = {.kernel = umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL),
                     .cb = umbra_lua_check(L, 2, UMBRA_CLASS_COMMAND_BUFFER)};
    char name[64] = ""; /* a copy, because a composite's code may close the kernel */
    strncpy(name, umbra_kernel_get_info(work.kernel->kernel)->name, sizeof name - 1);
    umbra_lua_with_args(L, name, 2, 3, encode, &work);
    umbra_output output = work.output;
    /* The command buffer owns the output, and a composite's code may have closed it. */
    umbra_lua_check(L, 2, UMBRA_CLASS_COMMAND_BUFFER);
    if (!output.image && !output.buffer)
        return 0;
    const char *const *names =
        work.kernel->kernel ? umbra_kernel_get_info(work.kernel->kernel)->results : NULL;
    if (names && output.image) {
        umbra_lua_push_results(L, output.image, names, 2);
        return 1;
    }
    if (!(output.image && umbra_image_is_transient(output.image)) &&
        umbra_lua_find_among_args(L, 3, output.image ? (void *)output.image : output.buffer))
        return 1;
    if (output.image) {
        umbra_lua_push_picture(L, output.image, 2);
    } else {
        umbra_handle *handle = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 2);
        handle->buffer = umbra_buffer_retain(output.buffer);
    }
    return 1;
}

static umbra_status measure(lua_State *L, const umbra_arg *args, size_t count, void *made)
{
    return umbra_kernel_measure(umbra_lua_test(L, 2)->kernel, args, count, made);
}

/* (gpu, kernel, args) */
static int kernel_measure(lua_State *L)
{
    umbra_lua_context_arg(L);
    const char *name =
        umbra_kernel_get_info(umbra_lua_check(L, 2, UMBRA_CLASS_KERNEL)->kernel)->name;
    lua_settop(L, 3);
    umbra_handle *buffer = umbra_lua_new(L, UMBRA_CLASS_BUFFER, 1);
    umbra_lua_with_args(L, lua_pushfstring(L, "%s", name), 1, 3, measure, (void *)&buffer->buffer);
    lua_settop(L, 4);
    umbra_lua_find_among_args(L, 3, buffer->buffer);
    return 1;
}

const luaL_Reg umbra_lua_kernel_functions[] = {{"library_names", library_names},
                                               {"kernel_open", kernel_open},
                                               {"kernel_create", kernel_create},
                                               {"kernel_create_render", kernel_create_render},
                                               {"kernel_reload", kernel_reload},
                                               {"kernel_info", kernel_info},
                                               {"kernel_encode", kernel_encode},
                                               {"kernel_measure", kernel_measure},
                                               {NULL, NULL}};
