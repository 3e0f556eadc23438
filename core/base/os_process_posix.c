/* Threads, forks, libraries and the environment, on POSIX. */
#include "base/os.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

void umbra_mutex_lock(umbra_mutex *mutex)
{
    pthread_mutex_lock(&mutex->native);
}

void umbra_mutex_unlock(umbra_mutex *mutex)
{
    pthread_mutex_unlock(&mutex->native);
}

void umbra_condvar_wait(umbra_condvar *condition, umbra_mutex *mutex)
{
    pthread_cond_wait(&condition->native, &mutex->native);
}

void umbra_condvar_wake_one(umbra_condvar *condition)
{
    pthread_cond_signal(&condition->native);
}

void umbra_condvar_wake_all(umbra_condvar *condition)
{
    pthread_cond_broadcast(&condition->native);
}

uint32_t umbra_processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (uint32_t)count : 1;
}

static void *run_thread(void *argument)
{
    const umbra_thread *self = argument;
    self->work(self->user);
    return NULL;
}

bool umbra_thread_start(umbra_thread *thread, void (*work)(void *user), void *user)
{
    *thread = (umbra_thread){.work = work, .user = user};
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, UMBRA_STACK_BYTES);
    bool has_started = pthread_create(&thread->native, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return thread->is_running = has_started;
}

void umbra_thread_join(umbra_thread *thread)
{
    if (thread->is_running)
        pthread_join(thread->native, NULL);
    thread->is_running = false;
}

static atomic_uint forks;

void umbra_at_thread_exit(void (*action)(void *user), void *user)
{
/* NOLINTBEGIN(bugprone-reserved-identifier): what C++'s thread_local is made of */
#ifdef __APPLE__
    extern void _tlv_atexit(void (*destroy)(void *), void *object);
    _tlv_atexit(action, user);
#else
    extern int __cxa_thread_atexit(void (*destroy)(void *), void *object, void *in_library);
    __cxa_thread_atexit(action, user, &forks);
#endif
    /* NOLINTEND(bugprone-reserved-identifier) */
}

bool umbra_at_process_exit(void (*action)(void))
{
    return atexit(action) == 0;
}

void umbra_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    pthread_atfork(before, in_parent, in_child);
}

static void count_fork(void)
{
    forks++;
}

unsigned umbra_fork_count(void)
{
    static atomic_bool is_watching;
    if (!is_watching && !atomic_exchange(&is_watching, true))
        umbra_around_forks(NULL, NULL, count_fork);
    return forks;
}

#ifdef __APPLE__
const char *const umbra_vulkan_libraries[] = {"libvulkan.1.dylib", "libMoltenVK.dylib", NULL};
const char *const umbra_library_folders[] = {"/opt/homebrew/lib/", "/usr/local/lib/",
                                             "/opt/local/lib/", NULL};
#else
const char *const umbra_vulkan_libraries[] = {"libvulkan.so.1", "libvulkan.so", NULL};
const char *const umbra_library_folders[] = {NULL};
#endif

void *umbra_find_symbol_at(const char *path, const char *name)
{
    void *opened = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    return opened ? dlsym(opened, name) : NULL;
}

bool umbra_add_variable(const char *name, umbra_text *out)
{
    const char *value = getenv(name);
    if (value)
        umbra_text_print(out, "%s", value);
    return value;
}
