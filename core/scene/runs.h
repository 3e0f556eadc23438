/* Runs of nodes that can be drawn as one scene, in which shapes and paints are data. */
#ifndef UMBRA_SCENE_RUNS_H
#define UMBRA_SCENE_RUNS_H

#include "base/index.h"
#include "graph/node.h"

/* Those up to UMBRA_ROLE_BAND are also the steps of kernels/sdf/parts/figure.glsl. */
typedef enum umbra_role {
    UMBRA_ROLE_NONE,
    UMBRA_ROLE_SHAPE, /* any kernel that declares its @bounds */
    UMBRA_ROLE_POLYGON,
    UMBRA_ROLE_PATH,
    UMBRA_ROLE_UNION,
    UMBRA_ROLE_INTERSECT,
    UMBRA_ROLE_CUT,
    UMBRA_ROLE_GROW,
    UMBRA_ROLE_BAND,
    UMBRA_ROLE_TEXT,
    UMBRA_ROLE_PLACE,
    UMBRA_ROLE_SCATTER,
    UMBRA_ROLE_FILL,
    UMBRA_ROLE_GLOW,
    UMBRA_ROLE_BLEND,
    UMBRA_ROLE_COUNT
} umbra_role;

enum { UMBRA_MOST_FIGURES = 1 << 22, UMBRA_MOST_FIGURE_STEPS = 48 };

/* A figure is a few shapes, joined in any way, with known bounds. */
typedef enum umbra_run_kind {
    UMBRA_RUN_NONE,
    UMBRA_RUN_SHAPE,   /* the union of any number of figures */
    UMBRA_RUN_BAND,    /* the outline of many, which joins no others */
    UMBRA_RUN_UNIONS,  /* shapes that join a field with no bounds, one after another */
    UMBRA_RUN_STENCIL, /* a shape that is painted with an image */
    UMBRA_RUN_PICTURE, /* shapes and images that are painted in order */
    UMBRA_RUN_LAYER,   /* a picture on nothing, so its paints may go straight onto another */
} umbra_run_kind;

typedef struct umbra_run {
    umbra_role role;
    umbra_run_kind kind;
    uint32_t figures;
    uint8_t steps;     /* that its shape takes as one figure; 0 if it cannot be one */
    uint8_t values;    /* that those steps hold at once */
    uint8_t nesting;   /* of the runs within it */
    bool has_contours; /* which are cheap only if it is known how far from them matters */

    /* Of the nodes that each add to the one before. */
    uint8_t before; /* which argument that is */
    uint32_t links;
    const umbra_image *base; /* what the first adds to; NULL if it is a constant */
    uint32_t entry;          /* of its node in a graph, if a rewriter has added it */
} umbra_run;

/* The run that each node ends. Zero is the empty table. */
typedef struct umbra_runs {
    UMBRA_ARRAY(umbra_run) items;
    umbra_index numbers; /* by node */
    /* For a realtime context: which nodes form a run depends on the arguments that they are given,
     * and never on the values of numbers. */
    bool ignores_numbers;
} umbra_runs;

/* It has no figures if the node ends none, or is not in the table. It lasts until one is added. */
const umbra_run *umbra_run_of(const umbra_runs *runs, const umbra_node *node);

/* Adds a node whose inputs are in the table already. */
umbra_status umbra_add_run(umbra_runs *runs, const umbra_node *node);

/* Adds a node, and all that its run could take in. */
umbra_status umbra_find_runs(umbra_runs *runs, const umbra_node *node);

void umbra_runs_free(umbra_runs *runs);

static inline bool umbra_is_picture(const umbra_run *run)
{
    return run->kind >= UMBRA_RUN_PICTURE;
}

enum { UMBRA_FEWEST_PAINTED_SHAPES = 8, UMBRA_FEWEST_SHAPES_IN_A_FIELD = 32 };

/* A few shapes run faster when they are compiled in, and more so where no tile leaves any out. */
static inline bool umbra_is_scene(const umbra_run *run)
{
    uint32_t fewest = run->kind >= UMBRA_RUN_STENCIL ? UMBRA_FEWEST_PAINTED_SHAPES
                                                     : UMBRA_FEWEST_SHAPES_IN_A_FIELD;
    bool is_placed_picture = umbra_is_picture(run) && run->role == UMBRA_ROLE_PLACE;
    return !is_placed_picture && run->kind != UMBRA_RUN_BAND &&
           (run->figures >= fewest || run->has_contours);
}

#endif
