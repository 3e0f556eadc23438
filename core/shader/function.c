/* The signature of a kernel that is written as a function. */
#include "base/names.h"
#include "shader/parse.h"
#include "shader/prefix.h"
#include "shader/weight.h"

#include <math.h>
#include <string.h>

typedef struct function {
    const umbra_token *start; /* just after the previous declaration, so it includes the comment */
    const umbra_token *name;
    bool has_body;
} function;

static const char *const harmless_qualifiers[] = {"const", "in", "highp", "mediump", "lowp", NULL};

/* Finds the last function in the unit's own file, or the last one called `wanted` if that is not
 * NULL. */
static function find_function(const umbra_unit *unit, const char *wanted)
{
    function found = {0};
    const umbra_token *start = unit->tokens.items, *name = NULL, *before = NULL;
    int depth = 0;
    for (const umbra_token *token = start; token->kind != UMBRA_TOKEN_END; token++) {
        if (!umbra_token_is_code(token))
            continue;
        if (depth == 0 && umbra_token_is_symbol(token, "("))
            name = before && before->kind == UMBRA_TOKEN_NAME ? before : NULL;
        bool follows_parameters = depth == 0 && name && umbra_token_is_symbol(before, ")");
        bool has_body = umbra_token_is_symbol(token, "{");
        bool is_composite = unit->is_built_in && umbra_token_is_symbol(token, ";");
        if (follows_parameters && (has_body || is_composite) &&
            (wanted ? umbra_token_is(name, wanted) : name->file == 0))
            found = (function){start, name, has_body};
        depth += umbra_token_is_symbol(token, "({") - umbra_token_is_symbol(token, ")}");
        if (depth == 0 && umbra_token_is_symbol(token, ";}")) {
            start = token + 1;
            name = NULL;
        }
        before = token;
    }
    return found;
}

bool umbra_unit_has_main(const umbra_unit *unit)
{
    return find_function(unit, "main").name;
}

bool umbra_parse_numeric_type(const char *type, umbra_layout *out)
{
    static const char *const scalars[] = {"float", "int", "uint", "bool", NULL};
    static const char *const stems[] = {"vec", "ivec", "uvec", "mat"};
    *out =
        (umbra_layout){.rows = 1, .columns = 1, .row_stride = 4, .column_stride = UMBRA_SLOT_BYTES};
    int scalar = umbra_names_find(scalars, type);
    if (scalar >= 0) {
        out->scalar = (umbra_scalar)scalar;
        return true;
    }
    for (size_t i = 0; i < UMBRA_COUNT(stems); i++) {
        size_t length = strlen(stems[i]);
        if (strncmp(type, stems[i], length) != 0 || type[length] < '2' || type[length] > '4' ||
            type[length + 1])
            continue;
        bool is_matrix = *type == 'm';
        out->scalar = is_matrix ? UMBRA_FLOAT : (umbra_scalar)i;
        out->rows = (uint32_t)(type[length] - '0');
        out->columns = is_matrix ? out->rows : 1;
        return true;
    }
    return false;
}

static bool classify(const char *name, const char *type, bool constant_only, umbra_parameter *out)
{
    umbra_layout layout;
    if (strcmp(type, "Image") == 0) {
        *out = umbra_new_parameter(name, "image", UMBRA_PARAMETER_SAMPLED);
    } else if (strcmp(type, "List") == 0) {
        *out = umbra_new_parameter(name, "list", UMBRA_PARAMETER_LIST);
    } else if (umbra_parse_numeric_type(type, &layout)) {
        bool is_value = layout.scalar == UMBRA_FLOAT && layout.columns == 1 && !constant_only;
        *out = umbra_new_parameter(name, type,
                                   is_value ? UMBRA_PARAMETER_VALUE : UMBRA_PARAMETER_CONSTANT);
        out->layout = layout;
    } else {
        return false;
    }
    return true;
}

static umbra_status add_result(const umbra_unit *unit, const umbra_token *type, const char *name,
                               umbra_signature *signature)
{
    uint32_t channels = umbra_token_is(type, "float")  ? 1
                        : umbra_token_is(type, "vec2") ? 2
                        : umbra_token_is(type, "vec4") ? 4
                                                       : 0;
    umbra_kernel_info *info = &signature->info;
    if (!channels)
        return UMBRA_BAD_SOURCE(unit, type, "the result '%s' must be a float, a vec2 or a vec4",
                                name);
    if (signature->out_count == UMBRA_MAX_RESULTS)
        return UMBRA_BAD_SOURCE(unit, type, "a kernel has at most %d results", UMBRA_MAX_RESULTS);
    if (!info->results && !(info->results = umbra_arena_take(
                                &signature->arena, sizeof(char * [UMBRA_MAX_RESULTS + 1]))))
        return UMBRA_NO_MEMORY();
    ((const char **)info->results)[signature->out_count] = name;
    signature->outs[signature->out_count] =
        (umbra_out_parameter){channels, (uint32_t)info->param_count + signature->out_count};
    signature->out_count++;
    return UMBRA_OK;
}

/* Reads one parameter, and moves `*at` to the comma or parenthesis after it. */
static umbra_status parse_parameter(const umbra_unit *unit, const umbra_token **at,
                                    umbra_signature *signature)
{
    umbra_parameter *out = &signature->params[signature->info.param_count];
    bool is_result = umbra_token_is(*at, "out");
    const umbra_token *type = is_result ? umbra_token_next(*at) : *at;
    bool constant_only = signature->is_tile;
    for (; umbra_token_is_any(type, harmless_qualifiers); type = umbra_token_next(type))
        constant_only |=
            signature->info.kind == UMBRA_KERNEL_COMPOSITE && umbra_token_is(type, "const");
    const umbra_token *name = umbra_token_next(type);
    *at = umbra_token_next(name);
    if (type->kind != UMBRA_TOKEN_NAME || name->kind != UMBRA_TOKEN_NAME ||
        !umbra_token_is_symbol(*at, ",)"))
        return UMBRA_BAD_SOURCE(unit, type,
                                "each argument of a kernel is a type and a name: no `inout`, and a "
                                "List in place of an array");

    const char *type_name = umbra_arena_copy(&signature->arena, type->text, type->length);
    const char *public_name = umbra_public_name(&signature->arena, name->text, name->length,
                                                unit->is_built_in ? NULL : umbra_pass_options);
    if (!type_name || !public_name)
        return UMBRA_NO_MEMORY();
    if (is_result)
        return add_result(unit, type, public_name, signature);
    signature->info.param_count++;
    if (!unit->is_built_in && umbra_names_find(umbra_pass_options, public_name) >= 0)
        return UMBRA_BAD_SOURCE(
            unit, name, "'%s' is reserved for an option of the pass: call the argument '%s_'",
            public_name, public_name);
    for (const umbra_parameter *earlier = signature->params; earlier < out; earlier++)
        if (strcmp(earlier->info.name, public_name) == 0)
            return UMBRA_BAD_SOURCE(unit, name, "two arguments are called '%s'", public_name);
    if (signature->info.kind == UMBRA_KERNEL_COMPOSITE && strcmp(type_name, "Buffer") == 0)
        *out = umbra_new_parameter(public_name, "buffer", UMBRA_PARAMETER_BUFFER);
    else if (signature->info.kind == UMBRA_KERNEL_COMPOSITE && strcmp(type_name, "String") == 0)
        *out = umbra_new_parameter(public_name, "string", UMBRA_PARAMETER_ANY);
    else if (signature->info.kind == UMBRA_KERNEL_COMPOSITE && strcmp(type_name, "Font") == 0)
        *out = umbra_new_parameter(public_name, "font", UMBRA_PARAMETER_ANY);
    else if (signature->info.kind == UMBRA_KERNEL_COMPOSITE && strcmp(type_name, "Numbers") == 0)
        *out = umbra_new_parameter(public_name, "numbers", UMBRA_PARAMETER_ANY);
    else if (!classify(public_name, type_name, constant_only, out))
        return UMBRA_BAD_SOURCE(unit, type,
                                "argument '%s' cannot be of type %s (use float, int, uint, bool, a "
                                "vector, a square matrix, Image or List)",
                                public_name, type_name);
    return UMBRA_OK;
}

static umbra_status parse_parameters(const umbra_unit *unit, const umbra_token *open,
                                     umbra_signature *out)
{
    const umbra_token *at = umbra_token_next(open);
    if (umbra_token_is(at, "void") || umbra_token_is_symbol(at, ")"))
        return UMBRA_OK;
    size_t count = 1;
    for (const umbra_token *token = at;
         token->kind != UMBRA_TOKEN_END && !umbra_token_is_symbol(token, ")");
         token = umbra_token_next(token))
        count += umbra_token_is_symbol(token, ",");
    if (count > UMBRA_MAX_PARAMS)
        return UMBRA_BAD_SOURCE(unit, open, "a kernel takes at most %d arguments",
                                UMBRA_MAX_PARAMS);
    out->params = umbra_arena_take(&out->arena, count * sizeof *out->params);
    if (!out->params)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < count; i++, at = umbra_token_next(at))
        UMBRA_TRY(parse_parameter(unit, &at, out));
    return UMBRA_OK;
}

static umbra_status parse_result(const umbra_unit *unit, function found, umbra_signature *out)
{
    const umbra_token *type = found.name > found.start ? found.name - 1 : found.name;
    bool is_void = umbra_token_is(type, "void");
    out->info.kind = found.has_body ? UMBRA_KERNEL_PIXEL : UMBRA_KERNEL_COMPOSITE;
    out->emits_pairs = is_void && umbra_unit_mentions(unit, "umbra_emit_pair");
    out->is_tile = out->emits_pairs || (is_void && umbra_unit_mentions(unit, "umbra_emit"));
    out->group[0] = 16;
    out->group[1] = UMBRA_GROUP_THREADS / out->group[0];
    UMBRA_TRY(parse_parameters(unit, umbra_token_next(found.name), out));
    if (out->out_count && (!is_void || out->is_tile))
        return UMBRA_BAD_SOURCE(unit, type,
                                "a kernel with `out` parameters returns void, and does not call "
                                "umbra_emit");
    uint32_t first_channels = out->out_count ? out->outs[0].channels : 0;
    if (umbra_token_is(type, "float") || first_channels == 1)
        out->returns = UMBRA_RETURNS_FIELD;
    else if (umbra_token_is(type, "vec2") || first_channels == 2)
        out->returns = UMBRA_RETURNS_PAIR;
    else if (!found.has_body && umbra_token_is(type, "Buffer"))
        out->returns = UMBRA_RETURNS_BUFFER;
    else if (!umbra_token_is(type, "vec4") && !out->is_tile && !out->out_count)
        return UMBRA_BAD_SOURCE(unit, type,
                                "the kernel '%s', which is the last function, must return vec4, "
                                "vec2 or float, or have `out` parameters, not %.*s",
                                out->info.name, (int)type->length, type->text);
    return UMBRA_OK;
}

static umbra_status add_to_meter(const umbra_unit *unit, umbra_meter *meter)
{
    for (size_t i = 0; i < unit->helpers.count; i++) {
        umbra_tokens tokens = {0};
        umbra_status status = umbra_tokenize(unit->helpers.items[i]->text, &tokens);
        if (status == UMBRA_OK)
            status = umbra_meter_add(meter, &tokens);
        free(tokens.items);
        UMBRA_TRY(status);
    }
    return umbra_meter_add(meter, &unit->tokens);
}

/* Estimates the kernel's cost. A loop's body may change its counter, so a user's loop gets a guard
 * even if its count looks constant. */
static umbra_status estimate_cost(const umbra_unit *unit, umbra_signature *out)
{
    const double most = 1 << 24;
    umbra_meter meter = {.kernel = out};
    umbra_status status = add_to_meter(unit, &meter);
    umbra_effort effort = umbra_meter_read(&meter, out->function);
    umbra_meter_free(&meter);
    out->weight = (uint32_t)fmin(effort.weight, most);
    out->work = (float)fmin(effort.work, most);
    out->reads = (float)fmin(effort.reads, most);
    out->loops = effort.has_uncounted_loop || !(effort.iterations < most)
                     ? UMBRA_UNKNOWN_LOOPS
                     : (uint32_t)effort.iterations;
    out->has_long_loop = effort.has_long_loop;
    out->has_uncounted_loop = effort.has_uncounted_loop;
    out->has_data_loop = effort.has_data_loop;
    out->may_overrun = out->loops && !unit->is_built_in;
    return status;
}

/* Whether a user's kernel may read other layers. Only the GLSL compiler knows a coordinate's type,
 * so this errs towards yes. A built-in kernel includes what it needs itself. */
static bool may_read_depth(const umbra_unit *unit)
{
    return !unit->is_built_in &&
           (umbra_unit_mentions(unit, "ivec3") || umbra_unit_mentions(unit, "umbra_xyz") ||
            (umbra_unit_mentions(unit, "vec3") && umbra_unit_mentions(unit, "umbra_sample")));
}

static umbra_status keep_helpers(umbra_unit *unit, umbra_signature *out)
{
    for (size_t i = 0; i < out->info.param_count; i++) {
        if (out->params[i].kind == UMBRA_PARAMETER_LIST)
            UMBRA_TRY(umbra_unit_add_helper(unit, "list.glsl"));
        if (out->params[i].kind == UMBRA_PARAMETER_SAMPLED) {
            UMBRA_TRY(umbra_unit_add_helper(unit, "sample.glsl"));
            out->info.kind = UMBRA_KERNEL_SAMPLING;
        }
    }
    if (out->info.kind == UMBRA_KERNEL_SAMPLING && may_read_depth(unit))
        UMBRA_TRY(umbra_unit_add_helper(unit, "sample_layers.glsl"));
    for (size_t i = 0; i < unit->helpers.count; i++) {
        out->samples |= unit->helpers.items[i] == umbra_embedded_find("lib/sample.glsl");
        out->reads_depth |= unit->helpers.items[i] == umbra_embedded_find("lib/sample_layers.glsl");
    }
    out->sets_edges = umbra_unit_mentions(unit, "UMBRA_SETS_EDGES");
    out->includes =
        umbra_arena_take(&out->arena, unit->helpers.count * sizeof(umbra_embedded_file *));
    if (!out->includes)
        return UMBRA_NO_MEMORY();
    for (; out->include_count < unit->helpers.count; out->include_count++)
        out->includes[out->include_count] = unit->helpers.items[out->include_count];
    return UMBRA_OK;
}

/* The pass options that affect the built-in functions which the code calls. */
static unsigned keys_used_by(const umbra_unit *unit)
{
    bool samples = umbra_unit_mentions(unit, "umbra_sample");
    bool fetches = umbra_unit_mentions(unit, "umbra_fetch");
    bool premultiplies = umbra_unit_mentions(unit, "umbra_weigh") ||
                         umbra_unit_mentions(unit, "umbra_alpha_is_data");
    return (samples ? UMBRA_TAKES_FILTER : 0) | (samples || fetches ? UMBRA_TAKES_EDGE : 0) |
           (samples || fetches || premultiplies ? UMBRA_TAKES_ALPHA : 0);
}

static umbra_status keep_code(umbra_unit *unit, umbra_signature *out)
{
    umbra_text code = {0};
    umbra_status status = umbra_mark_names(unit, &code, &out->has_state);
    if (status == UMBRA_OK && !(out->code = umbra_arena_copy(&out->arena, code.bytes, code.length)))
        status = UMBRA_NO_MEMORY();
    umbra_text_free(&code);
    UMBRA_TRY(status);
    UMBRA_TRY(keep_helpers(unit, out));
    out->takes = keys_used_by(unit);
    out->uses_position =
        umbra_unit_mentions(unit, "umbra_xy") || umbra_unit_mentions(unit, "umbra_uv") ||
        umbra_unit_mentions(unit, "umbra_size") || umbra_unit_mentions(unit, "umbra_xyz");
    out->uses_layer =
        umbra_unit_mentions(unit, "umbra_layer") || umbra_unit_mentions(unit, "umbra_xyz");
    out->uses_position |= out->uses_layer;
    return estimate_cost(unit, out);
}

umbra_status umbra_parse_function(umbra_unit *unit, umbra_signature *out)
{
    function found = find_function(unit, NULL);
    if (!found.name)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "%s: has no function; a kernel is the last one in its file",
                          unit->files.items[0].path);
    out->function = umbra_arena_copy(&out->arena, found.name->text, found.name->length);
    out->info.name = umbra_public_name(&out->arena, found.name->text, found.name->length, NULL);
    if (!out->function || !out->info.name)
        return UMBRA_NO_MEMORY();
    out->is_built_in = unit->is_built_in;
    UMBRA_TRY(parse_result(unit, found, out));
    if (found.has_body)
        UMBRA_TRY(keep_code(unit, out));
    UMBRA_TRY(umbra_parse_doc(unit, found.start, found.name, out));
    for (int axis = 0; out->is_tile && axis < 2; axis++)
        out->tile[axis] = out->tile[axis] ? out->tile[axis] : out->group[axis];
    return umbra_publish(out, unit, 1);
}
