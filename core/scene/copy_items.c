#include "scene/copy_items.h"

#include <float.h>
#include <math.h>

enum { MOST_COPIES = 1000000 };

static const struct {
    const char *name, *expected;
    uint32_t floats;
    double usual, least, most;
} kinds[] = {
    {"at", "a list of {x, y}, or a flat list or buffer of x, y, x, y", 2, 0, -1e9, 1e9},
    {"angle", "a number, or a list or a buffer of them", 1, 0, -1e7, 1e7},
    {"scale", "a number, or a list or a buffer of them", 1, 1, 0, 1e6},
    {"color", "a colour, or a list or a buffer of them", 4, 1, -INFINITY, INFINITY},
};

static bool starts_with_number(const umbra_arg *arg)
{
    return umbra_is_sequence(arg) && arg->count && umbra_item_of(arg, 0).type == UMBRA_ARG_NUMBER;
}

umbra_items umbra_items_of(const umbra_node *scatter, umbra_item_kind kind)
{
    const char *name = kinds[kind].name;
    umbra_items items = {umbra_was_given(scatter, name) ? umbra_forward(scatter, name, name)
                                                        : UMBRA_NUMBER(name, kinds[kind].usual),
                         .floats = kinds[kind].floats};
    const umbra_arg *arg = &items.arg;
    if (arg->type == UMBRA_ARG_BUFFER)
        items.count = arg->as.buffer->bytes / (sizeof(float) * items.floats);
    else if (!umbra_is_sequence(arg) || (kind == UMBRA_ITEM_COLOR && starts_with_number(arg)))
        items.is_shared = true;
    else
        items.count = arg->count / (starts_with_number(arg) ? items.floats : 1);
    return items;
}

/* A fast path for the usual item, which is a plain list of finite numbers. Returns false for
 * anything else. */
static bool read_plain_item(const umbra_items *items, size_t index, umbra_vector *out)
{
    const umbra_arg *list = &items->arg;
    const double *numbers = NULL;
    if (list->type == UMBRA_ARG_NUMBERS)
        numbers = list->as.numbers + index * items->floats;
    else if (list->as.items[index].type == UMBRA_ARG_NUMBERS &&
             list->as.items[index].count == items->floats && !starts_with_number(list))
        numbers = list->as.items[index].as.numbers;
    bool is_plain = numbers != NULL;
    for (uint32_t i = 0; is_plain && i < items->floats; i++) {
        is_plain = fabs(numbers[i]) <= FLT_MAX;
        out->numbers[i] = is_plain ? (float)numbers[i] : 0;
    }
    return is_plain;
}

umbra_status umbra_read_item(const umbra_items *items, size_t index, umbra_vector *out)
{
    *out = (umbra_vector){{0}};
    if (!items->is_shared && read_plain_item(items, index, out))
        return UMBRA_OK;
    const umbra_arg *list = &items->arg;
    umbra_arg item = *list, pair[2];
    if (!items->is_shared && items->floats == 2 && starts_with_number(list)) {
        pair[0] = umbra_item_of(list, 2 * index);
        pair[1] = umbra_item_of(list, 2 * index + 1);
        item = (umbra_arg){NULL, UMBRA_ARG_ITEMS, 2, {.items = pair}};
    } else if (!items->is_shared) {
        item = umbra_item_of(list, index);
    }
    umbra_status status =
        items->floats == 2 && !umbra_is_sequence(&item)
            ? UMBRA_MISMATCH(list->name, &item, "{x, y}")
            : umbra_read_vector(NULL, list->name, &item, items->floats, out->numbers);
    if (status != UMBRA_OK && !items->is_shared)
        umbra_set_error("item %zu of %s", index + 1, umbra_last_error());
    return status;
}

static umbra_status check_range(umbra_item_kind kind, const float *numbers, size_t count,
                                double least)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] < least || numbers[i] > kinds[kind].most)
            return UMBRA_BAD_ARGUMENT("'%s' must be in [%g, %g], got %g", kinds[kind].name, least,
                                      kinds[kind].most, numbers[i]);
    return UMBRA_OK;
}

umbra_status umbra_read_item_range(const umbra_node *scatter, umbra_item_kind kind, float out[2])
{
    umbra_arg arg = umbra_items_of(scatter, kind).arg;
    UMBRA_TRY(umbra_read_vector(NULL, arg.name, &arg, 2, out));
    return check_range(kind, out, 2,
                       kind == UMBRA_ITEM_SCALE ? UMBRA_LEAST_COPY_SCALE : kinds[kind].least);
}

size_t umbra_count_copies(const umbra_node *scatter)
{
    return umbra_was_given(scatter, "count") ? (size_t)umbra_number_of(scatter, "count", 0)
                                             : umbra_items_of(scatter, UMBRA_ITEM_AT).count;
}

bool umbra_has_item_buffers(const umbra_node *scatter)
{
    bool has_any = false;
    for (int kind = 0; kind < UMBRA_ITEM_KINDS; kind++)
        has_any |= umbra_items_of(scatter, (umbra_item_kind)kind).arg.type == UMBRA_ARG_BUFFER;
    return has_any;
}

/* Without a `count`, a list that is longer than `at` is refused too, because it is probably a
 * mistake. */
static umbra_status check_kind(const umbra_node *scatter, umbra_item_kind kind, size_t copies)
{
    umbra_items items = umbra_items_of(scatter, kind);
    const umbra_arg *arg = &items.arg;
    bool is_buffer = arg->type == UMBRA_ARG_BUFFER;
    bool has_spare = is_buffer ? arg->as.buffer->bytes % (sizeof(float) * items.floats) != 0
                               : kind == UMBRA_ITEM_AT && starts_with_number(arg) && arg->count % 2;
    if (is_buffer && has_spare)
        return UMBRA_BAD_ARGUMENT("'%s' has %zu bytes, but its items have %u 32-bit floats each",
                                  arg->name, arg->as.buffer->bytes, items.floats);
    if (has_spare || arg->type == UMBRA_ARG_IMAGE || (kind == UMBRA_ITEM_AT && items.is_shared))
        return UMBRA_MISMATCH(arg->name, arg, "%s", kinds[kind].expected);
    if (!items.is_shared &&
        (items.count < copies || (items.count > copies && !umbra_was_given(scatter, "count"))))
        return UMBRA_BAD_ARGUMENT("'%s' has %zu items, but there are %zu copies", arg->name,
                                  items.count, copies);
    for (size_t i = 0; !is_buffer && i < (items.is_shared ? 1 : copies); i++) {
        umbra_vector item;
        UMBRA_TRY(umbra_read_item(&items, i, &item));
        UMBRA_TRY(check_range(kind, item.numbers, items.floats, kinds[kind].least));
    }
    return UMBRA_OK;
}

static umbra_status check_random(const umbra_node *scatter)
{
    float range[2];
    if (!umbra_was_given(scatter, "count"))
        return UMBRA_BAD_ARGUMENT("needs a 'count' of random copies, or their places 'at'");
    if (umbra_was_given(scatter, "color") || umbra_has_item_buffers(scatter))
        return UMBRA_BAD_ARGUMENT("random copies take no 'color' and no buffers: add 'at'");
    UMBRA_TRY(umbra_read_item_range(scatter, UMBRA_ITEM_ANGLE, range));
    return umbra_read_item_range(scatter, UMBRA_ITEM_SCALE, range);
}

umbra_status umbra_check_items(const umbra_node *scatter)
{
    if (!umbra_was_given(scatter, "at"))
        return check_random(scatter);
    if (umbra_was_given(scatter, "seed") || umbra_was_given(scatter, "mask") ||
        umbra_choice_of(scatter, "edge") != 0)
        return UMBRA_BAD_ARGUMENT("'seed', 'mask' and 'edge' are for random copies, not for 'at'");
    size_t copies = umbra_count_copies(scatter);
    if (copies > MOST_COPIES)
        return UMBRA_UNSUPPORTED("'at' has %zu places, and the limit is %d", copies, MOST_COPIES);
    for (int kind = 0; kind < UMBRA_ITEM_KINDS; kind++)
        UMBRA_TRY(check_kind(scatter, (umbra_item_kind)kind, copies));
    return UMBRA_OK;
}
