#include "graph/args.h"

#include "base/array.h"
#include "base/color.h"
#include "base/names.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_NUMBERS = 16, MOST_DEPTH = 16, NAME_BYTES = 160 };

static void describe(const umbra_arg *arg, umbra_text *out)
{
    switch (arg->type) {
    case UMBRA_ARG_NUMBER: umbra_text_print(out, "%.12g", arg->as.number); break;
    case UMBRA_ARG_BOOLEAN: umbra_text_print(out, "%s", arg->as.boolean ? "true" : "false"); break;
    case UMBRA_ARG_TEXT: umbra_text_print(out, "'%.80s'", arg->as.text); break;
    case UMBRA_ARG_IMAGE: umbra_text_print(out, "an image"); break;
    case UMBRA_ARG_BUFFER: umbra_text_print(out, "a buffer"); break;
    case UMBRA_ARG_ITEMS: umbra_text_print(out, "a table of %zu items", arg->count); break;
    case UMBRA_ARG_NUMBERS:
        umbra_text_print(out, "{");
        for (size_t i = 0; i < UMBRA_MIN(arg->count, 6); i++)
            umbra_text_print(out, "%s%.12g", i ? ", " : "", arg->as.numbers[i]);
        umbra_text_print(out, arg->count > 6 ? ", ... (%zu numbers)}" : "}", arg->count);
        break;
    default: umbra_text_print(out, "nothing"); break;
    }
}

void umbra_set_mismatch(const char *name, const umbra_arg *arg, const char *expected, ...)
{
    char wanted[512];
    va_list values;
    va_start(values, expected);
    vsnprintf(wanted, sizeof wanted, expected, values);
    va_end(values);
    umbra_text given = {0};
    describe(arg, &given);
    umbra_set_error("'%s' must be %s, got %s", name, wanted, umbra_text_string(&given));
    umbra_text_free(&given);
}

/* Appends the argument's numbers to `out`, including those in nested tables. Returns false if it
 * holds anything other than numbers. */
static bool flatten(const umbra_arg *arg, int depth, bool takes_booleans, double *out,
                    size_t *count)
{
    if (arg->type == UMBRA_ARG_NUMBER || (arg->type == UMBRA_ARG_BOOLEAN && takes_booleans)) {
        if (*count == MOST_NUMBERS)
            return false;
        out[(*count)++] = arg->type == UMBRA_ARG_NUMBER ? arg->as.number : arg->as.boolean;
        return true;
    }
    if (depth == 0 || !umbra_is_sequence(arg))
        return false;
    for (size_t i = 0; i < arg->count; i++) {
        umbra_arg item = umbra_item_of(arg, i);
        if (!flatten(&item, depth - 1, takes_booleans, out, count))
            return false;
    }
    return true;
}

/* On success, `out` has as many numbers as the layout holds. */
static bool read_numbers(const umbra_layout *layout, const umbra_arg *arg, double out[MOST_NUMBERS])
{
    size_t count = 0, wanted = (size_t)layout->rows * layout->columns;
    bool is_real = layout->scalar == UMBRA_FLOAT || layout->scalar == UMBRA_DOUBLE;
    bool is_color = is_real && layout->columns == 1 && layout->rows >= 3;
    if (arg->type == UMBRA_ARG_TEXT)
        return is_color && umbra_parse_color(arg->as.text, out);
    /* A bool in a uniform block is reflected as a uint. */
    bool takes_booleans = layout->scalar == UMBRA_BOOL || layout->scalar == UMBRA_UINT;
    if (!flatten(arg, layout->columns > 1 ? 2 : wanted > 1, takes_booleans, out, &count))
        return false;
    if (layout->scalar == UMBRA_BOOL && arg->type != UMBRA_ARG_BOOLEAN)
        return out[0] == 0 || out[0] == 1;
    if (!umbra_is_sequence(arg) && layout->columns == 1) {
        out[1] = out[2] = out[0];
        out[3] = is_real ? 1 : out[0];
        return true;
    }
    if (is_color && count == 3)
        out[3] = 1;
    return count == wanted || (is_color && (count == 3 || count == 4));
}

static umbra_status refuse_shape(const umbra_parameter *param, const umbra_layout *layout,
                                 const char *name, const umbra_arg *arg)
{
    const char *or_image = param && param->kind == UMBRA_PARAMETER_VALUE ? ", or an image" : "";
    if (layout->scalar == UMBRA_BOOL)
        return UMBRA_MISMATCH(name, arg, "true or false");
    if (layout->columns > 1)
        return UMBRA_MISMATCH(name, arg, "%u numbers, by columns", layout->rows * layout->columns);
    if (layout->rows == 1)
        return UMBRA_MISMATCH(name, arg, "a number%s", or_image);
    if (layout->rows >= 3 && layout->scalar == UMBRA_FLOAT)
        return UMBRA_MISMATCH(name, arg, "a number, {r, g, b[, a]}, \"#rrggbb[aa]\"%s", or_image);
    return UMBRA_MISMATCH(name, arg, "a number, %u numbers%s", layout->rows, or_image);
}

static umbra_status check_number(const umbra_parameter *param, umbra_scalar scalar,
                                 const char *name, const umbra_arg *arg, double value)
{
    bool is_whole = scalar == UMBRA_INT || scalar == UMBRA_UINT;
    double least = scalar == UMBRA_INT ? INT32_MIN : 0,
           most = scalar == UMBRA_INT ? INT32_MAX : UINT32_MAX;
    if (!(fabs(value) <= (scalar == UMBRA_DOUBLE ? DBL_MAX : FLT_MAX)))
        return UMBRA_MISMATCH(name, arg, "finite");
    if (param && (value < param->info.min || value > param->info.max ||
                  (param->info.above_min && value == param->info.min) ||
                  (param->info.below_max && value == param->info.max)))
        return UMBRA_MISMATCH(name, arg, "in %c%.12g, %.12g%c", param->info.above_min ? '(' : '[',
                              param->info.min, param->info.max, param->info.below_max ? ')' : ']');
    if (is_whole && (value != floor(value) || value < least || value > most))
        return UMBRA_MISMATCH(name, arg, "whole, and in [%.0f, %.0f]", least, most);
    return UMBRA_OK;
}

static void store(umbra_scalar scalar, double value, char *out)
{
    if (scalar == UMBRA_DOUBLE)
        memcpy(out, &value, sizeof value);
    else if (scalar == UMBRA_FLOAT)
        memcpy(out, &(float){(float)value}, 4);
    else
        memcpy(out, &(uint32_t){(uint32_t)(int64_t)value}, 4);
}

static umbra_status pack_numbers(const umbra_parameter *param, const umbra_layout *layout,
                                 const char *name, const umbra_arg *arg, char *out)
{
    double numbers[MOST_NUMBERS] = {0};
    if (!read_numbers(layout, arg, numbers))
        return refuse_shape(param, layout, name, arg);
    /* Only the numbers that the user gave are checked against the range, not a default alpha. */
    uint32_t given = arg->type == UMBRA_ARG_NUMBER    ? 1
                     : arg->type == UMBRA_ARG_NUMBERS ? (uint32_t)arg->count
                                                      : MOST_NUMBERS;
    for (uint32_t i = 0; i < layout->rows * layout->columns; i++) {
        if (i < given)
            UMBRA_TRY(check_number(param, layout->scalar, name, arg, numbers[i]));
        size_t column = i / layout->rows, row = i % layout->rows;
        if (out)
            store(layout->scalar, numbers[i],
                  out + column * layout->column_stride + row * layout->row_stride);
    }
    return UMBRA_OK;
}

static umbra_status pack_layout(const umbra_parameter *param, const umbra_layout *layout,
                                const char *name, const umbra_arg *arg, char *out);

/* Elements that are not given stay zero. */
static umbra_status pack_array(const umbra_parameter *param, const umbra_layout *layout,
                               const char *name, const umbra_arg *arg, char *out)
{
    if (!umbra_is_sequence(arg) || arg->count > layout->length)
        return UMBRA_MISMATCH(name, arg, "a list of at most %u items", layout->length);
    for (size_t i = 0; i < arg->count; i++) {
        char item_name[NAME_BYTES];
        snprintf(item_name, sizeof item_name, "%.120s[%zu]", name, i + 1);
        umbra_arg item = umbra_item_of(arg, i);
        UMBRA_TRY(pack_layout(param, layout->element, item_name, &item,
                              out ? out + i * layout->stride : NULL));
    }
    return UMBRA_OK;
}

static umbra_status pack_struct(const umbra_parameter *param, const umbra_layout *layout,
                                const char *name, const umbra_arg *arg, char *out)
{
    const char *names[UMBRA_MAX_PARAMS + 1] = {0};
    const umbra_arg *found[UMBRA_MAX_PARAMS] = {0};
    if (layout->member_count > UMBRA_MAX_PARAMS)
        return UMBRA_UNSUPPORTED("'%s' has more than %d members", name, UMBRA_MAX_PARAMS);
    if (arg->type != UMBRA_ARG_ITEMS || umbra_is_sequence(arg))
        return UMBRA_MISMATCH(name, arg, "a table of named members");
    for (uint32_t i = 0; i < layout->member_count; i++)
        names[i] = layout->members[i].name;
    UMBRA_TRY(umbra_about(name, umbra_match_args(names, arg->as.items, arg->count, found)));
    for (uint32_t i = 0; i < layout->member_count; i++) {
        char member_name[NAME_BYTES];
        snprintf(member_name, sizeof member_name, "%.90s.%.60s", name, layout->members[i].name);
        if (!found[i])
            return UMBRA_BAD_ARGUMENT("missing argument '%s'", member_name);
        UMBRA_TRY(pack_layout(param, &layout->members[i], member_name, found[i], out));
    }
    return UMBRA_OK;
}

static umbra_status pack_layout(const umbra_parameter *param, const umbra_layout *layout,
                                const char *name, const umbra_arg *arg, char *out)
{
    out = out ? out + layout->offset : NULL;
    if (layout->element)
        return pack_array(param, layout, name, arg, out);
    if (layout->members)
        return pack_struct(param, layout, name, arg, out);
    return pack_numbers(param, layout, name, arg, out);
}

umbra_status umbra_pack(const umbra_parameter *param, const umbra_arg *arg, void *out)
{
    return pack_layout(param, &param->layout, param->info.name, arg, out);
}

umbra_status umbra_read_vector(const umbra_parameter *param, const char *name, const umbra_arg *arg,
                               uint32_t rows, float *out)
{
    return pack_numbers(param, &(umbra_layout){.rows = rows, .columns = 1, .row_stride = 4}, name,
                        arg, (char *)out);
}

size_t umbra_count_channels(const umbra_arg *arg)
{
    if (arg->type == UMBRA_ARG_TEXT)
        return umbra_read_color(arg->as.text, (double[4]){0});
    return arg->type == UMBRA_ARG_NUMBER ? 1 : umbra_is_sequence(arg) ? arg->count : 0;
}

umbra_status umbra_read_whole(const umbra_arg *arg, umbra_whole_range range, uint64_t *out)
{
    double numbers[MOST_NUMBERS];
    size_t count = 0;
    bool valid =
        flatten(arg, 1, false, numbers, &count) && count >= range.least && count <= range.most;
    for (size_t i = 0; valid && i < count; i++) {
        valid =
            numbers[i] >= range.min && numbers[i] <= range.max && numbers[i] == floor(numbers[i]);
        out[i] = valid ? (uint64_t)numbers[i] : 0;
    }
    if (valid)
        return UMBRA_OK;
    if (range.most == 1)
        return UMBRA_MISMATCH(arg->name, arg, "a whole number in [%.0f, %.0f]", range.min,
                              range.max);
    return UMBRA_MISMATCH(arg->name, arg, "%s%zu whole numbers in [%.0f, %.0f]",
                          range.least < range.most ? "up to " : "", range.most, range.min,
                          range.max);
}

umbra_status umbra_read_choice(const char *name, const umbra_arg *arg, const char *const *choices,
                               int *out)
{
    if (arg->type == UMBRA_ARG_TEXT)
        return umbra_names_choose(choices, arg->as.text, name, out);
    /* A choice such as 709 needs no quotes. */
    for (*out = 0; arg->type == UMBRA_ARG_NUMBER && choices[*out]; ++*out) {
        char *end;
        if ((double)strtol(choices[*out], &end, 10) == arg->as.number && !*end)
            return UMBRA_OK;
    }
    umbra_text valid = {0};
    umbra_names_join(choices, &valid);
    umbra_set_mismatch(name, arg, "one of %s", umbra_text_string(&valid));
    umbra_text_free(&valid);
    return UMBRA_ERROR_ARGUMENT;
}

static umbra_status refuse_name(const char *name, const char *const *names)
{
    umbra_text valid = {0};
    umbra_names_join(names, &valid);
    umbra_set_error("unknown argument '%s' (takes %s)", name, umbra_text_string(&valid));
    umbra_text_free(&valid);
    return UMBRA_ERROR_ARGUMENT;
}

/* A C caller may leave a pointer NULL in a nested table, or make a table that contains itself. */
static bool is_well_formed(const umbra_arg *arg, int depth)
{
    bool has_pointer =
        arg->type == UMBRA_ARG_TEXT || arg->type == UMBRA_ARG_IMAGE ||
        arg->type == UMBRA_ARG_BUFFER ||
        ((arg->type == UMBRA_ARG_NUMBERS || arg->type == UMBRA_ARG_ITEMS) && arg->count);
    if ((unsigned)arg->type > UMBRA_ARG_ITEMS || (has_pointer && !arg->as.text) || depth == 0)
        return false;
    for (size_t i = 0; arg->type == UMBRA_ARG_ITEMS && i < arg->count; i++)
        if (!is_well_formed(&arg->as.items[i], depth - 1))
            return false;
    return true;
}

umbra_status umbra_match_args(const char *const *names, const umbra_arg *args, size_t count,
                              const umbra_arg **found)
{
    for (size_t i = 0; names[i]; i++)
        found[i] = NULL;
    if (count)
        UMBRA_REQUIRE(args);
    for (size_t i = 0; i < count; i++) {
        if (args[i].type == UMBRA_ARG_NONE)
            continue;
        int index = args[i].name ? umbra_names_find(names, args[i].name) : -1;
        if (index < 0)
            return refuse_name(args[i].name ? args[i].name : "(no name)", names);
        if (found[index])
            return UMBRA_BAD_ARGUMENT("'%s' is given twice", args[i].name);
        if (!is_well_formed(&args[i], MOST_DEPTH))
            return UMBRA_BAD_ARGUMENT(
                "'%s' holds NULL, has an invalid type, or is nested too deeply", args[i].name);
        found[index] = &args[i];
    }
    return UMBRA_OK;
}
