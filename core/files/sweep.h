/* Getting the result of a graph that may read large files: first a sweep of tiles for each of its
 * reductions, and then one for its pixels. */
#ifndef UMBRA_FILES_SWEEP_H
#define UMBRA_FILES_SWEEP_H

#include "codec/encode.h"
#include "files/tiles.h"

/* Set `progress` and `user`, and leave the rest zero. It must not move. */
typedef struct umbra_sweeps {
    bool (*progress)(double done, void *user); /* or NULL */
    void *user;

    umbra_image *value;
    umbra_lineage lineage;
    UMBRA_ARRAY(umbra_cut_reduction) cuts;
    umbra_tiling tiling; /* for the pixels */
    bool is_tiled;       /* and else they take one command buffer */
    umbra_pixels band;
} umbra_sweeps;

/* Runs the sweeps of the reductions, the value's own included. Tiles of its pixels will have that
 * format. End it even after a failure. */
umbra_status umbra_sweeps_begin(umbra_sweeps *sweeps, umbra_image *value, umbra_format format);
void umbra_sweeps_end(umbra_sweeps *sweeps);

/* The pixels of a value that is tiled, as bands of rows. */
umbra_picture umbra_sweeps_picture(umbra_sweeps *sweeps);

/* Commits the pixels of any value into an image. */
umbra_status umbra_sweeps_render(umbra_sweeps *sweeps, umbra_image *dst);

#endif
