/* Detects arguments that are valid numbers, but that only make sense as a habit from another
 * library, such as a threshold of 128 for values in 0..1. */
#ifndef UMBRA_GRAPH_MISTAKES_H
#define UMBRA_GRAPH_MISTAKES_H

#include "base/signature.h"

/* Fails with a message that says what to write instead. `source` is the call's first argument, or
 * NULL. */
umbra_status umbra_catch_mistake(const umbra_parameter *param, const umbra_arg *arg,
                                 const umbra_arg *source);

#endif
