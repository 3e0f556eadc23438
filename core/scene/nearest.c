#include "scene/nearest.h"

#include "outline/tree.h"

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* Sorts the figures along a Hilbert curve. The low 32 bits of each key are a figure's index. */
static void sort_by_place(const umbra_figure *figures, size_t count, uint64_t *keys)
{
    umbra_box centres = UMBRA_EMPTY_BOX;
    for (size_t i = 0; i < count; i++) {
        umbra_point centre = umbra_between(figures[i].box.low, figures[i].box.high, 0.5);
        centres = umbra_box_join(centres, (umbra_box){centre, centre});
    }
    for (size_t i = 0; i < count; i++) {
        umbra_point centre = umbra_between(figures[i].box.low, figures[i].box.high, 0.5);
        keys[i] = (uint64_t)umbra_hilbert_rank(centres, centre) << 32 | i;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
}

static umbra_status write_tree(const umbra_figure *figures, size_t count, umbra_vector *nodes)
{
    uint64_t *keys = calloc(count + 1, sizeof *keys);
    if (!keys)
        return UMBRA_NO_MEMORY();
    sort_by_place(figures, count, keys);
    float *addresses = (float *)(nodes + 2 * count);
    for (size_t i = 0; i < count; i++) {
        size_t leaf = umbra_leaf_of(i, count);
        nodes[leaf] = umbra_box_vector(figures[(uint32_t)keys[i]].box);
        addresses[leaf - count] = (float)figures[(uint32_t)keys[i]].at;
    }
    for (size_t node = count; node-- > 1;) {
        const float *a = nodes[2 * node].numbers, *b = nodes[2 * node + 1].numbers;
        nodes[node] = (umbra_vector){
            {fminf(a[0], b[0]), fminf(a[1], b[1]), fmaxf(a[2], b[2]), fmaxf(a[3], b[3])}};
    }
    free(keys);
    return UMBRA_OK;
}

umbra_status umbra_scene_measure(umbra_scene *scene, umbra_image *dst, umbra_image **out)
{
    enum { FIGURES_A_PIXEL = 8 };
    size_t count = scene->figures.count;
    uint32_t tree, iterations = 0;
    for (size_t i = 0; i < count; i++)
        iterations = UMBRA_MAX(iterations, scene->figures.items[i].iterations);
    UMBRA_TRY(umbra_scene_pack(scene, NULL, 2 * count + count / 4 + 1, &tree));
    UMBRA_TRY(write_tree(scene->figures.items, count, scene->lists->items + tree));
    return umbra_scene_pass(scene, "scene_field",
                            UMBRA_ARGS(UMBRA_NUMBER("tree", tree),
                                       UMBRA_NUMBER("count", (double)count), umbra_dst_arg(dst)),
                            FIGURES_A_PIXEL * (iterations + log2((double)count + 1)), out);
}
