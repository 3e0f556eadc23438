#extension GL_EXT_control_flow_attributes : require
#include "median_keys.glsl"

const int ROWS = umbra_tile_size.y / int(gl_WorkGroupSize.y);

// The key of rank `rank`, counted from 0, among two sorted lists. It is the least key that can end a prefix of that
// many keys.
ivec4 pick(ivec4 a[10], int a_count, ivec4 b[10], int b_count, int rank) {
    ivec4 least = min(rank < a_count ? a[min(rank, 9)] : ivec4(0x7fffffff), rank < b_count ? b[min(rank, 9)] : ivec4(0x7fffffff));
    // lavapipe unrolls a loop only if those within it have a fixed length.
    [[unroll]] for (int i = 0; i < 10; i++)
        if (i >= rank - b_count && i < min(rank, a_count))
            least = min(least, max(a[i], b[rank - 1 - i]));
    return least;
}

void sort_row(Image src, ivec2 centre, out ivec4 keys[10]) {
    [[unroll]] for (int count = 0; count < 5; count++) {
        keys[count] = key_at(src, centre + ivec2(count - 2, 0));
        [[unroll]] for (int i = 4; i > 0; i--) {
            if (i <= count) {
                ivec4 low = min(keys[i - 1], keys[i]);
                keys[i] = max(keys[i - 1], keys[i]);
                keys[i - 1] = low;
            }
        }
    }
}

/// A thread walks down a column, two pixels in each iteration. Their windows share four rows, and of those 20 keys only
/// the middle six can be a median.
/// @componentwise
/// @takes edge, alpha
/// @workgroup max(32, umbra_row_threads)
/// @pixels 1, 16
void median_of_25(Image src) {
    ivec2 first = umbra_thread * ivec2(1, ROWS);
    if (any(greaterThanEqual(first, umbra_end)))
        return;
    ivec4 top[10], next_top[10], upper_pair[10], lower_pair[10], newest[10], bottom[10], middle[10];
    sort_row(src, first - ivec2(0, 3), bottom);
    for (int y = -4; y < ROWS; y += 2) {
        sort_row(src, first + ivec2(0, y + 2), newest);
        [[unroll]] for (int rank = 0; rank < 10; rank++)
            lower_pair[rank] = pick(bottom, 5, newest, 5, rank);
        sort_row(src, first + ivec2(0, y + 3), bottom);
        if (y >= 0) {
            [[unroll]] for (int rank = 0; rank < 6; rank++)
                middle[rank] = pick(upper_pair, 10, lower_pair, 10, 7 + rank);
            umbra_emit(first + ivec2(0, y), pixel_of(src, pick(middle, 6, top, 5, 5)));
            umbra_emit(first + ivec2(0, y + 1), pixel_of(src, pick(middle, 6, bottom, 5, 5)));
        }
        top = next_top;
        next_top = newest;
        upper_pair = lower_pair;
    }
}
