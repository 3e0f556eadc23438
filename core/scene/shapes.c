#include "scene/shapes.h"

#include "graph/arguments.h"

#include <stdio.h>
#include <string.h>

/* A step's first word is a float, which holds integers exactly up to 2^24. */
enum { SHAPE_NUMBERS = 1 << 16, LARGEST_WHOLE_FLOAT = 1 << 24 };

static uint32_t numbers_in(const umbra_parameter *param)
{
    return param->is_variant ? 0 : UMBRA_MAX(param->layout.rows, 1);
}

bool umbra_is_declared_shape(const umbra_node *node)
{
    const umbra_signature *kernel = &node->program->signature;
    uint32_t count = 0;
    if (!kernel->bounds || kernel->info.kind != UMBRA_KERNEL_PIXEL || !kernel->gives_distance ||
        kernel->returns != UMBRA_RETURNS_FIELD || kernel->has_state || kernel->out_count)
        return false;
    for (size_t i = 0; i < kernel->info.param_count; i++) {
        const umbra_parameter *param = &kernel->params[i];
        if (param->kind == UMBRA_PARAMETER_LIST || param->layout.columns > 1 ||
            (param->kind == UMBRA_PARAMETER_CHOICE && param->is_variant))
            return false;
        count += numbers_in(param);
    }
    return count <= UMBRA_MOST_SHAPE_NUMBERS;
}

bool umbra_fits_in_step(const umbra_node *node)
{
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        if (node->given[i] && param->is_variant)
            return false;
        if (param->layout.scalar == UMBRA_FLOAT)
            continue;
        umbra_interval values = umbra_interval_at(node, i);
        if (fmax(-values.low, values.high) > LARGEST_WHOLE_FLOAT)
            return false;
    }
    return true;
}

typedef struct arguments {
    const umbra_node *node;
    const float *numbers;
    int axis;
} arguments;

/* A vector's name stands for its component along the axis. */
static bool find_number(const void *user, const char *name, umbra_selector selector,
                        umbra_interval *out)
{
    const arguments *in = user;
    const umbra_parameter *param = umbra_param_at(in->node, 0);
    const float *numbers = in->numbers;
    for (; strcmp(param->info.name, name) != 0; param++)
        numbers += numbers_in(param);
    int component = param->layout.rows < 2             ? 0
                    : selector == UMBRA_SELECT_ALL     ? in->axis
                    : selector == UMBRA_SELECT_SWAPPED ? 1 - in->axis
                                                       : selector == UMBRA_SELECT_Y;
    *out = umbra_exactly(selector == UMBRA_SELECT_COUNT ? umbra_was_given(in->node, name)
                         : param->is_variant            ? umbra_number_of(in->node, name, component)
                                                        : numbers[component]);
    return true;
}

size_t umbra_read_shape(const umbra_node *node, float numbers[UMBRA_MOST_SHAPE_NUMBERS],
                        umbra_box *bounds)
{
    size_t count = 0;
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        double values[16] = {0};
        if (param->kind == UMBRA_PARAMETER_CHOICE)
            values[0] = umbra_choice_of(node, param->info.name);
        else if (!param->is_variant)
            umbra_numbers_at(node, i, values);
        for (uint32_t row = 0; row < numbers_in(param); row++)
            numbers[count++] = (float)values[row];
    }
    const umbra_expression *formula = node->program->signature.bounds;
    umbra_interval across = umbra_evaluate(
                       formula, (umbra_scope){find_number, &(arguments){node, numbers, 0}}),
                   down = umbra_evaluate(
                       formula, (umbra_scope){find_number, &(arguments){node, numbers, 1}});
    const double far = 1e15;
    *bounds = (umbra_box){{fmax(across.low, -far), fmax(down.low, -far)},
                          {fmin(across.high, far), fmin(down.high, far)}};
    return count;
}

umbra_status umbra_number_shape(umbra_shape_kinds *kinds, const umbra_signature *kernel,
                                uint32_t *out)
{
    size_t at = 0;
    for (*out = (uint32_t)(kernel->identity.low % SHAPE_NUMBERS);
         at < kinds->count && kinds->items[at].number <= *out; at++) {
        if (kinds->items[at].number < *out)
            continue;
        if (umbra_hash_equal(kinds->items[at].kernel->identity, kernel->identity))
            return UMBRA_OK;
        ++*out;
    }
    UMBRA_TRY(UMBRA_RESERVE(*kinds, 1));
    memmove(kinds->items + at + 1, kinds->items + at, (kinds->count++ - at) * sizeof *kinds->items);
    kinds->items[at] = (umbra_shape_kind){*out, kernel};
    return UMBRA_OK;
}

static void print_call(umbra_shape_kind kind, umbra_text *out)
{
    uint32_t number = 0;
    umbra_text_print(out, "shape%u_%s(", kind.number, kind.kernel->function);
    for (size_t i = 0; i < kind.kernel->info.param_count; i++) {
        const umbra_parameter *param = &kind.kernel->params[i];
        umbra_text_print(out, "%s", i ? ", " : "");
        if (param->is_variant) {
            umbra_print_default(param, out);
            continue;
        }
        umbra_text_print(out, "%s(",
                         param->kind == UMBRA_PARAMETER_CHOICE ? "int" : param->info.type);
        for (uint32_t row = 0; row < numbers_in(param); row++, number++)
            umbra_text_print(out, "%sumbra_lists[at + %u].%c", row ? ", " : "", number / 4,
                             "xyzw"[number % 4]);
        umbra_text_print(out, ")");
    }
    umbra_text_print(out, ")");
}

void umbra_print_shapes(const umbra_shape_kinds *kinds, umbra_text *out)
{
    for (size_t i = 0; i < kinds->count; i++) {
        const umbra_signature *kernel = kinds->items[i].kernel;
        char prefix[24];
        snprintf(prefix, sizeof prefix, "shape%u_", kinds->items[i].number);
        for (size_t file = 0; file < kernel->include_count; file++)
            umbra_text_print(out, "#include <%s.glsl>\n", kernel->includes[file]->name);
        umbra_print_code(kernel, prefix, out);
        umbra_text_print(out, "\n");
    }
    umbra_text_print(out, "float to_declared_shape(int shape, int at) {\n");
    for (size_t i = 0; i < kinds->count; i++) {
        if (i + 1 < kinds->count)
            umbra_text_print(out, "    if (shape == %u)\n    ", kinds->items[i].number);
        umbra_text_print(out, "    return ");
        print_call(kinds->items[i], out);
        umbra_text_print(out, ";\n");
    }
    umbra_text_print(out, "%s}\n", kinds->count ? "" : "    return 0.0;\n");
}
