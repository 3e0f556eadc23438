/* Finding the bracket or #if that has no partner. */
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

/* Branches may each open the same bracket, so where brackets and #ifs cross, it blames nothing. */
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

umbra_status umbra_unit_blame_brackets(const umbra_unit *unit, umbra_status status)
{
    const umbra_token *token = status == UMBRA_ERROR_COMPILE ? find_unpaired(unit) : NULL;
    if (token)
        umbra_unit_error(unit, token, "'%.*s' %s", (int)token->length, token->text,
                         umbra_token_is_symbol(token, ")]}") ? "closes nothing"
                                                             : "is never closed");
    return status;
}
