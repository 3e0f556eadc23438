#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_BYTES = 4096, ESCAPE_BYTES = sizeof "\\xff" };

static _Thread_local char message[MESSAGE_BYTES];

const char *umbra_last_error(void)
{
    return message;
}

/* Recognises the C0 control characters, and the C1 ones in their UTF-8 encoding. */
static bool is_control(const unsigned char *at)
{
    if (at[0] == '\n' || at[0] == '\t')
        return false;
    return at[0] < 0x20 || at[0] == 0x7f || (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0);
}

void umbra_set_error(const char *format, ...)
{
    unsigned char raw[MESSAGE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf((char *)raw, sizeof raw, format, values);
    va_end(values);

    size_t length = 0;
    for (const unsigned char *at = raw; *at && length + ESCAPE_BYTES < sizeof message; at++) {
        if (is_control(at)) {
            at += *at == 0xc2;
            length += (size_t)snprintf(message + length, ESCAPE_BYTES, "\\x%02x", *at);
        } else {
            message[length++] = (char)*at;
        }
    }
    message[length] = '\0';
}
