// Every block format defines a line between two end point colours, and gives each pixel an index along it.

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;

vec4 pixels[16]; // from 0 to 255

// Returns false for a block beyond the image. A block that overhangs the image repeats its last pixels.
bool load_block(out uint index) {
    ivec2 size = textureSize(src, 0), block = ivec2(gl_GlobalInvocationID.xy);
    for (int i = 0; i < 16; i++) {
        vec4 pixel = texelFetch(src, min(4 * block + ivec2(i % 4, i / 4), size - 1), 0);
        pixels[i] = 255.0 * min(mix(vec4(0), pixel, greaterThan(pixel, vec4(0))), 1.0);
    }
    index = uint(block.y * ((size.x + 3) / 4) + block.x);
    return all(lessThan(4 * block, size));
}

const int NO_LOW_BIT = 0, OWN_LOW_BIT = 1, SHARED_LOW_BIT = 2, HIGH_LOW_BIT = 3;

struct Coding {
    ivec4 bits;  // of each channel of an end, with its low bit; 0 leaves the channel out
    int low_bit; // which the channels of an end share; "high" is always 1, as an opaque block needs
    int steps;
};

struct Line {
    ivec4 from, to; // as coded
    uvec2 steps;    // four bits a pixel
    float error;
};

vec4 used(Coding coding) {
    return vec4(greaterThan(coding.bits, ivec4(0)));
}

vec4 widen(ivec4 end, Coding coding) {
    ivec4 top = end << (8 - coding.bits);
    return vec4(top | top >> coding.bits) * used(coding);
}

// `low_bit` is -1 if it is free.
ivec4 narrow(vec4 color, Coding coding, int low_bit) {
    vec4 most = vec4((ivec4(1) << coding.bits) - 1), exact = color * most / 255.0;
    if (low_bit < 0)
        return ivec4(clamp(exact + 0.5, vec4(0), most));
    return 2 * ivec4(clamp((exact - float(low_bit)) / 2.0 + 0.5, vec4(0), floor(most / 2.0))) + low_bit;
}

float miss(vec4 color, Coding coding, int low_bit) {
    vec4 gap = widen(narrow(color, coding, low_bit), coding) - color * used(coding);
    return dot(gap, gap);
}

uint step_of(Line line, int pixel) {
    return line.steps[pixel / 8] >> 4 * (pixel % 8) & 15;
}

Line place_pixels(uint members, Coding coding, ivec4 from, ivec4 to) {
    Line line = Line(from, to, uvec2(0), 0.0);
    vec4 start = widen(from, coding), way = widen(to, coding) - start;
    float last = float(coding.steps - 1), scale = last / max(dot(way, way), 1e-6);
    for (int i = 0; i < 16; i++) {
        vec4 offset = pixels[i] * used(coding) - start;
        float step_ = clamp(round(dot(offset, way) * scale), 0.0, last);
        vec4 gap = floor(way * round(64.0 * step_ / last) / 64.0 + 0.5) - offset;
        line.error += (members >> i & 1) != 0 ? dot(gap, gap) : 0.0;
        line.steps[i / 8] |= (members >> i & 1) * uint(step_) << 4 * (i % 8);
    }
    return line;
}

Line line_between(uint members, Coding coding, vec4 from, vec4 to) {
    vec2 gains = vec2(miss(from, coding, 0) - miss(from, coding, 1), miss(to, coding, 0) - miss(to, coding, 1));
    ivec2 low = coding.low_bit == OWN_LOW_BIT      ? ivec2(greaterThan(gains, vec2(0)))
                : coding.low_bit == SHARED_LOW_BIT ? ivec2(gains.x + gains.y > 0.0)
                                                   : ivec2(coding.low_bit == HIGH_LOW_BIT ? 1 : -1);
    return place_pixels(members, coding, narrow(from, coding, low.x), narrow(to, coding, low.y));
}

// The principal axis of a scatter matrix, by repeated squaring. It is not normalised.
vec4 main_axis(mat4 scatter) {
    for (int i = 0; i < 3; i++) {
        scatter /= max(scatter[0].x + scatter[1].y + scatter[2].z + scatter[3].w, 1e-6);
        scatter *= scatter;
    }
    vec4 own = vec4(scatter[0].x, scatter[1].y, scatter[2].z, scatter[3].w);
    return own.x >= max(own.y, max(own.z, own.w)) ? scatter[0]
           : own.y >= max(own.z, own.w)           ? scatter[1]
           : own.z >= own.w                       ? scatter[2]
                                                  : scatter[3];
}

// Starts along the principal axis. It then alternates between assigning the pixels' indices and fitting the end points
// by least squares.
Line fit_line(uint members, Coding coding) {
    float count = max(float(bitCount(members)), 1.0), least = 0.0, most = 0.0;
    vec4 mean = vec4(0);
    mat4 scatter = mat4(0);
    for (int i = 0; i < 16; i++)
        mean += float(members >> i & 1) / count * pixels[i];
    for (int i = 0; i < 16; i++) {
        vec4 offset = float(members >> i & 1) * used(coding) * (pixels[i] - mean);
        scatter += outerProduct(offset, offset);
    }
    vec4 axis = main_axis(scatter);
    for (int i = 0; i < 16; i++) {
        float along = float(members >> i & 1) * dot(pixels[i] - mean, axis) / max(dot(axis, axis), 1e-12);
        least = min(least, along), most = max(most, along);
    }
    Line best;
    for (int round_ = 0; round_ < 4; round_++) {
        Line line = line_between(members, coding, mean + least * axis, mean + most * axis);
        best = round_ == 0 || line.error < best.error ? line : best;
        float sum = 0.0, squares = 0.0;
        axis = vec4(0);
        for (int i = 0; i < 16; i++) {
            float t = float(step_of(line, i)) / float(coding.steps - 1);
            sum += t, squares += t * t, axis += t * (pixels[i] - mean);
        }
        float spread = squares - sum * sum / count;
        axis = spread > 1e-4 ? axis / spread : vec4(0);
        least = -sum / count, most = 1.0 + least;
    }
    return best;
}

// The same line, with its end points swapped.
Line reversed(Line line, Coding coding) {
    return Line(line.to, line.from, uint(coding.steps - 1) * 0x11111111u - line.steps, line.error);
}
