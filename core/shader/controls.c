/* Guesses how a control panel should show an argument, where its comment does not say. */
#include "base/names.h"
#include "shader/parse.h"

#include <math.h>
#include <string.h>

static bool mentions(const char *text, const char *const *words)
{
    while (*words && !strstr(text, *words))
        words++;
    return *words;
}

#define MENTIONS(text, ...) mentions(text, (const char *const[]){__VA_ARGS__, NULL})
#define IS_AMONG(name, ...) (umbra_names_find((const char *const[]){__VA_ARGS__, NULL}, name) >= 0)

static const char *role_of(const umbra_param *param, const umbra_layout *layout)
{
    const char *name = param->name;
    if (layout->scalar == UMBRA_FLOAT && layout->rows >= 3 &&
        (param->default_value.type == UMBRA_ARG_TEXT || MENTIONS(name, "olor", "olour", "tint") ||
         (layout->rows == 4 && !MENTIONS(name, "ouse", "date", "rect"))))
        return "color";
    bool is_place = MENTIONS(name, "enter", "entre", "osition", "oint", "pivot", "control") ||
                    IS_AMONG(name, "at", "a", "b");
    return layout->rows == 2 && is_place ? "point" : "";
}

/* The largest magnitude among the default's numbers. */
static double usual_size(const umbra_arg *value)
{
    double most = value->type == UMBRA_ARG_NUMBER ? fabs(value->as.number) : 0;
    for (size_t i = 0; value->type == UMBRA_ARG_NUMBERS && i < value->count; i++)
        most = fmax(most, fabs(value->as.numbers[i]));
    return most;
}

static void guess_slider(umbra_param *param, bool is_whole)
{
    enum { WIDEST_WHOLE_RANGE = 720 };
    double usual = usual_size(&param->default_value),
           most = usual > 0 ? fmax(usual < 1 ? 2 * usual : 4 * usual, 1) : 1;
    bool is_angle = MENTIONS(param->name, "angle") || MENTIONS(param->doc, "egrees");
    bool is_place = strcmp(param->role, "point") == 0;
    if (strcmp(param->role, "color") == 0)
        most = 1;
    else if (IS_AMONG(param->name, "stops", "clip", "z"))
        most = 4;
    else if (is_angle)
        most = 180;
    else if ((is_place && (usual == 0 || usual > 1)) ||
             MENTIONS(param->doc, "width, height", "width and height"))
        most = fmax(most, 1024);
    else if (is_whole ||
             IS_AMONG(param->name, "sigma", "radius", "width", "margin", "corner", "blend") ||
             MENTIONS(param->doc, "pixels"))
        most = fmax(most, usual > 0 ? 16 : is_whole ? 100 : 64);
    const umbra_arg *value = &param->default_value;
    bool is_signed = is_angle || (value->type == UMBRA_ARG_NUMBER && value->as.number < 0) ||
                     (usual == 0 && value->type != UMBRA_ARG_NONE && !is_whole && !*param->role);
    bool is_narrow = param->max - param->min <= (is_angle ? WIDEST_WHOLE_RANGE : 4 * most);
    param->slider[0] =
        is_narrow ? param->min : fmin(fmax(param->min, is_signed ? -most : 0), param->max - most);
    param->slider[1] = is_narrow ? param->max : fmin(param->max, fmax(most, param->min + most));
    param->slider[0] = fmax(param->slider[0], param->min);
}

void umbra_guess_controls(umbra_param *param)
{
    umbra_layout layout;
    bool is_numeric = umbra_parse_numeric_type(param->type, &layout) && layout.columns == 1 &&
                      layout.scalar != UMBRA_BOOL;
    if (!param->role || !*param->role)
        param->role = is_numeric ? role_of(param, &layout) : "";
    if (!is_numeric || param->choices)
        return;
    bool is_whole = layout.scalar != UMBRA_FLOAT, is_guessed = param->slider[0] == param->slider[1];
    if (is_guessed)
        guess_slider(param, is_whole);
    double span = param->slider[1] - param->slider[0], usual = usual_size(&param->default_value);
    if (!(param->step > 0))
        param->step =
            span > 0 ? fmax(pow(10, floor(log10(span / (is_whole ? 1000 : 100)) + 1e-9)), is_whole)
                     : 1;
    if (param->above_min && param->slider[0] == param->min)
        param->slider[0] +=
            usual > param->min ? fmin(param->step, usual - param->min) : param->step;
    if (param->below_max && param->slider[1] == param->max)
        param->slider[1] -= param->step;
}
