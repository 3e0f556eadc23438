/* Finds the faults that a GLSL compiler reports badly: a stray character, or an unmatched bracket
 * or #if. */
#include "shader/unit.h"

enum { MOST_DEPTH = 256 };

typedef struct nest {
    const umbra_token *open[MOST_DEPTH]; /* brackets and #ifs */
    size_t depth;
} nest;

static bool is_if(const umbra_token *token)
{
    return token->kind == UMBRA_TOKEN_DIRECTIVE;
}

static bool are_partners(const umbra_token *open, const umbra_token *close)
{
    if (is_if(open) || is_if(close))
        return is_if(open) && is_if(close);
    return *close->text == (*open->text == '(' ? ')' : *open->text == '[' ? ']' : '}');
}

/* Both branches of an #if may open the same bracket, so this blames nothing where brackets and #ifs
 * overlap. */
static const umbra_token *find_unpaired(const umbra_unit *unit)
{
    nest at = {0};
    for (const umbra_token *token = unit->tokens.items; token->kind != UMBRA_TOKEN_END; token++) {
        umbra_condition condition = umbra_condition_of(token);
        if (!condition && !umbra_token_is_code(token))
            continue;
        if (condition == UMBRA_IF || umbra_token_is_symbol(token, "([{")) {
            if (at.depth == MOST_DEPTH)
                return NULL;
            at.open[at.depth++] = token;
        } else if (condition || umbra_token_is_symbol(token, ")]}")) {
            if (at.depth == 0)
                return condition ? NULL : token;
            const umbra_token *open = at.open[at.depth - 1];
            if (!are_partners(open, token))
                return is_if(open) || condition ? NULL : *open->text == '{' ? token : open;
            at.depth -= condition != UMBRA_ELSE;
        }
    }
    return at.depth ? at.open[at.depth - 1] : NULL;
}

/* A stray character under an #if is ignored, because it may be in text that is never compiled. */
static const umbra_token *find_stray(const umbra_unit *unit)
{
    int conditions = 0;
    for (const umbra_token *token = unit->tokens.items; token->kind != UMBRA_TOKEN_END; token++) {
        umbra_condition condition = umbra_condition_of(token);
        unsigned char first = (unsigned char)*token->text;
        conditions += (condition == UMBRA_IF) - (condition == UMBRA_ENDIF);
        if (!conditions && umbra_token_is_code(token) && (first < ' ' || first > '~'))
            return token;
    }
    return NULL;
}

umbra_status umbra_unit_blame(const umbra_unit *unit, umbra_status status)
{
    if (status != UMBRA_ERROR_COMPILE)
        return status;
    const umbra_token *stray = find_stray(unit), *unpaired = find_unpaired(unit);
    if (stray)
        umbra_unit_error(unit, stray,
                         "outside comments GLSL is plain ASCII, but here is byte 0x%02x",
                         (unsigned char)*stray->text);
    else if (unpaired)
        umbra_unit_error(unit, unpaired, "'%.*s' %s", (int)unpaired->length, unpaired->text,
                         umbra_token_is_symbol(unpaired, ")]}") ? "closes nothing"
                                                                : "is never closed");
    return status;
}
