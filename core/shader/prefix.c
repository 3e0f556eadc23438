#include "shader/prefix.h"

#include "base/signature.h"

#include <string.h>

/* GLSL's own functions that people often overload, as with max(vec3). A call with GLSL's number of
 * arguments gets no prefix, unless the file declares its own version with that number. */
static const struct {
    const char *name;
    int arguments;
} overloadable[] = {{"min", 2},        {"max", 2},      {"clamp", 3}, {"mix", 3},   {"step", 2},
                    {"smoothstep", 3}, {"mod", 2},      {"pow", 2},   {"log", 1},   {"round", 1},
                    {"floor", 1},      {"ceil", 1},     {"dot", 2},   {"cross", 2}, {"length", 1},
                    {"distance", 2},   {"normalize", 1}};

typedef struct survey {
    umbra_tokens names, macros; /* sorted once complete */
    umbra_tokens openers;       /* the first token of each file-level declaration */
    bool *is_member;            /* for each token, whether it declares a member of a struct */
    bool has_state;
    bool replaces[UMBRA_COUNT(overloadable)];
} survey;

/* Where the walk is within a declaration. */
typedef struct place {
    int braces, brackets, struct_depth;
    bool opens_struct, in_initializer, is_constant, is_precision;
} place;

static const char *const qualifiers[] = {"const",   "highp",  "mediump", "lowp",
                                         "precise", "shared", NULL};

static const char *const binding_words[] = {"uniform", "buffer", NULL};

/* The words in these directives are never prefixed, whatever the file declares. */
static const char *const closed_directives[] = {"extension", "pragma", NULL};

static int compare_tokens(const void *first, const void *second)
{
    const umbra_token *a = first, *b = second;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->text, b->text, a->length);
}

static void sort(umbra_tokens *tokens)
{
    if (tokens->count)
        qsort(tokens->items, tokens->count, sizeof *tokens->items, compare_tokens);
}

static bool is_among(const umbra_token *token, const umbra_tokens *sorted)
{
    return sorted->count &&
           bsearch(token, sorted->items, sorted->count, sizeof *token, compare_tokens);
}

static size_t overloadable_index(const umbra_token *name)
{
    size_t index = 0;
    while (index < UMBRA_COUNT(overloadable) && !umbra_token_is(name, overloadable[index].name))
        index++;
    return index;
}

/* Counts the arguments of the call or declaration that starts at `name`. Returns 0 if there is
 * none, or it is implausibly long. */
static int count_arguments(const umbra_token *name)
{
    enum { MOST_TOKENS = 512 };
    int depth = 0, commas = 0;
    if (!umbra_token_is_symbol(name + 1, "("))
        return 0;
    for (const umbra_token *at = name + 1; at->kind != UMBRA_TOKEN_END && at - name < MOST_TOKENS;
         at++) {
        depth += umbra_token_is_symbol(at, "([") - umbra_token_is_symbol(at, ")]");
        commas += depth == 1 && umbra_token_is_symbol(at, ",");
        if (depth == 0)
            return commas + 1;
    }
    return 0;
}

static umbra_status declare(survey *found, const umbra_token *name)
{
    size_t index = overloadable_index(name);
    if (index < UMBRA_COUNT(overloadable))
        found->replaces[index] |= count_arguments(name) == overloadable[index].arguments;
    return UMBRA_PUSH(found->names, *name);
}

static bool calls_glsl(const survey *found, const umbra_token *name)
{
    size_t index = overloadable_index(name);
    return index < UMBRA_COUNT(overloadable) && !found->replaces[index] &&
           count_arguments(name) == overloadable[index].arguments;
}

/* A declared name follows its type, a comma, or the closing brace of its struct type. */
static bool is_declarator(const umbra_token *before, const umbra_token *name)
{
    const umbra_token *after = umbra_token_next(name);
    if (!before || name->kind != UMBRA_TOKEN_NAME || !umbra_token_is_symbol(after, "(=;,[{"))
        return false;
    if (before->kind == UMBRA_TOKEN_NAME)
        return !umbra_token_is_any(before, qualifiers);
    return umbra_token_is_symbol(before, "],}");
}

/* Returns whether the token ends a function, after which nothing is a declarator. */
static bool advance(place *at, const umbra_token *token)
{
    bool at_top = at->braces == 0 && at->brackets == 0;
    if (token->kind == UMBRA_TOKEN_NAME) {
        at->opens_struct |= umbra_token_is(token, "struct");
        at->is_constant |=
            at_top && (umbra_token_is(token, "const") || umbra_token_is(token, "shared"));
        at->is_precision |= at_top && umbra_token_is(token, "precision");
    } else if (umbra_token_is_symbol(token, "([")) {
        at->brackets++;
    } else if (umbra_token_is_symbol(token, ")]")) {
        at->brackets--;
    } else if (umbra_token_is_symbol(token, "{")) {
        at->braces++;
        at->struct_depth = at->opens_struct ? at->braces : at->struct_depth;
        at->opens_struct = false;
    } else if (umbra_token_is_symbol(token, "}")) {
        bool ends_struct = at->braces-- == at->struct_depth;
        at->struct_depth = ends_struct ? 0 : at->struct_depth;
        return !ends_struct && at->braces == 0 && !at->in_initializer;
    } else if (at_top && umbra_token_is_symbol(token, "=,")) {
        at->in_initializer = *token->text == '=';
    } else if (at_top && umbra_token_is_symbol(token, ";")) {
        *at = (place){0};
    }
    return false;
}

static umbra_status survey_names(const umbra_unit *unit, survey *out)
{
    place at = {0};
    const umbra_token *before = NULL;
    for (const umbra_token *token = unit->tokens.items; token->kind != UMBRA_TOKEN_END; token++) {
        if (token->kind == UMBRA_TOKEN_DIRECTIVE && umbra_token_is(token, "define") &&
            token[1].kind == UMBRA_TOKEN_NAME)
            UMBRA_TRY(UMBRA_PUSH(out->macros, token[1]));
        if (token->kind == UMBRA_TOKEN_NAME && umbra_token_is_any(token, binding_words))
            return UMBRA_BAD_SOURCE(
                unit, token, "a kernel without main() cannot declare a %.*s: make it an argument",
                (int)token->length, token->text);
        if (!umbra_token_is_code(token))
            continue;
        if (at.brackets == 0 && !at.in_initializer && !at.is_precision &&
            is_declarator(before, token)) {
            out->is_member[token - unit->tokens.items] = at.struct_depth > 0;
            if (at.braces == 0) {
                UMBRA_TRY(declare(out, token));
                out->has_state |=
                    !at.is_constant && !umbra_token_is_symbol(umbra_token_next(token), "({");
            }
        }
        if (at.braces == 0 && (!before || umbra_token_is_symbol(before, ";")))
            UMBRA_TRY(UMBRA_PUSH(out->openers, *token));
        before = token;
        if (advance(&at, token)) {
            at = (place){0};
            before = NULL;
        }
    }
    sort(&out->names);
    sort(&out->macros);
    /* A macro may declare names that this pass cannot see, and that therefore get no prefix. */
    for (size_t i = 0; i < out->openers.count; i++)
        out->has_state |= is_among(&out->openers.items[i], &out->macros);
    return UMBRA_OK;
}

static bool needs_mark(const umbra_unit *unit, const survey *found, size_t index)
{
    const umbra_token *token = &unit->tokens.items[index];
    if (token->kind != UMBRA_TOKEN_NAME)
        return false;
    /* The preprocessor replaces a macro even after a dot. */
    bool is_member = found->is_member[index] || (index && umbra_token_is_symbol(token - 1, "."));
    return is_among(token, &found->macros) ||
           (!is_member && is_among(token, &found->names) && !calls_glsl(found, token));
}

/* Copies text with no names to prefix. The mark is blanked out of comments, so that it is not
 * mistaken for a prefix later. */
static void add_plain(umbra_text *out, const char *from, const char *to)
{
    size_t start = out->length;
    umbra_text_add(out, from, (size_t)(to - from));
    for (size_t i = start; i < out->length; i++)
        if (out->bytes[i] == UMBRA_NAME_MARK)
            out->bytes[i] = ' ';
}

umbra_status umbra_mark_names(const umbra_unit *unit, umbra_text *out, bool *has_state)
{
    survey found = {.is_member = calloc(unit->tokens.count, sizeof(bool))};
    umbra_status status = found.is_member ? survey_names(unit, &found) : UMBRA_NO_MEMORY();
    const char *copied = unit->text.bytes;
    for (size_t i = 0; status == UMBRA_OK && i < unit->tokens.count; i++) {
        const umbra_token *token = &unit->tokens.items[i];
        if (token->kind == UMBRA_TOKEN_DIRECTIVE && umbra_token_is_any(token, closed_directives)) {
            i += (size_t)(umbra_directive_end(token) - token);
        } else if (needs_mark(unit, &found, i)) {
            add_plain(out, copied, token->text);
            umbra_text_add(out, &(char){UMBRA_NAME_MARK}, 1);
            copied = token->text;
        }
    }
    add_plain(out, copied, unit->text.bytes + unit->text.length);
    *has_state = found.has_state;
    free(found.names.items);
    free(found.macros.items);
    free(found.openers.items);
    free(found.is_member);
    return status == UMBRA_OK ? umbra_text_status(out) : status;
}
