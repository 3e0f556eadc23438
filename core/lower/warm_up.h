/* A realtime context compiles in advance every general shader that a chain's numbers could lead to.
 * A composite that takes one of several paths, by its numbers or sizes, names a case of each here.
 * In any plan but a warm-up, these functions do nothing. */
#ifndef UMBRA_LOWER_WARM_UP_H
#define UMBRA_LOWER_WARM_UP_H

#include "lower/lower.h"

static inline bool umbra_is_warming_up(const umbra_call *call)
{
    return umbra_recording_of(call)->plan.form == UMBRA_WARM_UP && !call->is_alternative;
}

/* Lowers the call once more, with some arguments changed. One that has a name and no value is left
 * out. If the kernel refuses the result, no chain can reach that case, so that is no failure. */
umbra_status umbra_warm_up(const umbra_call *call, const umbra_arg *changes, size_t count);

/* The same for each of some values of one argument, if that was given as numbers. */
umbra_status umbra_warm_up_values(const umbra_call *call, const char *name, const double *values,
                                  size_t count);

#define UMBRA_WARM_UP_FOR(call, name, ...)                          \
    umbra_warm_up_values(call, name, (const double[]){__VA_ARGS__}, \
                         sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* For a change of size: a `dst` like the call's, but of that size. It has no value if the call has
 * no `dst`. */
umbra_status umbra_resized_dst(const umbra_call *call, uint32_t width, uint32_t height,
                               umbra_arg *out);

#endif
