/* A growable string or byte buffer. A zeroed struct is empty. Running out of memory sets `failed`
 * for good, so a writer only has to check once, at the end. */
#ifndef UMBRA_BASE_TEXT_H
#define UMBRA_BASE_TEXT_H

#include "base/error.h"

typedef struct umbra_text {
    char *bytes; /* ends with NUL once anything has been added */
    size_t length, capacity;
    bool failed;
} umbra_text;

void umbra_text_add(umbra_text *text, const void *bytes, size_t length);
void umbra_text_print(umbra_text *text, const char *format, ...) UMBRA_PRINTF(2);
void umbra_text_free(umbra_text *text);

static inline umbra_status umbra_text_status(const umbra_text *text)
{
    return text->failed ? UMBRA_NO_MEMORY() : UMBRA_OK;
}

static inline const char *umbra_text_string(const umbra_text *text)
{
    return text->bytes ? text->bytes : "";
}

/* These write and parse numbers with a decimal point, whatever locale the host has set.
 * umbra_parse_number returns the end of the number, or `text` if there is no number. */
void umbra_text_add_float(umbra_text *text, float value);
const char *umbra_parse_number(const char *text, double *out);

#endif
