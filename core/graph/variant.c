#include "graph/variant.h"

#include <string.h>

typedef struct scope {
    const umbra_request *request;
    const umbra_constants *constants; /* or NULL */
} scope;

/* The arguments have not been checked yet. */
static const umbra_arg *find_argument(const umbra_request *request, const char *name)
{
    for (size_t i = 0; request->args && i < request->count; i++)
        if (request->args[i].type != UMBRA_ARG_NONE && request->args[i].name &&
            strcmp(request->args[i].name, name) == 0)
            return &request->args[i];
    return NULL;
}

static bool find_in_scope(const void *user, const char *name, umbra_selector selector,
                          umbra_interval *out)
{
    const scope *in = user;
    if (in->constants && selector != UMBRA_SELECT_COUNT)
        return umbra_find_constant(in->constants, name, selector, out);
    const umbra_arg *arg = find_argument(in->request, name);
    bool is_list = arg && (arg->type == UMBRA_ARG_NUMBERS || arg->type == UMBRA_ARG_ITEMS);
    if (selector == UMBRA_SELECT_COUNT)
        *out = umbra_exactly(is_list ? (double)arg->count : arg != NULL);
    else
        *out =
            arg && arg->type == UMBRA_ARG_NUMBER ? umbra_exactly(arg->as.number) : UMBRA_ANY_VALUE;
    return true;
}

static umbra_status read_constant(const umbra_constant *constant, const umbra_arg *arg,
                                  int32_t out[2])
{
    UMBRA_TRY(umbra_match_args((const char *[]){constant->name, NULL}, arg, 1, &arg));
    if (constant->type == UMBRA_CONSTANT_FORMAT)
        return umbra_read_choice(constant->name, arg, umbra_format_names, out);
    bool is_flag = constant->type == UMBRA_CONSTANT_BOOL ||
                   (constant->type == UMBRA_CONSTANT_MACRO && arg->type == UMBRA_ARG_BOOLEAN);
    umbra_parameter param = {.info = {.name = constant->name,
                                      .min = constant->type == UMBRA_CONSTANT_UINT ? 0 : -INT32_MAX,
                                      .max = INT32_MAX},
                             .kind = UMBRA_PARAMETER_CONSTANT,
                             .layout = {.scalar = is_flag ? UMBRA_BOOL : UMBRA_INT,
                                        .rows = constant->type == UMBRA_CONSTANT_IVEC2 ? 2 : 1,
                                        .columns = 1,
                                        .row_stride = sizeof *out}};
    return umbra_pack(&param, arg, out);
}

umbra_status umbra_choose_constants(const umbra_request *request, const umbra_program *generic,
                                    umbra_constants *out)
{
    *out = generic->unit->constants;
    umbra_scope names = {find_in_scope, &(scope){request, out}};
    for (size_t i = 0; i < out->count; i++) {
        const umbra_constant *constant = &out->items[i];
        const umbra_arg *arg = find_argument(request, constant->name);
        int32_t *value = out->values[i];
        if (arg)
            UMBRA_TRY(read_constant(constant, arg, value));
        else if (constant->usual)
            value[0] = value[1] = (int32_t)fmax(
                fmin(umbra_evaluate(constant->usual, names).high, INT32_MAX), -INT32_MAX);
    }
    return UMBRA_OK;
}

umbra_status umbra_choose_variant(umbra_request *request)
{
    umbra_program *program = request->program;
    umbra_scope names = {find_in_scope, &(scope){.request = request}};
    if (program->overload && umbra_evaluate(program->signature.overload.condition, names).low > 0)
        program = request->program = program->overload;
    umbra_program *generic = program->unit ? program : program->generic;
    umbra_constants constants;
    if (!generic)
        return UMBRA_OK;
    UMBRA_TRY(umbra_choose_constants(request, generic, &constants));
    return request->library->specialize(request->library->context, generic, &constants,
                                        &request->program);
}
