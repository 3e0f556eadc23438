/* The pass compiler: from a plan to the steps that a device runs. No part of it needs a device. */
#ifndef UMBRA_PLAN_SCHEDULE_H
#define UMBRA_PLAN_SCHEDULE_H

#include "base/device.h"
#include "plan/plan.h"

/* What one fused dispatch may hold. Images and slots are what every device guarantees. */
enum {
    UMBRA_MOST_FUSED_IMAGES = 16,
    UMBRA_MOST_FUSED_SLOTS = 1024,
    UMBRA_MOST_FUSED_CALLS = 64,
    UMBRA_MOST_ADDED_WEIGHT = 6000, /* beside its heaviest kernel, in all its copies */
};

/* A fused dispatch's bindings. Its inputs follow them, then any loop guard, then any further
 * outputs. */
enum { UMBRA_BINDING_OUTPUT, UMBRA_BINDING_CONSTANTS, UMBRA_BINDING_LISTS, UMBRA_FIXED_BINDINGS };

/* Its first constants: its frame, the pixels that it makes, its output's corner, and the frame of
 * its staged image. */
enum { UMBRA_FIXED_SLOTS = 3 };

typedef struct umbra_span {
    uint32_t first, count;
} umbra_span;

/* One command for the device: a pass, with those that were fused into it. */
typedef struct umbra_step {
    umbra_span calls;  /* of `calls`, in encode order; the last writes the step's output */
    umbra_span inputs; /* of `inputs` */
    uint32_t output_count, outputs[UMBRA_MAX_RESULTS]; /* the results that it stores */
    uint32_t slots; /* constants: the fixed ones, each input's window, then its calls' own */
    uint32_t group[2], tile[2];  /* the threads of a group, and the pixels that they cover */
    const umbra_operand *staged; /* the image that it loads as a tile, or computes at each read */
    bool has_shared_tile, has_tile_kernel;
    bool shares_reads; /* on a GPU, the rows of a thread read overlapping windows */
    bool after_barrier;
    bool is_guarded; /* it reports loops that were cut short, in a buffer after its inputs */
} umbra_step;

typedef struct umbra_allocation {
    uint32_t image; /* which of `transients` holds it; UMBRA_NONE if visible, dead or fused away */
    umbra_format format;
    bool is_read;
    bool starts_replaced; /* all of it is written before any is read */
} umbra_allocation;

/* The memory for transients that share one image or buffer. */
typedef struct umbra_memory {
    uint64_t buffer_bytes; /* 0 for an image */
    umbra_image_shape shape;
} umbra_memory;

static inline uint64_t umbra_memory_bytes(umbra_memory memory)
{
    return memory.buffer_bytes ? memory.buffer_bytes : umbra_shape_bytes(memory.shape);
}

/* Equal for memory of which either can serve for the other. */
static inline umbra_key umbra_memory_key(umbra_memory memory)
{
    umbra_image_shape shape = memory.shape;
    if (memory.buffer_bytes)
        return (umbra_key){memory.buffer_bytes, UINT64_MAX};
    return (umbra_key){(uint64_t)shape.width << 32 | shape.height,
                       (uint64_t)shape.format << 48 | (uint64_t)shape.mips << 32 | shape.layers};
}

/* A dispatch may stage one image that a kernel reads within a short reach, or seldom. */
typedef struct umbra_staging {
    const umbra_operand *operand; /* of a root: that image, or NULL */
    bool is_for_tile_kernel;      /* of both a root and its producers */
    bool is_producer;             /* the pass runs as that image is staged */
} umbra_staging;

typedef struct umbra_schedule {
    umbra_plan plan;
    umbra_cost_model costs;
    uint32_t added_weight; /* the most in one dispatch; 0 fuses nothing */
    uint32_t *roots;       /* by pass: the pass whose step it joins; UMBRA_NONE if it is dead */
    umbra_allocation *allocations; /* by storage */
    umbra_staging *stagings;       /* by pass */
    UMBRA_ARRAY(umbra_step) steps;
    UMBRA_ARRAY(uint32_t) calls;  /* passes */
    UMBRA_ARRAY(uint32_t) inputs; /* storages that fused dispatches read from memory */
    UMBRA_ARRAY(umbra_memory) transients;
} umbra_schedule;

/* Compiles a copy of the plan. `out` must be zeroed, and freed even on failure. */
umbra_status umbra_schedule_plan(const umbra_plan *plan, const umbra_cost_model *costs,
                                 umbra_schedule *out);
void umbra_schedule_free(umbra_schedule *schedule);

/* Its passes, in order. */
void umbra_drop_dead(umbra_schedule *schedule);
umbra_status umbra_fuse(umbra_schedule *schedule);
umbra_status umbra_gather_steps(umbra_schedule *schedule);
umbra_status umbra_choose_formats(umbra_schedule *schedule);
umbra_status umbra_allocate_transients(umbra_schedule *schedule);
umbra_status umbra_place_barriers(umbra_schedule *schedule);
void umbra_tune_dispatches(umbra_schedule *schedule);

/* weight.c: what a dispatch's calls come to. A tile kernel holds many copies of what follows it. */
typedef struct umbra_weight {
    uint64_t all, heaviest, tile;
} umbra_weight;

umbra_weight umbra_weight_of(const umbra_schedule *schedule, const umbra_pass *pass);
umbra_weight umbra_add_weights(umbra_weight a, umbra_weight b);

/* What fusion has added to a thread that makes `rows` pixels. */
uint64_t umbra_added_weight(umbra_weight weight, uint32_t rows);

/* An estimate of the time that its distinct shaders take to compile, as a weight. */
umbra_status umbra_estimate_compiling(const umbra_schedule *schedule, uint64_t *out);

/* Equal for fused dispatches whose GLSL is the same, and far cheaper to make than that. */
umbra_hash umbra_dispatch_hash(const umbra_schedule *schedule, const umbra_step *step);
void umbra_emit_glsl(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out);
umbra_interface umbra_dispatch_interface(const umbra_schedule *schedule, const umbra_step *step);

void umbra_explain(const umbra_schedule *schedule, umbra_text *out);

static inline const umbra_pass *umbra_call_of(const umbra_schedule *schedule,
                                              const umbra_step *step, uint32_t call)
{
    return &schedule->plan.passes.items[schedule->calls.items[step->calls.first + call]];
}

static inline const umbra_pass *umbra_root_of(const umbra_schedule *schedule,
                                              const umbra_step *step)
{
    return umbra_call_of(schedule, step, step->calls.count - 1);
}

static inline uint32_t umbra_output_binding(const umbra_step *step, uint32_t number)
{
    return number ? UMBRA_FIXED_BINDINGS + step->inputs.count + step->is_guarded + number - 1
                  : UMBRA_BINDING_OUTPUT;
}

static inline bool umbra_is_producer(const umbra_schedule *schedule, const umbra_pass *pass)
{
    return schedule->stagings[pass - schedule->plan.passes.items].is_producer;
}

/* Whether it lives only in registers, within one dispatch, or is a result that nothing reads. */
static inline bool umbra_is_fused_away(const umbra_schedule *schedule, uint32_t storage)
{
    const umbra_storage *facts = &schedule->plan.storages.items[storage];
    return facts->kind == UMBRA_STORAGE_TRANSIENT && facts->writer != UMBRA_NONE &&
           (schedule->roots[facts->writer] != facts->writer ||
            !schedule->allocations[storage].is_read);
}

static inline bool umbra_touches_memory(const umbra_schedule *schedule,
                                        const umbra_operand *operand)
{
    return umbra_names_storage(operand) && !umbra_is_fused_away(schedule, operand->index);
}

/* Its shape in memory. */
static inline umbra_image_shape umbra_shape_of(const umbra_schedule *schedule, uint32_t storage)
{
    umbra_image_shape shape = schedule->plan.storages.items[storage].shape;
    shape.format = schedule->allocations[storage].format;
    return shape;
}

static inline umbra_memory umbra_memory_of(const umbra_schedule *schedule, uint32_t storage)
{
    return (umbra_memory){schedule->plan.storages.items[storage].bytes,
                          umbra_shape_of(schedule, storage)};
}

#endif
