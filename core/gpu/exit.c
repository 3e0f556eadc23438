/* If a process exits while a driver's thread is compiling or running umbra's work, the driver's
 * globals are destroyed while in use. So exit waits for the devices that umbra opened itself.
 *
 * An atexit handler alone would run too late. A compiler registers the destructors of its globals
 * while it works, and the newest handlers run first. Only the exiting thread's own destructors run
 * before all of them. */
#include "gpu/internal.h"

static umbra_mutex watch_mutex = UMBRA_UNLOCKED;
static umbra_link watched = {&watched, &watched};

/* The address of this variable also identifies the thread. */
static _Thread_local bool has_submitted;

/* Waits for the devices that `thread` was the last to submit to, or for all devices if `thread` is
 * NULL. */
static void drain(void *thread)
{
    umbra_mutex_lock(&watch_mutex);
    for (umbra_link *link = watched.next; link != &watched; link = link->next) {
        umbra_gpu *gpu = UMBRA_OWNER(link, umbra_gpu, watched);
        /* A forked child has none of the threads that would finish its parent's work. */
        if (gpu->forks != umbra_fork_count())
            continue;
        umbra_mutex_lock(&gpu->queue_mutex);
        if (gpu->submitter && (!thread || thread == gpu->submitter)) {
            umbra_gpu_wait_until_idle(gpu);
            gpu->submitter = NULL;
        }
        umbra_mutex_unlock(&gpu->queue_mutex);
    }
    umbra_mutex_unlock(&watch_mutex);
}

static void drain_all(void)
{
    drain(NULL);
}

static void lock_queue(void *user)
{
    umbra_gpu *gpu = user;
    if (!has_submitted)
        umbra_at_thread_exit(drain, &has_submitted);
    has_submitted = true;
    umbra_mutex_lock(&gpu->queue_mutex);
    gpu->submitter = &has_submitted;
}

static void unlock_queue(void *gpu)
{
    umbra_mutex_unlock(&((umbra_gpu *)gpu)->queue_mutex);
}

void umbra_gpu_watch_exit(umbra_gpu *gpu)
{
    gpu->queue_mutex = (umbra_mutex)UMBRA_UNLOCKED;
    gpu->lock_queue = lock_queue;
    gpu->unlock_queue = unlock_queue;
    gpu->lock_user = gpu;
    gpu->forks = umbra_fork_count();
    umbra_mutex_lock(&watch_mutex);
    static bool drains_at_exit;
    drains_at_exit = drains_at_exit || umbra_at_process_exit(drain_all);
    umbra_list_append(&watched, &gpu->watched);
    umbra_mutex_unlock(&watch_mutex);
}

void umbra_gpu_unwatch_exit(umbra_gpu *gpu)
{
    if (gpu->lock_queue != lock_queue)
        return;
    umbra_mutex_lock(&watch_mutex);
    umbra_list_remove(&gpu->watched);
    umbra_mutex_unlock(&watch_mutex);
}
