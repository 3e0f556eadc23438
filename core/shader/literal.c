#include "shader/literal.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

enum { MOST_ITEMS = 64, MOST_DEPTH = 4 };

static const char word_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-#";

static umbra_status expected(const char *what, const char *at)
{
    return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "expected %s at '%.20s'", what, at);
}

bool umbra_skip(const char **at, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*at, word, length) != 0)
        return false;
    *at += length + strspn(*at + length, " \t");
    return true;
}

umbra_status umbra_read_word(const char **at, umbra_arena *arena, const char **out)
{
    bool quoted = **at == '"';
    size_t length = strspn(*at + quoted, word_characters);
    if (length == 0 || (quoted && (*at)[1 + length] != '"'))
        return expected("a name", *at);
    *out = umbra_arena_copy(arena, *at + quoted, length);
    *at += length + (quoted ? 2 : 0);
    umbra_skip(at, "");
    return *out ? UMBRA_OK : UMBRA_NO_MEMORY();
}

umbra_status umbra_read_number(const char **at, double *out)
{
    const char *end = umbra_parse_number(*at, out);
    if (end == *at)
        return expected("a number", *at);
    *at = end + (*end == 'f' || *end == 'u');
    umbra_skip(at, "");
    return UMBRA_OK;
}

static umbra_status keep(umbra_arena *arena, const void *items, size_t bytes, const void **out)
{
    *out = umbra_arena_copy(arena, items, bytes);
    return *out ? UMBRA_OK : UMBRA_NO_MEMORY();
}

umbra_status umbra_read_words(const char **at, const char *close, umbra_arena *arena,
                              const char *const **out)
{
    const char *words[MOST_ITEMS + 1] = {0};
    size_t count = 0;
    do
        UMBRA_TRY(umbra_read_word(at, arena, &words[count++]));
    while (count < MOST_ITEMS && umbra_skip(at, ","));
    if (!umbra_skip(at, close))
        return expected(close, *at);
    const void *kept;
    UMBRA_TRY(keep(arena, words, (count + 1) * sizeof *words, &kept));
    *out = kept;
    return UMBRA_OK;
}

static umbra_status read_nested(const char **at, umbra_arena *arena, int depth, umbra_arg *out);

static umbra_status read_items(const char **at, const char *close, umbra_arena *arena, int depth,
                               umbra_arg *out)
{
    umbra_arg items[MOST_ITEMS];
    double numbers[MOST_ITEMS];
    size_t count = 0, number_count = 0;
    if (depth == MOST_DEPTH)
        return expected("less nesting", *at);
    do {
        UMBRA_TRY(read_nested(at, arena, depth + 1, &items[count]));
        if (items[count].type == UMBRA_ARG_NUMBER)
            numbers[number_count++] = items[count].as.number;
    } while (++count < MOST_ITEMS && umbra_skip(at, ","));
    if (!umbra_skip(at, close))
        return expected(close, *at);

    const void *kept;
    if (number_count < count) {
        UMBRA_TRY(keep(arena, items, count * sizeof *items, &kept));
        *out = (umbra_arg){.type = UMBRA_ARG_ITEMS, .count = count, .as.items = kept};
    } else if (count == 1 && *close == ')') {
        *out = items[0];
    } else {
        UMBRA_TRY(keep(arena, numbers, count * sizeof *numbers, &kept));
        *out = (umbra_arg){.type = UMBRA_ARG_NUMBERS, .count = count, .as.numbers = kept};
    }
    return UMBRA_OK;
}

static umbra_status read_nested(const char **at, umbra_arena *arena, int depth, umbra_arg *out)
{
    *out = (umbra_arg){.type = UMBRA_ARG_NUMBER};
    if (umbra_skip(at, "{"))
        return read_items(at, "}", arena, depth, out);
    if (**at && strchr("+-.0123456789", **at))
        return umbra_read_number(at, &out->as.number);
    const char *word;
    UMBRA_TRY(umbra_read_word(at, arena, &word));
    if ((strstr(word, "vec") || strncmp(word, "mat", 3) == 0) && umbra_skip(at, "("))
        return read_items(at, ")", arena, depth, out);
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)
        *out = UMBRA_BOOLEAN(NULL, *word == 't');
    else
        *out = UMBRA_TEXT(NULL, word);
    return UMBRA_OK;
}

umbra_status umbra_read_literal(const char **at, umbra_arena *arena, umbra_arg *out)
{
    return read_nested(at, arena, 0, out);
}
