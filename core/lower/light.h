/* Light with no alpha, such as a glow, is held as a huge straight colour with a tiny alpha. A mean
 * that is weighted by alpha keeps that light, but a kernel that compares straight colours, keeps
 * alpha or has negative weights does not. Such a kernel declares @splits_light. It then runs on the
 * picture's surface and on its light separately, and the two results are added. */
#ifndef UMBRA_LOWER_LIGHT_H
#define UMBRA_LOWER_LIGHT_H

#include "lower/lower.h"

/* Whether a value of this type may hold such light. Only call this once the value is lowered. */
bool umbra_may_glow(const umbra_call *call, const umbra_type *type);

/* Replaces `*image` by its surface, which has its alpha, and gives the rest as an opaque image. */
umbra_status umbra_split_light(const umbra_call *call, umbra_image **image, umbra_image **light);

/* Calls `lower` once, or once for each of the two parts if the call needs that. */
umbra_status umbra_lower_with_light(const umbra_call *call,
                                    umbra_status (*lower)(const umbra_call *, umbra_image **),
                                    umbra_image **results);

#endif
