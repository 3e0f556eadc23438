#include "figure.glsl"

// The union of the figures. It is exact everywhere, because no figure is nearer than its bounds. The figures' addresses
// follow the tree's boxes.
float to_nearest_figure(vec2 p, int tree, int count, Sources sources) {
    float nearest = FAR;
    Walk walk = Walk(min(count, 1), 1);
    while (walk.node != 0) {
        float limit = max(nearest, 0.0) * max(nearest, 0.0);
        do {
            int children = tree + 2 * walk.node;
            if (squared_gap(umbra_lists[tree + walk.node], p) > limit)
                go_on(walk);
            else if (walk.node < count)
                go_down(walk, squared_gap(umbra_lists[children + 1], p) < squared_gap(umbra_lists[children], p));
            else
                break;
        } while (walk.node != 0);
        if (walk.node != 0) {
            int figure = entry_of(tree + 2 * count, walk.node - count);
            if (!is_masked_out(figure, sources))
                nearest = min(nearest, to_figure(figure, p, sources));
            go_on(walk);
        }
    }
    return nearest;
}
