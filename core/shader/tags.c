/* Parses the tags in a kernel's comment. docs/writing-kernels.md describes each. */
#include "base/names.h"
#include "shader/literal.h"
#include "shader/parse.h"

#include <ctype.h>
#include <string.h>

enum { MOST_FIELDS = 16, MOST_TILE_SIDE = 4096, LONGEST_TAG = 31 };

typedef struct tag_line {
    const umbra_unit *unit;
    umbra_signature *signature;
    const char *at; /* what follows the tag */
    size_t offset;  /* the offset of the member that the tag sets */
} tag_line;

umbra_status umbra_read_parameter_name(umbra_signature *signature, const char **at,
                                       umbra_parameter **out)
{
    const char *name;
    UMBRA_TRY(umbra_read_word(at, &signature->arena, &name));
    for (size_t i = 0; i < signature->info.param_count; i++) {
        *out = &signature->params[i];
        size_t length = strlen((*out)->info.name);
        if (strncmp(name, (*out)->info.name, length) == 0 &&
            (!name[length] || strcmp(name + length, "_") == 0))
            return UMBRA_OK;
    }
    return UMBRA_BAD_TAG("the comment describes '%s', which is not an argument", name);
}

static umbra_status read_parameter(tag_line *in, umbra_parameter **out)
{
    return umbra_read_parameter_name(in->signature, &in->at, out);
}

static void *member_of(void *record, const tag_line *in)
{
    return (char *)record + in->offset;
}

static umbra_status expect_end(const tag_line *in)
{
    return *in->at ? UMBRA_BAD_TAG("expected the end of the line at '%.20s'", in->at) : UMBRA_OK;
}

static umbra_status set_flag(tag_line *in)
{
    *(bool *)member_of(in->signature, in) = true;
    return UMBRA_OK;
}

static umbra_status flag_parameters(tag_line *in)
{
    do {
        umbra_parameter *param;
        UMBRA_TRY(read_parameter(in, &param));
        *(bool *)member_of(param, in) = true;
    } while (umbra_skip(&in->at, ","));
    return UMBRA_OK;
}

static umbra_status read_role(tag_line *in, const char *role)
{
    do {
        umbra_parameter *param;
        UMBRA_TRY(read_parameter(in, &param));
        param->info.role = role;
    } while (umbra_skip(&in->at, ","));
    return UMBRA_OK;
}

static umbra_status read_colors(tag_line *in)
{
    return read_role(in, "color");
}

static umbra_status read_points(tag_line *in)
{
    return read_role(in, "point");
}

/* Reads @reach or @scale: "src 2", "src radius" or "src 3 * sigma". */
static umbra_status read_amount(tag_line *in)
{
    bool is_scale = in->offset == offsetof(umbra_parameter, scale);
    umbra_parameter *image, *by = NULL;
    UMBRA_TRY(read_parameter(in, &image));
    bool has_number = *in->at && strchr("0123456789.-", *in->at);
    double factor = 1;
    if (has_number)
        UMBRA_TRY(umbra_read_number(&in->at, &factor));
    if (!has_number || umbra_skip(&in->at, "*"))
        UMBRA_TRY(read_parameter(in, &by));
    bool is_number = !by || (by->layout.rows && by->layout.columns == 1 && by->layout.rows <= 2);
    if (image->kind != UMBRA_PARAMETER_SAMPLED || !in->signature->function || !is_number ||
        !(is_scale ? factor > 0 && isfinite(factor) : factor >= 0) || *in->at)
        return UMBRA_BAD_TAG(
            "@%s takes an `Image` argument, and then a number, an argument, or a number "
            "* an argument",
            is_scale ? "scale" : "reach");
    *(umbra_amount *)member_of(image, in) = (umbra_amount){true, factor, by};
    /* The scale determines the size of the result, so it cannot differ from pixel to pixel. */
    if (is_scale && by) {
        by->kind = UMBRA_PARAMETER_CONSTANT;
        by->info.takes_image = false;
    }
    return UMBRA_OK;
}

/* Reads "edge, alpha", or "nothing". */
static umbra_status read_takes(tag_line *in)
{
    static const char *const options[] = {"nothing", "edge", "filter", "alpha", NULL};
    in->signature->takes = 0;
    do {
        const char *word;
        UMBRA_TRY(umbra_read_word(&in->at, &in->signature->arena, &word));
        int found = umbra_names_find(options, word);
        if (found < 0)
            return UMBRA_BAD_TAG("@takes lists edge, filter and alpha, or says nothing; got '%s'",
                                 word);
        in->signature->takes |= 1u << found >> 1;
    } while (umbra_skip(&in->at, ","));
    return UMBRA_OK;
}

/* Reads a parameter's name, and then the advice to give if a single number is passed for it. */
static umbra_status read_pair(tag_line *in)
{
    umbra_parameter *param;
    UMBRA_TRY(read_parameter(in, &param));
    param->pair_hint = in->at;
    return UMBRA_OK;
}

/* Reads "amount 0 2", with an optional step. */
static umbra_status read_slider(tag_line *in)
{
    umbra_parameter *param;
    UMBRA_TRY(read_parameter(in, &param));
    UMBRA_TRY(umbra_read_number(&in->at, &param->info.slider[0]));
    UMBRA_TRY(umbra_read_number(&in->at, &param->info.slider[1]));
    if (*in->at)
        UMBRA_TRY(umbra_read_number(&in->at, &param->info.step));
    double span = param->info.slider[1] - param->info.slider[0];
    return span > 0 && span < 1e30 && param->info.step >= 0
               ? UMBRA_OK
               : UMBRA_BAD_TAG(
                     "@slider takes an argument, its low and high ends, and perhaps a step");
}

/* An expression over the kernel's constants. */
static umbra_status read_value(tag_line *in, double *out)
{
    const umbra_expression *expression;
    umbra_scope scope = {umbra_find_constant, &in->unit->constants};
    UMBRA_TRY(umbra_parse_expression(&in->at, scope, &in->signature->arena, &expression));
    *out = umbra_evaluate(expression, scope).high;
    return UMBRA_OK;
}

static umbra_status read_count(tag_line *in, uint32_t least, uint32_t most, uint32_t *out)
{
    double number;
    UMBRA_TRY(read_value(in, &number));
    if (!(number >= least && number <= most))
        return UMBRA_BAD_TAG("expected a count from %u to %u, got %g", least, most, number);
    *out = (uint32_t)number;
    return UMBRA_OK;
}

static umbra_status read_loops(tag_line *in)
{
    in->signature->has_data_loop = false;
    return read_count(in, 0, 1000000000, &in->signature->loops);
}

static umbra_status read_gain(tag_line *in)
{
    double gain;
    UMBRA_TRY(read_value(in, &gain));
    in->signature->gain = (float)gain;
    return UMBRA_OK;
}

/* A flag that may depend on the kernel's constants. */
static umbra_status read_condition(tag_line *in)
{
    double holds = 1;
    if (*in->at)
        UMBRA_TRY(read_value(in, &holds));
    *(bool *)member_of(in->signature, in) = holds != 0;
    return expect_end(in);
}

static umbra_status need_tile_kernel(const tag_line *in)
{
    return in->signature->is_tile
               ? UMBRA_OK
               : UMBRA_BAD_TAG(
                     "that is for a tile kernel: a `void` function that calls umbra_emit");
}

/* Reads "16, 8". With only a width, the height is chosen to give the usual number of
 * invocations. */
static umbra_status read_workgroup(tag_line *in)
{
    uint32_t *group = in->signature->group;
    UMBRA_TRY(need_tile_kernel(in));
    UMBRA_TRY(read_count(in, 1, MOST_TILE_SIDE, &group[0]));
    group[1] = UMBRA_MAX(UMBRA_GROUP_THREADS / group[0], 1);
    if (umbra_skip(&in->at, ",") || *in->at)
        UMBRA_TRY(read_count(in, 1, MOST_TILE_SIDE, &group[1]));
    return expect_end(in);
}

static umbra_status read_tile_up_to(tag_line *in, uint32_t most)
{
    UMBRA_TRY(need_tile_kernel(in));
    UMBRA_TRY(read_count(in, 1, most, &in->signature->tile[0]));
    umbra_skip(&in->at, ",");
    UMBRA_TRY(read_count(in, 1, most, &in->signature->tile[1]));
    return expect_end(in);
}

/* A tile that is longer than any image gives a workgroup whole rows or columns. */
static umbra_status read_tile(tag_line *in)
{
    return read_tile_up_to(in, 1000000000);
}

/* Reads a tile size as the pixels for each invocation. @workgroup must come before it. */
static umbra_status read_pixels(tag_line *in)
{
    UMBRA_TRY(read_tile_up_to(in, MOST_TILE_SIDE));
    for (int axis = 0; axis < 2; axis++)
        in->signature->tile[axis] *= in->signature->group[axis];
    return UMBRA_OK;
}

static umbra_status read_emits(tag_line *in)
{
    UMBRA_TRY(need_tile_kernel(in));
    in->signature->returns = umbra_skip(&in->at, "float")  ? UMBRA_RETURNS_FIELD
                             : umbra_skip(&in->at, "vec2") ? UMBRA_RETURNS_PAIR
                                                           : UMBRA_RETURNS_COLOR;
    umbra_skip(&in->at, "vec4");
    return expect_end(in);
}

static umbra_status read_encodes(tag_line *in)
{
    static const char *const encodings[] = {"srgb", "linear", "other", NULL};
    const char *word;
    UMBRA_TRY(umbra_read_word(&in->at, &in->signature->arena, &word));
    in->signature->encodes = (umbra_encoding_change)(1 + umbra_names_find(encodings, word));
    return in->signature->encodes
               ? expect_end(in)
               : UMBRA_BAD_TAG("@encodes takes srgb, linear or other, got '%s'", word);
}

static umbra_status read_transfer(tag_line *in)
{
    static const char *const changes[] = {"keep", "tonemap", "custom", NULL};
    const char *word;
    UMBRA_TRY(umbra_read_word(&in->at, &in->signature->arena, &word));
    in->signature->transfer = (umbra_transfer_change)(1 + umbra_names_find(changes, word));
    return in->signature->transfer
               ? expect_end(in)
               : UMBRA_BAD_TAG("@transfer takes keep, tonemap or custom, got '%s'", word);
}

static umbra_status read_componentwise(tag_line *in)
{
    umbra_signature *signature = in->signature;
    if (signature->out_count)
        return UMBRA_BAD_TAG("a kernel with `out` parameters cannot be @componentwise");
    if (signature->returns == UMBRA_RETURNS_COLOR)
        signature->returns = UMBRA_RETURNS_EITHER;
    if (signature->info.kind == UMBRA_KERNEL_PIXEL)
        signature->takes |= UMBRA_TAKES_ALPHA;
    return UMBRA_OK;
}

static umbra_status read_gives_light(tag_line *in)
{
    UMBRA_TRY(flag_parameters(in));
    for (size_t i = 0; i < in->signature->info.param_count; i++) {
        const umbra_parameter *param = &in->signature->params[i];
        if (param->gives_light && strcmp(param->info.type, "bool") != 0)
            return UMBRA_BAD_TAG("@gives_light needs a bool, and '%s' is not one",
                                 param->info.name);
    }
    return UMBRA_OK;
}

static umbra_status read_splits_light(tag_line *in)
{
    umbra_signature *signature = in->signature;
    if (signature->out_count || !signature->info.param_count ||
        signature->params->kind != UMBRA_PARAMETER_SAMPLED ||
        signature->info.kind == UMBRA_KERNEL_COMPUTE || signature->info.kind == UMBRA_KERNEL_RENDER)
        return UMBRA_BAD_TAG(
            "@splits_light needs a kernel with one result, whose first argument is an Image");
    signature->splits_light = true;
    UMBRA_TRY(*in->at ? flag_parameters(in) : UMBRA_OK);
    for (size_t i = 0; i < signature->info.param_count; i++)
        if (signature->params[i].skips_light && signature->params[i].info.required)
            return UMBRA_BAD_TAG("@splits_light cannot leave out '%s', which has no default",
                                 signature->params[i].info.name);
    return UMBRA_OK;
}

static bool is_parameter(const void *user, const char *name, umbra_selector selector,
                         umbra_interval *out)
{
    (void)selector, (void)out;
    const umbra_signature *signature = user;
    for (size_t i = 0; i < signature->info.param_count; i++)
        if (strcmp(signature->params[i].info.name, name) == 0)
            return true;
    return false;
}

/* An expression over the arguments, which is evaluated at each call. */
static umbra_status read_formula(tag_line *in)
{
    UMBRA_TRY(umbra_parse_expression(&in->at, (umbra_scope){is_parameter, in->signature},
                                     &in->signature->arena, member_of(in->signature, in)));
    return expect_end(in);
}

/* Reads "parts/perlin_3d.glsl if count(cell) == 3". */
static umbra_status read_overload(tag_line *in)
{
    const char *condition = strstr(in->at, " if ");
    if (!condition)
        return UMBRA_BAD_TAG("@overload takes a file, then `if` and a condition");
    in->signature->overload.path =
        umbra_arena_copy(&in->signature->arena, in->at, (size_t)(condition - in->at));
    in->at = condition;
    umbra_skip(&in->at, " if");
    return in->signature->overload.path ? read_formula(in) : UMBRA_NO_MEMORY();
}

/* Reads "mean float 4". */
static umbra_status read_field(tag_line *in)
{
    umbra_kernel_info *info = &in->signature->info;
    if (info->field_count == MOST_FIELDS)
        return UMBRA_BAD_TAG("a kernel has at most %d of @field", MOST_FIELDS);
    if (!info->fields && !(info->fields = umbra_arena_take(&in->signature->arena,
                                                           MOST_FIELDS * sizeof *info->fields)))
        return UMBRA_NO_MEMORY();
    umbra_result_field *field = (umbra_result_field *)&info->fields[info->field_count++];
    UMBRA_TRY(umbra_read_word(&in->at, &in->signature->arena, &field->name));
    field->is_unsigned = umbra_skip(&in->at, "uint");
    umbra_skip(&in->at, "float");
    return read_count(in, 1, 1 << 24, &field->count);
}

/* umbra_parse_constants has read the line already. */
static umbra_status skip_line(tag_line *in)
{
    (void)in;
    return UMBRA_OK;
}

#define OF_KERNEL(member) offsetof(umbra_signature, member)
#define OF_PARAMETER(member) offsetof(umbra_parameter, member)

static const struct {
    const char *name;
    umbra_status (*read)(tag_line *in);
    size_t offset;
} tags[] = {
    {"param", skip_line, 0},
    {"example", skip_line, 0},
    {"constant", skip_line, 0},
    {"slider", read_slider, 0},
    {"color", read_colors, 0},
    {"point", read_points, 0},
    {"pair", read_pair, 0},
    {"takes", read_takes, 0},
    {"field", read_field, 0},
    {"overload", read_overload, OF_KERNEL(overload.condition)},
    {"variant", flag_parameters, OF_PARAMETER(is_variant)},
    {"lookup", flag_parameters, OF_PARAMETER(info.is_lookup)},
    {"flattens", flag_parameters, OF_PARAMETER(is_flattened)},
    {"shape", flag_parameters, OF_PARAMETER(is_shape)},
    {"level", flag_parameters, OF_PARAMETER(is_level)},
    {"contours", flag_parameters, OF_PARAMETER(is_contours)},
    {"spline", flag_parameters, OF_PARAMETER(is_spline)},
    {"operand", flag_parameters, OF_PARAMETER(is_operand)},
    {"color_table", flag_parameters, OF_PARAMETER(is_color_table)},
    {"reach", read_amount, OF_PARAMETER(reach)},
    {"scale", read_amount, OF_PARAMETER(scale)},
    {"componentwise", read_componentwise, 0},
    {"range", read_formula, OF_KERNEL(range)},
    {"bounds", read_formula, OF_KERNEL(bounds)},
    {"encodes", read_encodes, 0},
    {"transfer", read_transfer, 0},
    {"distance", set_flag, OF_KERNEL(gives_distance)},
    {"mask", set_flag, OF_KERNEL(gives_mask)},
    {"clears", set_flag, OF_KERNEL(clears)},
    {"gives_light", read_gives_light, OF_PARAMETER(gives_light)},
    {"splits_light", read_splits_light, OF_PARAMETER(skips_light)},
    {"moves", set_flag, OF_KERNEL(moves)},
    {"paints", set_flag, OF_KERNEL(paints)},
    {"unbounded", set_flag, OF_KERNEL(is_unbounded)},
    {"bytes", set_flag, OF_KERNEL(gives_bytes)},
    {"bounded", set_flag, OF_KERNEL(is_bounded)},
    {"gain", read_gain, 0},
    {"loops", read_loops, 0},
    {"guarded", set_flag, OF_KERNEL(may_overrun)},
    {"workgroup", read_workgroup, 0},
    {"tile", read_tile, 0},
    {"pixels", read_pixels, 0},
    {"emits", read_emits, 0},
    {"reads_seldom", read_condition, OF_KERNEL(reads_seldom)},
    {"keeps_floats", read_condition, OF_KERNEL(is_small)},
};

/* The tag that differs from `word` by one typo, or NULL. */
static const char *near_miss_of(const char *word, size_t length)
{
    static const char *const of_other_tools[] = {"file", "title", "tparam", "time",  "task",
                                                 "mark", "main",  "par",    "makes", NULL};
    char lower[LONGEST_TAG + 1] = {0};
    for (size_t i = 0; i < UMBRA_MIN(length, LONGEST_TAG); i++)
        lower[i] = (char)tolower((unsigned char)word[i]);
    for (size_t i = 0; i < UMBRA_COUNT(tags) && umbra_names_find(of_other_tools, lower) < 0; i++)
        if (umbra_edit_distance(lower, tags[i].name) <= 1)
            return tags[i].name;
    return NULL;
}

umbra_status umbra_parse_tag(const umbra_unit *unit, const char *line, umbra_signature *signature,
                             bool *is_tag)
{
    const char *word = line + 1;
    size_t length = strcspn(word, " \t");
    *is_tag = true;
    for (size_t i = 0; i < UMBRA_COUNT(tags); i++)
        if (length == strlen(tags[i].name) && umbra_skip(&word, tags[i].name))
            return tags[i].read(&(tag_line){unit, signature, word, tags[i].offset});
    *is_tag = false;
    const char *meant = near_miss_of(word, length);
    return meant
               ? UMBRA_BAD_TAG("unknown tag '@%.*s' (did you mean @%s?)", (int)length, word, meant)
               : UMBRA_OK;
}
