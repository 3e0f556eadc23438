// One pass of a radix sort, by a byte of the keys. A tile has EACH keys for every thread, and a stretch has TILES tiles.
/// @constant uint EACH, TILES, TYPE
/// @constant bool DESCENDING
/// @constant macro HAS_VALUES
#extension GL_EXT_control_flow_attributes : require

const uint THREADS = 128, TILE = THREADS * EACH;

layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer Keys { uint keys[]; };
// The number of keys in each stretch that have each digit. A prefix sum turns that into the number before the stretch.
layout(binding = 1) buffer Stretches { uint stretches[]; };
// That prefix sum's totals, and then for each tile and digit: the tile's count in the low bits, and the count before it
// in its stretch in the high bits.
layout(binding = 2) buffer Tiles { uvec2 totals[THREADS], tiles[]; } tally;
layout(push_constant) uniform Pass { uint count, stretch_count, shift; };

uint thread = gl_LocalInvocationIndex;

uint digit_of(uint key) {
    uint size = key & 0x7fffffffu;
    uint ordered = TYPE == 2 ? key : mix(key, -size, TYPE == 0 && key != size) ^ 0x80000000u;
    ordered = mix(DESCENDING ? ~ordered : ordered, ~0u, TYPE == 0 && size > 0x7f800000u);
    return ordered >> shift & 255;
}
