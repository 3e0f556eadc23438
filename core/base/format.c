#include "base/format.h"

#include "base/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const umbra_format_names[] = {"rgba8", "rgba16", "rgba16f", "rgba32f",
                                          "r8",    "r32f",   NULL};
const char *const umbra_edge_names[] = {"clamp", "wrap", "mirror", "clear", NULL};
const char *const umbra_filter_names[] = {"linear", "nearest", "mipmap", NULL};

const char *umbra_format_name(umbra_format format)
{
    return (unsigned)format < UMBRA_FORMAT_COUNT ? umbra_format_names[format] : NULL;
}

umbra_status umbra_format_from_name(const char *name, umbra_format *out)
{
    UMBRA_REQUIRE(name);
    UMBRA_REQUIRE(out);
    int found;
    UMBRA_TRY(umbra_names_choose(umbra_format_names, name, "format", &found));
    *out = (umbra_format)found;
    return UMBRA_OK;
}

size_t umbra_format_pixel_bytes(umbra_format format)
{
    static const uint8_t bytes[UMBRA_FORMAT_COUNT] = {4, 8, 8, 16, 1, 4};
    return (unsigned)format < UMBRA_FORMAT_COUNT ? bytes[format] : 0;
}

static float from_half(uint16_t half)
{
    int exponent = half >> 10 & 31, fraction = half & 1023;
    float magnitude = exponent == 0    ? ldexpf((float)fraction, -24)
                      : exponent == 31 ? (fraction ? NAN : INFINITY)
                                       : ldexpf((float)(fraction + 1024), exponent - 25);
    return half >> 15 ? -magnitude : magnitude;
}

void umbra_format_unpack(umbra_format format, const void *pixel, float rgba[4])
{
    union {
        uint8_t bytes[4];
        uint16_t shorts[4];
        float floats[4];
    } stored = {.floats = {0}};
    memcpy(&stored, pixel, umbra_format_pixel_bytes(format));
    for (int i = 0; i < 4; i++) {
        switch (format) {
        case UMBRA_RGBA8: rgba[i] = (float)stored.bytes[i] / 255; break;
        case UMBRA_RGBA16: rgba[i] = (float)stored.shorts[i] / 65535; break;
        case UMBRA_RGBA16F: rgba[i] = from_half(stored.shorts[i]); break;
        case UMBRA_RGBA32F: rgba[i] = stored.floats[i]; break;
        case UMBRA_R8: rgba[i] = i < 3 ? (float)stored.bytes[0] / 255 : 1; break;
        case UMBRA_R32F: rgba[i] = i < 3 ? stored.floats[0] : 1; break;
        }
    }
}

bool umbra_parse_color(const char *text, double rgba[4])
{
    if (text[0] != '#')
        return false;
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if ((digits != 6 && digits != 8) || text[1 + digits])
        return false;
    unsigned long packed = strtoul(text + 1, NULL, 16);
    if (digits == 6)
        packed = packed << 8 | 255;
    for (int i = 0; i < 4; i++)
        rgba[i] = (double)(packed >> (24 - 8 * i) & 255) / 255;
    return true;
}
