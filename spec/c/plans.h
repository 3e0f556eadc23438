/* Plans made by hand, from kernels that are only signatures. No device is involved. */
#ifndef SPEC_PLANS_H
#define SPEC_PLANS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "plan/schedule.h"

#include <cmocka.h>
#include <string.h>

#define OK(call) assert_int_equal(call, UMBRA_OK)

static umbra_plan plan;
static umbra_schedule schedule;

/* By the number of their arguments. */
static umbra_signature kernels[3];
static umbra_parameter parameters[] = {{.info = {.name = "a", .type = "vec4"}},
                                       {.info = {.name = "b", .type = "vec4"}}};

static inline int set_up(void **state)
{
    (void)state;
    static const char *const names[] = {"source", "unary", "binary"};
    static const char *const codes[] = {"vec4 \1source();", "vec4 \1unary(vec4 a);",
                                        "vec4 \1binary(vec4 a, vec4 b);"};
    for (size_t i = 0; i < UMBRA_COUNT(kernels); i++) {
        kernels[i] = (umbra_signature){.info = {.name = names[i], .param_count = i},
                                       .params = parameters,
                                       .identity = {i + 1, 0},
                                       .function = names[i],
                                       .code = codes[i],
                                       .weight = 1,
                                       .work = 4,
                                       .reads = 9};
        OK(UMBRA_PUSH(plan.kernels, &kernels[i]));
    }
    return 0;
}

static inline int tear_down(void **state)
{
    (void)state;
    umbra_schedule_free(&schedule);
    umbra_plan_free(&plan);
    schedule = (umbra_schedule){0};
    plan = (umbra_plan){0};
    return 0;
}

#define PLAN_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static inline uint32_t storage(umbra_storage_kind kind, uint32_t side, umbra_format format)
{
    uint32_t number;
    OK(umbra_plan_add_storage(
        &plan, (umbra_storage){.kind = kind, .shape = {side, side, .format = format}}, &number));
    return number;
}

static inline uint32_t image(umbra_format format)
{
    return storage(UMBRA_STORAGE_IMAGE, 8, format);
}

static inline uint32_t transient(void)
{
    return storage(UMBRA_STORAGE_TRANSIENT, 8, UMBRA_RGBA32F);
}

static inline umbra_operand pixel(uint32_t of)
{
    return (umbra_operand){UMBRA_OPERAND_READ, UMBRA_ACCESS_PIXEL, .index = of};
}

static inline umbra_operand sampled(uint32_t of)
{
    return (umbra_operand){.kind = UMBRA_OPERAND_READ, .index = of};
}

static inline umbra_operand window(uint32_t of, uint16_t reach, umbra_edge edge)
{
    return (umbra_operand){UMBRA_OPERAND_READ, UMBRA_ACCESS_WINDOW, .edge = (uint8_t)edge,
                           .index = of, .reach = {UMBRA_REACH_LITERAL, reach}};
}

static inline umbra_operand moved(uint32_t of)
{
    return (umbra_operand){UMBRA_OPERAND_READ, UMBRA_ACCESS_MOVE, .index = of};
}

static inline umbra_operand constant(uint32_t slots)
{
    return (umbra_operand){.kind = UMBRA_OPERAND_CONSTANT, .slots = slots};
}

static inline uint32_t call(uint32_t output, uint32_t count, umbra_operand a, umbra_operand b)
{
    umbra_operand operands[3] = {a, b};
    operands[count] = (umbra_operand){.kind = UMBRA_OPERAND_REPLACE, .index = output};
    OK(umbra_plan_add_pass(&plan, UMBRA_PASS_FUNCTION, count, operands, count + 1));
    return output;
}

/* Each of these adds a pass, and returns its output. */
static inline uint32_t source(uint32_t output)
{
    return call(output, 0, constant(0), constant(0));
}

static inline uint32_t unary(uint32_t output, umbra_operand a)
{
    return call(output, 1, a, constant(0));
}

static inline uint32_t binary(uint32_t output, umbra_operand a, umbra_operand b)
{
    return call(output, 2, a, b);
}

static inline void compile(void)
{
    umbra_schedule_free(&schedule);
    schedule = (umbra_schedule){0};
    OK(umbra_schedule_plan(&plan, &umbra_gpu_costs, &schedule));
}

#endif
