/* Lowering a run of nodes as one scene. */
#ifndef UMBRA_SCENE_DRAW_H
#define UMBRA_SCENE_DRAW_H

#include "scene/scene.h"

typedef struct umbra_drawing {
    const umbra_runs *runs;
    const umbra_node *last;
    const umbra_node *first; /* of its links; NULL for all of them */
} umbra_drawing;

umbra_status umbra_draw_run(const umbra_call *call, umbra_drawing drawing, umbra_image **out);

#endif
