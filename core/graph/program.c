#include "graph/program.h"

#include "base/names.h"
#include "graph/args.h"
#include "graph/copy_args.h"
#include "graph/lists.h"
#include "shader/parse.h"

#include <math.h>
#include <string.h>

static const char *const option_names[UMBRA_OPTION_COUNT] = {
    "dst",  "size",     "edge",     "filter", "alpha",     "layers",
    "grid", "indirect", "vertices", "count",  "instances", "clear"};

static bool takes_option(const umbra_signature *signature, umbra_option option)
{
    umbra_kernel_kind kind = signature->info.kind;
    switch (option) {
    case UMBRA_OPTION_DST:
        return kind != UMBRA_KERNEL_COMPUTE && signature->returns != UMBRA_RETURNS_BUFFER;
    case UMBRA_OPTION_SIZE: return true;
    case UMBRA_OPTION_EDGE: return signature->takes & UMBRA_TAKES_EDGE;
    case UMBRA_OPTION_FILTER: return signature->takes & UMBRA_TAKES_FILTER;
    case UMBRA_OPTION_ALPHA: return signature->takes & UMBRA_TAKES_ALPHA;
    case UMBRA_OPTION_LAYERS: return signature->uses_layer && !signature->is_built_in;
    case UMBRA_OPTION_GRID: return kind == UMBRA_KERNEL_COMPUTE;
    case UMBRA_OPTION_INDIRECT: return kind == UMBRA_KERNEL_COMPUTE || kind == UMBRA_KERNEL_RENDER;
    default: return kind == UMBRA_KERNEL_RENDER;
    }
}

static umbra_status list_keys(umbra_program *program)
{
    umbra_signature *signature = &program->signature;
    const umbra_constants *constants = program->generic ? &program->generic->unit->constants : NULL;
    size_t count = signature->info.param_count;
    const char **keys = program->keys = umbra_arena_take(
        &signature->arena, (count + UMBRA_OPTION_COUNT + UMBRA_MAX_CONSTANTS + 1) * sizeof *keys);
    if (!keys)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < count; i++)
        keys[i] = signature->params[i].info.name;
    for (int option = 0; option < UMBRA_OPTION_COUNT; option++) {
        if (!program->class->is_blit && takes_option(signature, option) &&
            umbra_names_find(keys, option_names[option]) < 0) {
            keys[count++] = option_names[option];
            program->options[program->option_count++] = (uint8_t)option;
        }
    }
    for (size_t i = 0; constants && i < constants->count; i++) {
        if (umbra_names_find(keys, constants->items[i].name) >= 0)
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "the constant '%s' has the name of an argument",
                              constants->items[i].name);
        keys[count++] = constants->items[i].name;
    }
    return UMBRA_OK;
}

static umbra_status verify_default(umbra_signature *signature, umbra_parameter *param)
{
    const umbra_arg *value = &param->info.default_value;
    int choice;
    uint32_t parts;
    switch (param->kind) {
    case UMBRA_PARAMETER_CHOICE:
        return umbra_read_choice(param->info.name, value, param->info.choices, &choice);
    case UMBRA_PARAMETER_LIST: return umbra_count_parts(param, value, &parts);
    case UMBRA_PARAMETER_VALUE:
    case UMBRA_PARAMETER_CONSTANT: {
        /* A member of a uniform block has its own offset, and may be too large for
         * `default_words`. */
        void *place = param->bytes
                          ? umbra_arena_take(&signature->arena, param->layout.offset + param->bytes)
                          : param->default_words;
        return place ? umbra_pack(param, value, place) : UMBRA_NO_MEMORY();
    }
    default: return UMBRA_MISMATCH(param->info.name, value, "declared without a default");
    }
}

static umbra_status verify_defaults(umbra_signature *signature)
{
    for (size_t i = 0; i < signature->info.param_count; i++) {
        umbra_parameter *param = &signature->params[i];
        umbra_status status = param->info.default_value.type == UMBRA_ARG_NONE
                                  ? UMBRA_OK
                                  : verify_default(signature, param);
        if (status == UMBRA_ERROR_ARGUMENT)
            return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "bad default: %s", umbra_last_error());
        UMBRA_TRY(status);
    }
    return UMBRA_OK;
}

umbra_status umbra_program_finish(umbra_program *program)
{
    UMBRA_TRY(verify_defaults(&program->signature));
    return list_keys(program);
}

static bool keep_text(umbra_arena *arena, const char **text)
{
    const char *given = *text ? *text : "";
    return (*text = umbra_arena_copy(arena, given, strlen(given)));
}

/* Copies `*names` into the arena. It is a list that ends with NULL, or is NULL itself. */
static bool keep_names(umbra_arena *arena, const char *const **names, uint32_t *count)
{
    const char *const *given = *names;
    *count = 0;
    if (!given)
        return true;
    while (given[*count])
        ++*count;
    const char **kept = umbra_arena_take(arena, (*count + 1) * sizeof *kept);
    for (size_t i = 0; kept && i < *count; i++)
        if (kept[i] = given[i], !keep_text(arena, &kept[i]))
            return false;
    *names = kept;
    return kept;
}

static umbra_parameter_kind kind_of(const umbra_param *param, umbra_layout *layout)
{
    if (param->choices)
        return UMBRA_PARAMETER_CHOICE;
    if (umbra_parse_numeric_type(param->type, layout))
        return param->takes_image ? UMBRA_PARAMETER_VALUE : UMBRA_PARAMETER_CONSTANT;
    return strcmp(param->type, "image") == 0    ? UMBRA_PARAMETER_SAMPLED
           : strcmp(param->type, "buffer") == 0 ? UMBRA_PARAMETER_BUFFER
           : strcmp(param->type, "list") == 0   ? UMBRA_PARAMETER_LIST
                                                : UMBRA_PARAMETER_ANY;
}

static umbra_status declare_param(umbra_signature *signature, const umbra_param *given,
                                  umbra_parameter *out)
{
    umbra_arena *arena = &signature->arena;
    umbra_param *param = &out->info;
    const umbra_arg *found;
    UMBRA_REQUIRE(given->name);
    for (const umbra_parameter *earlier = signature->params; earlier < out; earlier++)
        if (strcmp(earlier->info.name, given->name) == 0)
            return UMBRA_BAD_ARGUMENT("two arguments are called '%s'", given->name);
    *param = *given;
    if (!keep_text(arena, &param->name) || !keep_text(arena, &param->type) ||
        !keep_text(arena, &param->doc) || !keep_text(arena, &param->role) ||
        !keep_names(arena, &param->choices, &(uint32_t){0}))
        return UMBRA_NO_MEMORY();
    param->default_value.name = param->name;
    UMBRA_TRY(
        umbra_match_args((const char *[]){param->name, NULL}, &param->default_value, 1, &found));
    char *room = umbra_arena_take(arena, umbra_arg_bytes(&param->default_value));
    if (!room)
        return UMBRA_NO_MEMORY();
    umbra_arg_copy_contents(&param->default_value, &room);
    if (param->min == 0 && param->max == 0) {
        param->min = -INFINITY;
        param->max = INFINITY;
    }
    out->kind = kind_of(param, &out->layout);
    param->takes_image |= out->kind == UMBRA_PARAMETER_SAMPLED;
    return UMBRA_OK;
}

static umbra_status declare(const umbra_composite_options *declared, umbra_program *program)
{
    program->user = *declared;
    program->user.release = NULL;
    umbra_signature *signature = &program->signature;
    signature->info = (umbra_kernel_info){.name = declared->name ? declared->name : "composite",
                                          .doc = declared->doc,
                                          .kind = UMBRA_KERNEL_COMPOSITE,
                                          .results = declared->results,
                                          .param_count = declared->param_count};
    signature->returns = UMBRA_RETURNS_EITHER;
    signature->takes = UMBRA_TAKES_EDGE | UMBRA_TAKES_FILTER | UMBRA_TAKES_ALPHA;
    if (declared->param_count > UMBRA_MAX_PARAMS)
        return UMBRA_UNSUPPORTED("a kernel takes at most %d arguments", UMBRA_MAX_PARAMS);
    signature->params =
        umbra_arena_take(&signature->arena, declared->param_count * sizeof(umbra_parameter));
    if (!signature->params || !keep_text(&signature->arena, &signature->info.name) ||
        !keep_text(&signature->arena, &signature->info.doc) ||
        !keep_names(&signature->arena, &signature->info.results, &signature->out_count))
        return UMBRA_NO_MEMORY();
    if (signature->out_count > UMBRA_MAX_RESULTS)
        return UMBRA_UNSUPPORTED("a composite gives at most %d results", UMBRA_MAX_RESULTS);
    for (size_t i = 0; i < declared->param_count; i++)
        UMBRA_TRY(declare_param(signature, &declared->params[i], &signature->params[i]));
    UMBRA_TRY(umbra_publish(signature, NULL, 0));
    return umbra_program_finish(program);
}

static void free_unit(umbra_unit **unit)
{
    if (*unit)
        umbra_unit_free(*unit);
    free(*unit);
    *unit = NULL;
}

umbra_status umbra_program_await(umbra_program *program, bool waits)
{
    if (!program->unbuilt)
        return UMBRA_OK;
    if (!waits)
        umbra_task_start(&program->build);
    UMBRA_TRY(waits ? umbra_task_finish(&program->build) : umbra_task_poll(&program->build));
    free_unit(&program->unbuilt);
    return UMBRA_OK;
}

static void destroy(umbra_program *program)
{
    if (program->unbuilt)
        umbra_task_close(&program->build);
    free_unit(&program->unbuilt);
    umbra_program_drop_pipelines(program);
    if (program->user.release)
        program->user.release(program->user.user);
    free_unit(&program->unit);
    umbra_program_release(program->generic);
    umbra_program_release(program->overload);
    umbra_text_free(&program->shaders.spirv[0]);
    umbra_text_free(&program->shaders.spirv[1]);
    umbra_arena_free(&program->signature.arena);
    free(program);
}

umbra_status umbra_program_declare(const umbra_composite_options *declared,
                                   const umbra_kernel_class *class, umbra_program **out)
{
    umbra_program *program = calloc(1, sizeof *program);
    if (!program)
        return UMBRA_NO_MEMORY();
    *program = (umbra_program){.references = 1, .class = class};
    umbra_status status = declare(declared, program);
    if (status == UMBRA_OK)
        *out = program;
    else
        destroy(program);
    return status;
}

umbra_program *umbra_program_retain(umbra_program *program)
{
    program->references++;
    return program;
}

void umbra_program_drop_pipelines(umbra_program *program)
{
    for (int by_hand = 0; program->release_pipeline && by_hand < 2; by_hand++) {
        for (int format = 0; format < UMBRA_FORMAT_COUNT; format++) {
            program->release_pipeline(program->pipelines[by_hand][format]);
            program->pipelines[by_hand][format] = NULL;
        }
    }
}

void umbra_program_release(void *program)
{
    umbra_program *released = program;
    if (released && --released->references == 0)
        destroy(released);
}
