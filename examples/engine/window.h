/* A window, its device and its swapchain. */
#ifndef ENGINE_WINDOW_H
#define ENGINE_WINDOW_H

#include "device.h"

#include <GLFW/glfw3.h>

enum { MAX_SWAPCHAIN_IMAGES = 16 };

typedef struct window {
    GLFWwindow *handle;
    VkSurfaceKHR surface;
    device device;
} window;

void window_open(window *self, int width, int height);
void window_close(window *self);
VkExtent2D window_size(const window *self);

typedef struct swapchain {
    VkSwapchainKHR handle;
    VkExtent2D size;
    uint32_t count;
    umbra_vulkan_image images[MAX_SWAPCHAIN_IMAGES];
    VkSemaphore ready[MAX_SWAPCHAIN_IMAGES]; /* signalled when the image can be presented */
} swapchain;

swapchain swapchain_create(const window *in);
void swapchain_destroy(const window *in, swapchain *self);

/* Both return false when the swapchain has to be recreated. */
bool swapchain_acquire(const window *in, const swapchain *self, VkSemaphore signal,
                       uint32_t *index);
bool swapchain_present(window *in, const swapchain *self, uint32_t index);

VkSemaphore semaphore_create(const device *on);

#endif
