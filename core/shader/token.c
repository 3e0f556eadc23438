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

static bool is_continuation(const char *at)
{
    return at[0] == '\\' && at[1] == '\n';
}

/* Skips `length` characters, which may span lines. */
static void pass_over(lexer *in, size_t length)
{
    for (; length; length--)
        in->line += *in->at++ == '\n';
}

static size_t line_comment_length(const char *at)
{
    const char *end = at;
    while (*end && *end != '\n')
        end += is_continuation(end) ? 2 : 1;
    return (size_t)(end - at);
}

static size_t block_comment_length(const char *at)
{
    const char *end = at + 2;
    while (*end && !(end[0] == '*' && end[1] == '/'))
        end++;
    return *end ? (size_t)(end + 2 - at) : 0;
}

static void skip_space(lexer *in)
{
    for (;;) {
        const char *at = in->at;
        if (*at == '\n') {
            *in = (lexer){at + 1, in->file, in->line + 1, .at_line_start = true};
        } else if (is_continuation(at)) {
            pass_over(in, 2);
        } else if (*at && strchr(" \t\r\v\f", *at)) {
            in->at++;
        } else if (at[0] == '/' && at[1] == '*' && block_comment_length(at)) {
            pass_over(in, block_comment_length(at));
        } else if (at[0] == '/' && at[1] == '/' && !(in->at_line_start && is_doc(at))) {
            pass_over(in, line_comment_length(at));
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

/* The newline that ends the directive adds one, hence the - 1. */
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
        end = at + line_comment_length(at);
    } else if (at[0] == '/' && at[1] == '*') {
        token.kind = UMBRA_TOKEN_OPEN_COMMENT;
        end = at + strlen(at);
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
    pass_over(in, (size_t)(end - at));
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

const umbra_token *umbra_directive_end(const umbra_token *directive)
{
    while (directive[1].in_directive && directive[1].kind != UMBRA_TOKEN_DIRECTIVE)
        directive++;
    return directive;
}

umbra_condition umbra_condition_of(const umbra_token *token)
{
    static const char *const openers[] = {"if", "ifdef", "ifndef", NULL};
    static const char *const alternatives[] = {"else", "elif", NULL};
    if (token->kind != UMBRA_TOKEN_DIRECTIVE)
        return UMBRA_NO_CONDITION;
    if (umbra_token_is_any(token, openers))
        return UMBRA_IF;
    if (umbra_token_is_any(token, alternatives))
        return UMBRA_ELSE;
    return umbra_token_is(token, "endif") ? UMBRA_ENDIF : UMBRA_NO_CONDITION;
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
