#include "files/tiles.h"

#include "codec/encode.h"
#include "files/opened.h"
#include "rewrite/reductions.h"
#include "runtime/encode.h"
#include "runtime/resources.h"

/* Tiles are wide and short, because the host must hold a whole row of tiles for the encoder. */
enum { WIDEST = 4096, HIGHEST = 512, MOST_BAND_BYTES = 96 << 20 };

/* Limits for any one image on the device. Tiles shrink to get below WANTED_PIXELS, and a chain that
 * needs more than MOST_PIXELS is refused. */
enum { WANTED_PIXELS = 3 << 20, MOST_PIXELS = 1 << 26 };

umbra_status umbra_begin_after_cuts(const umbra_tiling *tiling, umbra_command_buffer **out)
{
    UMBRA_TRY(umbra_command_buffer_create(tiling->context, NULL, out));
    for (size_t i = 0; i < tiling->cut_count; i++)
        UMBRA_TRY(umbra_graph_replace(&(*out)->graph, tiling->cuts[i].node,
                                      umbra_object_retain(tiling->cuts[i].finished)));
    return UMBRA_OK;
}

/* When computing pixels, the last tile of a row is shifted left, so that all tiles have one width
 * and can share their transients. A reduction's tiles must not overlap, as it would count pixels
 * twice. */
umbra_area umbra_tile_at(const umbra_tiling *tiling, uint32_t x, uint32_t y)
{
    const uint32_t *size = tiling->size, *tile = tiling->tile;
    x = tiling->reduction ? x : UMBRA_MIN(x, size[0] - tile[0]);
    return (umbra_area){{x, y}, {UMBRA_MIN(tile[0], size[0] - x), UMBRA_MIN(tile[1], size[1] - y)}};
}

static umbra_status encode_step(const umbra_tiling *tiling, umbra_area part,
                                umbra_command_buffer *cb)
{
    umbra_node *node;
    umbra_reduction_step step = {tiling->reduction->totals,
                                 tiling->round,
                                 {part.corner[0], part.corner[1]},
                                 {part.size[0], part.size[1]},
                                 .is_first = !part.corner[0] && !part.corner[1],
                                 .is_last = part.corner[0] + part.size[0] == tiling->size[0] &&
                                            part.corner[1] + part.size[1] == tiling->size[1]};
    UMBRA_TRY(umbra_cut_step(tiling->reduction->node, step, &node));
    umbra_status status = umbra_add_node(cb, node);
    umbra_object_release(node);
    return status;
}

static umbra_status encode_crop(umbra_tiling *tiling, umbra_area part, umbra_command_buffer *cb)
{
    umbra_image *crop;
    if (umbra_image_width(tiling->pixels) != part.size[0] ||
        umbra_image_height(tiling->pixels) != part.size[1]) {
        umbra_image_release(tiling->pixels);
        UMBRA_TRY(umbra_image_create(tiling->context, part.size[0], part.size[1], tiling->format,
                                     &tiling->pixels));
    }
    UMBRA_TRY(
        umbra_built_in_recipe(tiling->context, "geometry/crop.glsl",
                              UMBRA_ARGS(UMBRA_IMAGE("src", tiling->recipe),
                                         UMBRA_NUMBERS("from", part.corner[0], part.corner[1]),
                                         UMBRA_NUMBERS("size", part.size[0], part.size[1])),
                              &crop));
    umbra_status status =
        umbra_recipe_encode(crop, cb, UMBRA_ARGS(UMBRA_IMAGE("dst", tiling->pixels)), NULL);
    umbra_image_release(crop);
    return status;
}

/* Release `*cb` even after a failure. */
static umbra_status encode_tile(umbra_tiling *tiling, umbra_area part, umbra_command_buffer **cb)
{
    UMBRA_TRY(umbra_begin_after_cuts(tiling, cb));
    return tiling->reduction ? encode_step(tiling, part, *cb) : encode_crop(tiling, part, *cb);
}

umbra_status umbra_commit_tile(umbra_tiling *tiling, umbra_area part)
{
    umbra_command_buffer *cb = NULL;
    umbra_status status = encode_tile(tiling, part, &cb);
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status;
}

/* Returns the number of pixels in the largest image that the plan makes or decodes. Returns
 * UINT64_MAX if the plan needs a whole file, or an image that is too large for the device. */
static uint64_t largest_image(const umbra_tiling *tiling, const umbra_plan *plan)
{
    uint64_t most = 0;
    for (size_t i = 0; i < plan->storages.count; i++) {
        const umbra_storage *storage = &plan->storages.items[i];
        if (umbra_is_visible(storage) || plan->windows.items[i].is_unread)
            continue;
        if ((storage->kind == UMBRA_STORAGE_SOURCE && !storage->is_window) ||
            UMBRA_MAX(storage->shape.width, storage->shape.height) >
                tiling->context->library.traits.info.max_image_size)
            return UINT64_MAX;
        most = UMBRA_MAX(most, (uint64_t)storage->shape.width * storage->shape.height);
    }
    return most;
}

static umbra_status probe(umbra_tiling *tiling, umbra_area part, uint64_t *most)
{
    umbra_command_buffer *cb = NULL;
    umbra_status status = encode_tile(tiling, part, &cb);
    if (status == UMBRA_OK)
        status = umbra_plan_graph(cb);
    if (status == UMBRA_OK)
        *most = UMBRA_MAX(*most, largest_image(tiling, &cb->lowering.recording.plan));
    umbra_command_buffer_release(cb);
    return status;
}

/* A window's size depends only on image sizes. Windows that are merged, and those that meet an
 * edge, are largest at the corners, so only the corner tiles are planned. */
static umbra_status probe_corners(umbra_tiling *tiling, uint64_t *most)
{
    uint32_t right = tiling->size[0] - tiling->tile[0],
             bottom = tiling->size[1] - UMBRA_MIN(tiling->tile[1], tiling->size[1]);
    *most = 0;
    for (int corner = 0; corner < 4; corner++)
        UMBRA_TRY(probe(
            tiling, umbra_tile_at(tiling, corner & 1 ? right : 0, corner & 2 ? bottom : 0), most));
    return UMBRA_OK;
}

/* Fails with the name of the first recipe that needs too large an image to compute even one
 * pixel. */
static umbra_status name_untileable_kernel(const umbra_tiling *tiling)
{
    umbra_tiling trial = {tiling->context, tiling->lineage, tiling->cuts,
                          .cut_count = tiling->cut_count, .recipe = tiling->recipe};
    for (size_t i = 0; i < tiling->lineage->count; i++) {
        uint64_t pixels = 0;
        trial.recipe = tiling->lineage->items[i];
        if (umbra_recipe_name(trial.recipe) &&
            probe(&trial, (umbra_area){.size = {1, 1}}, &pixels) == UMBRA_OK &&
            pixels > MOST_PIXELS)
            break;
    }
    umbra_image_release(trial.pixels);
    return UMBRA_FAIL(UMBRA_ERROR_UNSIZED,
                      "%s: it needs the whole image at once, but the image is too large: crop or "
                      "resize the image and `render` the result first",
                      umbra_node_name(trial.recipe->node));
}

static void halve(umbra_tiling *tiling)
{
    uint64_t columns = umbra_divide_up(tiling->size[0], UMBRA_MAX(tiling->tile[0] / 2, 1));
    tiling->tile[0] = (uint32_t)umbra_divide_up(tiling->size[0], columns);
    tiling->tile[1] = UMBRA_MAX(tiling->tile[1] / 2, 1);
}

/* Tile heights are powers of two, so that whole tiles make up an encoder's bands. Tiles shrink as
 * long as that saves memory. */
umbra_status umbra_choose_tile(umbra_tiling *tiling)
{
    uint32_t *tile = tiling->tile, most_side = WIDEST;
    for (size_t i = 0; i < tiling->lineage->count; i++) {
        const umbra_picture_file *file = umbra_file_of(tiling->lineage->items[i]);
        most_side =
            file && file->options.tile ? UMBRA_MIN(most_side, file->options.tile) : most_side;
    }
    size_t row_bytes =
        tiling->reduction ? 0 : tiling->size[0] * umbra_format_pixel_bytes(tiling->format);
    tile[0] = 2 * most_side;
    tile[1] = 2 * HIGHEST;
    halve(tiling);
    while (tile[1] > most_side ||
           (tile[1] > UMBRA_BAND_STEP && tile[1] * row_bytes > MOST_BAND_BYTES))
        tile[1] /= 2;
    for (uint64_t pixels, before = UINT64_MAX;; before = pixels) {
        UMBRA_TRY(probe_corners(tiling, &pixels));
        bool is_stuck =
            tile[0] * tile[1] == 1 || (pixels <= MOST_PIXELS && pixels > before / 4 * 3);
        if (pixels <= WANTED_PIXELS || is_stuck)
            return pixels <= MOST_PIXELS ? UMBRA_OK : name_untileable_kernel(tiling);
        halve(tiling);
    }
}
