/* A realtime context compiles in advance every general shader that a chain could need as its
 * numbers change. That is called a warm-up. A composite that chooses between several paths, by its
 * numbers or sizes, uses these functions to name an example of each path. Outside a warm-up they do
 * nothing. */
#ifndef UMBRA_LOWER_WARM_UP_H
#define UMBRA_LOWER_WARM_UP_H

#include "lower/lower.h"

static inline bool umbra_is_warming_up(const umbra_call *call)
{
    return umbra_recording_of(call)->plan.form == UMBRA_WARM_UP && !call->is_alternative;
}

/* Lowers the call once more, with some arguments changed. A change that has a name but no value
 * removes that argument. If the kernel refuses the new arguments, no chain can reach that case, so
 * the error is ignored. */
umbra_status umbra_warm_up(const umbra_call *call, const umbra_arg *changes, size_t count);

/* Calls umbra_warm_up with each of `values` for one argument, if the call gave that argument as a
 * constant. */
umbra_status umbra_warm_up_values(const umbra_call *call, const char *name, const double *values,
                                  size_t count);

#define UMBRA_WARM_UP_FOR(call, name, ...)                          \
    umbra_warm_up_values(call, name, (const double[]){__VA_ARGS__}, \
                         sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* Makes a `dst` argument like the call's, but of another size, for a warm-up that changes the size.
 * The argument has no value if the call has no `dst`. */
umbra_status umbra_resized_dst(const umbra_call *call, uint32_t width, uint32_t height,
                               umbra_arg *out);

#endif
