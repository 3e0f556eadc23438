#include "shader/token.h"

#include <string.h>

typedef struct lexer {
    const char *at;
    uint32_t file, line;
    bool at_line_start, in_directive;
} lexer;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word(char c)
{
    return is_digit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z');
}

static bool is_doc(const char *at)
{
    return strncmp(at, "///", 3) == 0 && at[3] != '/';
}

/* The length of a backslash and the line end after it, or 0. */
static size_t continuation(const char *at)
{
    if (at[0] != '\\')
        return 0;
    return at[1] == '\n' ? 2 : at[1] == '\r' && at[2] == '\n' ? 3 : 0;
}

static void skip_block_comment(lexer *in)
{
    for (in->at += 2; *in->at && !(in->at[0] == '*' && in->at[1] == '/'); in->at++)
        in->line += *in->at == '\n';
    if (*in->at)
        in->at += 2;
}

static void skip_space(lexer *in)
{
    for (;;) {
        const char *at = in->at;
        if (*at == '\n') {
            *in = (lexer){at + 1, in->file, in->line + 1, .at_line_start = true};
        } else if (continuation(at)) {
            in->at += continuation(at);
            in->line++;
        } else if (*at && strchr(" \t\r\v\f", *at)) {
            in->at++;
        } else if (at[0] == '/' && at[1] == '*') {
            skip_block_comment(in);
        } else if (at[0] == '/' && at[1] == '/' && !(in->at_line_start && is_doc(at))) {
            in->at += strcspn(at, "\n");
        } else {
            return;
        }
    }
}

static const char *skip_word(const char *at, bool is_number)
{
    while (is_word(*at) || (is_number && *at == '.'))
        at++;
    return at;
}

/* The line that ends the directive counts as one more. */
static void obey_line_directive(lexer *in)
{
    char *rest;
    const char *number = in->at + strspn(in->at, " \t");
    if (!is_digit(*number))
        return;
    in->line = (uint32_t)strtoul(number, &rest, 10) - 1;
    if (strncmp(rest, " \"@", 3) == 0)
        in->file = (uint32_t)strtoul(rest + 3, NULL, 10);
}

static umbra_token read_token(lexer *in)
{
    skip_space(in);
    umbra_token token = {.text = in->at, .file = in->file, .line = in->line};
    const char *at = in->at, *end = at + 1;
    if (!*at) {
        in->in_directive = false;
        end = at;
    } else if (is_doc(at)) {
        token.kind = UMBRA_TOKEN_DOC;
        token.text += 3;
        end = at + strcspn(at, "\r\n");
    } else if (*at == '#' && in->at_line_start) {
        token.kind = UMBRA_TOKEN_DIRECTIVE;
        in->in_directive = true;
        end = skip_word(end + strspn(end, " \t"), false);
    } else if (*at == '"') {
        token.kind = UMBRA_TOKEN_STRING;
        end += strcspn(end, "\"\n");
        end += *end == '"';
    } else if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        token.kind = UMBRA_TOKEN_NUMBER;
        end = skip_word(at, true);
    } else {
        token.kind = is_word(*at) ? UMBRA_TOKEN_NAME : UMBRA_TOKEN_SYMBOL;
        end = is_word(*at) ? skip_word(at, false) : end;
    }
    token.length = (uint32_t)(end - token.text);
    token.in_directive = in->in_directive;
    in->at = end;
    in->at_line_start = false;
    return token;
}

umbra_status umbra_tokenize(const char *text, umbra_tokens *out)
{
    lexer in = {.at = text, .line = 1, .at_line_start = true};
    umbra_token token;
    do {
        token = read_token(&in);
        UMBRA_TRY(UMBRA_PUSH(*out, token));
        if (token.kind == UMBRA_TOKEN_DIRECTIVE && umbra_token_is(&token, "line"))
            obey_line_directive(&in);
    } while (token.kind != UMBRA_TOKEN_END);
    return UMBRA_OK;
}

bool umbra_token_is(const umbra_token *token, const char *word)
{
    size_t skipped = token->kind == UMBRA_TOKEN_DIRECTIVE ? 1 + strspn(token->text + 1, " \t") : 0;
    size_t length = token->length - skipped;
    return strncmp(token->text + skipped, word, length) == 0 && !word[length];
}

bool umbra_token_is_any(const umbra_token *token, const char *const *words)
{
    while (*words && !umbra_token_is(token, *words))
        words++;
    return *words;
}

bool umbra_token_is_symbol(const umbra_token *token, const char *symbols)
{
    return token->kind == UMBRA_TOKEN_SYMBOL && strchr(symbols, *token->text);
}

const umbra_token *umbra_token_next(const umbra_token *token)
{
    if (token->kind == UMBRA_TOKEN_END)
        return token;
    do
        token++;
    while (!umbra_token_is_code(token));
    return token;
}
