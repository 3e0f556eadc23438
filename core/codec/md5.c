#include "codec/md5.h"

#include "codec/stream.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 64, STEPS = 64, LENGTH_BYTES = 8 };

static void add_block(uint32_t state[4], const uint32_t sines[STEPS], const uint8_t *block)
{
    static const int shifts[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (size_t i = 0; i < STEPS; i++) {
        const uint32_t mixes[] = {(b & c) | (~b & d), (b & d) | (c & ~d), b ^ c ^ d, c ^ (b | ~d)};
        const size_t words[] = {i, 5 * i + 1, 3 * i + 5, 7 * i}, round = i / 16;
        uint32_t sum =
            a + mixes[round] + sines[i] + umbra_little_endian(block + 4 * (words[round] % 16), 4);
        int shift = shifts[round][i % 4];
        a = d;
        d = c;
        c = b;
        b += sum << shift | sum >> (32 - shift);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

void umbra_md5(const void *bytes, size_t length, char out[UMBRA_MD5_DIGITS + 1])
{
    uint32_t state[4] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476}, sines[STEPS];
    for (int i = 0; i < STEPS; i++)
        sines[i] = (uint32_t)(fabs(sin(i + 1)) * 0x1p32);
    size_t left = length % BLOCK_BYTES;
    for (size_t at = 0; at < length - left; at += BLOCK_BYTES)
        add_block(state, sines, (const uint8_t *)bytes + at);

    /* The last bytes are followed by a 1 bit, by zeros, and by the length in bits. */
    uint8_t tail[2 * BLOCK_BYTES] = {0};
    size_t tail_bytes = left < BLOCK_BYTES - LENGTH_BYTES ? BLOCK_BYTES : sizeof tail;
    memcpy(tail, (const uint8_t *)bytes + length - left, left);
    tail[left] = 0x80;
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        tail[tail_bytes - LENGTH_BYTES + i] = (uint8_t)((uint64_t)length * 8 >> 8 * i);
    for (size_t at = 0; at < tail_bytes; at += BLOCK_BYTES)
        add_block(state, sines, tail + at);
    for (size_t i = 0; i < UMBRA_MD5_DIGITS / 2; i++)
        snprintf(out + 2 * i, 3, "%02X", (unsigned)(state[i / 4] >> 8 * (i % 4) & 0xff));
}
