/* Lowers a subscene to the passes that draw it. */
#ifndef UMBRA_SCENE_DRAW_H
#define UMBRA_SCENE_DRAW_H

#include "scene/scene.h"

typedef struct umbra_drawing {
    const umbra_subscenes *subscenes;
    const umbra_node *last;
    const umbra_node *first; /* the first link to draw; NULL to draw all of them */
} umbra_drawing;

umbra_status umbra_draw_subscene(const umbra_call *call, umbra_drawing drawing, umbra_image **out);

#endif
