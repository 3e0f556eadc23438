/* A city that scrolls past a sunset, drawn by the engine alone. */
#ifndef ENGINE_SCENE_H
#define ENGINE_SCENE_H

#include "device.h"

typedef struct scene {
    texture color;
    VkImageView view;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
} scene;

scene scene_create(const device *on, VkFormat format, VkExtent2D size);
void scene_destroy(const device *on, scene *self);

/* Leaves the picture in `color.about.layout`. */
void scene_draw(const scene *self, VkCommandBuffer commands, double seconds);

#endif
