#include "scatter_items.glsl"

/// Converts items in the command buffer's lists to an image of items.
vec4 scatter_from_list(int first, int count) {
    int number = int(umbra_xy.y) * ITEMS_A_ROW + int(umbra_xy.x);
    return umbra_lists[first + max(min(number, count - 1), 0)];
}
