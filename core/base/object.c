#include "base/object.h"

#include "base/os.h"

#include <stdlib.h>

void umbra_owner_init(umbra_owner *owner)
{
    *owner = (umbra_owner){.references = 1, .forks = umbra_fork_count()};
    umbra_list_init(&owner->objects);
    umbra_list_init(&owner->released);
}

void umbra_owner_release(umbra_owner *owner)
{
    if (--owner->references == 0)
        free(owner);
}

static void close_object(umbra_object *object)
{
    if (object->class->close)
        object->class->close(object);
}

/* Closing one object may release others, so each object is taken off the list before it is
 * closed. */
void umbra_owner_close_objects(umbra_owner *owner)
{
    while (!umbra_list_is_empty(&owner->objects)) {
        umbra_object *object = UMBRA_OWNER(umbra_list_shift(&owner->objects), umbra_object, link);
        object->references++;
        close_object(object);
        umbra_object_release(object);
    }
}

bool umbra_is_inherited(const umbra_context *context)
{
    return context && ((const umbra_owner *)context)->forks != umbra_fork_count();
}

void *umbra_object_create(umbra_context *context, size_t bytes, const umbra_object_class *class)
{
    umbra_owner *owner = (umbra_owner *)context;
    umbra_object *object = calloc(1, bytes);
    if (!object)
        return NULL;
    *object = (umbra_object){.class = class, .context = context, .references = 1};
    umbra_list_init(&object->link);
    if (owner) {
        owner->references++;
        umbra_list_append(&owner->objects, &object->link);
    }
    return object;
}

void *umbra_object_retain(void *object)
{
    if (object)
        ((umbra_object *)object)->references++;
    return object;
}

static void destroy(umbra_object *object)
{
    close_object(object);
    if (object->class->free)
        object->class->free(object);
    free(object);
}

/* Objects are destroyed in a loop, because recursion down a long chain of recipes could overflow
 * the C stack. */
static void destroy_released(umbra_owner *owner)
{
    size_t count = 0;
    owner->is_releasing = true;
    for (; !umbra_list_is_empty(&owner->released); count++)
        destroy(UMBRA_OWNER(umbra_list_shift(&owner->released), umbra_object, link));
    owner->is_releasing = false;
    owner->references -= count - 1;
    umbra_owner_release(owner);
}

void umbra_object_release(void *object)
{
    umbra_object *released = object;
    if (!released || umbra_is_inherited(released->context))
        return;
    umbra_owner *owner = (umbra_owner *)released->context;
    if (--released->references > 0) {
        if (released->is_discarded && released->references == released->weak_references)
            close_object(released);
    } else if (!owner) {
        destroy(released);
    } else {
        umbra_list_remove(&released->link);
        umbra_list_append(&owner->released, &released->link);
        if (!owner->is_releasing)
            destroy_released(owner);
    }
}

void umbra_object_discard(void *object)
{
    if (object)
        ((umbra_object *)object)->is_discarded = true;
    umbra_object_release(object);
}
