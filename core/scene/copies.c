#include "scene/copies.h"

#include "scene/copy_items.h"

enum { ACROSS, DOWN, ANGLE, SCALE, CHANCE, DRAWS };

typedef struct scattering {
    umbra_scene *scene;
    umbra_view outer;
    umbra_point frame, pivot;
    umbra_copy_adder add;
    void *user;
} scattering;

/* A random number in [0, 1), from SplitMix64's finaliser. It uses only integers, so it is the same
 * on every machine. */
static double random_of(uint32_t seed, uint32_t number)
{
    uint64_t bits = (((uint64_t)seed << 32 | number) + 1) * 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return (double)((bits ^ bits >> 31) >> 40) / (1 << 24);
}

static umbra_status add_at(const scattering *in, umbra_point at, double angle, double scale)
{
    matrix turned = then(scaling(scale, scale), turning(angle));
    matrix forward = then(then(moving(-in->pivot.x, -in->pivot.y), turned), moving(at.x, at.y));
    return in->add(in->scene, umbra_view_within(in->outer, forward, scale), in->user);
}

/* Measures the radius of one copy around its own position, at a scale of 1. */
static umbra_status measure_source(const scattering *in, double *out)
{
    umbra_scene *scene = in->scene,
                trial = umbra_scene_begin(scene->call, scene->subscenes, scene->background);
    umbra_call anywhere = *scene->call;
    scattering alone = {&trial, umbra_plain_view(), in->frame, in->pivot, in->add, in->user};
    anywhere.position = &(&(umbra_planned_image){0})->image;
    trial.call = &anywhere;
    trial.is_trial = true;
    size_t packed = trial.lists->count;
    umbra_status status = add_at(&alone, (umbra_point){0, 0}, 0, 1);
    *out = umbra_scene_radius(&trial);
    trial.lists->count = packed;
    umbra_scene_free(&trial);
    return status;
}

/* Adds a copy, and its repeats at whole multiples of the frame's size that come within `reach` of
 * the frame. */
static umbra_status add_wrapped(const scattering *in, umbra_point at, umbra_point reach,
                                double angle, double scale)
{
    enum { MOST_FRAMES = 8 };
    umbra_point first = {ceil((-reach.x - at.x) / in->frame.x),
                         ceil((-reach.y - at.y) / in->frame.y)};
    umbra_point last = {floor((reach.x - at.x) / in->frame.x) + 1,
                        floor((reach.y - at.y) / in->frame.y) + 1};
    if (fmax(last.x - first.x, last.y - first.y) > MOST_FRAMES)
        return UMBRA_UNSUPPORTED("with edge = \"wrap\", a copy may span at most %d times the "
                                 "result's width or height: make it smaller",
                                 MOST_FRAMES);
    for (int y = (int)first.y; y <= (int)last.y; y++)
        for (int x = (int)first.x; x <= (int)last.x; x++)
            UMBRA_TRY(add_at(in, (umbra_point){at.x + x * in->frame.x, at.y + y * in->frame.y},
                             angle, scale));
    return UMBRA_OK;
}

/* Enables the shader features of a copy without drawing it, so that a count of 0 needs no other
 * shader. */
static umbra_status add_code_alone(const scattering *in)
{
    size_t figures = in->scene->figures.count;
    UMBRA_TRY(add_at(in, (umbra_point){0, 0}, 0, 1));
    in->scene->figures.count = UMBRA_MIN(figures, in->scene->figures.count);
    return UMBRA_OK;
}

static umbra_status add_listed(const scattering *in, const umbra_node *scatter)
{
    umbra_items all[UMBRA_ITEM_KINDS];
    for (int kind = 0; kind < UMBRA_ITEM_KINDS; kind++)
        all[kind] = umbra_items_of(scatter, (umbra_item_kind)kind);
    for (size_t i = 0, count = umbra_count_copies(scatter); i < count; i++) {
        umbra_vector at, angle, scale;
        UMBRA_TRY(umbra_read_item(&all[UMBRA_ITEM_AT], i, &at));
        UMBRA_TRY(umbra_read_item(&all[UMBRA_ITEM_ANGLE], i, &angle));
        UMBRA_TRY(umbra_read_item(&all[UMBRA_ITEM_SCALE], i, &scale));
        if (scale.numbers[0] >= UMBRA_LEAST_COPY_SCALE)
            UMBRA_TRY(add_at(in, (umbra_point){at.numbers[X], at.numbers[Y]}, angle.numbers[0],
                             scale.numbers[0]));
    }
    return UMBRA_OK;
}

umbra_status umbra_add_copies(umbra_scene *scene, const umbra_node *scatter, umbra_view outer,
                              double grown, umbra_copy_adder add, void *user)
{
    umbra_image_shape source = umbra_source_of(scatter)->type.shape;
    scattering in = {scene,
                     outer,
                     {scene->call->width, scene->call->height},
                     {source.width / 2.0, source.height / 2.0},
                     add,
                     user};
    uint32_t count = (uint32_t)umbra_count_copies(scatter);
    if (count == 0 || umbra_was_given(scatter, "at"))
        UMBRA_TRY(add_code_alone(&in));
    if (umbra_was_given(scatter, "at"))
        return add_listed(&in, scatter);

    uint32_t seed = (uint32_t)(int32_t)umbra_number_of(scatter, "seed", 0);
    float angles[2], scales[2];
    UMBRA_TRY(umbra_read_item_range(scatter, UMBRA_ITEM_ANGLE, angles));
    UMBRA_TRY(umbra_read_item_range(scatter, UMBRA_ITEM_SCALE, scales));
    umbra_point least = {angles[0], scales[0]}, most = {angles[1], scales[1]};
    bool wraps = umbra_choice_of(scatter, "edge") != 0;
    double radius = hypot(in.pivot.x, in.pivot.y) + 1;
    if (wraps && !source.width)
        UMBRA_TRY(measure_source(&in, &radius));
    /* The nearest of a copy's repeats is never more than half a frame away. */
    double shows =
        umbra_scene_paints(scene) ? (scene->reach + 2 * scene->step) / outer.scale : INFINITY;
    grown = fabs(grown) / outer.scale;
    umbra_point margin = {fmin(shows, in.frame.x / 2) + grown, fmin(shows, in.frame.y / 2) + grown};

    for (uint32_t i = 0; i < count; i++) {
        double draws[DRAWS];
        for (uint32_t draw = 0; draw < DRAWS; draw++)
            draws[draw] = random_of(seed, i * DRAWS + draw);
        umbra_point at = {draws[ACROSS] * in.frame.x, draws[DOWN] * in.frame.y};
        double angle = least.x + draws[ANGLE] * (most.x - least.x),
               scale = least.y + draws[SCALE] * (most.y - least.y);
        if (umbra_was_given(scatter, "mask"))
            scene->gate =
                (umbra_vector){{(float)draws[ACROSS], (float)draws[DOWN], (float)draws[CHANCE]}};
        UMBRA_TRY(wraps ? add_wrapped(&in, at,
                                      umbra_along(margin, (umbra_point){1, 1}, radius * scale),
                                      angle, scale)
                        : add_at(&in, at, angle, scale));
    }
    return UMBRA_OK;
}
