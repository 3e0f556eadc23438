#include "shader/weight.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum { MOST_UNROLLED_ITERATIONS = 32, MOST_NESTED_LOOPS = 16 };

/* A software driver expands each of these into many instructions. */
static const char *const long_calls[] = {"pow", "exp", "exp2", "log",  "log2", "sin",
                                         "cos", "tan", "asin", "acos", "atan", NULL};

/* These have fixed estimates, because most of their source handles edge modes that a given pass
 * does not use. */
static const struct {
    const char *name;
    umbra_effort effort;
} sampling_calls[] = {
    {"umbra_texel", {.weight = 50, .reads = 1}},
    {"umbra_fetch", {.weight = 100, .reads = 1}},
    {"umbra_sample", {.weight = 700, .work = 20, .reads = 4}},
    {"umbra_inside", {.weight = 50, .work = 2}},
    {"umbra_weigh", {.weight = 40, .work = 0.5}},
};

/* In `constants`, this bit marks a value that is an expression. The other bits are its first
 * number. */
#define INEXACT (1U << 31)

typedef struct loop {
    int depth; /* the depth of the brackets around it */
    /* How many times its body is unrolled, and how many times it runs, including the loops around
     * it. */
    double copies, repeats;
    const umbra_token *counter;
} loop;

/* The function that the walk is in. */
typedef struct body {
    const umbra_token *name;
    umbra_effort effort;
    int depth, loop_count;
    const umbra_token *indexing_end; /* the tokens up to here compute an index */
    loop loops[MOST_NESTED_LOOPS];
} body;

static umbra_key key_of(const char *name, size_t length)
{
    umbra_hash hash = {0};
    umbra_hash_add(&hash, name, length);
    return (umbra_key){hash.low, hash.high};
}

static bool look_up(const umbra_index *index, const umbra_token *name, uint32_t *out)
{
    return name->kind == UMBRA_TOKEN_NAME &&
           umbra_index_find(index, key_of(name->text, name->length), out);
}

/* A multiplication and an addition usually fuse into one instruction. */
static double work_of(const umbra_token *token)
{
    static const char *const free_calls[] = {"vec2",  "vec3",   "vec4",  "ivec2", "ivec3",
                                             "ivec4", "bvec2",  "bvec3", "bvec4", "abs",
                                             "for",   "return", NULL};
    if (token->kind == UMBRA_TOKEN_NAME)
        return umbra_token_is_symbol(token + 1, "(") && !umbra_token_is_any(token, free_calls);
    return umbra_token_is_symbol(token, "+-*") ? 0.6 : umbra_token_is_symbol(token, "/%&|^<>");
}

static umbra_effort effort_of(const umbra_meter *meter, const umbra_token *token)
{
    uint32_t function;
    for (size_t i = 0; i < UMBRA_COUNT(sampling_calls); i++)
        if (umbra_token_is(token, sampling_calls[i].name))
            return sampling_calls[i].effort;
    if (umbra_token_is_any(token, long_calls))
        return (umbra_effort){.weight = 100, .work = 5};
    if (look_up(&meter->functions, token, &function))
        return meter->efforts.items[function];
    bool is_loop = umbra_token_is(token, "while");
    return (umbra_effort){1, work_of(token), .has_uncounted_loop = is_loop,
                          .has_data_loop = is_loop};
}

static void add_effort(umbra_effort *to, umbra_effort more, loop within)
{
    to->weight += within.copies * more.weight;
    to->work += within.repeats * more.work;
    to->reads += within.repeats * more.reads;
    to->iterations += within.repeats * more.iterations;
    to->has_uncounted_loop |= more.has_uncounted_loop;
    to->has_data_loop |= more.has_data_loop;
    to->has_long_loop |= more.has_long_loop;
}

/* Records a function's estimate. Overloads share one, which is the worst among them. */
static umbra_status define(umbra_meter *meter, const umbra_token *name, umbra_effort effort)
{
    uint32_t known;
    if (!look_up(&meter->functions, name, &known)) {
        UMBRA_TRY(UMBRA_PUSH(meter->efforts, effort));
        return umbra_index_set(&meter->functions, key_of(name->text, name->length),
                               (uint32_t)meter->efforts.count - 1);
    }
    umbra_effort *other = &meter->efforts.items[known];
    add_effort(&effort, *other, (loop){0});
    effort.weight = fmax(effort.weight, other->weight);
    effort.work = fmax(effort.work, other->work);
    effort.reads = fmax(effort.reads, other->reads);
    effort.iterations = fmax(effort.iterations, other->iterations);
    *other = effort;
    return UMBRA_OK;
}

/* The value of the expression from `token` to `end`. It is exact only if that is a single token. */
static uint32_t value_of(const umbra_meter *meter, const umbra_token *token, const umbra_token *end)
{
    uint32_t value = INEXACT;
    if (token->kind != UMBRA_TOKEN_NUMBER)
        look_up(&meter->constants, token, &value);
    else if (strspn(token->text, "0123456789u") == token->length && token->length < 10)
        value = (uint32_t)strtoul(token->text, NULL, 10);
    return token + 1 == end ? value : value | INEXACT;
}

/* Finds the next of these symbols that is outside brackets, or the end. */
static const umbra_token *find_symbol(const umbra_token *token, const char *symbols)
{
    enum { LONGEST_SEARCH = 64 };
    for (int depth = 0, i = 0; token->kind != UMBRA_TOKEN_END && i < LONGEST_SEARCH; token++, i++) {
        if (depth == 0 && umbra_token_is_symbol(token, symbols))
            break;
        depth += umbra_token_is_symbol(token, "(") - umbra_token_is_symbol(token, ")");
    }
    return token;
}

static umbra_status note_constant(umbra_meter *meter, const umbra_token *name, uint32_t value)
{
    return umbra_index_set(&meter->constants, key_of(name->text, name->length), value);
}

static umbra_status add_macro(umbra_meter *meter, const umbra_token *name, const umbra_token *last)
{
    umbra_effort effort = {0};
    for (const umbra_token *token = name + 1; token <= last; token++) {
        add_effort(&effort, effort_of(meter, token), (loop){.copies = 1, .repeats = 1});
        effort.has_data_loop |= umbra_token_is(token, "for");
    }
    effort.has_uncounted_loop |= effort.has_data_loop;
    if (name < last)
        UMBRA_TRY(note_constant(meter, name, value_of(meter, name + 1, last + 1)));
    return define(meter, name, effort);
}

static bool is_same_name(const umbra_token *a, const umbra_token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

/* Whether a name stands for something that is the same at every pixel, or for a loop's counter. */
static bool is_uniform(const umbra_meter *meter, const body *in, const umbra_token *name)
{
    static const char *const harmless[] = {"int", "uint", "abs", "min", "max", NULL};
    bool found = umbra_token_is_symbol(name - 1, ".") || umbra_token_is_any(name, harmless) ||
                 look_up(&meter->constants, name, &(uint32_t){0});
    for (int i = 0; i < in->loop_count; i++)
        found |= is_same_name(name, in->loops[i].counter);
    for (size_t i = 0; i < meter->kernel->info.param_count; i++)
        found |= meter->kernel->params[i].kind != UMBRA_PARAMETER_VALUE &&
                 umbra_token_is(name, meter->kernel->params[i].info.name);
    return found;
}

/* The iterations of `for (int i = A; i < B; i++)`, where A may be negative. For any other loop that
 * compares with `<`, the result is a guess, and has the INEXACT bit. */
static uint32_t iterations_of(const umbra_meter *meter, const umbra_token *head,
                              const umbra_token *test, const umbra_token *step)
{
    const umbra_token *start = find_symbol(head, "=;"), *bound = find_symbol(test, "<;");
    if (!umbra_token_is_symbol(start, "=") || !umbra_token_is_symbol(bound, "<"))
        return INEXACT;
    bool is_negative = umbra_token_is_symbol(start + 1, "-"),
         includes_bound = umbra_token_is_symbol(bound + 1, "=");
    uint32_t first = value_of(meter, start + 1 + is_negative, test - 1),
             last = value_of(meter, bound + 1 + includes_bound, step - 1);
    bool counts_up = bound == test + 1 && find_symbol(step, ")") == step + 3 &&
                     umbra_token_is_symbol(step + 1, "+") && is_same_name(test, start - 1);
    double iterations = (double)(last & ~INEXACT) + includes_bound +
                        (is_negative ? 1.0 : -1.0) * (first & ~INEXACT);
    return (uint32_t)fmax(iterations, 0) | ((first | last) & INEXACT) | (counts_up ? 0 : INEXACT);
}

static void begin_loop(const umbra_meter *meter, body *in, const umbra_token *word, loop outer)
{
    const umbra_token *head = word + 2, *first_end = NULL, *second_end = NULL;
    if (in->loop_count < MOST_NESTED_LOOPS && umbra_token_is_symbol(word + 1, "("))
        first_end = find_symbol(head, ";");
    if (first_end && umbra_token_is_symbol(first_end, ";"))
        second_end = find_symbol(first_end + 1, ";");
    if (!second_end || !umbra_token_is_symbol(second_end, ";")) {
        in->effort.has_uncounted_loop = in->effort.has_data_loop = true;
        return;
    }
    uint32_t count = iterations_of(meter, head, first_end + 1, second_end + 1),
             iterations = count & ~INEXACT;
    in->loops[in->loop_count++] = (loop){
        in->depth,
        outer.copies * (iterations && iterations <= MOST_UNROLLED_ITERATIONS ? iterations : 1),
        outer.repeats * (count & INEXACT ? 1 : iterations), find_symbol(head, "=;") - 1};
    in->effort.iterations += outer.repeats * (iterations + 1);
    in->effort.has_uncounted_loop |= (count & INEXACT) != 0;
    in->effort.has_long_loop |= iterations > MOST_UNROLLED_ITERATIONS;
    in->effort.has_data_loop |= second_end == first_end + 1;
    for (const umbra_token *token = head; token < second_end; token++)
        in->effort.has_data_loop |=
            token->kind == UMBRA_TOKEN_NAME && !is_uniform(meter, in, token);
}

/* Once loops are unrolled, their heads and most arithmetic on positions and indices fold away. */
static const umbra_token *end_of_indexing(const umbra_token *token)
{
    static const char *const index_types[] = {"int", "ivec2", "ivec3", NULL};
    static const char *const heads[] = {"for", "umbra_fetch", "umbra_texel", NULL};
    if (umbra_token_is_any(token, heads) && umbra_token_is_symbol(token + 1, "("))
        return find_symbol(token + 2, ")");
    if (umbra_token_is_any(token, index_types) && token[1].kind == UMBRA_TOKEN_NAME &&
        umbra_token_is_symbol(token + 2, "="))
        return find_symbol(token, ";");
    return umbra_token_is_symbol(token, "[") ? find_symbol(token, "]") : NULL;
}

static void add_to_body(const umbra_meter *meter, body *in, const umbra_token *token)
{
    loop within =
        in->loop_count ? in->loops[in->loop_count - 1] : (loop){.copies = 1, .repeats = 1};
    umbra_effort effort = effort_of(meter, token);
    if (in->indexing_end && token <= in->indexing_end)
        effort.work = effort.work > 1 ? effort.work : 0;
    else
        in->indexing_end = end_of_indexing(token);
    add_effort(&in->effort, effort, within);
    if (umbra_token_is(token, "for"))
        begin_loop(meter, in, token, within);
    while (umbra_token_is_symbol(token, ";}") && in->loop_count &&
           in->loops[in->loop_count - 1].depth >= in->depth)
        in->loop_count--;
}

static umbra_status add_code(umbra_meter *meter, body *in, const umbra_token *token)
{
    bool names_something = in->depth == 0 && token->kind == UMBRA_TOKEN_NAME;
    if (names_something && umbra_token_is_symbol(token + 1, "("))
        *in = (body){.name = token};
    if (names_something && umbra_token_is_symbol(token + 1, "="))
        UMBRA_TRY(
            note_constant(meter, token, value_of(meter, token + 2, find_symbol(token + 2, ",;"))));
    /* Within a function, a constant may still depend on the pixel, unless it is a plain number. */
    if (in->depth > 0 && umbra_token_is(token, "const") && find_symbol(token, "=") == token + 3 &&
        umbra_token_is_symbol(token + 3, "=")) {
        uint32_t value = value_of(meter, token + 4, find_symbol(token + 4, ",;"));
        if (!(value & INEXACT))
            UMBRA_TRY(note_constant(meter, token + 2, value));
    }
    in->depth += umbra_token_is_symbol(token, "({") - umbra_token_is_symbol(token, ")}");
    add_to_body(meter, in, token);
    bool ends = in->depth == 0 && in->name && umbra_token_is_symbol(token, "}");
    return ends ? define(meter, in->name, in->effort) : UMBRA_OK;
}

umbra_status umbra_meter_add(umbra_meter *meter, const umbra_tokens *tokens)
{
    body in = {0};
    for (const umbra_token *token = tokens->items; token->kind != UMBRA_TOKEN_END; token++) {
        if (token->kind == UMBRA_TOKEN_DIRECTIVE && umbra_token_is(token, "define"))
            UMBRA_TRY(add_macro(meter, token + 1, umbra_directive_end(token)));
        else if (umbra_token_is_code(token))
            UMBRA_TRY(add_code(meter, &in, token));
    }
    return UMBRA_OK;
}

umbra_effort umbra_meter_read(const umbra_meter *meter, const char *function)
{
    uint32_t found;
    return umbra_index_find(&meter->functions, key_of(function, strlen(function)), &found)
               ? meter->efforts.items[found]
               : (umbra_effort){.weight = 1};
}

void umbra_meter_free(umbra_meter *meter)
{
    free(meter->efforts.items);
    umbra_index_free(&meter->functions);
    umbra_index_free(&meter->constants);
}
