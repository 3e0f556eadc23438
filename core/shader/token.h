/* Splitting GLSL into tokens, with no preprocessing. */
#ifndef UMBRA_SHADER_TOKEN_H
#define UMBRA_SHADER_TOKEN_H

#include "base/array.h"

typedef enum umbra_token_kind {
    UMBRA_TOKEN_END,
    UMBRA_TOKEN_NAME,
    UMBRA_TOKEN_NUMBER,
    UMBRA_TOKEN_SYMBOL,       /* one character */
    UMBRA_TOKEN_STRING,       /* with its quotes */
    UMBRA_TOKEN_DOC,          /* a `///` comment, without the slashes */
    UMBRA_TOKEN_DIRECTIVE,    /* '#' and the word after it */
    UMBRA_TOKEN_OPEN_COMMENT, /* a block comment that is never closed */
} umbra_token_kind;

typedef enum umbra_condition {
    UMBRA_NO_CONDITION,
    UMBRA_IF,
    UMBRA_ELSE,
    UMBRA_ENDIF
} umbra_condition;

typedef struct umbra_token {
    const char *text;
    uint32_t length;
    uint32_t file, line; /* as `#line 7 "@2"` sets them */
    umbra_token_kind kind;
    bool in_directive;
} umbra_token;

typedef UMBRA_ARRAY(umbra_token) umbra_tokens;

/* The tokens point into `text`, which ends with NUL and has no CR. The last is UMBRA_TOKEN_END. */
umbra_status umbra_tokenize(const char *text, umbra_tokens *out);

/* A directive is compared without its '#'. */
bool umbra_token_is(const umbra_token *token, const char *word);
bool umbra_token_is_any(const umbra_token *token, const char *const *words);

/* Whether it is one of the characters in `symbols`. */
bool umbra_token_is_symbol(const umbra_token *token, const char *symbols);

/* Neither a comment nor part of a directive. */
static inline bool umbra_token_is_code(const umbra_token *token)
{
    return !token->in_directive && token->kind != UMBRA_TOKEN_DOC;
}

/* The last token on a directive's line. */
const umbra_token *umbra_directive_end(const umbra_token *directive);

/* #ifdef and #ifndef count as #if, and #elif as #else. */
umbra_condition umbra_condition_of(const umbra_token *token);

/* The next token of code. After the last one, it keeps returning UMBRA_TOKEN_END. */
const umbra_token *umbra_token_next(const umbra_token *token);

#endif
