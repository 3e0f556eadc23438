/* Decoding the blocks of BC1 to BC5, and of BC7. */
#include "codec/texture.h"

#include <string.h>

typedef struct bits {
    const uint8_t *bytes;
    unsigned at;
} bits;

static unsigned take(bits *in, unsigned count)
{
    unsigned value = 0;
    for (unsigned i = 0; i < count; i++, in->at++)
        value |= (in->bytes[in->at / 8] >> in->at % 8 & 1U) << i;
    return value;
}

static unsigned widen(unsigned value, unsigned width)
{
    return value << (8 - width) | value << (8 - width) >> width;
}

/* Interpolates between two end points. Indices 0 and 1 are the end points, and those up to `last`
 * lie between them. */
static uint8_t interpolate(unsigned from, unsigned to, unsigned code, unsigned last)
{
    unsigned step = code == 0 ? 0 : code == 1 ? last : code - 1;
    return (uint8_t)((from * (last - step) + to * step + last / 2) / last);
}

static void decode_colors(const uint8_t *block, bool may_be_clear, uint8_t rgba[16][4])
{
    bits in = {block, 0};
    unsigned endpoints[2][3];
    for (int i = 0; i < 6; i++)
        endpoints[i / 3][2 - i % 3] = widen(take(&in, i % 3 == 1 ? 6 : 5), i % 3 == 1 ? 6 : 5);
    unsigned last =
        may_be_clear && umbra_little_endian(block, 2) <= umbra_little_endian(block + 2, 2) ? 2 : 3;
    for (int i = 0; i < 16; i++) {
        unsigned code = take(&in, 2);
        for (int channel = 0; channel < 4 && code <= last; channel++)
            rgba[i][channel] = channel == 3 ? 255
                                            : interpolate(endpoints[0][channel],
                                                          endpoints[1][channel], code, last);
    }
}

static void decode_channel(const uint8_t *block, int channel, uint8_t rgba[16][4])
{
    bits in = {block, 16};
    unsigned last = block[0] > block[1] ? 7 : 5;
    for (int i = 0; i < 16; i++) {
        unsigned code = take(&in, 3);
        rgba[i][channel] = code <= last ? interpolate(block[0], block[1], code, last)
                           : code == 6  ? 0
                                        : 255;
    }
}

/* BC7's partition tables: the subset of each pixel, and the anchor pixels, whose indices are stored
 * without their top bit. */
/* clang-format off */
static const uint16_t two_subsets[64] = {
    0xcccc, 0x8888, 0xeeee, 0xecc8, 0xc880, 0xfeec, 0xfec8, 0xec80, 0xc800, 0xffec, 0xfe80,
    0xe800, 0xffe8, 0xff00, 0xfff0, 0xf000, 0xf710, 0x008e, 0x7100, 0x08ce, 0x008c, 0x7310,
    0x3100, 0x8cce, 0x088c, 0x3110, 0x6666, 0x366c, 0x17e8, 0x0ff0, 0x718e, 0x399c, 0xaaaa,
    0xf0f0, 0x5a5a, 0x33cc, 0x3c3c, 0x55aa, 0x9696, 0xa55a, 0x73ce, 0x13c8, 0x324c, 0x3bdc,
    0x6996, 0xc33c, 0x9966, 0x0660, 0x0272, 0x04e4, 0x4e40, 0x2720, 0xc936, 0x936c, 0x39c6,
    0x639c, 0x9336, 0x9cc6, 0x817e, 0xe718, 0xccf0, 0x0fcc, 0x7744, 0xee22};
static const uint8_t second_anchors[64] = {
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2, 8, 2, 2, 8, 8, 15, 2,
    8, 2, 2, 8, 8, 2, 2, 15, 15, 6, 8, 2, 8, 15, 15, 2, 8, 2, 2, 2, 15, 15, 6, 6, 2, 6, 8, 15,
    15, 2, 2, 15, 15, 15, 15, 15, 2, 2, 15};
static const uint32_t three_subsets[64] = {
    0xaa685050, 0x6a5a5040, 0x5a5a4200, 0x5450a0a8, 0xa5a50000, 0xa0a05050, 0x5555a0a0,
    0x5a5a5050, 0xaa550000, 0xaa555500, 0xaaaa5500, 0x90909090, 0x94949494, 0xa4a4a4a4,
    0xa9a59450, 0x2a0a4250, 0xa5945040, 0x0a425054, 0xa5a5a500, 0x55a0a0a0, 0xa8a85454,
    0x6a6a4040, 0xa4a45000, 0x1a1a0500, 0x0050a4a4, 0xaaa59090, 0x14696914, 0x69691400,
    0xa08585a0, 0xaa821414, 0x50a4a450, 0x6a5a0200, 0xa9a58000, 0x5090a0a8, 0xa8a09050,
    0x24242424, 0x00aa5500, 0x24924924, 0x24499224, 0x50a50a50, 0x500aa550, 0xaaaa4444,
    0x66660000, 0xa5a0a5a0, 0x50a050a0, 0x69286928, 0x44aaaa44, 0x66666600, 0xaa444444,
    0x54a854a8, 0x95809580, 0x96969600, 0xa85454a8, 0x80959580, 0xaa141414, 0x96960000,
    0xaaaa1414, 0xa05050a0, 0xa0a5a5a0, 0x96000000, 0x40804080, 0xa9a8a9a8, 0xaaaaaa44,
    0x2a4a5254};
static const uint16_t third_anchors[64] = {
    0x8009, 0x0109, 0x8101, 0x8009, 0x8101, 0x8009, 0x8009, 0x8101, 0x8101, 0x8101, 0x8041,
    0x8041, 0x8041, 0x8021, 0x8009, 0x0109, 0x8009, 0x0109, 0x8101, 0x8009, 0x8009, 0x0109,
    0x8041, 0x0501, 0x0029, 0x8101, 0x0141, 0x0441, 0x8101, 0x8021, 0x8401, 0x8101, 0x8101,
    0x8009, 0x8009, 0x0421, 0x0441, 0x0501, 0x0301, 0x8401, 0x8041, 0x8009, 0x8101, 0x8021,
    0x8009, 0x8041, 0x8041, 0x8101, 0x8009, 0x8009, 0x8021, 0x8021, 0x8021, 0x8101, 0x8021,
    0x8401, 0x8021, 0x8401, 0x8101, 0xa001, 0x8009, 0x9001, 0x8009, 0x0109};
/* clang-format on */

/* A BC7 mode. `subsets` is its number of subsets, and the other fields are widths in bits. */
typedef struct mode {
    uint8_t subsets, partition, rotation, swap, color, alpha, endpoint_pbits, shared_pbits,
        index_bits[2];
} mode;

static const mode modes[] = {{3, 4, 0, 0, 4, 0, 1, 0, {3}},    {2, 6, 0, 0, 6, 0, 0, 1, {3}},
                             {3, 6, 0, 0, 5, 0, 0, 0, {2}},    {2, 6, 0, 0, 7, 0, 1, 0, {2}},
                             {1, 0, 2, 1, 5, 6, 0, 0, {2, 3}}, {1, 0, 2, 0, 7, 8, 0, 0, {2, 2}},
                             {1, 0, 0, 0, 7, 7, 1, 0, {4}},    {2, 6, 0, 0, 5, 5, 1, 0, {2}}};

static void read_endpoints(bits *in, const mode *kind, unsigned endpoints[6][4])
{
    unsigned pbits = kind->endpoint_pbits | kind->shared_pbits, pbit = 0;
    for (int channel = 0; channel < 4; channel++)
        for (int end = 0; end < 2 * kind->subsets; end++)
            endpoints[end][channel] = take(in, channel < 3 ? kind->color : kind->alpha);
    for (int end = 0; end < 2 * kind->subsets; end++) {
        pbit = kind->shared_pbits && end % 2 ? pbit : take(in, pbits);
        for (int channel = 0; channel < 4; channel++) {
            unsigned width = channel < 3 ? kind->color : kind->alpha;
            endpoints[end][channel] =
                width ? widen(endpoints[end][channel] << pbits | pbit, width + pbits) : 255;
        }
    }
}

static void decode_bc7(const uint8_t *block, uint8_t rgba[16][4])
{
    bits in = {block, 0};
    const mode *kind = modes;
    while (!take(&in, 1))
        kind++;
    unsigned partition = take(&in, kind->partition), rotation = take(&in, kind->rotation),
             swap = take(&in, kind->swap);
    unsigned anchors = kind->subsets == 3   ? third_anchors[partition]
                       : kind->subsets == 2 ? 1 | 1U << second_anchors[partition]
                                            : 1;
    unsigned endpoints[6][4] = {{0}}, weights[2][16] = {{0}};
    read_endpoints(&in, kind, endpoints);
    for (int i = 0; i < 32; i++) {
        unsigned width = kind->index_bits[i / 16], last = (1U << width) - 1;
        weights[i / 16][i % 16] =
            last ? (64 * take(&in, width - (anchors >> i % 16 & 1)) + last / 2) / last
                 : weights[0][i % 16];
    }
    for (int i = 0; i < 16; i++) {
        size_t subset = kind->subsets == 3   ? three_subsets[partition] >> 2 * i & 3
                        : kind->subsets == 2 ? two_subsets[partition] >> i & 1
                                             : 0;
        for (unsigned channel = 0; channel < 4; channel++) {
            unsigned weight = weights[(channel == 3) ^ swap][i];
            unsigned place = rotation && channel == 3  ? rotation - 1
                             : rotation == channel + 1 ? 3
                                                       : channel;
            rgba[i][place] = (uint8_t)((endpoints[2 * subset][channel] * (64 - weight) +
                                        endpoints[2 * subset + 1][channel] * weight + 32) /
                                       64);
        }
    }
}

void umbra_decode_block(int bc, const uint8_t *block, uint8_t rgba[16][4])
{
    memset(rgba, 0, sizeof(uint8_t[16][4]));
    if (bc <= 3)
        decode_colors(bc == 1 ? block : block + 8, bc == 1, rgba);
    for (int i = 0; bc == 2 && i < 16; i++)
        rgba[i][3] = (uint8_t)widen(block[i / 2] >> 4 * (i % 2) & 15, 4);
    if (bc >= 3 && bc <= 5)
        decode_channel(block, bc == 3 ? 3 : 0, rgba);
    if (bc == 5)
        decode_channel(block + 8, 1, rgba);
    /* A block with no mode is transparent black. */
    if (bc == 7 && block[0])
        decode_bc7(block, rgba);
}
