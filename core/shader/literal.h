/* Parses the values in a kernel's comment. Each function advances `*at` past what it read and any
 * space after it. An error says what was expected. */
#ifndef UMBRA_SHADER_LITERAL_H
#define UMBRA_SHADER_LITERAL_H

#include "base/arena.h"
#include "umbra/args.h"

/* Skips `word` if the text starts with it. */
bool umbra_skip(const char **at, const char *word);

umbra_status umbra_read_word(const char **at, umbra_arena *arena, const char **out);
umbra_status umbra_read_number(const char **at, double *out);

/* Reads comma-separated words, up to `close`. The list ends with NULL. */
umbra_status umbra_read_words(const char **at, const char *close, umbra_arena *arena,
                              const char *const **out);

/* A number, `true`, `false`, a word or colour, or such values within {} or vecN(). */
umbra_status umbra_read_literal(const char **at, umbra_arena *arena, umbra_arg *out);

#endif
