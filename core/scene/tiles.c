#include "scene/tiles.h"

enum { LEAST_SIDE = 16, TILES_A_FIGURE = 32, ENTRIES_A_FIGURE = 16, MOST_ENTRIES = 1 << 23 };

typedef struct tile {
    uint32_t next; /* first a count of its entries, then where the next one goes */
    uint32_t iterations, last_paint;
} tile;

/* The tiles at the grid's border extend outwards without limit. */
typedef struct grid {
    const umbra_figure *figures;
    size_t count;
    umbra_point corner;
    double side;
    uint32_t across, down;
    size_t entries;
    tile *tiles;
} grid;

typedef struct span {
    uint32_t left, top, right, bottom;
} span;

static uint32_t tile_along(double place, double corner, double side, uint32_t count)
{
    double tiles = (place - corner) / side;
    return tiles < 1 ? 0 : tiles >= count ? count - 1 : (uint32_t)tiles;
}

static span span_of(const grid *in, umbra_box box)
{
    return (span){tile_along(box.low.x, in->corner.x, in->side, in->across),
                  tile_along(box.low.y, in->corner.y, in->side, in->down),
                  tile_along(box.high.x, in->corner.x, in->side, in->across),
                  tile_along(box.high.y, in->corner.y, in->side, in->down)};
}

/* The area to divide into tiles. It is the frame, unless the scene is evaluated at other positions.
 * Then it bounds the figures' centres, so that one huge figure does not make every tile huge. */
static umbra_box area_of(const umbra_scene *scene, const grid *in)
{
    umbra_box area = {{0, 0}, {scene->call->width - 1, scene->call->height - 1}};
    for (size_t i = 0; scene->call->position && i < in->count; i++) {
        umbra_point centre = umbra_between(in->figures[i].box.low, in->figures[i].box.high, 0.5);
        area = umbra_box_join(i ? area : UMBRA_EMPTY_BOX, (umbra_box){centre, centre});
    }
    return area;
}

/* Chooses the smallest tiles whose binning takes the CPU no longer than building the figures
 * did. */
static void choose_tiles(const umbra_scene *scene, grid *in)
{
    umbra_box area = area_of(scene, in);
    size_t most_entries = UMBRA_MIN(ENTRIES_A_FIGURE * (in->count + 1024), MOST_ENTRIES);
    in->corner = (umbra_point){(float)area.low.x, (float)area.low.y};
    for (in->side = exp2(round(log2(LEAST_SIDE * fmax(scene->step, 1e-9))));; in->side *= 2) {
        double across = floor((area.high.x - area.low.x) / in->side) + 1,
               down = floor((area.high.y - area.low.y) / in->side) + 1;
        if (across * down > fmin(TILES_A_FIGURE * ((double)in->count + 1), MOST_ENTRIES / 2.0))
            continue;
        in->across = (uint32_t)across;
        in->down = (uint32_t)down;
        in->entries = 0;
        for (size_t i = 0; i < in->count; i++) {
            span over = span_of(in, in->figures[i].box);
            in->entries += (size_t)(over.right - over.left + 1) * (over.bottom - over.top + 1);
        }
        if (in->entries <= UMBRA_MAX(most_entries, in->count))
            return;
    }
}

/* Returns the loop iterations of the most expensive tile, and sets the mean over all tiles. */
static uint32_t count_entries(grid *in, double *mean_iterations)
{
    uint32_t most = 0;
    for (size_t i = 0; i < in->count; i++) {
        span over = span_of(in, in->figures[i].box);
        for (size_t y = over.top; y <= over.bottom; y++) {
            for (size_t x = over.left; x <= over.right; x++) {
                tile *here = &in->tiles[y * in->across + x];
                here->next++;
                here->iterations += in->figures[i].iterations;
                most = UMBRA_MAX(most, here->iterations);
                *mean_iterations += in->figures[i].iterations;
            }
        }
    }
    *mean_iterations /= (double)in->across * in->down;
    return most;
}

static void write_table(const grid *in, float *table)
{
    size_t tile_count = (size_t)in->across * in->down;
    uint32_t end = (uint32_t)tile_count + 1;
    for (size_t i = 0; i < tile_count; i++) {
        table[i] = (float)end;
        end += in->tiles[i].next;
        in->tiles[i] = (tile){.next = (uint32_t)table[i], .last_paint = UMBRA_NONE};
    }
    table[tile_count] = (float)end;
    for (const umbra_figure *figure = in->figures; figure < in->figures + in->count; figure++) {
        span over = span_of(in, figure->box);
        for (size_t y = over.top; y <= over.bottom; y++) {
            for (size_t x = over.left; x <= over.right; x++) {
                tile *here = &in->tiles[y * in->across + x];
                if (here->last_paint == figure->paint)
                    table[here->next - 1] *= -1;
                table[here->next++] = -(float)figure->at;
                here->last_paint = figure->paint;
            }
        }
    }
}

static umbra_status pack_table(umbra_scene *scene, const grid *in, uint32_t *out)
{
    UMBRA_TRY(umbra_scene_pack(
        scene, NULL, umbra_divide_up((size_t)in->across * in->down + 1 + in->entries, 4), out));
    write_table(in, (float *)(scene->lists->items + *out));
    return UMBRA_OK;
}

umbra_status umbra_scene_pack_one_tile(umbra_scene *scene, uint32_t *out)
{
    size_t count = scene->figures.count;
    tile all = {.next = (uint32_t)count};
    grid in = {scene->figures.items, count,        .side = 1, .across = 1, .down = 1,
               .entries = count,     .tiles = &all};
    return pack_table(scene, &in, out);
}

static umbra_status paint_tiles(umbra_scene *scene, const grid *in, double iterations,
                                umbra_image *dst)
{
    uint32_t table;
    umbra_image *painted;
    umbra_box all = {{0, 0}, {0, 0}};
    for (size_t i = 0; i < in->count; i++)
        all = umbra_box_join(i ? all : UMBRA_EMPTY_BOX, in->figures[i].box);
    UMBRA_TRY(pack_table(scene, in, &table));
    UMBRA_TRY(umbra_scene_pass(
        scene, "scene_paint",
        UMBRA_ARGS(scene->background, umbra_dst_arg(dst), UMBRA_NUMBER("table", table),
                   UMBRA_NUMBERS("bounds", all.low.x, all.low.y, all.high.x, all.high.y),
                   UMBRA_NUMBERS("grid", in->corner.x, in->corner.y, 1 / in->side),
                   UMBRA_NUMBERS("tiles", in->across, in->down)),
        iterations, &painted));
    scene->background = UMBRA_IMAGE("background", painted);
    return UMBRA_OK;
}

/* The index of a figure near the middle that starts a new paint, or 0 if all figures share one
 * paint. */
static size_t middle_paint(const umbra_figure *figures, size_t count)
{
    size_t middle = count / 2;
    while (middle < count && figures[middle].paint == figures[0].paint)
        middle++;
    while (middle < count && figures[middle].paint == figures[middle - 1].paint)
        middle--;
    return middle < count ? middle : 0;
}

/* If a tile needs more loop iterations than the device allows a thread, the figures are split over
 * several passes. */
static umbra_status paint_some(umbra_scene *scene, const umbra_figure *figures, size_t count,
                               umbra_image *dst)
{
    grid in = {.figures = figures, .count = count};
    choose_tiles(scene, &in);
    in.tiles = calloc((size_t)in.across * in.down, sizeof *in.tiles);
    if (!in.tiles)
        return UMBRA_NO_MEMORY();
    double iterations = 0;
    bool is_crowded =
        count_entries(&in, &iterations) > umbra_costs_of(scene->call->node)->loop_budget / 2;
    size_t middle = is_crowded ? middle_paint(figures, count) : 0;
    umbra_status status = middle ? UMBRA_OK : paint_tiles(scene, &in, iterations, dst);
    free(in.tiles);
    if (!middle)
        return status;
    UMBRA_TRY(paint_some(scene, figures, middle, NULL));
    return paint_some(scene, figures + middle, count - middle, dst);
}

/* The number of passes in a scene depends on its numbers. So in a general plan every pass reads and
 * writes a plain image, and the first and last use the same shader as the rest. */
static umbra_status paint_between_copies(umbra_scene *scene, umbra_image *dst)
{
    umbra_call unmoved = *scene->call;
    unmoved.position = NULL;
    if (scene->background.type != UMBRA_ARG_IMAGE) {
        umbra_image *canvas;
        scene->background.name = "color";
        UMBRA_TRY(umbra_lower_helper(
            &unmoved, &(umbra_helper){.path = "generate/solid.glsl", .is_evaluated = true},
            UMBRA_ARGS(scene->background, UMBRA_NUMBERS("size", unmoved.width, unmoved.height)),
            &canvas));
        scene->background = UMBRA_IMAGE("background", canvas);
    }
    UMBRA_TRY(paint_some(scene, scene->figures.items, scene->figures.count, NULL));
    return dst ? umbra_assign(&unmoved, dst, &scene->background.as.image) : UMBRA_OK;
}

umbra_status umbra_scene_paint(umbra_scene *scene, umbra_image *dst)
{
    UMBRA_TRY(umbra_is_general(scene->call)
                  ? paint_between_copies(scene, dst)
                  : paint_some(scene, scene->figures.items, scene->figures.count, dst));
    scene->figures.count = scene->image_count = 0;
    return UMBRA_OK;
}
