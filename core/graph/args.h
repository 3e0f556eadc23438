/* Checks arguments, and packs their numbers in the layout that a shader reads. Each error names the
 * argument, what was expected and what was given. */
#ifndef UMBRA_GRAPH_ARGS_H
#define UMBRA_GRAPH_ARGS_H

#include "base/array.h"
#include "base/signature.h"

/* Sets the error "'name' must be <expected>, got <arg>". */
void umbra_set_mismatch(const char *name, const umbra_arg *arg, const char *expected, ...)
    UMBRA_PRINTF(3);
#define UMBRA_MISMATCH(...) (umbra_set_mismatch(__VA_ARGS__), UMBRA_ERROR_ARGUMENT)

/* Checks a constant argument's type and range. Unless `out` is NULL, it also writes the numbers
 * there, in the parameter's layout. */
umbra_status umbra_pack(const umbra_parameter *param, const umbra_arg *arg, void *out);

/* Reads a vector of `rows` floats. A single number widens to (v, v, v, 1), and a missing alpha is
 * 1. `param` supplies the allowed range, or is NULL. */
umbra_status umbra_read_vector(const umbra_parameter *param, const char *name, const umbra_arg *arg,
                               uint32_t rows, float *out);

/* The number of channels that a constant was written with, or 0 if it is not a number, a list or a
 * colour. */
size_t umbra_count_channels(const umbra_arg *arg);

static inline bool umbra_is_sequence(const umbra_arg *arg)
{
    return arg->type == UMBRA_ARG_NUMBERS ||
           (arg->type == UMBRA_ARG_ITEMS && !(arg->count && arg->as.items[0].name));
}

static inline umbra_arg umbra_item_of(const umbra_arg *sequence, size_t index)
{
    return sequence->type == UMBRA_ARG_ITEMS ? sequence->as.items[index]
                                             : UMBRA_NUMBER(NULL, sequence->as.numbers[index]);
}

/* Describes a list of `least` to `most` integers, each in [min, max]. umbra_read_whole reads such a
 * list, and leaves the rest of `out` unchanged. */
typedef struct umbra_whole_range {
    size_t least, most;
    double min, max;
} umbra_whole_range;

umbra_status umbra_read_whole(const umbra_arg *arg, umbra_whole_range range, uint64_t *out);

/* Sets `*out` to the argument's index in `choices`, which ends with NULL. */
umbra_status umbra_read_choice(const char *name, const umbra_arg *arg, const char *const *choices,
                               int *out);

/* Sets `found[i]` to the argument called `names[i]`, or NULL. Any other name is an error. */
umbra_status umbra_match_args(const char *const *names, const umbra_arg *args, size_t count,
                              const umbra_arg **found);

#endif
