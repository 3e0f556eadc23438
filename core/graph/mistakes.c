#include "graph/mistakes.h"

#include "graph/args.h"
#include "graph/value.h"

#include <math.h>

static double greatest_number(const umbra_arg *arg)
{
    double most = arg->type == UMBRA_ARG_NUMBER ? arg->as.number : 0;
    for (size_t i = 0; umbra_is_sequence(arg) && i < arg->count; i++) {
        umbra_arg item = umbra_item_of(arg, i);
        most = fmax(most, greatest_number(&item));
    }
    return most;
}

umbra_status umbra_catch_mistake(const umbra_parameter *param, const umbra_arg *arg,
                                 const umbra_arg *source)
{
    /* A level a little above 1 may be deliberate, so only values above LEAST_CODE are refused. */
    enum { LEAST_CODE = 2, MOST_CODE = 255 };
    if (param->pair_hint && arg->type == UMBRA_ARG_NUMBER)
        return UMBRA_BAD_ARGUMENT("'%s' must be {width, height}, got the one number %g: %s",
                                  param->info.name, arg->as.number, param->pair_hint);
    if (!param->is_level || !source || source->type != UMBRA_ARG_IMAGE ||
        !(umbra_is_unit(&source->as.image->type) && source->as.image->type.range.is_certain))
        return UMBRA_OK;
    double most = greatest_number(arg);
    if (most <= LEAST_CODE || most > UINT16_MAX)
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("'%s' has %g, but the image's values run from 0 to 1: write %g / %d",
                              param->info.name, most, most,
                              most <= MOST_CODE ? MOST_CODE : UINT16_MAX);
}
