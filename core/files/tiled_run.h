/* Runs a graph that may read large files, in rounds over their tiles. Each reduction takes one or
 * more rounds of its own, and a last round computes the pixels. */
#ifndef UMBRA_FILES_TILED_RUN_H
#define UMBRA_FILES_TILED_RUN_H

#include "codec/encode.h"
#include "files/tiles.h"

/* Set `progress` and `user`, and zero the rest. The struct must not move. */
typedef struct umbra_tiled_run {
    bool (*progress)(double done, void *user); /* or NULL */
    void *user;

    umbra_image *value;
    umbra_lineage lineage;
    UMBRA_ARRAY(umbra_cut_reduction) cuts;
    umbra_tiling tiling; /* the tiling that computes the pixels */
    bool is_tiled;       /* otherwise one command buffer computes all the pixels */
    umbra_pixels band;
} umbra_tiled_run;

/* Runs the reductions that `value` depends on, and `value` itself if it is one. Tiles of pixels
 * will have `format`. Call umbra_tiled_run_end even after a failure. */
umbra_status umbra_tiled_run_begin(umbra_tiled_run *run, umbra_image *value, umbra_format format);
void umbra_tiled_run_end(umbra_tiled_run *run);

/* Gives the pixels of a tiled value to an encoder, as bands of rows. */
umbra_picture umbra_tiled_run_picture(umbra_tiled_run *run);

/* Commits the value's pixels into `dst`, whether it is tiled or not. */
umbra_status umbra_tiled_run_render(umbra_tiled_run *run, umbra_image *dst);

#endif
