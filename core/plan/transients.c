/* Transients whose lifetimes do not overlap share one image. A fused dispatch is told the sizes of
 * its images, so a transient that only fused dispatches use may occupy the corner of a larger
 * image. */
#include "plan/schedule.h"

/* Of the free images that may still grow, only the most recent are looked at. */
enum { MOST_CANDIDATES = 32 };

typedef struct life {
    uint32_t last_step; /* counted from 1; 0 while unused and once released */
    bool needs_exact_size;
} life;

typedef struct memory_state {
    uint32_t next_free; /* the free images of each exact shape form a stack */
    bool may_grow;
} memory_state;

typedef struct allocator {
    umbra_schedule *schedule;
    life *lives;            /* by storage */
    memory_state *memories; /* by image */
    umbra_index exact;      /* maps a shape to the top of its stack, or UMBRA_NONE */
    UMBRA_ARRAY(uint32_t) growing;
} allocator;

static uint32_t first_exact(const allocator *in, umbra_memory memory)
{
    uint32_t image = UMBRA_NONE;
    umbra_index_find(&in->exact, umbra_memory_key(memory), &image);
    return image;
}

/* Takes the free image that has to grow least. One that would be mostly empty is left for a larger
 * transient. */
static uint32_t take_growing(allocator *in, umbra_image_shape wanted)
{
    umbra_memory *transients = in->schedule->transients.items;
    size_t count = in->growing.count, best = count;
    uint64_t bytes = umbra_shape_bytes(wanted), least = bytes;
    umbra_image_shape chosen = wanted;
    for (size_t i = count; i-- > count - UMBRA_MIN(count, MOST_CANDIDATES);) {
        umbra_image_shape has = transients[in->growing.items[i]].shape, grown = has;
        grown.width = UMBRA_MAX(has.width, wanted.width);
        grown.height = UMBRA_MAX(has.height, wanted.height);
        uint64_t growth = umbra_shape_bytes(grown) - umbra_shape_bytes(has);
        if (has.format == wanted.format && has.layers == wanted.layers && growth < least &&
            umbra_shape_bytes(grown) <= 2 * bytes) {
            least = growth;
            best = i;
            chosen = grown;
        }
    }
    if (best == count)
        return UMBRA_NONE;
    uint32_t image = in->growing.items[best];
    in->growing.items[best] = in->growing.items[--in->growing.count];
    transients[image].shape = chosen;
    return image;
}

static umbra_status allocate(allocator *in, uint32_t storage)
{
    umbra_schedule *schedule = in->schedule;
    umbra_memory memory = umbra_memory_of(schedule, storage);
    uint32_t *image = &schedule->allocations[storage].image;
    bool may_grow = !in->lives[storage].needs_exact_size && !memory.shape.mips &&
                    memory.shape.layers != UMBRA_CUBE;
    *image = first_exact(in, memory);
    if (*image != UMBRA_NONE)
        return umbra_index_set(&in->exact, umbra_memory_key(memory),
                               in->memories[*image].next_free);
    if (may_grow && (*image = take_growing(in, memory.shape)) != UMBRA_NONE)
        return UMBRA_OK;
    *image = (uint32_t)schedule->transients.count;
    in->memories[*image].may_grow = may_grow;
    return UMBRA_PUSH(schedule->transients, memory);
}

static umbra_status release_after(allocator *in, umbra_span storages, uint32_t number)
{
    UMBRA_EACH_NUMBER (storage, in->schedule, storages) {
        uint32_t image = in->schedule->allocations[*storage].image;
        if (in->lives[*storage].last_step != number || image == UMBRA_NONE)
            continue;
        umbra_memory memory = in->schedule->transients.items[image];
        in->lives[*storage].last_step = 0;
        in->memories[image].next_free = first_exact(in, memory);
        UMBRA_TRY(in->memories[image].may_grow
                      ? UMBRA_PUSH(in->growing, image)
                      : umbra_index_set(&in->exact, umbra_memory_key(memory), image));
    }
    return UMBRA_OK;
}

static umbra_status allocate_all(allocator *in, umbra_span storages)
{
    UMBRA_EACH_NUMBER (storage, in->schedule, storages)
        if (umbra_is_pooled(&in->schedule->plan.storages.items[*storage]) &&
            in->schedule->allocations[*storage].image == UMBRA_NONE)
            UMBRA_TRY(allocate(in, *storage));
    return UMBRA_OK;
}

static void note_uses(const allocator *in, umbra_span storages, uint32_t number, bool replaces)
{
    const umbra_step *step = &in->schedule->steps.items[number - 1];
    UMBRA_EACH_NUMBER (storage, in->schedule, storages) {
        life *own = &in->lives[*storage];
        if (own->last_step == 0)
            in->schedule->allocations[*storage].starts_replaced = replaces;
        own->last_step = number;
        own->needs_exact_size |= !umbra_is_fused(in->schedule, step);
    }
}

/* Outputs are allocated before inputs are released, so that no step reads what it writes. */
static umbra_status allocate_steps(allocator *in)
{
    const umbra_step *steps = in->schedule->steps.items;
    for (uint32_t i = 0; i < in->schedule->steps.count; i++) {
        note_uses(in, steps[i].inputs, i + 1, false);
        note_uses(in, steps[i].outputs, i + 1, true);
    }
    for (uint32_t i = 0; i < in->schedule->steps.count; i++) {
        UMBRA_TRY(allocate_all(in, steps[i].inputs));
        UMBRA_TRY(allocate_all(in, steps[i].outputs));
        UMBRA_TRY(release_after(in, steps[i].inputs, i + 1));
        UMBRA_TRY(release_after(in, steps[i].outputs, i + 1));
    }
    return UMBRA_OK;
}

umbra_status umbra_allocate_transients(umbra_schedule *schedule)
{
    size_t storages = schedule->plan.storages.count;
    allocator in = {schedule, .lives = calloc(storages + 1, sizeof(life)),
                    .memories = calloc(storages + 1, sizeof(memory_state))};
    umbra_status status = in.lives && in.memories ? allocate_steps(&in) : UMBRA_NO_MEMORY();
    free(in.lives);
    free(in.memories);
    free(in.growing.items);
    umbra_index_free(&in.exact);
    return status;
}
