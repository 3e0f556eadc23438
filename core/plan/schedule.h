/* The pass compiler: from a plan to the steps that a device runs. No part of it needs a device. */
#ifndef UMBRA_PLAN_SCHEDULE_H
#define UMBRA_PLAN_SCHEDULE_H

#include "base/device.h"
#include "plan/plan.h"

/* Limits for one fused dispatch. Those on images and slots are what every device guarantees. */
enum {
    UMBRA_MOST_FUSED_INPUTS = 16,
    UMBRA_MOST_FUSED_OUTPUTS = 4,
    UMBRA_MOST_FUSED_SLOTS = 1024,
    UMBRA_MOST_FUSED_CALLS = 64,
    UMBRA_MOST_ADDED_WEIGHT = 6000, /* not counting the copies of its heaviest kernel */
};

/* A fused dispatch's bindings. Its inputs follow them, then any loop guard, then any further
 * outputs. */
enum { UMBRA_BINDING_OUTPUT, UMBRA_BINDING_CONSTANTS, UMBRA_BINDING_LISTS, UMBRA_FIXED_BINDINGS };

/* A fused dispatch's constants start with its domain's frame, the rectangle of the frame to
 * compute, and its outputs' window. The constants of each image, each move and each call follow. */
enum { UMBRA_FIXED_SLOTS = 3, UMBRA_SLOTS_AN_IMAGE = 2, UMBRA_SLOTS_A_MOVE = 2 };

/* Why a pass runs in a dispatch of its own, and not in that of its readers. */
typedef enum umbra_obstacle {
    UMBRA_NO_OBSTACLE,
    UMBRA_FUSION_IS_OFF,
    UMBRA_IS_A_RESULT,
    UMBRA_READER_NEEDS_MEMORY,
    UMBRA_HAS_MANY_READERS,
    UMBRA_INPUT_CHANGES,
    UMBRA_CANNOT_RUN_THERE,
    UMBRA_PAST_LIMITS,
    UMBRA_PAST_LOOP_BUDGET,
    UMBRA_PAST_COMPILE_BUDGET,
    UMBRA_TILES_DO_NOT_FIT,
    UMBRA_STORING_IS_CHEAPER,
} umbra_obstacle;

typedef struct umbra_span {
    uint32_t first, count;
} umbra_span;

/* A pass within a step. Several steps may each compute the same pass, and at most one stores it. */
typedef struct umbra_member {
    uint32_t pass;
    uint32_t stored; /* a bit for each result that this step writes to memory */
} umbra_member;

/* How a dispatch divides its pixels. */
typedef struct umbra_geometry {
    /* The workgroup's size in invocations, each of which computes a column of `rows` pixels. */
    uint32_t group[2], rows;
    uint32_t tile[2]; /* the pixels that a workgroup stores */
} umbra_geometry;

/* One command for the device: a pass, with those that were fused into it. */
typedef struct umbra_step {
    umbra_span members;         /* a span of `members`, in encode order */
    umbra_span inputs, outputs; /* spans of `numbers`: the storages that it reads and writes */
    umbra_obstacle obstacle;
    bool after_barrier;

    /* The rest is for function passes. */
    uint32_t domain;   /* the storage whose pixels its invocations run over */
    umbra_span images; /* a span of `numbers`: its inputs, then the fused values that it samples */
    /* A span of `numbers`: the move operands between its domain and its outputs. */
    umbra_span moves;
    uint32_t slots;    /* the number of constant slots */
    umbra_hash shader; /* equal for steps whose GLSL is the same */
    uint64_t weight;   /* an estimate of the shader's compile time */
    umbra_geometry geometry;
    bool has_tile_kernel;
    bool shares_reads; /* the rows of an invocation read overlapping windows */
    bool is_guarded;   /* it reports loops that were cut short, in a buffer after its inputs */
} umbra_step;

typedef struct umbra_allocation {
    uint32_t image; /* which of `transients` holds it; UMBRA_NONE if visible, dead or fused away */
    umbra_format format;
    bool is_stored;       /* some step writes it to memory */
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

/* Two memories have the same key if either can be used in place of the other. */
static inline umbra_key umbra_memory_key(umbra_memory memory)
{
    umbra_image_shape shape = memory.shape;
    if (memory.buffer_bytes)
        return (umbra_key){memory.buffer_bytes, UINT64_MAX};
    return (umbra_key){(uint64_t)shape.width << 32 | shape.height,
                       (uint64_t)shape.format << 48 | (uint64_t)shape.mips << 32 | shape.layers};
}

typedef struct umbra_schedule {
    umbra_plan plan;
    umbra_cost_model costs;
    uint32_t added_weight;         /* the most for one dispatch; 0 fuses nothing */
    double largest_area;           /* of the results of its live function passes */
    bool *is_live;                 /* by pass */
    uint32_t *read_counts;         /* by storage: the operands of live passes that read it */
    umbra_allocation *allocations; /* by storage */
    UMBRA_ARRAY(umbra_step) steps;
    UMBRA_ARRAY(umbra_member) members;
    UMBRA_ARRAY(uint32_t) numbers;
    UMBRA_ARRAY(umbra_memory) transients;
} umbra_schedule;

/* Compiles a copy of the plan. `out` must be zeroed, and freed even on failure. */
umbra_status umbra_schedule_plan(const umbra_plan *plan, const umbra_cost_model *costs,
                                 umbra_schedule *out);
void umbra_schedule_free(umbra_schedule *schedule);

/* The compiler's passes, in order. */
umbra_status umbra_begin_schedule(const umbra_plan *plan, const umbra_cost_model *costs,
                                  uint32_t added_weight, umbra_schedule *out);
void umbra_drop_dead(umbra_schedule *schedule);
umbra_status umbra_fuse(umbra_schedule *schedule);
umbra_status umbra_choose_formats(umbra_schedule *schedule);
umbra_status umbra_describe_steps(umbra_schedule *schedule);
umbra_status umbra_allocate_transients(umbra_schedule *schedule);
umbra_status umbra_place_barriers(umbra_schedule *schedule);

void umbra_emit_glsl(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out);
umbra_interface umbra_dispatch_interface(const umbra_schedule *schedule, const umbra_step *step);

/* Adds the names of the step's kernels, such as "brightness + vignette". */
void umbra_name_step(const umbra_schedule *schedule, const umbra_step *step, umbra_text *out);

/* `milliseconds` has each step's time on the device, or is NULL. */
void umbra_explain(const umbra_schedule *schedule, const double *milliseconds, umbra_text *out);

/* Runs over a span of the schedule's `numbers`. */
#define UMBRA_EACH_NUMBER(number, schedule, span)                           \
    for (const uint32_t *number = (schedule)->numbers.items + (span).first; \
         (number) < (schedule)->numbers.items + (span).first + (span).count; (number)++)

static inline const umbra_pass *umbra_call_of(const umbra_schedule *schedule,
                                              const umbra_step *step, uint32_t call)
{
    return &schedule->plan.passes.items[schedule->members.items[step->members.first + call].pass];
}

static inline const umbra_pass *umbra_root_of(const umbra_schedule *schedule,
                                              const umbra_step *step)
{
    return umbra_call_of(schedule, step, step->members.count - 1);
}

static inline bool umbra_is_fused(const umbra_schedule *schedule, const umbra_step *step)
{
    return umbra_root_of(schedule, step)->kind == UMBRA_PASS_FUNCTION;
}

static inline uint32_t umbra_output_binding(const umbra_step *step, uint32_t number)
{
    return number ? UMBRA_FIXED_BINDINGS + step->inputs.count + step->is_guarded + number - 1
                  : UMBRA_BINDING_OUTPUT;
}

/* Whether an input is read with imageLoad. Every device has four storage images. */
static inline bool umbra_is_loaded(const umbra_schedule *schedule, uint32_t storage, uint32_t input,
                                   uint32_t output_count)
{
    const umbra_storage *facts = &schedule->plan.storages.items[storage];
    return schedule->costs.prefers_image_loads && !umbra_plan_is_general(&schedule->plan) &&
           input + output_count < UMBRA_MOST_FUSED_OUTPUTS && !facts->is_lent &&
           !facts->shape.mips && !facts->shape.layers;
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
