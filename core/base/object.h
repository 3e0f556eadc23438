/* Counted objects, and the list through which their context closes them. */
#ifndef UMBRA_BASE_OBJECT_H
#define UMBRA_BASE_OBJECT_H

#include "base/list.h"
#include "umbra/types.h"

/* The first member of a context. */
typedef struct umbra_owner {
    size_t references; /* one for all of the user's, and one for each object */
    unsigned forks;    /* that lay behind the process which opened it */
    umbra_link objects, released;
    bool is_releasing;
} umbra_owner;

typedef struct umbra_object umbra_object;

/* Either may be NULL. */
typedef struct umbra_object_class {
    void (*close)(umbra_object *object); /* gives up what lives on the device; may come twice */
    void (*free)(umbra_object *object);  /* the rest */
} umbra_object_class;

/* The first member of images, buffers, kernels, nodes and command buffers. */
struct umbra_object {
    const umbra_object_class *class;
    umbra_context *context;
    size_t references;
    size_t weak_references; /* those among them that do not keep it open once it is discarded */
    bool is_discarded;
    umbra_link link;
};

void umbra_owner_init(umbra_owner *owner);
void umbra_owner_release(umbra_owner *owner);
void umbra_owner_close_objects(umbra_owner *owner);

/* Whether a fork has left it behind. Then it and its objects are neither used nor freed. */
bool umbra_is_inherited(const umbra_context *context);

/* Zeroed, with one reference; NULL when memory has run out. `context` may be NULL. */
void *umbra_object_create(umbra_context *context, size_t bytes, const umbra_object_class *class);
void *umbra_object_retain(void *object);
void umbra_object_release(void *object);

/* Releases it, and closes it as soon as only weak references are left. */
void umbra_object_discard(void *object);

#endif
