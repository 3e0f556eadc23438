/* Running a graph that reads large files, a tile at a time. A tile is a crop, so the plan's demand
 * says which window of each file it needs. */
#ifndef UMBRA_FILES_TILES_H
#define UMBRA_FILES_TILES_H

#include "graph/walk.h"
#include "lower/reduce.h"

/* A reduction of a large file, which takes sweeps of its own before anything reads it. */
typedef struct umbra_cut_reduction {
    const umbra_node *node;
    umbra_totals totals;
    umbra_node *finished;
    uint32_t tile[2];
} umbra_cut_reduction;

typedef struct umbra_area {
    uint32_t corner[2], size[2];
} umbra_area;

/* One sweep over a value: for its pixels, or for a reduction of it. */
typedef struct umbra_tiling {
    umbra_context *context;
    const umbra_lineage *lineage;
    const umbra_cut_reduction *cuts; /* those that are finished by the time that it runs */
    size_t cut_count;
    uint32_t size[2], tile[2];

    const umbra_cut_reduction *reduction; /* or NULL, for the pixels of `recipe` */
    uint32_t sweep;
    umbra_image *recipe;
    umbra_format format;
    umbra_image *pixels; /* of the last tile; release it at the end */
} umbra_tiling;

/* A command buffer in which the finished reductions are not computed again. Release it even after a
 * failure. */
umbra_status umbra_begin_after_cuts(const umbra_tiling *tiling, umbra_command_buffer **out);

/* Sets `tile`, and decodes no large file. UMBRA_ERROR_UNSIZED means that a kernel needs the whole
 * image. */
umbra_status umbra_choose_tile(umbra_tiling *tiling);

/* The tile that starts there. */
umbra_area umbra_tile_at(const umbra_tiling *tiling, uint32_t x, uint32_t y);

umbra_status umbra_commit_tile(umbra_tiling *tiling, umbra_area part);

#endif
