/* Each row and each column of tiles gets a bit set of the copies that reach it. A tile's copies are
 * the intersection of its row's and its column's sets. This needs no atomics, its memory does not
 * depend on where the copies are, and it preserves their order.
 * kernels/geometry/parts/scatter_items.glsl describes the layout. */
#include "scene/instances.h"

#include "scene/copy_items.h"
#include "scene/tiles.h"

enum { ITEMS_A_ROW = 256, BITS_A_PIXEL = 96, LEAST_SIDE = 16, MOST_SUMMARIES = 1 << 21 };

typedef struct instancing {
    umbra_scene *scene;
    size_t count;
    umbra_arg size; /* the size of an image that holds one item for each copy */
    double rows;
} instancing;

void umbra_scene_begin_copy(umbra_scene *scene)
{
    scene->features |= 1u << UMBRA_USES_COPIES | 1u << UMBRA_USES_LONG_REACH;
    scene->step = 1;
}

static umbra_status read_buffer(const instancing *in, const umbra_items *items, umbra_image **out)
{
    const umbra_call *call = in->scene->call;
    UMBRA_TRY(umbra_scratch(
        call, (umbra_image_shape){ITEMS_A_ROW, (uint32_t)in->rows, .format = UMBRA_RGBA32F}, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/scatter_from_buffer.glsl"},
        UMBRA_ARGS(UMBRA_BUFFER("items", items->arg.as.buffer), UMBRA_IMAGE("dst", *out),
                   UMBRA_NUMBER("count", (double)in->count), UMBRA_NUMBER("floats", items->floats)),
        NULL);
}

static umbra_status read_list(const instancing *in, const umbra_items *items, umbra_image **out)
{
    uint32_t first;
    UMBRA_TRY(umbra_scene_pack(in->scene, NULL, in->count + 1, &first));
    for (size_t i = 0; i < in->count; i++)
        UMBRA_TRY(umbra_read_item(items, i, &in->scene->lists->items[first + i]));
    return umbra_lower_helper(in->scene->call,
                              &(umbra_helper){.path = "geometry/parts/scatter_from_list.glsl"},
                              UMBRA_ARGS(in->size, UMBRA_NUMBER("first", first),
                                         UMBRA_NUMBER("count", (double)in->count)),
                              out);
}

/* Computes two images: each copy's transform, and each copy's tint. */
static umbra_status place_copies(const instancing *in, umbra_image *out[2])
{
    umbra_arg args[UMBRA_ITEM_KINDS + 2] = {[UMBRA_ITEM_KINDS] = in->size,
                                            UMBRA_NUMBER("count", (double)in->count)};
    for (int kind = 0; kind < UMBRA_ITEM_KINDS; kind++) {
        umbra_items items = umbra_items_of(in->scene->call->node, (umbra_item_kind)kind);
        umbra_image *image;
        args[kind] = items.arg;
        if (items.is_shared)
            continue;
        UMBRA_TRY(
            (items.arg.type == UMBRA_ARG_BUFFER ? read_buffer : read_list)(in, &items, &image));
        args[kind] = UMBRA_IMAGE(items.arg.name, image);
    }
    return umbra_lower_helper(in->scene->call,
                              &(umbra_helper){.path = "geometry/parts/scatter_placings.glsl"}, args,
                              UMBRA_COUNT(args), out);
}

typedef struct binning {
    double side, across, down;
    double groups; /* the pixels that hold the bit set of one row or column */
    double parts;  /* the pixels that hold one tile's summary */
} binning;

/* Each image has at least two pixels, because a single pixel would count as a constant and need
 * other shaders. */
static binning choose_bins(const umbra_call *call, size_t count)
{
    double most = umbra_traits_of(call->node)->info.max_image_size;
    binning bins = {.groups = fmax(ceil((double)count / BITS_A_PIXEL), 1)};
    bins.parts = ceil(bins.groups / BITS_A_PIXEL);
    for (bins.side = LEAST_SIDE;; bins.side *= 2) {
        bins.across = fmax(ceil(call->width / bins.side), 2);
        bins.down = ceil(call->height / bins.side);
        if (bins.across * bins.parts <= most && bins.across + bins.down <= most &&
            bins.across * bins.down * bins.parts <= MOST_SUMMARIES)
            return bins;
    }
}

/* Estimates the loop iterations for one pixel, assuming evenly spread copies at a scale of 1. */
static double usual_iterations(const instancing *in, binning bins, double radius)
{
    const umbra_scene *scene = in->scene;
    double iterations = 1, share = pow(2 * radius / bins.side + 1, 2) / (bins.across * bins.down);
    for (size_t i = 0; i < scene->figures.count; i++)
        iterations += scene->figures.items[i].iterations;
    return bins.parts + iterations * (double)in->count * fmin(share, 1);
}

umbra_status umbra_scene_paint_copies(umbra_scene *scene, umbra_image *dst)
{
    const umbra_call *call = scene->call;
    size_t count = umbra_count_copies(call->node);
    const double size[] = {ITEMS_A_ROW, fmax(ceil((double)count / ITEMS_A_ROW), 1)};
    instancing in = {scene, count, {"size", UMBRA_ARG_NUMBERS, 2, {.numbers = size}}, size[Y]};
    binning bins = choose_bins(call, count);
    double radius = umbra_scene_radius(scene);
    double step = umbra_scene_begin(call, scene->subscenes, scene->background).step;
    umbra_image *items[UMBRA_MAX_RESULTS], *strips, *summaries, *painted;
    uint32_t table;
    UMBRA_TRY(place_copies(&in, items));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/scatter_strips.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("placings", items[0]), UMBRA_NUMBER("side", bins.side),
                   UMBRA_NUMBERS("tiles", bins.across, bins.down), UMBRA_NUMBER("radius", radius),
                   UMBRA_NUMBER("margin", 2 * step),
                   UMBRA_BOOLEAN("is_open", call->position != NULL),
                   UMBRA_NUMBERS("size", bins.groups, bins.across + bins.down)),
        &strips));
    umbra_arg tiles = UMBRA_NUMBERS("tiles", bins.across, bins.down, bins.parts);
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "geometry/parts/scatter_tiles.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("strips", strips), tiles,
                                      UMBRA_NUMBERS("size", bins.across * bins.parts, bins.down)),
                           &summaries));
    UMBRA_TRY(umbra_scene_pack_one_tile(scene, &table));
    UMBRA_TRY(umbra_scene_pass(
        scene, "scene_copies",
        UMBRA_ARGS(scene->background, umbra_dst_arg(dst), tiles, UMBRA_NUMBER("table", table),
                   UMBRA_NUMBERS("bins", 1 / bins.side, radius), UMBRA_IMAGE("placings", items[0]),
                   UMBRA_IMAGE("tints", items[1]), UMBRA_IMAGE("strips", strips),
                   UMBRA_IMAGE("summaries", summaries)),
        usual_iterations(&in, bins, radius), &painted));
    scene->background = UMBRA_IMAGE("background", painted);
    return UMBRA_OK;
}
