/* Runs a graph that may read large files, by scanning them in tiles. Each reduction takes one or
 * more scans of its own, and a last scan computes the pixels. */
#ifndef UMBRA_FILES_SWEEP_H
#define UMBRA_FILES_SWEEP_H

#include "codec/encode.h"
#include "files/tiles.h"

/* Set `progress` and `user`, and zero the rest. The struct must not move. */
typedef struct umbra_sweeps {
    bool (*progress)(double done, void *user); /* or NULL */
    void *user;

    umbra_image *value;
    umbra_lineage lineage;
    UMBRA_ARRAY(umbra_cut_reduction) cuts;
    umbra_tiling tiling; /* the tiling that computes the pixels */
    bool is_tiled;       /* otherwise one command buffer computes all the pixels */
    umbra_pixels band;
} umbra_sweeps;

/* Runs the reductions that `value` depends on, and `value` itself if it is one. Tiles of pixels
 * will have `format`. Call umbra_sweeps_end even after a failure. */
umbra_status umbra_sweeps_begin(umbra_sweeps *sweeps, umbra_image *value, umbra_format format);
void umbra_sweeps_end(umbra_sweeps *sweeps);

/* Gives the pixels of a tiled value to an encoder, as bands of rows. */
umbra_picture umbra_sweeps_picture(umbra_sweeps *sweeps);

/* Commits the value's pixels into `dst`, whether it is tiled or not. */
umbra_status umbra_sweeps_render(umbra_sweeps *sweeps, umbra_image *dst);

#endif
