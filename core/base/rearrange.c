#include "base/rearrange.h"

#include "base/array.h"
#include "base/copy.h"
#include "base/os.h"

#include <string.h>

enum { MISSING = -1 };

/* The distances in bytes between neighbouring pixels, channels, rows and layers. */
typedef struct steps {
    size_t pixel, channel, row, layer;
} steps;

typedef struct rearranging {
    umbra_image_shape shape;
    size_t sample_bytes;
    uint8_t *to;
    const uint8_t *from;
    steps to_steps, from_steps;
    size_t channels; /* of the destination */
    int sources[4];  /* for each of those, its position in the source, or MISSING */
    uint8_t one[4];  /* a sample of value 1 */
    void (*copy_row)(const struct rearranging *work, uint8_t *to, const uint8_t *from);
    uint32_t threads;
} rearranging;

umbra_arrangement umbra_tight_arrangement(umbra_image_shape shape)
{
    uint8_t channels = umbra_formats[shape.format].channels;
    return (umbra_arrangement){.order = channels == 1   ? "r"
                                        : channels == 2 ? "rg"
                                                        : "rgba",
                               .stride = shape.width * umbra_format_pixel_bytes(shape.format)};
}

size_t umbra_arranged_row_bytes(umbra_image_shape shape, umbra_arrangement arrangement)
{
    return (size_t)shape.width * umbra_formats[shape.format].sample_bytes *
           (arrangement.is_planar ? 1 : strlen(arrangement.order));
}

uint64_t umbra_arranged_rows(umbra_image_shape shape, umbra_arrangement arrangement)
{
    return (uint64_t)shape.height * umbra_layer_count(shape.layers) *
           (arrangement.is_planar ? strlen(arrangement.order) : 1);
}

static steps steps_of(umbra_image_shape shape, umbra_arrangement arrangement)
{
    size_t sample = umbra_formats[shape.format].sample_bytes, channels = strlen(arrangement.order);
    size_t plane = shape.height * arrangement.stride;
    return arrangement.is_planar ? (steps){sample, plane, arrangement.stride, channels * plane}
                                 : (steps){channels * sample, sample, arrangement.stride, plane};
}

static void copy_whole_row(const rearranging *work, uint8_t *to, const uint8_t *from)
{
    memcpy(to, from, work->shape.width * work->to_steps.pixel);
}

/* For pixels of four bytes on both sides. Compilers vectorise the loop. */
static void swizzle_row(const rearranging *work, uint8_t *to, const uint8_t *from)
{
    uint32_t shifts[4], masks[4], ones = 0, width = work->shape.width;
    for (int i = 0; i < 4; i++) {
        bool is_missing = work->sources[i] == MISSING;
        shifts[i] = is_missing ? 0 : 8 * (uint32_t)work->sources[i];
        masks[i] = is_missing ? 0 : 0xff;
        ones |= (masks[i] ^ 0xff) << 8 * i;
    }
    for (size_t x = 0; x < width; x++) {
        uint32_t old, pixel = ones;
        memcpy(&old, from + 4 * x, 4);
        for (int i = 0; i < 4; i++)
            pixel |= (old >> shifts[i] & masks[i]) << 8 * i;
        memcpy(to + 4 * x, &pixel, 4);
    }
}

static inline void copy_samples(uint8_t *to, size_t to_step, const uint8_t *from, size_t from_step,
                                size_t count, size_t bytes)
{
    for (size_t x = 0; x < count; x++)
        memcpy(to + x * to_step, from + x * from_step, bytes);
}

static void copy_row_by_channel(const rearranging *work, uint8_t *to, const uint8_t *from)
{
    for (size_t i = 0; i < work->channels; i++, to += work->to_steps.channel) {
        bool is_missing = work->sources[i] == MISSING;
        const uint8_t *first =
            is_missing ? work->one : from + (size_t)work->sources[i] * work->from_steps.channel;
        size_t to_step = work->to_steps.pixel, step = is_missing ? 0 : work->from_steps.pixel;
        /* A constant size turns each memcpy into one move. */
        switch (work->sample_bytes) {
        case 1: copy_samples(to, to_step, first, step, work->shape.width, 1); break;
        case 2: copy_samples(to, to_step, first, step, work->shape.width, 2); break;
        default: copy_samples(to, to_step, first, step, work->shape.width, 4); break;
        }
    }
}

static void copy_share(uint32_t number, void *user)
{
    const rearranging *work = user;
    size_t height = work->shape.height, rows = height * umbra_layer_count(work->shape.layers);
    for (size_t row = rows * number / work->threads; row < rows * (number + 1) / work->threads;
         row++) {
        size_t layer = row / height, y = row % height;
        work->copy_row(work, work->to + layer * work->to_steps.layer + y * work->to_steps.row,
                       work->from + layer * work->from_steps.layer + y * work->from_steps.row);
    }
}

static void store_one(umbra_format_facts facts, uint8_t sample[4])
{
    const uint16_t half = 0x3c00;
    const float single = 1;
    if (!facts.is_float)
        memset(sample, 0xff, facts.sample_bytes);
    else
        memcpy(sample, facts.sample_bytes == 2 ? (const void *)&half : &single, facts.sample_bytes);
}

void umbra_rearrange(umbra_image_shape shape, void *to, umbra_arrangement to_arrangement,
                     const void *from, umbra_arrangement from_arrangement)
{
    rearranging work = {.shape = shape,
                        .sample_bytes = umbra_formats[shape.format].sample_bytes,
                        .to = to,
                        .from = from,
                        .to_steps = steps_of(shape, to_arrangement),
                        .from_steps = steps_of(shape, from_arrangement),
                        .channels = strlen(to_arrangement.order),
                        .copy_row = copy_row_by_channel,
                        .threads = umbra_copying_threads(umbra_shape_bytes(shape))};
    store_one(umbra_formats[shape.format], work.one);
    for (size_t i = 0; i < work.channels; i++) {
        const char *source = strchr(from_arrangement.order, to_arrangement.order[i]);
        work.sources[i] = source ? (int)(source - from_arrangement.order) : MISSING;
    }
    bool is_interleaved = !to_arrangement.is_planar && !from_arrangement.is_planar;
    if (is_interleaved && strcmp(to_arrangement.order, from_arrangement.order) == 0)
        work.copy_row = copy_whole_row;
    else if (work.sample_bytes == 1 && work.to_steps.pixel == 4 && work.from_steps.pixel == 4)
        work.copy_row = swizzle_row;
    umbra_run_in_parallel(work.threads, copy_share, &work);
}
