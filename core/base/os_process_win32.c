/* Threads and libraries, on Windows. */
#include "base/os_win32.h"

#include <process.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(SRWLOCK) == sizeof(umbra_native_mutex), "a lock is one pointer");

void umbra_mutex_lock(umbra_mutex *mutex)
{
    AcquireSRWLockExclusive((SRWLOCK *)&mutex->native);
}

void umbra_mutex_unlock(umbra_mutex *mutex)
{
    ReleaseSRWLockExclusive((SRWLOCK *)&mutex->native);
}

void umbra_condvar_wait(umbra_condvar *condition, umbra_mutex *mutex)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)&condition->native, (SRWLOCK *)&mutex->native,
                              INFINITE, 0);
}

void umbra_condvar_wake_one(umbra_condvar *condition)
{
    WakeConditionVariable((CONDITION_VARIABLE *)&condition->native);
}

void umbra_condvar_wake_all(umbra_condvar *condition)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)&condition->native);
}

uint32_t umbra_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static unsigned __stdcall run_thread(void *argument)
{
    const umbra_thread *self = argument;
    self->work(self->user);
    return 0;
}

bool umbra_thread_start(umbra_thread *thread, void (*work)(void *user), void *user)
{
    *thread = (umbra_thread){.work = work, .user = user};
    thread->native = (void *)_beginthreadex(NULL, UMBRA_STACK_BYTES, run_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->is_running = thread->native;
}

void umbra_thread_join(umbra_thread *thread)
{
    if (thread->is_running) {
        WaitForSingleObject(thread->native, INFINITE);
        CloseHandle(thread->native);
    }
    thread->is_running = false;
}

void umbra_at_thread_exit(void (*action)(void *user), void *user)
{
    (void)action, (void)user;
}

bool umbra_at_process_exit(void (*action)(void))
{
    (void)action;
    return true;
}

void umbra_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    (void)before, (void)in_parent, (void)in_child;
}

unsigned umbra_fork_count(void)
{
    return 0;
}

const char *const umbra_vulkan_libraries[] = {"vulkan-1.dll", NULL};
const char *const umbra_library_folders[] = {NULL};

void *umbra_find_symbol_at(const char *path, const char *name)
{
    wchar_t *wide = umbra_widen(path);
    HMODULE library = wide ? LoadLibraryW(wide) : NULL;
    free(wide);
    FARPROC function = library ? GetProcAddress(library, name) : NULL;
    void *address;
    memcpy(&address, &function, sizeof address);
    return address;
}
