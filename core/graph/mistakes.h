/* Arguments that are valid as numbers, but that can only be a habit from another library. */
#ifndef UMBRA_GRAPH_MISTAKES_H
#define UMBRA_GRAPH_MISTAKES_H

#include "base/signature.h"

/* Fails with what was meant. `source` is the call's first argument, or NULL. */
umbra_status umbra_catch_mistake(const umbra_parameter *param, const umbra_arg *arg,
                                 const umbra_arg *source);

#endif
