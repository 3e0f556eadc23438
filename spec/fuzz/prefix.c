/* Prefixing changes nothing but the starts of names, and after a dot only macros. */
#include "shader/prefix.h"
#include "base/signature.h"
#include "input.h"

static bool is_macro(const umbra_unit *unit, const umbra_token *name)
{
    for (const umbra_token *token = unit->tokens.items; token->kind != UMBRA_TOKEN_END; token++)
        if (token->kind == UMBRA_TOKEN_DIRECTIVE && umbra_token_is(token, "define") &&
            token[1].length == name->length && memcmp(token[1].text, name->text, name->length) == 0)
            return true;
    return false;
}

static void check_marks(const umbra_unit *unit, const char *marked)
{
    const umbra_token *token = unit->tokens.items;
    for (const char *at = unit->text.bytes; *at; at++, marked++) {
        while (token->kind != UMBRA_TOKEN_END && token->text < at)
            token++;
        if (*marked == UMBRA_NAME_MARK) {
            EXPECT(token->text == at && token->kind == UMBRA_TOKEN_NAME);
            EXPECT(!umbra_token_is_symbol(token - 1, ".") || is_macro(unit, token));
            marked++;
        }
        EXPECT(*marked == (*at == UMBRA_NAME_MARK ? ' ' : *at));
    }
    EXPECT(!*marked);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    umbra_unit unit = {0};
    umbra_text marked = {0};
    bool has_state;
    if (load_input(data, size, &unit) == UMBRA_OK &&
        umbra_mark_names(&unit, &marked, &has_state) == UMBRA_OK)
        check_marks(&unit, marked.bytes);
    umbra_text_free(&marked);
    umbra_unit_free(&unit);
    return 0;
}
