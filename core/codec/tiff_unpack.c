/* libtiff gives samples of whole bytes in this machine's byte order, and others as a stream of bits
 * with the most significant first. */
#include "codec/tiff_pixels.h"

#ifdef UMBRA_WITH_TIFF

#include "base/format.h"

#include <math.h>
#include <string.h>

bool umbra_tiff_can_unpack(const umbra_tiff_pixels *pixels)
{
    uint32_t bits = pixels->bits;
    if (pixels->sample_format == SAMPLEFORMAT_IEEEFP)
        return bits == 16 || bits == 24 || bits == 32 || bits == 64;
    if (pixels->sample_format != SAMPLEFORMAT_UINT && pixels->sample_format != SAMPLEFORMAT_INT)
        return false;
    return (bits >= (pixels->sample_format == SAMPLEFORMAT_INT ? 2 : 1) && bits <= 32) ||
           bits == 64;
}

/* Like the rest of umbra, this assumes a little-endian machine. */
static inline uint64_t bits_at(const uint8_t *row, size_t index, uint32_t bits)
{
    uint64_t value = 0;
    if (bits % 8 == 0) {
        for (uint32_t i = 0; i < bits / 8; i++)
            value |= (uint64_t)row[index * (bits / 8) + i] << 8 * i;
        return value;
    }
    uint64_t start = (uint64_t)index * bits, end = start + bits;
    for (uint64_t at = start / 8; 8 * at < end; at++)
        value = value << 8 | row[at];
    return value >> (-end % 8) & ((UINT64_C(1) << bits) - 1);
}

/* Photoshop's floats of 24 bits have a sign, 7 bits of exponent and 16 of fraction. */
static float from_24_bits(uint32_t value)
{
    int exponent = (int)(value >> 16 & 0x7f);
    float fraction = (float)(value & 0xffff) / 0x10000;
    float size = exponent == 0x7f ? (fraction ? NAN : INFINITY)
                 : exponent       ? ldexpf(1 + fraction, exponent - 63)
                                  : ldexpf(fraction, -62);
    return value >> 23 ? -size : size;
}

static float float_of(uint64_t value, uint32_t bits)
{
    union {
        uint64_t whole;
        float single;
        double wide;
    } number = {value};
    float rgba[4];
    switch (bits) {
    case 16: umbra_format_unpack(UMBRA_R16F, &number, rgba); return rgba[0];
    case 24: return from_24_bits((uint32_t)value);
    case 32: return number.single;
    default: return (float)number.wide;
    }
}

/* Integers are normalised as a GPU does it: unsigned ones to 0..1, and signed ones to -1..1. */
static void unpack_to_floats(const umbra_tiff_pixels *pixels, umbra_tiff_run run, float *to)
{
    uint32_t bits = pixels->bits;
    bool is_signed = pixels->sample_format == SAMPLEFORMAT_INT;
    uint64_t all_ones = UINT64_MAX >> (64 - bits), largest = all_ones >> is_signed;
    for (size_t x = 0; x < run.count; x++, to += pixels->channels) {
        uint64_t value = bits_at(run.row, run.first + x * run.step, bits);
        if (pixels->sample_format == SAMPLEFORMAT_IEEEFP)
            *to = float_of(value, bits);
        else
            *to = (float)((value > largest ? -(double)(all_ones - value + 1) : (double)value) /
                          (double)largest);
    }
}

static inline void unpack_to_integers(umbra_tiff_run run, uint32_t bits, uint32_t depth,
                                      bool is_index, size_t channels, void *to)
{
    uint32_t largest = (1u << bits) - 1, white = is_index ? largest : (1u << depth) - 1;
    for (size_t x = 0; x < run.count; x++) {
        uint32_t value = (uint32_t)bits_at(run.row, run.first + x * run.step, bits);
        value = white == largest ? value : (value * white + largest / 2) / largest;
        if (depth == 8)
            ((uint8_t *)to)[x * channels] = (uint8_t)value;
        else
            ((uint16_t *)to)[x * channels] = (uint16_t)value;
    }
}

void umbra_tiff_unpack(const umbra_tiff_pixels *pixels, umbra_tiff_run run, uint32_t channel,
                       void *to)
{
    bool is_index = pixels->palette && channel == 0;
    to = (uint8_t *)to + channel * (pixels->depth / 8);
    /* Constant sizes let the compiler make a tight loop of each common case. */
    if (pixels->depth == 32)
        unpack_to_floats(pixels, run, to);
    else if (pixels->bits == 8)
        unpack_to_integers(run, 8, 8, false, pixels->channels, to);
    else if (pixels->bits == 16)
        unpack_to_integers(run, 16, 16, false, pixels->channels, to);
    else if (pixels->bits == 1 && !is_index)
        unpack_to_integers(run, 1, 8, false, pixels->channels, to);
    else
        unpack_to_integers(run, pixels->bits, pixels->depth, is_index, pixels->channels, to);
}

#endif
