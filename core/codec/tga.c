/* Reading TGA. */
#include "codec/decode.h"
#include "codec/encode.h"

#include <string.h>

/* Byte offsets in the header. */
enum { ID_BYTES, HAS_PALETTE, TYPE, FIRST_INDEX, INDICES = 5, ENTRY_BITS = 7, WIDTH = 12 };
enum { HEIGHT = 14, BITS = 16, FLAGS, HEADER_BYTES };

enum { INDEXED = 1, COLOR, GREY, HAS_RUNS = 8 };
enum { ALPHA_BITS = 15, RIGHT_FIRST = 16, TOP_FIRST = 32 };

static bool is_color_size(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

static bool looks_like_tga(const uint8_t *head, size_t length)
{
    if (length < HEADER_BYTES || head[HAS_PALETTE] > 1 ||
        (head[HAS_PALETTE] && !is_color_size(head[ENTRY_BITS])))
        return false;
    bool is_8_or_16_bits = head[BITS] == 8 || head[BITS] == 16;
    switch (head[TYPE] & ~HAS_RUNS) {
    case INDEXED: return head[HAS_PALETTE] && is_8_or_16_bits;
    case COLOR: return is_color_size(head[BITS]);
    case GREY: return is_8_or_16_bits;
    default: return false;
    }
}

static umbra_status open_tga(umbra_decoder *file)
{
    static const int orders[] = {UMBRA_UPSIDE_DOWN, UMBRA_HALF_TURNED, UMBRA_UPRIGHT,
                                 UMBRA_MIRRORED};
    uint8_t head[HEADER_BYTES];
    UMBRA_TRY(umbra_stream_read(&file->stream, "TGA", 0, head, sizeof head));
    file->stored = (umbra_pixels){umbra_little_endian(head + WIDTH, 2),
                                  umbra_little_endian(head + HEIGHT, 2), UMBRA_RGBA8, NULL};
    file->row_order = orders[(head[FLAGS] & (RIGHT_FIRST | TOP_FIRST)) / RIGHT_FIRST];
    return UMBRA_OK;
}

/* Writers disagree on what the top bit of a 16-bit colour means, so it is ignored. */
static void read_color(const uint8_t *from, int bits, uint8_t to[4])
{
    uint32_t packed = umbra_little_endian(from, 2);
    for (int i = 0; i < 3; i++)
        to[i] = bits > 16 ? from[2 - i] : (uint8_t)((packed >> (10 - 5 * i) & 31) * 255 / 31);
    to[3] = bits == 32 ? from[3] : 255;
}

static umbra_status read_pixel(const uint8_t *head, const uint8_t *palette, umbra_cursor *in,
                               uint8_t to[4])
{
    int bytes = (head[BITS] + 7) / 8, type = head[TYPE] & ~HAS_RUNS;
    const uint8_t *from = umbra_take(in, (uint64_t)bytes);
    if (!from)
        return UMBRA_TRUNCATED("TGA");
    if (type == GREY) {
        memcpy(to, (uint8_t[]){*from, *from, *from, bytes == 2 ? from[1] : 255}, 4);
    } else if (type == COLOR) {
        read_color(from, head[BITS], to);
    } else {
        size_t index =
            umbra_little_endian(from, bytes) - umbra_little_endian(head + FIRST_INDEX, 2);
        if (index >= umbra_little_endian(head + INDICES, 2))
            return UMBRA_BAD_FILE("the TGA is damaged (a pixel is not in its palette)");
        read_color(palette + index * ((head[ENTRY_BITS] + 7) / 8), head[ENTRY_BITS], to);
    }
    return UMBRA_OK;
}

static umbra_status read_tga(umbra_decoder *file, const umbra_pixels *rows)
{
    umbra_cursor in;
    UMBRA_TRY(umbra_decoder_cursor(file, &in));
    const uint8_t *head = in.bytes;
    in.at = HEADER_BYTES + head[ID_BYTES];
    const uint8_t *palette =
        umbra_take(&in, (uint64_t)head[HAS_PALETTE] * umbra_little_endian(head + INDICES, 2) *
                            ((head[ENTRY_BITS] + 7) / 8));
    for (uint8_t *to = rows->data, *end = umbra_row(rows, rows->height); to < end;) {
        uint32_t packet = head[TYPE] & HAS_RUNS ? umbra_take_little(&in, 1) : 127;
        for (uint32_t i = 0; i <= (packet & 127) && to < end; i++, to += 4) {
            if (i > 0 && packet & 128)
                memcpy(to, to - 4, 4);
            else
                UMBRA_TRY(read_pixel(head, palette, &in, to));
        }
    }
    if (!(head[FLAGS] & ALPHA_BITS))
        umbra_fill_unused_alpha(rows);
    return UMBRA_OK;
}

const umbra_codec umbra_tga = {.name = "TGA",
                               .extensions = UMBRA_LIST("tga"),
                               .guess = looks_like_tga,
                               .open = open_tga,
                               .read = read_tga,
                               .write = umbra_write_tga,
                               .depths = {8},
                               .has_alpha = true};
