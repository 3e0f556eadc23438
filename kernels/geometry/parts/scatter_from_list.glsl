#include "scatter_items.glsl"

/// Items that lie in the command buffer's lists, as an image of items.
vec4 scatter_from_list(int first, int count) {
    int number = int(umbra_xy.y) * ITEMS_A_ROW + int(umbra_xy.x);
    return umbra_lists[first + max(min(number, count - 1), 0)];
}
