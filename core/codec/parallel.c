#include "codec/parallel.h"

#include "base/array.h"

#include <pthread.h>
#include <unistd.h>

enum { FEWEST_PIXELS_A_THREAD = 1 << 18 };

typedef struct worker {
    void (*work)(umbra_strip strip, void *user);
    void *user;
    pthread_t thread;
    umbra_strip strip;
    bool has_thread;
} worker;

static void *run(void *argument)
{
    const worker *self = argument;
    self->work(self->strip, self->user);
    return NULL;
}

uint32_t umbra_for_each_strip(const umbra_pixels *pixels, uint32_t step,
                              void (*work)(umbra_strip strip, void *user), void *user)
{
    int64_t wanted = (int64_t)pixels->width * pixels->height / FEWEST_PIXELS_A_THREAD;
    int64_t cores = wanted > 1 ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    wanted = UMBRA_MAX(1, UMBRA_MIN(UMBRA_MIN(wanted, cores), UMBRA_MAX_STRIPS));
    uint32_t rows = (uint32_t)umbra_round_up(umbra_divide_up(pixels->height, wanted), step);
    uint32_t count = (uint32_t)umbra_divide_up(pixels->height, rows);

    worker workers[UMBRA_MAX_STRIPS];
    for (uint32_t i = 0; i < count; i++) {
        umbra_strip strip = {i, i * rows, UMBRA_MIN((i + 1) * rows, pixels->height)};
        workers[i] = (worker){.strip = strip, .work = work, .user = user};
        workers[i].has_thread =
            i > 0 && pthread_create(&workers[i].thread, NULL, run, &workers[i]) == 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (workers[i].has_thread)
            pthread_join(workers[i].thread, NULL);
        else
            run(&workers[i]);
    }
    return count;
}
