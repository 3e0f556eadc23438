#include "scene/copies.h"

enum { ACROSS, DOWN, ANGLE, SCALE, CHANCE, DRAWS };

typedef struct scattering {
    umbra_scene *scene;
    umbra_view outer;
    umbra_point frame, pivot;
    umbra_copy_adder add;
    void *user;
} scattering;

/* In [0, 1), from integers alone, by the finaliser of SplitMix64. */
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

/* How far from its own place any part of the first copy lies, at a scale of 1. */
static umbra_status measure_source(const scattering *in, double *out)
{
    umbra_scene *scene = in->scene,
                trial = umbra_scene_begin(scene->call, scene->runs, scene->background);
    umbra_call anywhere = *scene->call;
    scattering alone = {&trial, umbra_plain_view(), in->frame, in->pivot, in->add, in->user};
    anywhere.position = &(&(umbra_planned_image){0})->image;
    trial.call = &anywhere;
    trial.is_trial = true;
    size_t packed = trial.lists->count;
    umbra_status status = add_at(&alone, (umbra_point){0, 0}, 0, 1);
    *out = 0;
    for (size_t i = 0; i < trial.figures.count; i++) {
        umbra_box box = trial.figures.items[i].box;
        *out = fmax(*out, hypot(fmax(-box.low.x, box.high.x), fmax(-box.low.y, box.high.y)));
    }
    trial.lists->count = packed;
    umbra_scene_free(&trial);
    return status;
}

/* Adds a copy in each of the frames around, too, if it comes within `reach` of this one. */
static umbra_status add_wrapped(const scattering *in, umbra_point at, umbra_point reach,
                                double angle, double scale)
{
    enum { MOST_FRAMES = 8 };
    umbra_point first = {ceil((-reach.x - at.x) / in->frame.x),
                         ceil((-reach.y - at.y) / in->frame.y)};
    umbra_point last = {floor((reach.x - at.x) / in->frame.x) + 1,
                        floor((reach.y - at.y) / in->frame.y) + 1};
    if (fmax(last.x - first.x, last.y - first.y) > MOST_FRAMES)
        return UMBRA_UNSUPPORTED("a copy that wraps may span at most %d frames", MOST_FRAMES);
    for (int y = (int)first.y; y <= (int)last.y; y++)
        for (int x = (int)first.x; x <= (int)last.x; x++)
            UMBRA_TRY(add_at(in, (umbra_point){at.x + x * in->frame.x, at.y + y * in->frame.y},
                             angle, scale));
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
    uint32_t count = (uint32_t)umbra_number_of(scatter, "count", 0);
    uint32_t seed = (uint32_t)(int32_t)umbra_number_of(scatter, "seed", 0);
    umbra_point least = {umbra_number_of(scatter, "angle", 0),
                         umbra_number_of(scatter, "scale", 0)},
                most = {umbra_number_of(scatter, "angle", 1), umbra_number_of(scatter, "scale", 1)};
    bool wraps = umbra_choice_of(scatter, "edge") != 0;
    double radius = hypot(in.pivot.x, in.pivot.y) + 1;
    if (wraps && !source.width)
        UMBRA_TRY(measure_source(&in, &radius));
    /* The nearest of a copy's repeats is never more than half a frame away. */
    double shows =
        umbra_scene_paints(scene) ? (scene->reach + 2 * scene->step) / outer.scale : INFINITY;
    grown = fabs(grown) / outer.scale;
    umbra_point margin = {fmin(shows, in.frame.x / 2) + grown, fmin(shows, in.frame.y / 2) + grown};

    /* With no copy to draw, the shader still gets their code, so that a count compiles nothing. */
    if (count == 0) {
        size_t figures = scene->figures.count;
        UMBRA_TRY(add_at(&in, (umbra_point){0, 0}, 0, 1));
        scene->figures.count = UMBRA_MIN(figures, scene->figures.count);
    }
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
