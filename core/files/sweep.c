#include "files/sweep.h"

#include "files/opened.h"
#include "rewrite/reductions.h"
#include "runtime/command_buffer.h"
#include "runtime/resources.h"

#include <string.h>

typedef umbra_status (*tile_taker)(umbra_sweeps *sweeps, umbra_area part, void *user);

static umbra_status report(const umbra_sweeps *sweeps, const umbra_tiling *tiling, umbra_area part)
{
    double across = (double)(part.corner[0] + part.size[0]) / tiling->size[0];
    tiling->context->callbacks++;
    bool goes_on =
        !sweeps->progress ||
        sweeps->progress((part.corner[1] + across * part.size[1]) / tiling->size[1], sweeps->user);
    tiling->context->callbacks--;
    return goes_on ? UMBRA_OK : UMBRA_FAIL(UMBRA_ERROR_STATE, "it was stopped");
}

static umbra_status run_rows(umbra_sweeps *sweeps, umbra_tiling *tiling, uint32_t top,
                             uint32_t bottom, tile_taker take, void *user)
{
    /* Restart the decoders at the top of each scan, so that they need not spool rows to go back
     * up. */
    for (size_t i = 0; top == 0 && i < sweeps->lineage.count; i++) {
        umbra_keep_decoding(sweeps->lineage.items[i], false);
        umbra_keep_decoding(sweeps->lineage.items[i], true);
    }
    for (uint32_t y = top; y < bottom; y += tiling->tile[1]) {
        for (uint32_t x = 0; x < tiling->size[0]; x += tiling->tile[0]) {
            umbra_area part = umbra_tile_at(tiling, x, y);
            UMBRA_TRY(umbra_commit_tile(tiling, part));
            UMBRA_TRY(report(sweeps, tiling, part));
            UMBRA_TRY(take(sweeps, part, user));
        }
    }
    return UMBRA_OK;
}

/* Without this, the windows of many tiles would be in flight at once. */
static umbra_status wait_for_tile(umbra_sweeps *sweeps, umbra_area part, void *user)
{
    (void)part, (void)user;
    umbra_queue *queue = &sweeps->tiling.context->queue;
    return umbra_queue_wait_for_results(queue, queue->submitted);
}

/* Returns the tiling for one of the cut reductions. Each is listed after the reductions that it
 * depends on. */
static umbra_tiling tiling_of(const umbra_sweeps *sweeps, size_t index)
{
    const umbra_cut_reduction *cut = &sweeps->cuts.items[index];
    umbra_image_shape source = umbra_source_of(cut->node)->type.shape;
    return (umbra_tiling){sweeps->tiling.context,
                          &sweeps->lineage,
                          sweeps->cuts.items,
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

static void drop_last_cut(umbra_sweeps *sweeps)
{
    umbra_cut_reduction *cut = &sweeps->cuts.items[--sweeps->cuts.count];
    umbra_object_release(cut->finished);
    umbra_buffer_release(cut->totals.buffer);
    for (int i = 0; i < UMBRA_MOST_TABLES; i++)
        umbra_image_release(cut->totals.tables[i]);
}

/* UMBRA_ERROR_UNSIZED means that a kernel needs its whole input at once. That is acceptable if
 * tiles were not asked for, and the device can hold every image in the chain. */
static umbra_status allow_whole(const umbra_sweeps *sweeps, umbra_status status)
{
    for (size_t i = 0; status == UMBRA_ERROR_UNSIZED && i < sweeps->lineage.count; i++) {
        const umbra_image *each = sweeps->lineage.items[i];
        if ((umbra_file_of(each) && umbra_file_of(each)->options.tile) ||
            UMBRA_MAX(each->type.shape.width, each->type.shape.height) >
                each->context->library.traits.info.max_image_size)
            return UMBRA_ERROR_UNSUPPORTED;
    }
    return status == UMBRA_ERROR_UNSIZED ? UMBRA_OK : status;
}

static umbra_status try_to_cut(umbra_sweeps *sweeps, const umbra_node *node, bool *is_cut)
{
    UMBRA_TRY(UMBRA_PUSH(sweeps->cuts, (umbra_cut_reduction){.node = node}));
    umbra_cut_reduction *cut = &sweeps->cuts.items[sweeps->cuts.count - 1];
    UMBRA_TRY(make_totals(cut));
    umbra_tiling tiling = tiling_of(sweeps, sweeps->cuts.count - 1);
    umbra_status status = umbra_choose_tile(&tiling);
    memcpy(cut->tile, tiling.tile, sizeof cut->tile);
    *is_cut = status == UMBRA_OK;
    if (!*is_cut)
        drop_last_cut(sweeps);
    return allow_whole(sweeps, status);
}

/* Cuts out each reduction that reads a large file. The nodes that still read one afterwards are
 * added to `large`. */
static umbra_status find_cuts(umbra_sweeps *sweeps, umbra_index *large)
{
    for (size_t i = 0; i < sweeps->lineage.count; i++) {
        const umbra_node *node = sweeps->lineage.items[i]->node;
        if (!node)
            continue;
        bool reads_large = umbra_is_large_file(sweeps->lineage.items[i]), is_cut = false;
        for (uint32_t at = 0; at < node->input_count; at++)
            reads_large |= umbra_index_find(large, umbra_address_key(node->inputs[at].image->node),
                                            &(uint32_t){0});
        if (!reads_large)
            continue;
        if (node->program->class->reduction && !node->layers)
            UMBRA_TRY(try_to_cut(sweeps, node, &is_cut));
        /* A statistic no longer depends on the file once it is cut, but a kernel such as
         * `normalize` reads its input again. */
        if (!is_cut || (node->gives_image && !node->program->class->is_endless))
            UMBRA_TRY(umbra_index_set(large, umbra_address_key(node), 0));
    }
    return UMBRA_OK;
}

static umbra_status plan_sweeps(umbra_sweeps *sweeps)
{
    umbra_index large = {0};
    umbra_status status = find_cuts(sweeps, &large);
    bool reads_large =
        umbra_index_find(&large, umbra_address_key(sweeps->value->node), &(uint32_t){0});
    umbra_index_free(&large);
    sweeps->tiling.cuts = sweeps->cuts.items;
    sweeps->tiling.cut_count = sweeps->cuts.count;
    umbra_image_shape shape = sweeps->value->type.shape;
    if (status != UMBRA_OK || !reads_large || !sweeps->value->node->gives_image || !shape.width ||
        shape.layers || shape.mips)
        return status;
    status = umbra_choose_tile(&sweeps->tiling);
    sweeps->is_tiled = status == UMBRA_OK;
    return allow_whole(sweeps, status);
}

umbra_status umbra_sweeps_begin(umbra_sweeps *sweeps, umbra_image *value, umbra_format format)
{
    bool has_large_file = false;
    sweeps->value = umbra_image_retain(value);
    sweeps->tiling = (umbra_tiling){value->context, &sweeps->lineage,
                                    .size = {value->type.shape.width, value->type.shape.height},
                                    .recipe = value, .format = format};
    umbra_status status = umbra_trace_lineage(value, &sweeps->lineage);
    for (size_t i = 0; i < sweeps->lineage.count; i++) {
        umbra_keep_decoding(sweeps->lineage.items[i], true);
        has_large_file |= umbra_is_large_file(sweeps->lineage.items[i]);
    }
    if (status != UMBRA_OK || !has_large_file || value->node->graph)
        return status;
    UMBRA_TRY(plan_sweeps(sweeps));
    for (size_t i = 0; i < sweeps->cuts.count; i++) {
        umbra_tiling tiling = tiling_of(sweeps, i);
        const umbra_node *node = tiling.reduction->node;
        for (; tiling.sweep < node->program->class->reduction->needs(node).rounds; tiling.sweep++)
            UMBRA_TRY(run_rows(sweeps, &tiling, 0, tiling.size[1], wait_for_tile, NULL));
    }
    return UMBRA_OK;
}

void umbra_sweeps_end(umbra_sweeps *sweeps)
{
    while (sweeps->cuts.count)
        drop_last_cut(sweeps);
    for (size_t i = 0; i < sweeps->lineage.count; i++)
        umbra_keep_decoding(sweeps->lineage.items[i], false);
    umbra_image_release(sweeps->tiling.pixels);
    umbra_image_release(sweeps->value);
    free((void *)sweeps->lineage.items);
    free(sweeps->cuts.items);
    free(sweeps->band.data);
    *sweeps = (umbra_sweeps){0};
}

static umbra_status copy_to_band(umbra_sweeps *sweeps, umbra_area part, void *top)
{
    umbra_transfer whole;
    const void *data;
    umbra_gpu_buffer *holder;
    UMBRA_TRY(umbra_whole_image(sweeps->tiling.pixels, &whole));
    UMBRA_TRY(umbra_download(sweeps->tiling.context, whole, &data, &holder));
    size_t step = umbra_format_pixel_bytes(sweeps->band.format), length = part.size[0] * step;
    for (size_t y = 0; y < part.size[1]; y++)
        memcpy(umbra_row(&sweeps->band, part.corner[1] + y - *(uint32_t *)top) +
                   part.corner[0] * step,
               (const uint8_t *)data + y * length, length);
    umbra_gpu_release(holder);
    return UMBRA_OK;
}

static umbra_status next_band(void *user, uint32_t top, umbra_pixels *band)
{
    umbra_sweeps *sweeps = user;
    umbra_tiling *tiling = &sweeps->tiling;
    uint32_t rows = UMBRA_MIN(UMBRA_MAX(tiling->tile[1], UMBRA_BAND_STEP), tiling->size[1] - top);
    if (!sweeps->band.data) {
        sweeps->band = (umbra_pixels){tiling->size[0], rows, tiling->format, NULL};
        UMBRA_TRY(umbra_pixels_allocate(&sweeps->band));
    }
    *band = umbra_rows_of(&sweeps->band, 0, rows);
    return run_rows(sweeps, tiling, top, top + rows, copy_to_band, &top);
}

umbra_picture umbra_sweeps_picture(umbra_sweeps *sweeps)
{
    return (umbra_picture){sweeps->tiling.size[0], sweeps->tiling.size[1], 1, next_band,
                           .user = sweeps};
}

static umbra_status copy_to_image(umbra_sweeps *sweeps, umbra_area part, void *dst)
{
    umbra_command_buffer *cb;
    UMBRA_TRY(umbra_command_buffer_create(sweeps->tiling.context, NULL, &cb));
    umbra_status status = umbra_command_buffer_copy(
        cb, UMBRA_ARGS(UMBRA_IMAGE("src", sweeps->tiling.pixels), UMBRA_IMAGE("dst", dst),
                       UMBRA_NUMBERS("to", part.corner[0], part.corner[1])));
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status == UMBRA_OK ? wait_for_tile(sweeps, part, NULL) : status;
}

umbra_status umbra_sweeps_render(umbra_sweeps *sweeps, umbra_image *dst)
{
    umbra_image *value = sweeps->value;
    if (sweeps->is_tiled) {
        UMBRA_TRY(run_rows(sweeps, &sweeps->tiling, 0, sweeps->tiling.size[1], copy_to_image, dst));
        dst->type = umbra_written_type(dst->type.shape, &value->type);
        return UMBRA_OK;
    }
    umbra_command_buffer *cb = NULL;
    umbra_status status = umbra_begin_after_cuts(&sweeps->tiling, &cb);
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
