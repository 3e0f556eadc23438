/* Running a graph that reads large files, one tile at a time. A tile is a crop of the result, so
 * the planner's demand analysis finds the window of each file that it needs. */
#ifndef UMBRA_FILES_TILES_H
#define UMBRA_FILES_TILES_H

#include "graph/walk.h"
#include "lower/reduce.h"

/* A reduction over a large file. It is cut out of the graph, and computed by rounds of its own
 * before anything reads its result. */
typedef struct umbra_cut_reduction {
    const umbra_node *node;
    umbra_totals totals;
    umbra_node *finished;
    uint32_t tile[2];
} umbra_cut_reduction;

typedef struct umbra_area {
    uint32_t corner[2], size[2];
} umbra_area;

/* One round over a value's tiles, to compute either its pixels or a reduction of it. */
typedef struct umbra_tiling {
    umbra_context *context;
    const umbra_lineage *lineage;
    const umbra_cut_reduction *cuts; /* the reductions that have finished before this round */
    size_t cut_count;
    uint32_t size[2], tile[2];

    const umbra_cut_reduction *reduction; /* or NULL, to compute the pixels of `recipe` */
    uint32_t round;
    umbra_image *recipe;
    umbra_format format;
    umbra_image *pixels; /* the last tile's pixels; release it at the end */
} umbra_tiling;

/* Creates a command buffer in which the finished reductions are replaced by their results. Release
 * `*out` even after a failure. */
umbra_status umbra_begin_after_cuts(const umbra_tiling *tiling, umbra_command_buffer **out);

/* Chooses `tiling->tile`, without decoding any large file. UMBRA_ERROR_UNSIZED means that a kernel
 * needs the whole image. */
umbra_status umbra_choose_tile(umbra_tiling *tiling);

/* Returns the tile whose top left corner is at (x, y). */
umbra_area umbra_tile_at(const umbra_tiling *tiling, uint32_t x, uint32_t y);

umbra_status umbra_commit_tile(umbra_tiling *tiling, umbra_area part);

#endif
