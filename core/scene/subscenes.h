/* Finds subscenes. A subscene is a part of the graph, made of shapes and paints, that can be drawn
 * as one scene. Each node of it ends a smaller subscene, which this table describes. */
#ifndef UMBRA_SCENE_SUBSCENES_H
#define UMBRA_SCENE_SUBSCENES_H

#include "base/index.h"
#include "graph/node.h"

/* What a node does in a scene. The roles up to UMBRA_ROLE_BAND are also the opcodes of the steps in
 * kernels/sdf/parts/figure.glsl. */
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

/* What a subscene draws. A figure is the unit that is sorted into tiles: a few shapes, combined in
 * any way, with known bounds. */
typedef enum umbra_subscene_kind {
    UMBRA_SUBSCENE_NONE,
    UMBRA_SUBSCENE_SHAPE,   /* the union of any number of figures */
    UMBRA_SUBSCENE_BAND,    /* the outline of many figures, which cannot be combined further */
    UMBRA_SUBSCENE_UNIONS,  /* shapes that are united, one by one, with an unbounded field */
    UMBRA_SUBSCENE_STENCIL, /* a shape that is painted with an image */
    UMBRA_SUBSCENE_PICTURE, /* shapes and images that are painted in order */
    /* A picture on a transparent background, whose paints can go directly onto another picture. */
    UMBRA_SUBSCENE_LAYER,
} umbra_subscene_kind;

typedef struct umbra_subscene {
    umbra_role role;
    umbra_subscene_kind kind;
    uint32_t figures;
    uint8_t steps;   /* the steps that its shape takes as one figure; 0 if it cannot be one */
    uint8_t values;  /* the stack depth that those steps need */
    uint8_t nesting; /* how deeply subscenes are nested within it */
    /* It has paths or text, which are cheap only when the distance that matters is bounded. */
    bool has_contours;

    /* The rest describes its links: the chain of nodes that each add something to the previous
     * one. */
    uint8_t before; /* which argument holds the previous link */
    uint32_t links;
    const umbra_image *base; /* what the first link adds to; NULL if that is a constant */
    uint32_t entry;          /* its node's entry in the graph, if a rewriter has added it */
} umbra_subscene;

/* The subscene that ends at each node. An empty table is all zeros. */
typedef struct umbra_subscenes {
    UMBRA_ARRAY(umbra_subscene) items;
    umbra_index numbers; /* maps a node to its index in `items` */
    /* Set for a realtime context. Which nodes form a subscene then depends only on which arguments
     * are given, and never on their numeric values. */
    bool ignores_numbers;
} umbra_subscenes;

/* The subscene that ends at `node`. It has no figures if there is none, or if the node is not in
 * the table. The pointer is valid until the next node is added. */
const umbra_subscene *umbra_subscene_of(const umbra_subscenes *subscenes, const umbra_node *node);

/* Adds a node whose inputs are in the table already. */
umbra_status umbra_add_subscene(umbra_subscenes *subscenes, const umbra_node *node);

/* Adds a node, and all the nodes that could be part of its subscene. */
umbra_status umbra_find_subscenes(umbra_subscenes *subscenes, const umbra_node *node);

void umbra_subscenes_free(umbra_subscenes *subscenes);

static inline bool umbra_is_picture(const umbra_subscene *subscene)
{
    return subscene->kind >= UMBRA_SUBSCENE_PICTURE;
}

enum { UMBRA_FEWEST_PAINTED_SHAPES = 8, UMBRA_FEWEST_SHAPES_IN_A_FIELD = 32 };

/* Whether a subscene is worth drawing as a scene. A few shapes run faster as ordinary fused
 * kernels. That holds for more shapes when the result is a field, because tiles cannot skip any of
 * them. */
static inline bool umbra_is_scene(const umbra_subscene *subscene)
{
    uint32_t fewest = subscene->kind >= UMBRA_SUBSCENE_STENCIL ? UMBRA_FEWEST_PAINTED_SHAPES
                                                               : UMBRA_FEWEST_SHAPES_IN_A_FIELD;
    bool is_placed_picture = umbra_is_picture(subscene) && subscene->role == UMBRA_ROLE_PLACE;
    return !is_placed_picture && subscene->kind != UMBRA_SUBSCENE_BAND &&
           (subscene->figures >= fewest || subscene->has_contours);
}

#endif
