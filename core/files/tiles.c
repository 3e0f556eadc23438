/* A tile is a crop of the recipe, so the plan's demand says which window of each file it needs.
 * Each is planned twice: once to learn that, and then with those windows in place. */
#include "files/tiles.h"

#include "files/feed.h"
#include "files/lineage.h"
#include "runtime/command_buffer.h"
#include "runtime/resources.h"

#include <string.h>

/* Wide and low, as whole rows wait on the host. */
enum { WIDEST = 4096, HIGHEST = 512, MOST_BAND_BYTES = 96 << 20 };

/* Of any one image on the device: what tiles are made smaller for, and what is refused. */
enum { WANTED_PIXELS = 3 << 20, MOST_PIXELS = 1 << 26 };

typedef struct input {
    umbra_feed feed;
    umbra_image *window; /* any image of the right format, until it is known */
    uint32_t corner[2];
    umbra_image *planned; /* in the command buffer at hand; NULL if it is not read there */
} input;

struct umbra_tiles {
    umbra_tiles_options options;
    umbra_context *context;
    umbra_kernel *crop;
    umbra_lineage lineage;
    uint32_t size[2], tile[2];
    UMBRA_ARRAY(input *) inputs;
    umbra_pixels band;
    umbra_text staging;
};

typedef struct area {
    uint32_t corner[2], size[2];
} area;

static umbra_status find_input(umbra_tiles *tiles, umbra_opened *file, uint32_t shrink, input **out)
{
    for (size_t i = 0; i < tiles->inputs.count; i++) {
        *out = tiles->inputs.items[i];
        if ((*out)->feed.file == file && (*out)->feed.shrink == shrink)
            return UMBRA_OK;
    }
    UMBRA_TRY(UMBRA_RESERVE(tiles->inputs, 1));
    if (!(*out = calloc(1, sizeof **out)))
        return UMBRA_NO_MEMORY();
    tiles->inputs.items[tiles->inputs.count++] = *out;
    (*out)->feed = (umbra_feed){.file = file, .shrink = shrink};
    return umbra_image_create(tiles->context, 1, 1, file->shape.format, &(*out)->window);
}

static umbra_status supply(void *user, umbra_opened *file, uint32_t shrink,
                           const umbra_call *reader, umbra_image **out)
{
    input *found;
    umbra_image *window;
    UMBRA_TRY(find_input(user, file, shrink, &found));
    if (!found->planned) {
        UMBRA_TRY(umbra_plan_stored(umbra_recording_of(reader), found->window, &window));
        UMBRA_TRY(umbra_expand_part(
            reader, &(umbra_part){.path = "parts/window.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("part", window),
                       UMBRA_NUMBERS("corner", found->corner[0], found->corner[1]),
                       UMBRA_NUMBERS("size", (double)umbra_divide_up(file->shape.width, shrink),
                                     (double)umbra_divide_up(file->shape.height, shrink))),
            &found->planned));
    }
    *out = found->planned;
    return UMBRA_OK;
}

static void set_tiler(const umbra_tiles *tiles, umbra_tiler tiler)
{
    for (size_t i = 0; i < tiles->lineage.count; i++)
        if (umbra_opened_of(tiles->lineage.items[i]))
            umbra_opened_of(tiles->lineage.items[i])->tiler = tiler;
}

static umbra_status expand_crop(umbra_tiles *tiles, umbra_image *recipe, area part,
                                umbra_image *dst, umbra_command_buffer *cb)
{
    umbra_expansion *expansion = &cb->graph.expansion;
    for (size_t i = 0; i < tiles->options.stand_in_count; i++) {
        const umbra_stand_in *each = &tiles->options.stand_ins[i];
        UMBRA_TRY(UMBRA_PUSH(expansion->calls, each->call));
        UMBRA_TRY(
            umbra_index_set(&expansion->substitutes, umbra_address_key(each->recipe), (uint32_t)i));
    }
    for (size_t i = 0; i < tiles->inputs.count; i++)
        tiles->inputs.items[i]->planned = NULL;
    UMBRA_TRY(umbra_kernel_encode(tiles->crop, cb,
                                  UMBRA_ARGS(UMBRA_IMAGE("src", recipe),
                                             UMBRA_NUMBERS("from", part.corner[0], part.corner[1]),
                                             UMBRA_NUMBERS("size", part.size[0], part.size[1]),
                                             UMBRA_IMAGE("dst", dst)),
                                  NULL));
    return umbra_graph_expand(&cb->graph);
}

/* Release `*cb` even after a failure. */
static umbra_status plan_crop(umbra_tiles *tiles, umbra_image *recipe, area part, umbra_image *dst,
                              umbra_command_buffer **cb)
{
    UMBRA_TRY(umbra_command_buffer_create(tiles->context, NULL, cb));
    set_tiler(tiles, (umbra_tiler){supply, tiles});
    umbra_status status = expand_crop(tiles, recipe, part, dst, *cb);
    set_tiler(tiles, (umbra_tiler){0});
    return status;
}

/* The pixels of the plan's largest transient; UINT64_MAX if the device cannot have it. */
static uint64_t largest_transient(const umbra_tiles *tiles, const umbra_plan *plan)
{
    uint64_t most = 0;
    for (size_t i = 0; i < plan->storages.count; i++) {
        umbra_image_shape shape = plan->storages.items[i].shape;
        if (!umbra_is_buffer_shape(shape) && UMBRA_MAX(shape.width, shape.height) >
                                                 tiles->context->library.traits.info.max_image_size)
            return UINT64_MAX;
        if (!umbra_is_visible(&plan->storages.items[i]))
            most = UMBRA_MAX(most, (uint64_t)shape.width * shape.height);
    }
    for (size_t i = 0; i < tiles->inputs.count; i++) {
        const umbra_image *planned = tiles->inputs.items[i]->planned;
        if (planned && !plan->storages.items[planned->storage].is_window)
            return UINT64_MAX;
    }
    return most;
}

static umbra_status probe(umbra_tiles *tiles, umbra_image *recipe, area part, umbra_image *dst,
                          uint64_t *pixels)
{
    umbra_command_buffer *cb = NULL;
    umbra_status status = plan_crop(tiles, recipe, part, dst, &cb);
    if (status == UMBRA_OK)
        *pixels = largest_transient(tiles, &cb->graph.expansion.recording.plan);
    umbra_command_buffer_release(cb);
    return status;
}

/* The last of a row moves left, so that all have one width, and so share their transients. */
static area tile_at(const umbra_tiles *tiles, uint32_t x, uint32_t y)
{
    return (area){{UMBRA_MIN(x, tiles->size[0] - tiles->tile[0]), y},
                  {tiles->tile[0], UMBRA_MIN(tiles->tile[1], tiles->size[1] - y)}};
}

/* Makes `*image` one of that size and format. */
static umbra_status reshape(const umbra_tiles *tiles, const uint32_t size[2], umbra_format format,
                            umbra_image **image)
{
    if (*image && (*image)->shape.width == size[0] && (*image)->shape.height == size[1])
        return UMBRA_OK;
    umbra_image_release(*image);
    return umbra_image_create(tiles->context, size[0], size[1], format, image);
}

/* Stops at the first tile that needs more than `enough`. */
static umbra_status probe_all(umbra_tiles *tiles, uint64_t enough, uint64_t *most)
{
    umbra_image *dst = NULL;
    umbra_status status = UMBRA_OK;
    *most = 0;
    for (uint32_t y = 0; y < tiles->size[1] && *most <= enough; y += tiles->tile[1]) {
        for (uint32_t x = 0; status == UMBRA_OK && x < tiles->size[0] && *most <= enough;
             x += tiles->tile[0]) {
            area part = tile_at(tiles, x, y);
            uint64_t pixels = 0;
            status = reshape(tiles, part.size, tiles->options.format, &dst);
            if (status == UMBRA_OK)
                status = probe(tiles, tiles->options.recipe, part, dst, &pixels);
            *most = UMBRA_MAX(*most, pixels);
        }
    }
    umbra_image_release(dst);
    return status;
}

/* The first recipe of which even one pixel is too much. */
static umbra_status blame(umbra_tiles *tiles)
{
    umbra_image *dot, *culprit = tiles->options.recipe;
    UMBRA_TRY(umbra_image_create(tiles->context, 1, 1, UMBRA_RGBA8, &dot));
    for (size_t i = 0; i < tiles->lineage.count; i++) {
        umbra_image *each = tiles->lineage.items[i];
        uint64_t pixels;
        if (umbra_recipe_name(each) &&
            probe(tiles, each, (area){.size = {1, 1}}, dot, &pixels) == UMBRA_OK &&
            pixels > MOST_PIXELS) {
            culprit = each;
            break;
        }
    }
    umbra_image_release(dot);
    return UMBRA_FAIL(UMBRA_ERROR_UNSIZED,
                      "%s: it needs the whole image at once, which is too large for that: crop or "
                      "resize it and `render` that first",
                      umbra_recipe_name(culprit));
}

static void halve(const umbra_tiles *tiles, uint32_t tile[2])
{
    uint64_t columns = umbra_divide_up(tiles->size[0], UMBRA_MAX(tile[0] / 2, 1));
    tile[0] = (uint32_t)umbra_divide_up(tiles->size[0], columns);
    tile[1] = UMBRA_MAX(tile[1] / 2, 1);
}

/* Heights are powers of two, so that they add up to bands. Tiles shrink while that saves memory. */
static umbra_status choose_size(umbra_tiles *tiles)
{
    uint32_t *tile = tiles->tile, most_side = WIDEST;
    for (size_t i = 0; i < tiles->lineage.count; i++) {
        const umbra_opened *file = umbra_opened_of(tiles->lineage.items[i]);
        most_side =
            file && file->options.tile ? UMBRA_MIN(most_side, file->options.tile) : most_side;
    }
    size_t row_bytes = tiles->size[0] * umbra_format_pixel_bytes(tiles->options.format);
    tile[0] = 2 * most_side;
    tile[1] = 2 * HIGHEST;
    halve(tiles, tile);
    while (tile[1] > most_side ||
           (tile[1] > UMBRA_BAND_STEP && tile[1] * row_bytes > MOST_BAND_BYTES))
        tile[1] /= 2;
    for (uint64_t pixels, before = UINT64_MAX;; before = pixels) {
        UMBRA_TRY(probe_all(tiles, WANTED_PIXELS, &pixels));
        bool is_stuck =
            tile[0] * tile[1] == 1 || (pixels <= MOST_PIXELS && pixels > before / 4 * 3);
        if (pixels > WANTED_PIXELS && is_stuck)
            UMBRA_TRY(probe_all(tiles, MOST_PIXELS, &pixels));
        if (pixels <= WANTED_PIXELS || is_stuck)
            return pixels <= MOST_PIXELS ? UMBRA_OK : blame(tiles);
        halve(tiles, tile);
    }
}

umbra_status umbra_tiles_create(const umbra_tiles_options *options, umbra_tiles **out)
{
    umbra_tiles *tiles = *out = malloc(sizeof *tiles);
    if (!tiles)
        return UMBRA_NO_MEMORY();
    umbra_image_shape shape = options->recipe->shape;
    *tiles = (umbra_tiles){.options = *options,
                           .context = options->recipe->object.context,
                           .size = {shape.width, shape.height}};
    UMBRA_TRY(umbra_kernel_open(tiles->context, "crop", &tiles->crop));
    UMBRA_TRY(umbra_trace_lineage(options->recipe, &tiles->lineage));
    return choose_size(tiles);
}

void umbra_tiles_free(umbra_tiles *tiles)
{
    if (!tiles)
        return;
    for (size_t i = 0; i < tiles->inputs.count; i++) {
        umbra_feed_close(&tiles->inputs.items[i]->feed);
        umbra_image_release(tiles->inputs.items[i]->window);
        free(tiles->inputs.items[i]);
    }
    umbra_kernel_release(tiles->crop);
    umbra_text_free(&tiles->staging);
    free((void *)tiles->inputs.items);
    free((void *)tiles->lineage.items);
    free(tiles->band.data);
    free(tiles);
}

static umbra_status fetch_windows(umbra_tiles *tiles, const umbra_plan *plan)
{
    for (size_t i = 0; i < tiles->inputs.count; i++) {
        input *each = tiles->inputs.items[i];
        if (!each->planned)
            continue;
        umbra_image_shape shape = plan->storages.items[each->planned->storage].shape;
        umbra_pixels window = {shape.width, shape.height, each->feed.file->shape.format, NULL};
        size_t bytes = window.height * umbra_row_bytes(&window);
        umbra_text *staging = &tiles->staging;
        if (bytes > staging->capacity)
            UMBRA_TRY(umbra_array_grow(&staging->bytes, &staging->capacity, bytes, 1));
        window.data = staging->bytes;
        memcpy(each->corner, plan->windows.items[each->planned->storage].corner,
               sizeof each->corner);
        UMBRA_TRY(
            umbra_about_file(each->feed.file, umbra_feed_read(&each->feed, each->corner, &window)));
        UMBRA_TRY(
            reshape(tiles, (uint32_t[]){shape.width, shape.height}, window.format, &each->window));
        UMBRA_TRY(umbra_image_write(each->window, window.data, bytes));
    }
    return UMBRA_OK;
}

static umbra_status report(const umbra_tiles *tiles, area part)
{
    double across = (double)(part.corner[0] + part.size[0]) / tiles->size[0];
    tiles->context->callbacks++;
    bool goes_on =
        !tiles->options.progress ||
        tiles->options.progress((part.corner[1] + across * part.size[1]) / tiles->size[1],
                                tiles->options.user);
    tiles->context->callbacks--;
    return goes_on ? UMBRA_OK : UMBRA_FAIL(UMBRA_ERROR_STATE, "it was stopped");
}

/* Commits a tile into `*image`, which it reuses. */
static umbra_status run_tile(umbra_tiles *tiles, area part, umbra_image **image)
{
    UMBRA_TRY(reshape(tiles, part.size, tiles->options.format, image));
    for (int round = 0; round < 2; round++) {
        umbra_command_buffer *cb = NULL;
        umbra_status status = plan_crop(tiles, tiles->options.recipe, part, *image, &cb);
        if (status == UMBRA_OK)
            status = round == 0 ? fetch_windows(tiles, &cb->graph.expansion.recording.plan)
                                : umbra_command_buffer_commit(cb);
        umbra_command_buffer_release(cb);
        UMBRA_TRY(status);
    }
    return report(tiles, part);
}

typedef umbra_status (*tile_taker)(umbra_tiles *tiles, area part, umbra_image *tile, void *user);

static umbra_status run_rows(umbra_tiles *tiles, uint32_t top, uint32_t bottom, tile_taker take,
                             void *user)
{
    umbra_image *image = NULL;
    umbra_status status = UMBRA_OK;
    for (uint32_t y = top; y < bottom; y += tiles->tile[1]) {
        for (uint32_t x = 0; status == UMBRA_OK && x < tiles->size[0]; x += tiles->tile[0]) {
            status = run_tile(tiles, tile_at(tiles, x, y), &image);
            if (status == UMBRA_OK)
                status = take(tiles, tile_at(tiles, x, y), image, user);
        }
    }
    umbra_image_release(image);
    return status;
}

static umbra_status copy_to_band(umbra_tiles *tiles, area part, umbra_image *tile, void *top)
{
    umbra_transfer whole;
    const void *data;
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_whole_image(tile, &whole));
    UMBRA_TRY(umbra_download(tiles->context, whole, &data, &holder));
    size_t step = umbra_format_pixel_bytes(tiles->band.format), length = part.size[0] * step;
    for (size_t y = 0; y < part.size[1]; y++)
        memcpy(umbra_row(&tiles->band, part.corner[1] + y - *(uint32_t *)top) +
                   part.corner[0] * step,
               (const uint8_t *)data + y * length, length);
    umbra_gpu_release(holder);
    return UMBRA_OK;
}

static umbra_status next_band(void *user, uint32_t top, umbra_pixels *band)
{
    umbra_tiles *tiles = user;
    uint32_t rows = UMBRA_MIN(UMBRA_MAX(tiles->tile[1], UMBRA_BAND_STEP), tiles->size[1] - top);
    if (!tiles->band.data) {
        tiles->band = (umbra_pixels){tiles->size[0], rows, tiles->options.format, NULL};
        UMBRA_TRY(umbra_pixels_allocate(&tiles->band));
    }
    for (size_t i = 0; top == 0 && i < tiles->inputs.count; i++)
        umbra_feed_close(&tiles->inputs.items[i]->feed);
    *band = umbra_rows_of(&tiles->band, 0, rows);
    return run_rows(tiles, top, top + rows, copy_to_band, &top);
}

umbra_picture umbra_tiles_picture(umbra_tiles *tiles)
{
    return (umbra_picture){tiles->size[0], tiles->size[1], 1, next_band, .user = tiles};
}

/* It waits, or the windows of many tiles would be in flight at once. */
static umbra_status copy_to_image(umbra_tiles *tiles, area part, umbra_image *tile, void *dst)
{
    umbra_command_buffer *cb;
    UMBRA_TRY(umbra_command_buffer_create(tiles->context, NULL, &cb));
    umbra_status status = umbra_command_buffer_copy(
        cb, UMBRA_ARGS(UMBRA_IMAGE("src", tile), UMBRA_IMAGE("dst", dst),
                       UMBRA_NUMBERS("to", part.corner[0], part.corner[1])));
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    umbra_queue *queue = &tiles->context->queue;
    return status == UMBRA_OK ? umbra_queue_wait_for_results(queue, queue->submitted) : status;
}

umbra_status umbra_tiles_render(umbra_tiles *tiles, umbra_image *dst)
{
    return run_rows(tiles, 0, tiles->size[1], copy_to_image, dst);
}
