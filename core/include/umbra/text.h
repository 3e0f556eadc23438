/* umbra's own parsers, for language bindings and tools. */
#ifndef UMBRA_TEXT_H
#define UMBRA_TEXT_H

#include "umbra/context.h"

/* Parses "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a CSS colour name into values from 0 to 1.
 * Returns false for any other text. */
UMBRA_API bool umbra_parse_color(const char *text, double rgba[4]);

/* Returns how many letters must be inserted, deleted, replaced or swapped to turn one name into the
 * other. Only the first 32 bytes of each are compared. */
UMBRA_API size_t umbra_edit_distance(const char *a, const char *b);

/* For importers of other GLSL dialects. Calls `visit` with the position of each token, in bytes.
 * Each punctuation character is a token of its own. A directive's '#' and its word are one token,
 * and so is a comment that is never closed. */
UMBRA_API umbra_status umbra_glsl_tokenize(const char *text,
                                           void (*visit)(size_t offset, size_t length, void *user),
                                           void *user);
/* Expands macros and conditionals as the compiler does, and calls `receive` once with the result.
 * Each token stays on its original line. */
UMBRA_API umbra_status umbra_glsl_preprocess(umbra_context *context, const char *text,
                                             umbra_receiver receive, void *to);

#endif
