/* Returning an error status with a message. */
#ifndef UMBRA_BASE_ERROR_H
#define UMBRA_BASE_ERROR_H

#include "umbra/types.h"

#ifdef __MINGW32__
#define UMBRA_PRINTF(at) __attribute__((format(gnu_printf, (at), (at) + 1)))
#elif defined(__GNUC__)
#define UMBRA_PRINTF(at) __attribute__((format(printf, (at), (at) + 1)))
#else
#define UMBRA_PRINTF(at)
#endif

/* Sets umbra_last_error(). The previous message may be one of the arguments. Control characters are
 * escaped, so that a hostile file name cannot send commands to a terminal. */
void umbra_set_error(const char *format, ...) UMBRA_PRINTF(1);

/* This is a macro so that static analysers can see which status is returned. */
#define UMBRA_FAIL(status, ...) (umbra_set_error(__VA_ARGS__), (status))
#define UMBRA_BAD_ARGUMENT(...) UMBRA_FAIL(UMBRA_ERROR_ARGUMENT, __VA_ARGS__)
#define UMBRA_UNSUPPORTED(...) UMBRA_FAIL(UMBRA_ERROR_UNSUPPORTED, __VA_ARGS__)
#define UMBRA_NO_MEMORY() UMBRA_FAIL(UMBRA_ERROR_MEMORY, "out of host memory")

#define UMBRA_TRY(call)                     \
    do {                                    \
        umbra_status umbra_tried_ = (call); \
        if (umbra_tried_ != UMBRA_OK)       \
            return umbra_tried_;            \
    } while (0)

/* Refuses a NULL argument of a public function. */
#define UMBRA_REQUIRE(pointer)                                                 \
    do {                                                                       \
        if (!(pointer))                                                        \
            return UMBRA_BAD_ARGUMENT("%s: '%s' is NULL", __func__, #pointer); \
    } while (0)

/* Returns `status`. If it is a failure, "subject: " is put in front of the error message. */
static inline umbra_status umbra_about(const char *subject, umbra_status status)
{
    if (status != UMBRA_OK)
        umbra_set_error("%s: %s", subject, umbra_last_error());
    return status;
}

#endif
