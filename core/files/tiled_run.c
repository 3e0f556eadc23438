#include "files/tiled_run.h"

#include "files/opened.h"
#include "graph/infer.h"
#include "rewrite/reductions.h"
#include "runtime/command_buffer.h"
#include "runtime/resources.h"

#include <string.h>

typedef umbra_status (*tile_handler)(umbra_tiled_run *run, umbra_area part, void *user);

static umbra_status report(const umbra_tiled_run *run, const umbra_tiling *tiling, umbra_area part)
{
    double across = (double)(part.corner[0] + part.size[0]) / tiling->size[0];
    tiling->context->callbacks++;
    bool goes_on =
        !run->progress ||
        run->progress((part.corner[1] + across * part.size[1]) / tiling->size[1], run->user);
    tiling->context->callbacks--;
    return goes_on ? UMBRA_OK : UMBRA_FAIL(UMBRA_ERROR_STATE, "it was stopped");
}

static umbra_status run_rows(umbra_tiled_run *run, umbra_tiling *tiling, uint32_t top,
                             uint32_t bottom, tile_handler handle, void *user)
{
    /* Restart the decoders at the top of each round, so that they need not spool rows to go back
     * up. */
    for (size_t i = 0; top == 0 && i < run->lineage.count; i++) {
        umbra_keep_decoding(run->lineage.items[i], false);
        umbra_keep_decoding(run->lineage.items[i], true);
    }
    for (uint32_t y = top; y < bottom; y += tiling->tile[1]) {
        for (uint32_t x = 0; x < tiling->size[0]; x += tiling->tile[0]) {
            umbra_area part = umbra_tile_at(tiling, x, y);
            UMBRA_TRY(umbra_commit_tile(tiling, part));
            UMBRA_TRY(report(run, tiling, part));
            UMBRA_TRY(handle(run, part, user));
        }
    }
    return UMBRA_OK;
}

/* Without this, the windows of many tiles would be in flight at once. */
static umbra_status wait_for_tile(umbra_tiled_run *run, umbra_area part, void *user)
{
    (void)part, (void)user;
    umbra_queue *queue = &run->tiling.context->queue;
    return umbra_queue_wait_for_results(queue, queue->submitted);
}

/* Returns the tiling for one of the cut reductions. Each is listed after the reductions that it
 * depends on. */
static umbra_tiling tiling_of(const umbra_tiled_run *run, size_t index)
{
    const umbra_cut_reduction *cut = &run->cuts.items[index];
    umbra_image_shape source = umbra_source_of(cut->node)->type.shape;
    return (umbra_tiling){run->tiling.context,
                          &run->lineage,
                          run->cuts.items,
                          index,
                          {source.width ? source.width : cut->node->width,
                           source.width ? source.height : cut->node->height},
                          {cut->tile[0], cut->tile[1]},
                          .reduction = cut};
}

static umbra_status make_totals(umbra_cut_reduction *cut)
{
    umbra_context *context = cut->node->library->context;
    umbra_reduction_needs needs = cut->node->program->class->reduction->needs(cut->node);
    if (needs.bytes)
        UMBRA_TRY(umbra_buffer_create(context, needs.bytes, &cut->totals.buffer));
    else
        cut->totals.buffer = umbra_buffer_retain(cut->node->buffer);
    for (int i = 0; i < UMBRA_MOST_TABLES && needs.tables[i].width; i++)
        UMBRA_TRY(umbra_image_of_shape(context, needs.tables[i], &cut->totals.tables[i]));
    return umbra_cut_result(cut->node, cut->totals, &cut->finished);
}

static void drop_last_cut(umbra_tiled_run *run)
{
    umbra_cut_reduction *cut = &run->cuts.items[--run->cuts.count];
    umbra_object_release(cut->finished);
    umbra_buffer_release(cut->totals.buffer);
    for (int i = 0; i < UMBRA_MOST_TABLES; i++)
        umbra_image_release(cut->totals.tables[i]);
}

/* UMBRA_ERROR_UNSIZED means that a kernel needs its whole input at once. That is acceptable if
 * tiles were not asked for, and the device can hold every image in the chain. */
static umbra_status allow_whole(const umbra_tiled_run *run, umbra_status status)
{
    for (size_t i = 0; status == UMBRA_ERROR_UNSIZED && i < run->lineage.count; i++) {
        const umbra_image *each = run->lineage.items[i];
        if ((umbra_file_of(each) && umbra_file_of(each)->options.tile) ||
            UMBRA_MAX(each->type.shape.width, each->type.shape.height) >
                each->context->library.traits.info.max_image_size)
            return UMBRA_ERROR_UNSUPPORTED;
    }
    return status == UMBRA_ERROR_UNSIZED ? UMBRA_OK : status;
}

static umbra_status try_to_cut(umbra_tiled_run *run, const umbra_node *node, bool *is_cut)
{
    UMBRA_TRY(UMBRA_PUSH(run->cuts, (umbra_cut_reduction){.node = node}));
    umbra_cut_reduction *cut = &run->cuts.items[run->cuts.count - 1];
    UMBRA_TRY(make_totals(cut));
    umbra_tiling tiling = tiling_of(run, run->cuts.count - 1);
    umbra_status status = umbra_choose_tile(&tiling);
    memcpy(cut->tile, tiling.tile, sizeof cut->tile);
    *is_cut = status == UMBRA_OK;
    if (!*is_cut)
        drop_last_cut(run);
    return allow_whole(run, status);
}

/* Cuts out each reduction that reads a large file. The nodes that still read one afterwards are
 * added to `large`. */
static umbra_status find_cuts(umbra_tiled_run *run, umbra_index *large)
{
    for (size_t i = 0; i < run->lineage.count; i++) {
        const umbra_node *node = run->lineage.items[i]->node;
        if (!node)
            continue;
        bool reads_large = umbra_is_large_file(run->lineage.items[i]), is_cut = false;
        for (uint32_t at = 0; at < node->input_count; at++)
            reads_large |= umbra_index_find(large, umbra_address_key(node->inputs[at].image->node),
                                            &(uint32_t){0});
        if (!reads_large)
            continue;
        if (node->program->class->reduction && !node->layers)
            UMBRA_TRY(try_to_cut(run, node, &is_cut));
        /* A statistic no longer depends on the file once it is cut, but a kernel such as
         * `normalize` reads its input again. */
        if (!is_cut || (node->gives_image && !node->program->class->is_endless))
            UMBRA_TRY(umbra_index_set(large, umbra_address_key(node), 0));
    }
    return UMBRA_OK;
}

static umbra_status plan_rounds(umbra_tiled_run *run)
{
    umbra_index large = {0};
    umbra_status status = find_cuts(run, &large);
    bool reads_large =
        umbra_index_find(&large, umbra_address_key(run->value->node), &(uint32_t){0});
    umbra_index_free(&large);
    run->tiling.cuts = run->cuts.items;
    run->tiling.cut_count = run->cuts.count;
    umbra_image_shape shape = run->value->type.shape;
    if (status != UMBRA_OK || !reads_large || !run->value->node->gives_image || !shape.width ||
        shape.layers || shape.mips)
        return status;
    status = umbra_choose_tile(&run->tiling);
    run->is_tiled = status == UMBRA_OK;
    return allow_whole(run, status);
}

umbra_status umbra_tiled_run_begin(umbra_tiled_run *run, umbra_image *value, umbra_format format)
{
    run->value = umbra_image_retain(value);
    run->tiling = (umbra_tiling){value->context, &run->lineage,
                                 .size = {value->type.shape.width, value->type.shape.height},
                                 .recipe = value, .format = format};
    umbra_status status = umbra_trace_lineage(value, &run->lineage);
    for (size_t i = 0; i < run->lineage.count; i++)
        umbra_keep_decoding(run->lineage.items[i], true);
    if (status != UMBRA_OK || !value->node || !value->node->reads_large_file || value->node->graph)
        return status;
    UMBRA_TRY(plan_rounds(run));
    for (size_t i = 0; i < run->cuts.count; i++) {
        umbra_tiling tiling = tiling_of(run, i);
        const umbra_node *node = tiling.reduction->node;
        for (; tiling.round < node->program->class->reduction->needs(node).rounds; tiling.round++)
            UMBRA_TRY(run_rows(run, &tiling, 0, tiling.size[1], wait_for_tile, NULL));
    }
    return UMBRA_OK;
}

void umbra_tiled_run_end(umbra_tiled_run *run)
{
    while (run->cuts.count)
        drop_last_cut(run);
    for (size_t i = 0; i < run->lineage.count; i++)
        umbra_keep_decoding(run->lineage.items[i], false);
    umbra_image_release(run->tiling.pixels);
    umbra_image_release(run->value);
    free((void *)run->lineage.items);
    free(run->cuts.items);
    free(run->band.data);
    *run = (umbra_tiled_run){0};
}

static umbra_status copy_to_band(umbra_tiled_run *run, umbra_area part, void *top)
{
    umbra_transfer whole;
    const void *data;
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_whole_image(run->tiling.pixels, &whole));
    UMBRA_TRY(umbra_download(run->tiling.context, whole, &data, &holder));
    size_t step = umbra_format_pixel_bytes(run->band.format), length = part.size[0] * step;
    for (size_t y = 0; y < part.size[1]; y++)
        memcpy(umbra_row(&run->band, part.corner[1] + y - *(uint32_t *)top) + part.corner[0] * step,
               (const uint8_t *)data + y * length, length);
    umbra_gpu_release(holder);
    return UMBRA_OK;
}

static umbra_status next_band(void *user, uint32_t top, umbra_pixels *band)
{
    umbra_tiled_run *run = user;
    umbra_tiling *tiling = &run->tiling;
    uint32_t rows = UMBRA_MIN(UMBRA_MAX(tiling->tile[1], UMBRA_BAND_STEP), tiling->size[1] - top);
    if (!run->band.data) {
        run->band = (umbra_pixels){tiling->size[0], rows, tiling->format, NULL};
        UMBRA_TRY(umbra_pixels_allocate(&run->band));
    }
    *band = umbra_rows_of(&run->band, 0, rows);
    return run_rows(run, tiling, top, top + rows, copy_to_band, &top);
}

umbra_picture umbra_tiled_run_picture(umbra_tiled_run *run)
{
    return (umbra_picture){run->tiling.size[0], run->tiling.size[1], 1, next_band, .user = run};
}

static umbra_status copy_to_image(umbra_tiled_run *run, umbra_area part, void *dst)
{
    umbra_command_buffer *cb;
    UMBRA_TRY(umbra_command_buffer_create(run->tiling.context, NULL, &cb));
    umbra_status status = umbra_command_buffer_copy(
        cb, UMBRA_ARGS(UMBRA_IMAGE("src", run->tiling.pixels), UMBRA_IMAGE("dst", dst),
                       UMBRA_NUMBERS("to", part.corner[0], part.corner[1])));
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status == UMBRA_OK ? wait_for_tile(run, part, NULL) : status;
}

static umbra_status render_whole(umbra_tiled_run *run, umbra_image *dst)
{
    umbra_image *value = run->value;
    umbra_command_buffer *cb = NULL;
    umbra_status status = umbra_begin_after_cuts(&run->tiling, &cb);
    if (status == UMBRA_OK)
        status = umbra_recipe_name(value)
                     ? umbra_recipe_encode(value, cb, UMBRA_ARGS(UMBRA_IMAGE("dst", dst)), NULL)
                     : umbra_command_buffer_copy(
                           cb, UMBRA_ARGS(UMBRA_IMAGE("src", value), UMBRA_IMAGE("dst", dst)));
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status;
}

static bool reads_light(const umbra_tiled_run *run)
{
    bool found = false;
    for (size_t i = 0; !found && i < run->lineage.count; i++) {
        const umbra_image *each = run->lineage.items[i];
        found = each->node ? umbra_gives_light(each->node) || umbra_file_glows(each)
                           : each->type.precision & UMBRA_HOLDS_LIGHT;
    }
    return found;
}

umbra_status umbra_tiled_run_render(umbra_tiled_run *run, umbra_image *dst)
{
    if (run->is_tiled) {
        UMBRA_TRY(run_rows(run, &run->tiling, 0, run->tiling.size[1], copy_to_image, dst));
        dst->type = umbra_written_type(dst->type.shape, &run->value->type);
    } else {
        UMBRA_TRY(render_whole(run, dst));
    }
    /* An opened file's type allows for light with no alpha, but its pixels may have none. */
    if (dst->type.precision & UMBRA_HOLDS_LIGHT && !reads_light(run))
        dst->type.precision &= (uint8_t)~UMBRA_HOLDS_LIGHT;
    return UMBRA_OK;
}
