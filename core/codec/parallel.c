#include "codec/parallel.h"

#include "base/array.h"
#include "base/os.h"

enum { FEWEST_PIXELS_A_THREAD = 1 << 18, FEWEST_PIXELS_A_LIBRARY_THREAD = 1 << 16 };
_Static_assert((int)UMBRA_MAX_STRIPS <= UMBRA_MOST_THREADS, "each strip has a thread");

typedef struct strips {
    void (*work)(umbra_strip strip, void *user);
    void *user;
    uint32_t rows, height;
} strips;

static void run_strip(uint32_t i, void *user)
{
    const strips *all = user;
    all->work((umbra_strip){i, i * all->rows, UMBRA_MIN((i + 1) * all->rows, all->height)},
              all->user);
}

static uint32_t count_threads(uint64_t wanted, uint32_t most)
{
    uint32_t cores = wanted > 1 ? umbra_processor_count() : 1;
    return (uint32_t)UMBRA_MAX(1, UMBRA_MIN(UMBRA_MIN(wanted, cores), most));
}

uint32_t umbra_for_each_strip(const umbra_pixels *pixels, uint32_t step,
                              void (*work)(umbra_strip strip, void *user), void *user)
{
    uint32_t wanted = count_threads(
        (uint64_t)pixels->width * pixels->height / FEWEST_PIXELS_A_THREAD, UMBRA_MAX_STRIPS);
    uint32_t rows = (uint32_t)umbra_round_up(umbra_divide_up(pixels->height, wanted), step);
    uint32_t count = (uint32_t)umbra_divide_up(pixels->height, rows);
    umbra_run_in_parallel(count, run_strip, &(strips){work, user, rows, pixels->height});
    return count;
}

uint32_t umbra_threads_for(uint32_t width, uint32_t height)
{
    return count_threads((uint64_t)width * height / FEWEST_PIXELS_A_LIBRARY_THREAD,
                         UMBRA_MOST_THREADS);
}
