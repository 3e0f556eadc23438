/* Reference-counted objects, and the list through which a context closes all of its objects. */
#ifndef UMBRA_BASE_OBJECT_H
#define UMBRA_BASE_OBJECT_H

#include "base/list.h"
#include "umbra/types.h"

/* The first member of a context. */
typedef struct umbra_owner {
    size_t references; /* one for all of the user's references together, and one for each object */
    unsigned forks;    /* umbra_fork_count() at the time that the context was opened */
    umbra_link objects, released;
    bool is_releasing;
} umbra_owner;

typedef struct umbra_object umbra_object;

/* An object's destructors. Either may be NULL. */
typedef struct umbra_object_class {
    /* Frees what lives on the device. It may be called more than once. */
    void (*close)(umbra_object *object);
    void (*free)(umbra_object *object); /* frees everything else */
} umbra_object_class;

/* The first member of images, buffers, kernels, nodes and command buffers. */
struct umbra_object {
    const umbra_object_class *class;
    umbra_context *context;
    size_t references;
    /* Those of `references` that do not keep it open once it has been discarded. */
    size_t weak_references;
    bool is_discarded;
    umbra_link link;
};

void umbra_owner_init(umbra_owner *owner);
void umbra_owner_release(umbra_owner *owner);
void umbra_owner_close_objects(umbra_owner *owner);

/* Returns whether the context was opened before this process was forked from its parent. Such a
 * context and its objects are neither used nor freed. */
bool umbra_is_inherited(const umbra_context *context);

/* Returns a zeroed object with one reference, or NULL if memory has run out. `context` may be
 * NULL. */
void *umbra_object_create(umbra_context *context, size_t bytes, const umbra_object_class *class);
void *umbra_object_retain(void *object);
void umbra_object_release(void *object);

/* Releases the object, and closes it as soon as only weak references are left. */
void umbra_object_discard(void *object);

#endif
