/* A bounding volume hierarchy over the pieces of closed contours, in their own order. Node 1 is the
 * root, the children of node n are 2n and 2n + 1, and the leaves come last. */
#ifndef UMBRA_OUTLINE_TREE_H
#define UMBRA_OUTLINE_TREE_H

#include "outline/pen.h"

typedef struct umbra_branch {
    umbra_box box;
    uint32_t first, last; /* the range of pieces under it */
} umbra_branch;

typedef struct umbra_tree {
    const umbra_piece *pieces;
    size_t count;
    umbra_branch *nodes; /* the caller frees this */
} umbra_tree;

/* Returns the node of leaf number `index`, counting from the left, in a tree with `count`
 * leaves. */
size_t umbra_leaf_of(size_t index, size_t count);

umbra_status umbra_tree_build(const umbra_pieces *pieces, umbra_tree *out);

/* The pieces under a node are the end of one contour, any number of whole contours, and the start
 * of another. This gives the y at which the first partial contour starts and ends, and then the
 * same for the second. A horizontal ray from outside the node's box has the same signed count of
 * crossings with the pieces as with those two chords. */
void umbra_tree_ends(const umbra_tree *tree, size_t node, double out[4]);

/* Returns the winding number of the contours around a point. */
int umbra_tree_winding(const umbra_tree *tree, umbra_point point);

#endif
