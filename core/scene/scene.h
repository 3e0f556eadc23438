/* A scene holds figures and paints as data, in the command buffer's lists, and adds the passes that
 * draw them. kernels/sdf/parts/figure.glsl and paint_figures.glsl read what is packed here. */
#ifndef UMBRA_SCENE_SCENE_H
#define UMBRA_SCENE_SCENE_H

#include "composites/position.h"
#include "outline/outline.h"
#include "scene/shapes.h"
#include "scene/subscenes.h"

enum { UMBRA_SCENE_IMAGES = 4 };

/* The bits of the shaders' FEATURES constant, in addition to one for each role that is a step. */
enum {
    UMBRA_STEP_IMAGE = 0,
    UMBRA_STEP_LINES = UMBRA_ROLE_POLYGON,
    UMBRA_STEP_CURVES = UMBRA_ROLE_PATH,
    UMBRA_USES_MASK = UMBRA_ROLE_BAND + 1,
    UMBRA_USES_LAYERS,
    UMBRA_USES_MODES,
    UMBRA_USES_GLOWS,
    UMBRA_USES_LONG_FIGURES,
    UMBRA_USES_LONG_REACH,
    UMBRA_USES_COPIES
};

typedef struct umbra_figure {
    umbra_box box;       /* it affects no pixel outside this */
    uint32_t at, paint;  /* the addresses of the figure and its paint in the lists */
    uint32_t iterations; /* rough number of loop iterations for one pixel */
} umbra_figure;

typedef struct umbra_scene_image {
    uint32_t source; /* the storage of the original image, which may since have been shrunk */
    umbra_image *image;
} umbra_scene_image;

typedef struct umbra_scene {
    const umbra_call *call; /* supplies the frame */
    const umbra_subscenes *subscenes;
    umbra_vectors *lists;
    double step;   /* the distance between neighbouring pixels of the result */
    bool is_trial; /* it is only measured, and adds no pass */

    /* What the next pass draws. */
    UMBRA_ARRAY(umbra_figure) figures;
    uint32_t features;
    umbra_shape_kinds shapes;
    umbra_arg background; /* UMBRA_ARG_NONE if the scene computes distances */
    umbra_scene_image images[UMBRA_SCENE_IMAGES];
    size_t image_count;
    umbra_image *mask;

    /* The state that applies to the next figure. */
    uint32_t paint;
    double reach; /* how far outside a shape that paint is visible */
    umbra_vector gate;

    umbra_index packed; /* maps an outline to its address in the lists */
    UMBRA_ARRAY(umbra_outline *) outlines;
} umbra_scene;

/* Starts an empty scene. With a background it paints, and without one it computes the distance to
 * its figures. */
umbra_scene umbra_scene_begin(const umbra_call *call, const umbra_subscenes *subscenes,
                              umbra_arg background);
void umbra_scene_free(umbra_scene *scene);

static inline bool umbra_scene_paints(const umbra_scene *scene)
{
    return scene->background.type != UMBRA_ARG_NONE;
}

/* Whether the scene describes one copy, which the GPU instances at many positions. */
static inline bool umbra_scene_is_copied(const umbra_scene *scene)
{
    return scene->features & 1u << UMBRA_USES_COPIES;
}

/* How far from the origin any of its figures reaches. */
double umbra_scene_radius(const umbra_scene *scene);

static inline const umbra_subscene *umbra_subscene_in(const umbra_scene *scene,
                                                      const umbra_node *node)
{
    return umbra_subscene_of(scene->subscenes, node);
}

/* Lowers an input of one of the scene's nodes. A stored image has the pixels that it had at that
 * node's position in the command buffer. */
umbra_status umbra_scene_input(const umbra_scene *scene, const umbra_node *reader,
                               umbra_image *input, umbra_frame frame, umbra_image **out);

/* Whether anything in the box could be visible in the result. */
bool umbra_scene_shows(const umbra_scene *scene, umbra_box box);

/* Appends vectors to the command buffer's lists, and returns their address. `vectors` may be NULL,
 * for zeros. */
umbra_status umbra_scene_pack(umbra_scene *scene, const void *vectors, size_t count, uint32_t *out);

/* Each outline is packed once, however often it is used. */
umbra_status umbra_scene_pack_outline(umbra_scene *scene, umbra_outline *outline, uint32_t *out);

/* Lowers the helper kernel `name` from kernels/sdf/parts. `iterations` is the mean number of loop
 * iterations for a pixel. */
umbra_status umbra_scene_pass(umbra_scene *scene, const char *name, const umbra_arg *args,
                              size_t count, double iterations, umbra_image **out);

static inline umbra_vector umbra_box_vector(umbra_box box)
{
    return (umbra_vector){
        {(float)box.low.x, (float)box.low.y, (float)box.high.x, (float)box.high.y}};
}

#endif
