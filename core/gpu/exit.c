/* A process that exits while a driver's thread compiles or runs our work takes the driver's
 * globals from under it. So exit waits for the devices that umbra opened itself. */
#include "gpu/internal.h"

#include <unistd.h>

static pthread_mutex_t watch_mutex = PTHREAD_MUTEX_INITIALIZER;
static umbra_link watched = {&watched, &watched};

static void lock_queue(void *gpu)
{
    pthread_mutex_lock(&((umbra_gpu *)gpu)->queue_mutex);
}

static void unlock_queue(void *gpu)
{
    pthread_mutex_unlock(&((umbra_gpu *)gpu)->queue_mutex);
}

static void drain(void)
{
    pthread_mutex_lock(&watch_mutex);
    for (umbra_link *link = watched.next; link != &watched; link = link->next) {
        umbra_gpu *gpu = UMBRA_OWNER(link, umbra_gpu, watched);
        /* A forked child has none of the threads that would finish its parent's work. */
        if (gpu->process != getpid())
            continue;
        lock_queue(gpu);
        gpu->vk.QueueWaitIdle(gpu->queue);
        unlock_queue(gpu);
    }
    pthread_mutex_unlock(&watch_mutex);
}

static void register_drain(void)
{
    atexit(drain);
}

void umbra_gpu_watch_exit(umbra_gpu *gpu)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_drain);
    pthread_mutex_init(&gpu->queue_mutex, NULL);
    gpu->lock_queue = lock_queue;
    gpu->unlock_queue = unlock_queue;
    gpu->lock_user = gpu;
    gpu->process = getpid();
    pthread_mutex_lock(&watch_mutex);
    umbra_list_append(&watched, &gpu->watched);
    pthread_mutex_unlock(&watch_mutex);
}

void umbra_gpu_unwatch_exit(umbra_gpu *gpu)
{
    if (gpu->lock_queue != lock_queue)
        return;
    pthread_mutex_lock(&watch_mutex);
    umbra_list_remove(&gpu->watched);
    pthread_mutex_unlock(&watch_mutex);
    pthread_mutex_destroy(&gpu->queue_mutex);
}
