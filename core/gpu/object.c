#include "gpu/internal.h"

void *umbra_gpu_object_create(umbra_gpu *gpu, size_t bytes, void (*destroy)(umbra_gpu_object *))
{
    umbra_gpu_object *object = calloc(1, bytes);
    if (object) {
        *object = (umbra_gpu_object){.gpu = gpu, .references = 1, .destroy = destroy};
        umbra_list_init(&object->fresh);
    }
    return object;
}

void *umbra_gpu_keep_if(umbra_status status, void *object)
{
    if (status == UMBRA_OK)
        return object;
    umbra_gpu_release(object);
    return NULL;
}

void *umbra_gpu_retain(void *object)
{
    ((umbra_gpu_object *)object)->references++;
    return object;
}

void umbra_gpu_release(void *object)
{
    umbra_gpu_object *released = object;
    if (!released || --released->references > 0)
        return;
    umbra_list_remove(&released->fresh);
    released->destroy(released);
    free(released);
}
