// BC is the format's number.
/// @constant int BC
#include "block_line.glsl"

layout(binding = 1) writeonly buffer Blocks { uvec2 blocks[]; };

// With so few bits, rounding each end point separately is seldom best. This tries their neighbours, one channel at a
// time.
Line polish(uint members, Coding coding) {
    Line best = fit_line(members, coding);
    for (int channel = 0; channel < 4; channel++) {
        ivec4 unit = ivec4(equal(ivec4(0, 1, 2, 3), ivec4(channel))), most = (ivec4(1) << coding.bits) - 1;
        Line start = best;
        for (int i = 0; i < 9 && coding.bits[channel] > 0; i++) {
            Line line = place_pixels(members, coding, clamp(start.from + (i % 3 - 1) * unit, ivec4(0), most),
                                     clamp(start.to + (i / 3 - 1) * unit, ivec4(0), most));
            best = line.error < best.error ? line : best;
        }
    }
    return best;
}

// These formats number the two ends first, and then the steps between.
uint code_of(Line line, Coding coding, int pixel) {
    uint step_ = step_of(line, pixel);
    return line.from == line.to || step_ == 0 ? 0 : step_ == coding.steps - 1 ? 1 : step_ + 1;
}

uint as_565(ivec4 end) {
    return uint(end.r << 11 | end.g << 5 | end.b);
}

// The order of a block's end points says whether it has four colours, or three and transparency.
uvec2 color_block(bool has_alpha) {
    uint shown = 0, codes = 0;
    for (int i = 0; i < 16; i++)
        shown |= !has_alpha || pixels[i].a >= 127.5 ? 1u << i : 0u;
    Coding coding = Coding(ivec4(5, 6, 5, 0), NO_LOW_BIT, shown == 0xffff ? 4 : 3);
    Line line = polish(shown, coding);
    line = as_565(line.from) > as_565(line.to) == (coding.steps == 4) ? line : reversed(line, coding);
    for (int i = 0; i < 16; i++)
        codes |= ((shown >> i & 1) == 0 ? 3 : code_of(line, coding, i)) << 2 * i;
    return uvec2(as_565(line.from) | as_565(line.to) << 16, codes);
}

// The other order of end points has six steps and exact 0 and 255, which keeps the rim of a cut-out clean.
uvec2 channel_block(int channel) {
    uint between = 0;
    for (int i = 0; i < 16; i++)
        between |= abs(pixels[i][channel] - 127.5) < 127.0 ? 1u << i : 0u;
    Coding coding = Coding(8 * ivec4(equal(ivec4(0, 1, 2, 3), ivec4(channel))), NO_LOW_BIT, between == 0xffff ? 8 : 6);
    Line line = polish(between, coding);
    line = line.from[channel] > line.to[channel] == (coding.steps == 8) ? line : reversed(line, coding);
    uvec2 codes = uvec2(0);
    for (int i = 0; i < 16; i++)
        codes[i / 8] |= ((between >> i & 1) != 0 ? code_of(line, coding, i) : pixels[i][channel] < 1.0 ? 6 : 7) << 3 * (i % 8);
    return uvec2(uint(line.from[channel] | line.to[channel] << 8) | codes.x << 16, codes.x >> 16 | codes.y << 8);
}

void main() {
    uint index;
    if (!load_block(index))
        return;
    if (BC == 1 || BC == 4) {
        blocks[index] = BC == 1 ? color_block(true) : channel_block(0);
    } else {
        blocks[2 * index] = channel_block(BC == 3 ? 3 : 0);
        blocks[2 * index + 1] = BC == 3 ? color_block(false) : channel_block(1);
    }
}
