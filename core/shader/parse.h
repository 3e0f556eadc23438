/* Reading a kernel's signature from its source. */
#ifndef UMBRA_SHADER_PARSE_H
#define UMBRA_SHADER_PARSE_H

#include "base/signature.h"
#include "shader/unit.h"

#define UMBRA_BAD_TAG(...) UMBRA_FAIL(UMBRA_ERROR_COMPILE, __VA_ARGS__)

/* `dst`, `size`, `edge` and `filter`. */
extern const char *const umbra_pass_options[];

/* Whether the unit is a complete shader with a main(), instead of a pixel, sampling or tile
 * kernel. */
bool umbra_unit_has_main(const umbra_unit *unit);

/* Fills in a zeroed signature from the unit's last function and the comment before it. In a
 * built-in file, a prototype declares a composite. */
umbra_status umbra_parse_function(umbra_unit *unit, umbra_signature *out);

/* Applies the `///` lines from `first` up to `end` to a signature that has its parameters. */
umbra_status umbra_parse_doc(const umbra_unit *unit, const umbra_token *first,
                             const umbra_token *end, umbra_signature *signature);

/* tags.c: applies one `///` line that starts with a tag other than @param and @example. `*is_tag`
 * is false if the word after the @ is not a tag, and so is help text. */
umbra_status umbra_parse_tag(const umbra_unit *unit, const char *line, umbra_signature *signature,
                             bool *is_tag);

/* constants.c: fills in `unit->constants` from the @constant lines in any of its files. */
umbra_status umbra_parse_constants(umbra_unit *unit);

/* Reads a word that must be the name of one of the signature's parameters. */
umbra_status umbra_read_parameter_name(umbra_signature *signature, const char **at,
                                       umbra_parameter **out);

/* Returns false if `type` is not a scalar, a vector or a square matrix. */
bool umbra_parse_numeric_type(const char *type, umbra_layout *out);

/* Copies a name without one trailing underscore, unless it would then be one of `reserved`. */
const char *umbra_public_name(umbra_arena *arena, const char *name, size_t length,
                              const char *const *reserved);

/* A parameter that is required, and has no range. */
umbra_parameter umbra_new_parameter(const char *name, const char *type, umbra_parameter_kind kind);

/* Completes `info` from the parameters and the files that the units were read from. */
umbra_status umbra_publish(umbra_signature *signature, const umbra_unit *units, size_t unit_count);

/* controls.c: guesses the parameter's role, slider range and step, where its comment gave none. */
void umbra_guess_controls(umbra_param *param);

#endif
