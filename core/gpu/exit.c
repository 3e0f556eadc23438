/* A process that exits while a driver's thread compiles or runs our work takes the driver's
 * globals from under it. So exit waits for the devices that umbra opened itself.
 *
 * atexit alone is too late: its newest handlers run first, and a compiler registers the destructors
 * of its globals as it goes. Only the destructors of the exiting thread come before them all. */
#include "gpu/internal.h"

#include <unistd.h>

static pthread_mutex_t watch_mutex = PTHREAD_MUTEX_INITIALIZER;
static umbra_link watched = {&watched, &watched};

/* Its address also stands for the thread. */
static _Thread_local bool has_submitted;

/* Waits for the devices that `thread` was the last to submit to; with NULL, for all. */
static void drain(void *thread)
{
    pthread_mutex_lock(&watch_mutex);
    for (umbra_link *link = watched.next; link != &watched; link = link->next) {
        umbra_gpu *gpu = UMBRA_OWNER(link, umbra_gpu, watched);
        /* A forked child has none of the threads that would finish its parent's work. */
        if (gpu->process != getpid())
            continue;
        pthread_mutex_lock(&gpu->queue_mutex);
        if (gpu->submitter && (!thread || thread == gpu->submitter)) {
            gpu->vk.QueueWaitIdle(gpu->queue);
            gpu->submitter = NULL;
        }
        pthread_mutex_unlock(&gpu->queue_mutex);
    }
    pthread_mutex_unlock(&watch_mutex);
}

static void drain_when_thread_ends(void)
{
#ifdef __GLIBC__
    /* NOLINTNEXTLINE(bugprone-reserved-identifier): what C++'s thread_local is made of */
    extern int __cxa_thread_atexit_impl(void (*destroy)(void *), void *object, void *in_library);
    __cxa_thread_atexit_impl(drain, &has_submitted, &watched);
#endif
}

static void drain_all(void)
{
    drain(NULL);
}

static void drain_at_exit(void)
{
    atexit(drain_all);
}

static void lock_queue(void *user)
{
    umbra_gpu *gpu = user;
    if (!has_submitted)
        drain_when_thread_ends();
    has_submitted = true;
    pthread_mutex_lock(&gpu->queue_mutex);
    gpu->submitter = &has_submitted;
}

static void unlock_queue(void *gpu)
{
    pthread_mutex_unlock(&((umbra_gpu *)gpu)->queue_mutex);
}

void umbra_gpu_watch_exit(umbra_gpu *gpu)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, drain_at_exit);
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
