#include "base/text.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool make_room(umbra_text *text, size_t more)
{
    size_t wanted = text->length + more + 1;
    if (!text->failed && wanted > text->capacity)
        text->failed = umbra_array_grow(&text->bytes, &text->capacity, wanted, 1) != UMBRA_OK;
    return !text->failed;
}

void umbra_text_add(umbra_text *text, const void *bytes, size_t length)
{
    if (!make_room(text, length))
        return;
    if (length)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void umbra_text_print(umbra_text *text, const char *format, ...)
{
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    if (make_room(text, length)) {
        vsnprintf(text->bytes + text->length, length + 1, format, again);
        text->length += length;
    }
    va_end(again);
    va_end(values);
}

void umbra_text_free(umbra_text *text)
{
    free(text->bytes);
    *text = (umbra_text){0};
}

/* localeconv() would give the same answer, but it is not thread-safe. */
static char decimal_point(void)
{
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    return half[1];
}

void umbra_text_add_float(umbra_text *text, float value)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.9g", (double)value);
    char *point = strchr(digits, decimal_point());
    if (point)
        *point = '.';
    umbra_text_print(text, "%s%s", digits, strpbrk(digits, ".e") ? "" : ".0");
}

const char *umbra_parse_number(const char *text, double *out)
{
    char digits[64] = {0};
    size_t length = strspn(text, "+-.0123456789eEinf");
    memcpy(digits, text, UMBRA_MIN(length, sizeof digits - 1));
    char *point = strchr(digits, '.');
    if (point)
        *point = decimal_point();
    char *end;
    *out = strtod(digits, &end);
    return text + (end - digits);
}
