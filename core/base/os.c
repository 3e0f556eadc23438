/* The part of os.h that is the same on every system. */
#include "base/os.h"

#include <string.h>

size_t umbra_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length && !strchr(UMBRA_SEPARATORS, path[length - 1]))
        length--;
    return length;
}

typedef struct worker {
    umbra_thread thread;
    void (*work)(uint32_t number, void *user);
    void *user;
    uint32_t number;
} worker;

static void run_worker(void *argument)
{
    const worker *self = argument;
    self->work(self->number, self->user);
}

void umbra_run_in_parallel(uint32_t count, void (*work)(uint32_t number, void *user), void *user)
{
    worker workers[UMBRA_MOST_THREADS];
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (worker){.work = work, .user = user, .number = i};
        if (i > 0)
            umbra_thread_start(&workers[i].thread, run_worker, &workers[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!workers[i].thread.is_running)
            run_worker(&workers[i]);
        umbra_thread_join(&workers[i].thread);
    }
}

void *umbra_find_symbol_in(const char *const *folders, const char *library, const char *name)
{
    void *found = umbra_find_symbol_at(library, name);
    for (; !found && *folders; folders++) {
        umbra_text path = {0};
        umbra_text_print(&path, "%s%s", *folders, library);
        found = path.failed ? NULL : umbra_find_symbol_at(path.bytes, name);
        umbra_text_free(&path);
    }
    return found;
}
