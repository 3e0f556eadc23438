#include "base/expression.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

enum { MOST_OPERANDS = 8, MOST_TERMS = 128 };

typedef enum operation {
    NUMBER,
    NAME,
    CHOOSE,
    /* These take any number of operands, and combine them from left to right. */
    OR,
    AND,
    EQUAL,
    AT_MOST,
    LESS,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MIN,
    MAX,
    HULL,
    /* These take one operand. */
    ABS,
    FLOOR,
    CEIL,
    SQRT,
    SIN,
    COS
} operation;

struct umbra_expression {
    operation operation;
    double number;
    const char *name;
    umbra_selector selector;
    size_t count;
    const umbra_expression *operands[MOST_OPERANDS];
};

typedef struct parser {
    const char *at;
    umbra_scope scope;
    umbra_arena *arena;
    int terms; /* counted to bound the depth of recursion */
} parser;

static umbra_status parse_choice(parser *in, const umbra_expression **out);

static bool skip(parser *in, const char *symbol)
{
    size_t length = strlen(symbol);
    if (strncmp(in->at, symbol, length) != 0)
        return false;
    in->at += length + strspn(in->at + length, " \t");
    return true;
}

static umbra_status expect(parser *in, const char *symbol)
{
    return skip(in, symbol)
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_COMPILE, "expected '%s' at '%.20s'", symbol, in->at);
}

static umbra_status keep(parser *in, umbra_expression made, const umbra_expression **out)
{
    umbra_expression *kept = umbra_arena_take(in->arena, sizeof *kept);
    if (!kept)
        return UMBRA_NO_MEMORY();
    *kept = made;
    *out = kept;
    return UMBRA_OK;
}

static umbra_status parse_word(parser *in, const char **out)
{
    size_t length =
        strspn(in->at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    if (length == 0)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "expected a number or a name at '%.20s'", in->at);
    *out = umbra_arena_copy(in->arena, in->at, length);
    in->at += length;
    skip(in, "");
    return *out ? UMBRA_OK : UMBRA_NO_MEMORY();
}

static umbra_status keep_name(parser *in, const char *name, umbra_selector selector,
                              const umbra_expression **out)
{
    if (!in->scope.find(in->scope.user, name, selector, &(umbra_interval){0}))
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE,
                          "'%s' is not an argument or a constant that can be used here", name);
    return keep(in, (umbra_expression){NAME, .name = name, .selector = selector}, out);
}

static umbra_status parse_operands(parser *in, operation what, const char *close,
                                   const umbra_expression **out)
{
    umbra_expression made = {.operation = what};
    do
        UMBRA_TRY(parse_choice(in, &made.operands[made.count++]));
    while (what < ABS && made.count < MOST_OPERANDS && skip(in, ","));
    UMBRA_TRY(expect(in, close));
    return keep(in, made, out);
}

static umbra_status parse_function(parser *in, const char *name, const umbra_expression **out)
{
    static const char *const functions[] = {"min",  "max",  "hull", "abs", "floor",
                                            "ceil", "sqrt", "sin",  "cos"};
    for (size_t i = 0; i < UMBRA_COUNT(functions); i++)
        if (strcmp(name, functions[i]) == 0)
            return parse_operands(in, (operation)(MIN + i), ")", out);
    if (strcmp(name, "count") != 0)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "a declaration has no function '%s'", name);
    UMBRA_TRY(parse_word(in, &name));
    UMBRA_TRY(expect(in, ")"));
    return keep_name(in, name, UMBRA_SELECT_COUNT, out);
}

static umbra_status parse_term(parser *in, const umbra_expression **out)
{
    if (++in->terms > MOST_TERMS)
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "an expression has at most %d terms", MOST_TERMS);
    if (skip(in, "-")) {
        umbra_expression negated = {SUBTRACT, .count = 2};
        UMBRA_TRY(keep(in, (umbra_expression){NUMBER}, &negated.operands[0]));
        UMBRA_TRY(parse_term(in, &negated.operands[1]));
        return keep(in, negated, out);
    }
    if (skip(in, "["))
        return parse_operands(in, HULL, "]", out);
    if (skip(in, "(")) {
        UMBRA_TRY(parse_choice(in, out));
        return expect(in, ")");
    }
    umbra_expression number = {NUMBER};
    if (*in->at >= '0' && *in->at <= '9') {
        in->at = umbra_parse_number(in->at, &number.number);
        skip(in, "");
        return keep(in, number, out);
    }
    const char *word;
    UMBRA_TRY(parse_word(in, &word));
    number.number = strcmp(word, "inf") == 0 ? (double)INFINITY : strcmp(word, "true") == 0;
    if (number.number != 0 || strcmp(word, "false") == 0)
        return keep(in, number, out);
    if (skip(in, "("))
        return parse_function(in, word, out);
    umbra_selector selector = skip(in, ".yx")  ? UMBRA_SELECT_SWAPPED
                              : skip(in, ".x") ? UMBRA_SELECT_X
                              : skip(in, ".y") ? UMBRA_SELECT_Y
                                               : UMBRA_SELECT_ALL;
    return keep_name(in, word, selector, out);
}

static const struct {
    const char *symbol;
    operation operation;
    int precedence;
    bool swaps_operands;
} operators[] = {{"||", OR, 0, false},      {"&&", AND, 1, false},    {"==", EQUAL, 2, false},
                 {"<=", AT_MOST, 2, false}, {">=", AT_MOST, 2, true}, {"<", LESS, 2, false},
                 {">", LESS, 2, true},      {"+", ADD, 3, false},     {"-", SUBTRACT, 3, false},
                 {"*", MULTIPLY, 4, false}, {"/", DIVIDE, 4, false}};

static umbra_status parse_binary(parser *in, int least_precedence, const umbra_expression **out)
{
    UMBRA_TRY(parse_term(in, out));
    for (size_t i = 0; i < UMBRA_COUNT(operators);) {
        if (operators[i].precedence < least_precedence || !skip(in, operators[i].symbol)) {
            i++;
            continue;
        }
        bool swaps = operators[i].swaps_operands;
        umbra_expression made = {operators[i].operation, .count = 2};
        made.operands[swaps] = *out;
        UMBRA_TRY(parse_binary(in, operators[i].precedence + 1, &made.operands[!swaps]));
        UMBRA_TRY(keep(in, made, out));
        i = 0;
    }
    return UMBRA_OK;
}

static umbra_status parse_choice(parser *in, const umbra_expression **out)
{
    UMBRA_TRY(parse_binary(in, 0, out));
    if (!skip(in, "?"))
        return UMBRA_OK;
    umbra_expression made = {CHOOSE, .count = 3, .operands = {*out}};
    UMBRA_TRY(parse_choice(in, &made.operands[1]));
    UMBRA_TRY(expect(in, ":"));
    UMBRA_TRY(parse_choice(in, &made.operands[2]));
    return keep(in, made, out);
}

umbra_status umbra_parse_expression(const char **at, umbra_scope scope, umbra_arena *arena,
                                    const umbra_expression **out)
{
    parser in = {*at, scope, arena, 0};
    umbra_status status = parse_choice(&in, out);
    *at = in.at;
    return status;
}

umbra_interval umbra_hull(umbra_interval a, umbra_interval b)
{
    return (umbra_interval){fmin(a.low, b.low), fmax(a.high, b.high), a.is_certain && b.is_certain};
}

/* An infinite end of an interval stands for a large finite number, so multiplying it by 0 gives
 * 0. */
static double times(double a, double b)
{
    return a == 0 || b == 0 ? 0 : a * b;
}

static umbra_interval multiply(umbra_interval a, umbra_interval b)
{
    const double ends[] = {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low),
                           times(a.high, b.high)};
    return (umbra_interval){.low = fmin(fmin(ends[0], ends[1]), fmin(ends[2], ends[3])),
                            .high = fmax(fmax(ends[0], ends[1]), fmax(ends[2], ends[3]))};
}

static umbra_interval divide(umbra_interval a, umbra_interval b)
{
    if (b.low <= 0 && b.high >= 0)
        return UMBRA_ANY_VALUE;
    if (b.low == b.high)
        return umbra_hull(umbra_exactly(a.low / b.low), umbra_exactly(a.high / b.low));
    return multiply(a, (umbra_interval){.low = 1 / b.high, .high = 1 / b.low});
}

static bool is_true(umbra_interval a)
{
    return a.low > 0 || a.high < 0;
}

static bool may_be_true(umbra_interval a)
{
    return a.low != 0 || a.high != 0;
}

/* A truth value is [1, 1] if it surely holds, [0, 0] if it surely does not, and else [0, 1]. */
static umbra_interval combine(operation what, umbra_interval a, umbra_interval b)
{
#define INTERVAL(from, to) ((umbra_interval){.low = (from), .high = (to)})
    switch (what) {
    case OR: return INTERVAL(is_true(a) || is_true(b), may_be_true(a) || may_be_true(b));
    case AND: return INTERVAL(is_true(a) && is_true(b), may_be_true(a) && may_be_true(b));
    case EQUAL:
        return INTERVAL(a.low == b.high && a.high == b.low, a.low <= b.high && b.low <= a.high);
    case AT_MOST: return INTERVAL(a.high <= b.low, a.low <= b.high);
    case LESS: return INTERVAL(a.high < b.low, a.low < b.high);
    case ADD: return INTERVAL(a.low + b.low, a.high + b.high);
    case SUBTRACT: return INTERVAL(a.low - b.high, a.high - b.low);
    case MULTIPLY: return multiply(a, b);
    case DIVIDE: return divide(a, b);
    case MIN: return INTERVAL(fmin(a.low, b.low), fmin(a.high, b.high));
    case MAX: return INTERVAL(fmax(a.low, b.low), fmax(a.high, b.high));
    default: return umbra_hull(a, b);
    }
}

/* Angles are in degrees, as in the kernels' arguments. */
static umbra_interval apply(operation what, umbra_interval a)
{
    static const double radians_a_degree = 0.017453292519943295;
    switch (what) {
    case ABS: return INTERVAL(fmax(fmax(a.low, -a.high), 0), fmax(-a.low, a.high));
    case FLOOR: return INTERVAL(floor(a.low), floor(a.high));
    case CEIL: return INTERVAL(ceil(a.low), ceil(a.high));
    case SQRT: return INTERVAL(sqrt(fmax(a.low, 0)), sqrt(fmax(a.high, 0)));
    default:
        return a.low == a.high
                   ? umbra_exactly((what == SIN ? sin : cos)(fmod(a.low, 360) * radians_a_degree))
                   : INTERVAL(-1, 1);
    }
}

umbra_interval umbra_evaluate(const umbra_expression *expression, umbra_scope scope)
{
    const umbra_expression *const *operands = expression->operands;
    umbra_interval value = umbra_exactly(expression->number);
    if (expression->operation == NAME)
        scope.find(scope.user, expression->name, expression->selector, &value);
    if (expression->count == 0)
        return value;
    value = umbra_evaluate(operands[0], scope);
    bool is_certain = value.is_certain;
    if (expression->operation == CHOOSE) {
        value = umbra_hull(umbra_evaluate(operands[may_be_true(value) ? 1 : 2], scope),
                           umbra_evaluate(operands[is_true(value) ? 1 : 2], scope));
        is_certain &= value.is_certain;
    } else if (expression->operation >= ABS) {
        value = apply(expression->operation, value);
    }
    for (size_t i = 1; expression->operation != CHOOSE && i < expression->count; i++) {
        umbra_interval next = umbra_evaluate(operands[i], scope);
        value = combine(expression->operation, value, next);
        is_certain &= next.is_certain;
    }
    return value.low <= value.high ? (umbra_interval){value.low, value.high, is_certain}
                                   : UMBRA_ANY_VALUE;
}
