/* Creating, encoding and rendering recipes, and asking for the shape of a kernel's result. */
#include "binding.h"

typedef struct creation {
    umbra_kernel *kernel;
    umbra_handle *recipe;
    umbra_shape shape;
} creation;

static void call_kernel(lua_State *L, umbra_lua_action action, creation *work)
{
    work->kernel = umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL)->kernel;
    umbra_lua_with_args(L, umbra_kernel_get_info(work->kernel)->name, 0, 2, action, work);
}

static umbra_status ask_shape(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    creation *work = user;
    return umbra_kernel_shape(work->kernel, args, count, &work->shape);
}

/* (kernel, args). Returns {width, height, format, is_distance, layers}. */
static int kernel_shape(lua_State *L)
{
    creation work = {0};
    call_kernel(L, ask_shape, &work);
    lua_newtable(L);
    if (work.shape.width) {
        umbra_lua_set_count(L, "width", work.shape.width);
        umbra_lua_set_count(L, "height", work.shape.height);
    }
    if (work.shape.layers)
        umbra_lua_set_count(L, "layers", work.shape.layers);
    umbra_lua_set_string(L, "format", umbra_format_name(work.shape.format));
    umbra_lua_set_flag(L, "is_distance", work.shape.is_distance);
    return 1;
}

static umbra_status create(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    creation *work = user;
    return umbra_recipe_create(work->kernel, args, count, &work->recipe->image);
}

void umbra_lua_push_results(lua_State *L, umbra_image *first, const char *const *names,
                            int relative)
{
    lua_newtable(L);
    for (size_t i = 0; names[i]; i++) {
        umbra_lua_push_picture(L, umbra_image_result_at(first, i), relative);
        lua_setfield(L, -2, names[i]);
    }
}

/* The new recipe is on top of the stack. Returns it, or a table if the kernel has several results,
 * or nothing if the kernel produces no image. */
static int return_results(lua_State *L, const creation *work)
{
    const char *const *names = umbra_kernel_get_info(work->kernel)->results;
    if (work->recipe->image && names)
        umbra_lua_push_results(L, work->recipe->image, names, 1);
    return work->recipe->image != NULL;
}

/* (kernel, args) */
static int recipe_create(lua_State *L)
{
    umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL);
    creation work = {.recipe = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1)};
    call_kernel(L, create, &work);
    return return_results(L, &work);
}

/* (kernel, the names of its parameters, values...). It builds no table of arguments, because
 * garbage collection of such tables would take a third of a long chain's time. */
static int chain_create(lua_State *L)
{
    int last = lua_gettop(L);
    umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL);
    creation work = {.recipe = umbra_lua_new(L, UMBRA_CLASS_RECIPE, 1)};
    umbra_lua_push_chain_pairs(L, last);
    work.kernel = umbra_lua_check(L, 1, UMBRA_CLASS_KERNEL)->kernel;
    umbra_lua_with_pairs(L, umbra_kernel_get_info(work.kernel)->name, last + 2, create, &work);
    lua_settop(L, last + 1);
    return return_results(L, &work);
}

/* Takes the same arguments as chain_create, for a kernel of any kind. Returns the values in a
 * table, by name. */
static int chain_args(lua_State *L)
{
    int last = lua_gettop(L);
    lua_newtable(L);
    umbra_lua_push_chain_pairs(L, last);
    while (lua_gettop(L) > last + 1)
        lua_rawset(L, last + 1);
    return 1;
}

typedef struct encoding {
    const umbra_handle *recipe, *cb;
    umbra_image *result;
} encoding;

static umbra_status encode(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    encoding *work = user;
    return umbra_recipe_encode(work->recipe->image, work->cb->cb, args, count, &work->result);
}

/* (recipe, cb, {dst, size} or nil) */
static int recipe_encode(lua_State *L)
{
    lua_settop(L, 3);
    encoding work = {umbra_lua_check(L, 1, UMBRA_CLASS_RECIPE),
                     umbra_lua_check(L, 2, UMBRA_CLASS_COMMAND_BUFFER), NULL};
    umbra_lua_with_args(L, "encode", 2, 3, encode, &work);
    /* The command buffer owns the result, and a composite's code may have closed it. */
    umbra_lua_check(L, 2, UMBRA_CLASS_COMMAND_BUFFER);
    if (work.result == work.recipe->image) {
        lua_pushvalue(L, 1);
    } else if (umbra_image_is_transient(work.result)) {
        umbra_lua_push_picture(L, work.result, 2);
    } else {
        lua_pushliteral(L, "dst");
        lua_rawget(L, 3);
    }
    return 1;
}

static int recipe_name(lua_State *L)
{
    lua_pushstring(L, umbra_recipe_name(umbra_lua_check_picture(L, 1)));
    return 1;
}

/* (recipe, position from 0) */
static int recipe_result(lua_State *L)
{
    umbra_image *result =
        umbra_image_result_at(umbra_lua_check_picture(L, 1), (size_t)luaL_checkinteger(L, 2));
    if (result)
        umbra_lua_push_picture(L, result, 1);
    return result != NULL;
}

static umbra_status render(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)args, (void)count, (void)user;
    return umbra_recipe_render(umbra_lua_test(L, 1)->image, umbra_lua_test(L, 2)->image);
}

/* (image or recipe, dst) */
static int image_render(lua_State *L)
{
    lua_settop(L, 3);
    umbra_lua_check_picture(L, 1);
    umbra_lua_check(L, 2, UMBRA_CLASS_IMAGE);
    umbra_lua_maybe_collect(L, 1);
    umbra_lua_with_args(L, "render", 1, 3, render, NULL);
    return 0;
}

const luaL_Reg umbra_lua_recipe_functions[] = {{"kernel_shape", kernel_shape},
                                               {"recipe_create", recipe_create},
                                               {"recipe_encode", recipe_encode},
                                               {"recipe_name", recipe_name},
                                               {"recipe_result", recipe_result},
                                               {"chain_create", chain_create},
                                               {"chain_args", chain_args},
                                               {"image_render", image_render},
                                               {NULL, NULL}};
