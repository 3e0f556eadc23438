/* Parses a kernel's @constant lines. They are read before its signature, because the other tags and
 * the code depend on the constants' values. */
#include "base/names.h"
#include "shader/literal.h"
#include "shader/parse.h"

/* A default may use the constants before it, and ask how many numbers any argument was given. */
static bool is_known_to_default(const void *constants, const char *name, umbra_selector selector,
                                umbra_interval *out)
{
    return selector == UMBRA_SELECT_COUNT || umbra_find_constant(constants, name, selector, out);
}

/* Reads "int TAPS = 5, ROWS". */
static umbra_status read_constants(umbra_unit *unit, const char *at)
{
    static const char *const types[] = {"int", "uint", "bool", "ivec2", "macro", "format", NULL};
    umbra_constants *all = &unit->constants;
    const char *word;
    UMBRA_TRY(umbra_read_word(&at, &unit->arena, &word));
    int type = umbra_names_find(types, word);
    if (type < 0)
        return UMBRA_BAD_TAG("a @constant is an int, uint, bool, ivec2, macro or format, not '%s'",
                             word);
    do {
        umbra_constant constant = {.type = (umbra_constant_type)type};
        UMBRA_TRY(umbra_read_word(&at, &unit->arena, &constant.name));
        if (constant.type == UMBRA_CONSTANT_FORMAT && *at == '=')
            return UMBRA_BAD_TAG("a format takes no default: it is rgba8 unless it is given");
        if (umbra_skip(&at, "="))
            UMBRA_TRY(umbra_parse_expression(&at, (umbra_scope){is_known_to_default, all},
                                             &unit->arena, &constant.usual));
        if (umbra_find_constant(all, constant.name, UMBRA_SELECT_ALL, &(umbra_interval){0}))
            return UMBRA_BAD_TAG("two constants are called '%s'", constant.name);
        if (all->count == UMBRA_MAX_CONSTANTS)
            return UMBRA_BAD_TAG("a kernel has at most %d constants", UMBRA_MAX_CONSTANTS);
        all->items[all->count++] = constant;
    } while (umbra_skip(&at, ","));
    return UMBRA_OK;
}

umbra_status umbra_parse_constants(umbra_unit *unit)
{
    for (const umbra_token *token = unit->tokens.items; token->kind != UMBRA_TOKEN_END; token++) {
        const char *at = token->text;
        if (token->kind != UMBRA_TOKEN_DOC || !umbra_skip(&at, "") ||
            !umbra_skip(&at, "@constant "))
            continue;
        const char *end = token->text + token->length,
                   *line = umbra_arena_copy(&unit->arena, at, (size_t)(end - at));
        umbra_status status = line ? read_constants(unit, line) : UMBRA_NO_MEMORY();
        if (status == UMBRA_ERROR_COMPILE)
            umbra_unit_error(unit, token, "%s", umbra_last_error());
        UMBRA_TRY(status);
    }
    return UMBRA_OK;
}
