#include "composites/fourier_layout.h"

#include "base/array.h"
#include "base/signature.h"

#include <math.h>

enum { SHORTEST_LENGTH = 32 };

/* An invocation keeps as many points in registers as the largest radix. Up to USUAL_RADIX, that
 * costs less than a further stage would. */
enum { USUAL_RADIX = 21, LARGEST_RADIX = 32 };

/* On NVIDIA's GPUs, two workgroups run side by side only within both of these limits. */
enum { SMALL_GROUP_BYTES = 20 << 10, SMALL_GROUP_THREADS = 512 };

/* Splits a length into `stages` radices, of which the largest is as small as it can be. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes one call deep for each stage */
static bool factorize(uint32_t length, int stages, uint32_t largest, uint32_t *radices)
{
    if (stages == 0)
        return length == 1;
    for (uint32_t radix = 2; radix <= largest; radix++) {
        if (length % radix == 0 && factorize(length / radix, stages - 1, radix, radices + 1)) {
            radices[0] = radix;
            return true;
        }
    }
    return false;
}

static bool choose_radices(uint32_t length, uint32_t *radices)
{
    for (int stages = 2; stages <= UMBRA_MOST_FFT_STAGES; stages++)
        if (length <= pow(USUAL_RADIX, stages) && factorize(length, stages, LARGEST_RADIX, radices))
            return true;
    return false;
}

/* The fewest invocations that can hold a line in every stage. */
static uint32_t count_threads(uint32_t length, const uint32_t *radices)
{
    uint64_t threads = 0;
    for (int stage = 0; stage < UMBRA_MOST_FFT_STAGES; stage++)
        threads = UMBRA_MAX(threads,
                            umbra_divide_up(length / radices[stage], radices[0] / radices[stage]));
    return (uint32_t)threads;
}

bool umbra_lay_out_fft(const umbra_device_traits *traits, uint32_t length, umbra_fft_layout *out)
{
    *out = (umbra_fft_layout){.radices = {1, 1, 1, 1}};
    if (length < SHORTEST_LENGTH || !choose_radices(length, out->radices))
        return false;
    uint32_t most_threads = UMBRA_MIN(traits->max_group_threads, traits->max_group_size[0]);
    out->threads = count_threads(length, out->radices);
    out->lines = out->adjacent = 2 * out->threads <= most_threads ? 2 : 1;
    while (2 * out->lines * out->threads <= UMBRA_GROUP_THREADS)
        out->lines *= 2;
    size_t bytes = sizeof(float) * out->lines * (length + length / out->radices[0]);
    bool is_better_halved = bytes > SMALL_GROUP_BYTES &&
                            out->lines * out->threads <= SMALL_GROUP_THREADS &&
                            traits->costs.has_fast_shared_memory;
    out->turns = is_better_halved || bytes > traits->max_shared_bytes ? out->adjacent : 1;
    return out->threads <= most_threads && bytes / out->turns <= traits->max_shared_bytes;
}
