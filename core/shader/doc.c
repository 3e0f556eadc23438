/* The `///` comment of a kernel: its help, and its arguments' defaults and ranges. */
#include "base/names.h"
#include "shader/literal.h"
#include "shader/parse.h"

#include <string.h>

typedef struct reader {
    const umbra_unit *unit;
    umbra_signature *signature;
    const char **prose; /* the text that a line with no tag is appended to */
} reader;

static umbra_status add_prose(reader *in, const char *separator, const char *more)
{
    umbra_text joined = {0};
    const char *so_far = *in->prose ? *in->prose : "";
    size_t length = strlen(more);
    while (length && strchr(" \t", more[length - 1]))
        length--;
    if (length == 0)
        return UMBRA_OK;
    umbra_text_print(&joined, "%s%s%.*s", so_far, *so_far ? separator : "", (int)length, more);
    /* Each line copies all the text before it, so the length is capped to avoid quadratic time. */
    if (joined.length < 4096)
        *in->prose = joined.failed
                         ? NULL
                         : umbra_arena_copy(&in->signature->arena, joined.bytes, joined.length);
    bool failed = joined.length < 4096 && !*in->prose;
    umbra_text_free(&joined);
    return failed ? UMBRA_NO_MEMORY() : UMBRA_OK;
}

/* Skips `word` only if one of `brackets` follows, so that "in pixels" stays prose. */
static bool skip_clause(const char **at, const char *word, const char *brackets)
{
    const char *after = *at;
    if (!umbra_skip(&after, word) || !*after || !strchr(brackets, *after))
        return false;
    *at = after;
    return true;
}

static umbra_status read_range(const char **at, umbra_parameter *param)
{
    param->info.above_min = umbra_skip(at, "(");
    umbra_skip(at, "[");
    UMBRA_TRY(umbra_read_number(at, &param->info.min));
    umbra_skip(at, ",");
    UMBRA_TRY(umbra_read_number(at, &param->info.max));
    param->info.below_max = umbra_skip(at, ")");
    if ((!param->info.below_max && !umbra_skip(at, "]")) || param->info.min > param->info.max)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "the range of '%s' must read [low, high]",
                          param->info.name);
    return UMBRA_OK;
}

static umbra_status read_choices(reader *in, const char **at, umbra_parameter *param)
{
    if (strcmp(param->info.type, "int") != 0)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "'%s' has choices, so it must be an int",
                          param->info.name);
    param->kind = UMBRA_PARAMETER_CHOICE;
    param->info.type = "choice";
    umbra_skip(at, "[");
    return umbra_read_words(at, "]", &in->signature->arena, &param->info.choices);
}

static umbra_status read_parts(reader *in, const char **at, umbra_parameter *param)
{
    const char *const *parts;
    umbra_skip(at, "{");
    UMBRA_TRY(umbra_read_words(at, "}", &in->signature->arena, &parts));
    while (parts[param->parts])
        param->parts++;
    return UMBRA_OK;
}

static void name_color(umbra_arg *value)
{
    static const char *const names[] = {"white", "black", "clear", NULL};
    static const char *const colors[] = {"#ffffff", "#000000", "#00000000"};
    int found = umbra_names_find(names, value->as.text);
    if (found >= 0)
        value->as.text = colors[found];
}

/* Refuses a value with more attached to it, as in 0,5 or 1/3. The rest would be taken for help, and
 * the default would be wrong. */
static umbra_status read_default(reader *in, const char **at, umbra_parameter *param)
{
    const char *start = *at;
    UMBRA_TRY(umbra_read_literal(at, &in->signature->arena, &param->info.default_value));
    const char *rest = *at + (**at && strchr(",.;:", **at));
    bool stands_apart = strchr(" \t", (*at)[-1]) || strchr(" \t", *rest);
    if (!stands_apart || (**at && strchr("*/+", **at)))
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "the default of '%s' must be one plain value, such as 0.5, got '%.*s'",
                          param->info.name, (int)(*at - start) + (int)strcspn(*at, " \t"), start);
    *at = rest;
    umbra_skip(at, "");
    param->info.required = false;
    return UMBRA_OK;
}

static umbra_status read_param(reader *in, const char *at)
{
    umbra_parameter *param;
    UMBRA_TRY(umbra_read_parameter_name(in->signature, &at, &param));
    umbra_arg *value = &param->info.default_value;
    if (umbra_skip(&at, "="))
        UMBRA_TRY(read_default(in, &at, param));
    if (skip_clause(&at, "of", "["))
        UMBRA_TRY(read_choices(in, &at, param));
    if (skip_clause(&at, "in", "[("))
        UMBRA_TRY(read_range(&at, param));
    if (param->kind == UMBRA_PARAMETER_LIST && !param->parts && skip_clause(&at, "each", "{"))
        UMBRA_TRY(read_parts(in, &at, param));

    if (value->type == UMBRA_ARG_TEXT && param->kind != UMBRA_PARAMETER_CHOICE) {
        name_color(value);
        /* A composite can tell that an argument was left out. GLSL cannot. */
        if (in->signature->info.kind == UMBRA_KERNEL_COMPOSITE &&
            strcmp(value->as.text, "none") == 0)
            value->type = UMBRA_ARG_NONE;
    }
    in->prose = &param->info.doc;
    return add_prose(in, "", at);
}

static umbra_status read_line(reader *in, const char *at)
{
    umbra_kernel_info *info = &in->signature->info;
    umbra_skip(&at, "");
    if (*at != '@')
        return add_prose(in, in->prose == &info->example ? "\n" : " ", at);
    in->prose = &info->doc;
    if (umbra_skip(&at, "@param"))
        return read_param(in, at);
    if (umbra_skip(&at, "@example")) {
        in->prose = &info->example;
        return add_prose(in, "\n", at);
    }
    bool is_tag;
    UMBRA_TRY(umbra_parse_tag(in->unit, at, in->signature, &is_tag));
    return is_tag ? UMBRA_OK : add_prose(in, " ", at);
}

umbra_status umbra_parse_doc(const umbra_unit *unit, const umbra_token *first,
                             const umbra_token *end, umbra_signature *signature)
{
    reader in = {unit, signature, &signature->info.doc};
    for (const umbra_token *token = first; token < end; token++) {
        if (token->kind != UMBRA_TOKEN_DOC || token->file != 0)
            continue;
        const char *line = umbra_arena_copy(&signature->arena, token->text, token->length);
        umbra_status status = line ? read_line(&in, line) : UMBRA_NO_MEMORY();
        if (status == UMBRA_ERROR_COMPILE)
            umbra_unit_error(unit, token, "%s", umbra_last_error());
        UMBRA_TRY(status);
    }
    return UMBRA_OK;
}
