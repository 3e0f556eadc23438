#include "graph/lists.h"

#include "graph/args.h"

#include <string.h>

umbra_status umbra_count_parts(const umbra_parameter *param, const umbra_arg *list, uint32_t *out)
{
    if (!umbra_is_sequence(list))
        return UMBRA_MISMATCH(param->info.name, list, "a list");
    bool is_nested =
        list->type == UMBRA_ARG_ITEMS && list->count && list->as.items[0].type == UMBRA_ARG_ITEMS;
    *out = param->parts ? param->parts
           : is_nested  ? (uint32_t)UMBRA_MAX(list->as.items[0].count, 1)
                        : 1;
    return UMBRA_OK;
}

static umbra_status read_item(const umbra_parameter *param, const umbra_arg *list, size_t index,
                              uint32_t parts, float *out)
{
    umbra_arg item = umbra_item_of(list, index);
    umbra_status status = UMBRA_OK;
    if (parts > 1 && (!umbra_is_sequence(&item) || item.count != parts))
        status =
            UMBRA_MISMATCH(param->info.name, &item, "a list whose items each have %u parts", parts);
    for (size_t i = 0; status == UMBRA_OK && i < parts; i++) {
        umbra_arg part = parts > 1 ? umbra_item_of(&item, i) : item;
        memcpy(out + 4 * i, (float[]){0, 0, 0, 1}, sizeof(float[4]));
        uint32_t rows = part.type == UMBRA_ARG_NUMBERS && part.count == 2 ? 2 : 4;
        status = umbra_read_vector(param, param->info.name, &part, rows, out + 4 * i);
    }
    if (status != UMBRA_OK)
        umbra_set_error("item %zu of %s", index + 1, umbra_last_error());
    return status;
}

static bool holds_numbers(const umbra_arg *list)
{
    return list->count && umbra_item_of(list, 0).type == UMBRA_ARG_NUMBER;
}

static umbra_status read_corner(const char *name, const umbra_arg *outline, size_t index,
                                float out[2])
{
    bool is_flat = holds_numbers(outline);
    umbra_arg pair[] = {umbra_item_of(outline, is_flat ? 2 * index : index),
                        umbra_item_of(outline, is_flat ? 2 * index + 1 : index)};
    umbra_arg corner = is_flat ? (umbra_arg){NULL, UMBRA_ARG_ITEMS, 2, {.items = pair}} : pair[0];
    umbra_status status = umbra_is_sequence(&corner) && corner.count == 2
                              ? umbra_read_vector(NULL, name, &corner, 2, out)
                              : UMBRA_MISMATCH(name, &corner, "{x, y}");
    if (status != UMBRA_OK)
        umbra_set_error("item %zu of %s", index + 1, umbra_last_error());
    return status;
}

static umbra_status read_contour(const char *name, const umbra_arg *outline, umbra_vectors *out)
{
    if (!umbra_is_sequence(outline) || (holds_numbers(outline) && outline->count % 2))
        return UMBRA_MISMATCH(name, outline, "a list of {x, y}, or a flat list of x, y, x, y");
    size_t count = outline->count / (holds_numbers(outline) ? 2 : 1);
    UMBRA_TRY(UMBRA_RESERVE(*out, count));
    for (size_t i = 0; i < count; i++) {
        float *to = out->items[out->count + i].numbers + 2;
        UMBRA_TRY(read_corner(name, outline, i, to));
        memcpy(out->items[out->count + (i + 1) % count].numbers, to, sizeof(float[2]));
    }
    out->count += count;
    return UMBRA_OK;
}

static umbra_status read_contours(const umbra_parameter *param, const umbra_arg *list,
                                  umbra_vectors *out)
{
    enum { NUMBERS_OF_A_TRIANGLE = 6 };
    umbra_arg first =
        umbra_is_sequence(list) && list->count ? umbra_item_of(list, 0) : (umbra_arg){0};
    if (!umbra_is_sequence(&first) ||
        (holds_numbers(&first) && first.count < NUMBERS_OF_A_TRIANGLE))
        return read_contour(param->info.name, list, out);
    for (size_t i = 0; i < list->count; i++)
        UMBRA_TRY(read_contour(param->info.name, &list->as.items[i], out));
    return UMBRA_OK;
}

umbra_status umbra_read_list(const umbra_parameter *param, const umbra_arg *list,
                             umbra_vectors *out, uint32_t *parts)
{
    *parts = 1;
    if (param->is_contours)
        return read_contours(param, list, out);
    UMBRA_TRY(umbra_count_parts(param, list, parts));
    UMBRA_TRY(UMBRA_RESERVE(*out, list->count * *parts));
    for (size_t i = 0; i < list->count; i++, out->count += *parts)
        UMBRA_TRY(read_item(param, list, i, *parts, out->items[out->count].numbers));
    return UMBRA_OK;
}
