/* Rotating and mirroring a picture according to its EXIF orientation. */
#include "base/array.h"
#include "codec/decode.h"
#include "codec/parallel.h"

#include <string.h>

/* The copy works in tiles, so that the source rows of a transpose stay in the cache. */
enum { TILE = 32 };

/* Upright pixel (x, y) is stored at corner + x * across + y * down. */
typedef struct mapping {
    const uint8_t *corner;
    ptrdiff_t across, down;
    const umbra_pixels *to;
} mapping;

static inline void copy_strip(const mapping *how, umbra_strip strip, size_t pixel_bytes)
{
    ptrdiff_t width = how->to->width;
    for (ptrdiff_t left = 0; left < width; left += TILE) {
        for (ptrdiff_t y = strip.top; y < strip.bottom; y++) {
            uint8_t *row = (uint8_t *)how->to->data + y * width * pixel_bytes;
            for (ptrdiff_t x = left; x < UMBRA_MIN(left + TILE, width); x++)
                memcpy(row + x * pixel_bytes, how->corner + (x * how->across + y * how->down),
                       pixel_bytes);
        }
    }
}

static void orient_strip(umbra_strip strip, void *user)
{
    const mapping *how = user;
    for (uint32_t top = strip.top; top < strip.bottom; top += TILE) {
        umbra_strip band = {.top = top, .bottom = UMBRA_MIN(top + TILE, strip.bottom)};
        /* A constant size makes each copy one move. */
        if (how->to->format == UMBRA_RGBA8)
            copy_strip(how, band, 4);
        else
            copy_strip(how, band, umbra_format_pixel_bytes(how->to->format));
    }
}

void umbra_apply_orientation(const umbra_pixels *from, int orientation, const umbra_pixels *to)
{
    static const struct {
        bool from_right, from_bottom;
    } starts[] = {
        [2] = {1, 0}, [3] = {1, 1}, [4] = {0, 1}, [6] = {0, 1}, [7] = {1, 1}, [8] = {1, 0}};
    ptrdiff_t pixel = (ptrdiff_t)umbra_format_pixel_bytes(from->format), row = pixel * from->width;
    const uint8_t *corner = from->data;
    if (starts[orientation].from_right) {
        corner += row - pixel;
        pixel = -pixel;
    }
    if (starts[orientation].from_bottom) {
        corner += row * (from->height - 1);
        row = -row;
    }
    mapping how = orientation >= UMBRA_FIRST_TRANSPOSED ? (mapping){corner, row, pixel, to}
                                                        : (mapping){corner, pixel, row, to};
    umbra_for_each_strip(to, TILE, orient_strip, &how);
}
