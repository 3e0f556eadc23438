// Tries five of BC7's modes: one line (6), separate colour and alpha (5), and two subsets with a line each (1, 3, 7).
#include "block_line.glsl"

layout(binding = 1) writeonly buffer Blocks { uvec4 blocks[]; };

// For each partition, a mask of the pixels in its second subset, and above that the subset's anchor pixel, whose index
// has no top bit.
const uint PARTITIONS[64] = {
    0xfccccu, 0xf8888u, 0xfeeeeu, 0xfecc8u, 0xfc880u, 0xffeecu, 0xffec8u, 0xfec80u, 0xfc800u,
    0xfffecu, 0xffe80u, 0xfe800u, 0xfffe8u, 0xfff00u, 0xffff0u, 0xff000u, 0xff710u, 0x2008eu,
    0x87100u, 0x208ceu, 0x2008cu, 0x87310u, 0x83100u, 0xf8cceu, 0x2088cu, 0x83110u, 0x26666u,
    0x2366cu, 0x817e8u, 0x80ff0u, 0x2718eu, 0x2399cu, 0xfaaaau, 0xff0f0u, 0x65a5au, 0x833ccu,
    0x23c3cu, 0x855aau, 0xf9696u, 0xfa55au, 0x273ceu, 0x813c8u, 0x2324cu, 0x23bdcu, 0x26996u,
    0xfc33cu, 0xf9966u, 0x60660u, 0x60272u, 0x204e4u, 0x64e40u, 0x82720u, 0xfc936u, 0xf936cu,
    0x239c6u, 0x2639cu, 0xf9336u, 0xf9cc6u, 0xf817eu, 0xfe718u, 0xfccf0u, 0x20fccu, 0x27744u,
    0xfee22u};

// How far some pixels lie from their best line, from their sums.
float off_line(mat4 products, vec4 sum, float count) {
    mat4 scatter = products - outerProduct(sum, sum) / count;
    vec4 axis = main_axis(scatter);
    return scatter[0].x + scatter[1].y + scatter[2].z + scatter[3].w - dot(axis, scatter * axis) / max(dot(axis, axis), 1e-12);
}

// The two most promising partitions.
ivec2 choose_partitions() {
    mat4 all_products = mat4(0);
    vec4 all_sum = vec4(0);
    vec2 least = vec2(1e30);
    ivec2 chosen = ivec2(0);
    for (int i = 1; i < 16; i++)
        all_sum += pixels[i] - pixels[0], all_products += outerProduct(pixels[i] - pixels[0], pixels[i] - pixels[0]);
    for (int number = 0; number < 64; number++) {
        mat4 products = mat4(0);
        vec4 sum = vec4(0);
        for (uint left = PARTITIONS[number] & 0xffff; left != 0; left &= left - 1) {
            vec4 offset = pixels[findLSB(left)] - pixels[0];
            sum += offset, products += outerProduct(offset, offset);
        }
        float count = float(bitCount(PARTITIONS[number] & 0xffff));
        float error = off_line(products, sum, count) + off_line(all_products - products, all_sum - sum, 16.0 - count);
        chosen = error < least.x ? ivec2(number, chosen.x) : error < least.y ? ivec2(chosen.x, number) : chosen;
        least = vec2(min(error, least.x), min(max(error, least.x), least.y));
    }
    return chosen;
}

Coding coding_of(int mode, int line, bool is_opaque) {
    return mode == 1   ? Coding(ivec4(7, 7, 7, 0), SHARED_LOW_BIT, 8)
           : mode == 3 ? Coding(ivec4(8, 8, 8, 0), OWN_LOW_BIT, 4)
           : mode == 5 ? Coding(line == 0 ? ivec4(7, 7, 7, 0) : ivec4(0, 0, 0, 8), NO_LOW_BIT, 4)
           : mode == 6 ? Coding(ivec4(8), is_opaque ? HIGH_LOW_BIT : OWN_LOW_BIT, 16)
                       : Coding(ivec4(6), OWN_LOW_BIT, 4);
}

uvec4 block = uvec4(0);
int written = 0;

void put(int value, int bits) {
    int shift = written % 32;
    ivec4 word = ivec4(0, 1, 2, 3) - written / 32;
    block |= uvec4(equal(word, ivec4(0))) * (uint(value) << shift) | uvec4(equal(word, ivec4(1))) * (uint(value) >> 1 >> (31 - shift));
    written += bits;
}

void write_block(int mode, int number, Line lines[2]) {
    bool is_split = mode != 5 && mode != 6;
    int count = mode == 6 ? 1 : 2, anchor = is_split ? int(PARTITIONS[number] >> 16) : 0;
    Coding coding = coding_of(mode, 0, false);
    int low = int(coding.low_bit != NO_LOW_BIT), step_bits = findMSB(coding.steps);
    for (int i = 0; i < count; i++)
        lines[i] = 2 * step_of(lines[i], i * anchor) < coding.steps ? lines[i] : reversed(lines[i], coding);
    put(1 << mode, mode + 1);
    put(is_split ? number : 0, is_split ? 6 : mode == 5 ? 2 : 0);
    for (int i = 0; i < 4 * count; i++) {
        int channel = i / count, bits = coding_of(mode, i % count, false).bits[channel];
        if (bits > 0) {
            put(lines[i % count].from[channel] >> low, bits - low);
            put(lines[i % count].to[channel] >> low, bits - low);
        }
    }
    for (int i = 0; i < count * low; i++)
        put(mode == 1 ? lines[i].from.r & 1 : lines[i].from.r & 1 | (lines[i].to.r & 1) << 1, mode == 1 ? 1 : 2);
    for (int i = 0; i < (mode == 5 ? 32 : 16); i++) {
        uint line = is_split ? PARTITIONS[number] >> i & 1 : i / 16;
        put(int(step_of(lines[line], i % 16)), step_bits - int(i % 16 == 0 || i == anchor));
    }
}

void main() {
    uint index;
    if (!load_block(index))
        return;
    bool is_opaque = true;
    for (int i = 0; i < 16; i++)
        is_opaque = is_opaque && pixels[i].a > 254.5;
    ivec2 partitions = choose_partitions(), best;
    Line best_lines[2], lines[2];
    float least = 1e30;
    for (int trial = 0; trial < (is_opaque ? 6 : 4); trial++) {
        int mode = trial < 2 ? 6 - trial : !is_opaque ? 7 : trial < 4 ? 1 : 3, number = partitions[trial % 2];
        float error = 0.0;
        for (int i = 0; i < (mode == 6 ? 1 : 2); i++) {
            uint members = trial < 2 ? 0xffff : (i == 0 ? ~PARTITIONS[number] : PARTITIONS[number]) & 0xffff;
            lines[i] = fit_line(members, coding_of(mode, i, is_opaque));
            error += lines[i].error;
        }
        if (error < least)
            least = error, best = ivec2(mode, number), best_lines = lines;
    }
    write_block(best.x, best.y, best_lines);
    blocks[index] = block;
}
