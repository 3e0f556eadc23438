/* The arguments of `scatter` that may have an item for each copy. */
#ifndef UMBRA_SCENE_COPY_ITEMS_H
#define UMBRA_SCENE_COPY_ITEMS_H

#include "graph/arguments.h"
#include "graph/lists.h"

#define UMBRA_LEAST_COPY_SCALE 1e-6f

typedef enum umbra_item_kind {
    UMBRA_ITEM_AT,
    UMBRA_ITEM_ANGLE,
    UMBRA_ITEM_SCALE,
    UMBRA_ITEM_COLOR,
    UMBRA_ITEM_KINDS
} umbra_item_kind;

typedef struct umbra_items {
    umbra_arg arg;   /* as it was given, or its default */
    uint32_t floats; /* the number of floats in each item */
    bool is_shared;  /* the argument is one item, for all copies */
    size_t count;    /* the number of items, unless it is shared */
} umbra_items;

umbra_items umbra_items_of(const umbra_node *scatter, umbra_item_kind kind);

/* One item of an argument that is not a buffer. */
umbra_status umbra_read_item(const umbra_items *items, size_t index, umbra_vector *out);

/* Reads the {min, max} range of the angle or the scale of random copies. */
umbra_status umbra_read_item_range(const umbra_node *scatter, umbra_item_kind kind, float out[2]);

size_t umbra_count_copies(const umbra_node *scatter);
bool umbra_has_item_buffers(const umbra_node *scatter);

/* Checks every argument that says where the copies go. */
umbra_status umbra_check_items(const umbra_node *scatter);

#endif
