#include "base/copy.h"

#include "base/array.h"
#include "base/os.h"

#include <string.h>

enum { FEWEST_BYTES_A_THREAD = 4 << 20, MOST_THREADS = 8 };

typedef struct copy {
    char *to;
    const char *from;
    size_t bytes, share;
} copy;

static void copy_share(uint32_t number, void *user)
{
    const copy *all = user;
    size_t first = number * all->share;
    memcpy(all->to + first, all->from + first, UMBRA_MIN(all->share, all->bytes - first));
}

uint32_t umbra_copying_threads(uint64_t bytes)
{
    uint64_t wanted = UMBRA_MIN(bytes / FEWEST_BYTES_A_THREAD, MOST_THREADS);
    return wanted > 1 ? (uint32_t)UMBRA_MIN(wanted, umbra_processor_count()) : 1;
}

void umbra_copy_bytes(void *to, const void *from, size_t bytes)
{
    uint32_t threads = umbra_copying_threads(bytes);
    umbra_run_in_parallel(threads, copy_share,
                          &(copy){to, from, bytes, umbra_divide_up(bytes, threads)});
}
