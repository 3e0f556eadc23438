#include "outline/svg.h"

#include <string.h>

static const char commands[] = "MLHVCSQTAZmlhvcsqtaz", spaces[] = " \t\n\r\f",
                  digits[] = "0123456789";
static const int number_counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

typedef struct reader {
    const char *start, *at;
    umbra_pen *pen;
    char previous;       /* the last command, in capitals */
    umbra_point control; /* that command's last control point */
} reader;

static umbra_status refuse(const reader *in, const char *expected)
{
    size_t place = (size_t)(in->at - in->start) + 1;
    int shown = 0;
    while (shown < 12 && in->at[shown] >= ' ' && in->at[shown] <= '~')
        shown++;
    if (!*in->at)
        return UMBRA_BAD_ARGUMENT("at character %zu: expected %s, but it ends", place, expected);
    return shown ? UMBRA_BAD_ARGUMENT("at character %zu: expected %s, got '%.*s'", place, expected,
                                      shown, in->at)
                 : UMBRA_BAD_ARGUMENT("at character %zu: expected %s, got the byte 0x%02x", place,
                                      expected, (unsigned char)*in->at);
}

static bool skip(const char **at, const char *any_of)
{
    bool is_there = **at && strchr(any_of, **at);
    *at += is_there;
    return is_there;
}

static void skip_separator(reader *in)
{
    in->at += strspn(in->at, spaces);
    if (skip(&in->at, ","))
        in->at += strspn(in->at, spaces);
}

/* A number ends at the first character that cannot continue it, so "1.5.5-2" is three numbers. */
static umbra_status read_number(reader *in, double *out)
{
    const char *at = in->at;
    double sign = *at == '-' ? -1 : 1, whole = 0, exponent = 0, written = 0;
    skip(&at, "+-");
    bool has_digit = false;
    for (bool has_point = false; (*at == '.' && !has_point) || (*at && strchr(digits, *at)); at++) {
        bool counts = *at != '.' && whole < 1e18;
        exponent += *at == '.' ? 0 : has_point ? -counts : !counts;
        whole = counts ? 10 * whole + (*at - '0') : whole;
        has_digit |= *at != '.';
        has_point |= *at == '.';
    }
    if (skip(&at, "eE")) {
        double exponent_sign = *at == '-' ? -1 : 1;
        skip(&at, "+-");
        has_digit &= strspn(at, digits) > 0;
        for (; *at && strchr(digits, *at); at++)
            written = fmin(10 * written + (*at - '0'), 1e9);
        exponent += exponent_sign * written;
    }
    double power = pow(10, fmin(fabs(exponent), 300));
    *out = sign * (exponent < 0 ? whole / power : whole * power);
    if (!has_digit || fabs(*out) > 1e9)
        return refuse(in, has_digit ? "a number of at most 1e9" : "a number");
    in->at = at;
    return UMBRA_OK;
}

/* A flag is one character, and needs no separator after it. */
static umbra_status read_flag(reader *in, double *out)
{
    *out = *in->at == '1';
    return skip(&in->at, "01") ? UMBRA_OK : refuse(in, "an arc's flag, 0 or 1");
}

/* Returns the first control point of S or T: the reflection of the previous one if the last command
 * is among `kinds`, and otherwise the current point. */
static umbra_point mirrored_control(const reader *in, const char *kinds)
{
    return strchr(kinds, in->previous) ? umbra_between(in->control, in->pen->at, 2) : in->pen->at;
}

static void draw(reader *in, char command, bool is_relative, const double *numbers)
{
    umbra_pen *pen = in->pen;
    umbra_point origin = is_relative ? pen->at : (umbra_point){0, 0}, points[3];
    const double *pairs = command == 'A' ? numbers + 5 : numbers;
    for (size_t i = 0; i < (command == 'A' ? 1 : 3); i++)
        points[i] = (umbra_point){origin.x + pairs[2 * i], origin.y + pairs[2 * i + 1]};
    switch (command) {
    case 'M': umbra_pen_move(pen, points[0]); break;
    case 'L': umbra_pen_line(pen, points[0]); break;
    case 'H': umbra_pen_line(pen, (umbra_point){points[0].x, pen->at.y}); break;
    case 'V': umbra_pen_line(pen, (umbra_point){pen->at.x, origin.y + numbers[0]}); break;
    case 'C': umbra_pen_cubic(pen, points[0], points[1], points[2]); break;
    case 'S': umbra_pen_cubic(pen, mirrored_control(in, "CS"), points[0], points[1]); break;
    case 'Q': umbra_pen_quadratic(pen, points[0], points[1]); break;
    case 'T':
        points[1] = points[0];
        points[0] = mirrored_control(in, "QT");
        umbra_pen_quadratic(pen, points[0], points[1]);
        break;
    case 'A':
        umbra_pen_arc(
            pen,
            (umbra_arc){{numbers[0], numbers[1]}, numbers[2], numbers[3] != 0, numbers[4] != 0},
            points[0]);
        break;
    default: umbra_pen_close(pen);
    }
    in->control = points[command == 'C'];
    in->previous = command;
}

/* Reads a command letter, and all the sets of numbers that follow it. After a move, the further
 * sets are lines. */
static umbra_status read_command(reader *in)
{
    const char *letter = strchr(commands, *in->at);
    size_t kind = letter ? (size_t)(letter - commands) % UMBRA_COUNT(number_counts) : 0;
    if (!letter || (!in->previous && kind != 0))
        return refuse(in, in->previous ? "a command" : "M or m, which starts path data");
    in->at += 1 + strspn(in->at + 1, spaces);
    do {
        double numbers[7] = {0};
        for (int i = 0; i < number_counts[kind]; i++) {
            bool is_flag = commands[kind] == 'A' && (i == 3 || i == 4);
            UMBRA_TRY(is_flag ? read_flag(in, &numbers[i]) : read_number(in, &numbers[i]));
            skip_separator(in);
        }
        draw(in, commands[kind], *letter >= 'a', numbers);
        UMBRA_TRY(in->pen->status);
        kind = UMBRA_MAX(kind, 1);
    } while (number_counts[kind] && *in->at && strchr("+-.0123456789", *in->at));
    return UMBRA_OK;
}

umbra_status umbra_svg_draw(const char *data, umbra_pen *pen)
{
    bool has_byte_order_mark = strncmp(data, "\xef\xbb\xbf", 3) == 0;
    reader in = {.start = has_byte_order_mark ? data + 3 : data, .pen = pen};
    for (in.at = in.start + strspn(in.start, spaces); *in.at;)
        UMBRA_TRY(read_command(&in));
    return UMBRA_OK;
}
