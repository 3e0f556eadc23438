/* A Vulkan device that can present to a window, and its swapchain. Failures raise Lua errors. */
#ifndef UMBRA_CLI_DEVICE_H
#define UMBRA_CLI_DEVICE_H

#define VK_NO_PROTOTYPES
#define VK_ENABLE_BETA_EXTENSIONS /* for VK_KHR_portability_subset */
#include <umbra/vulkan.h>
#include <vulkan/vulkan_beta.h>

#include <GLFW/glfw3.h>
#include <lauxlib.h>

enum { CLI_MAX_IMAGES = 16 };

typedef struct cli_device {
    GLFWwindow *window;
    umbra_vulkan_device vulkan;
    umbra_context *context;
    VkSurfaceKHR surface;
    VkSemaphore acquired;

    VkSwapchainKHR swapchain;
    VkExtent2D size;
    uint32_t count, current;
    bool is_stale;
    umbra_image *images[CLI_MAX_IMAGES];
    VkSemaphore drawn[CLI_MAX_IMAGES];
} cli_device;

/* Uses the device called `name` if that can present to the window, or else the first one that
 * can. */
void cli_device_open(lua_State *L, cli_device *self, const char *name);
void cli_device_close(cli_device *self);

/* Returns the next swapchain image, or NULL if there is none for now. The previous frame's work
 * must have finished. */
umbra_image *cli_device_acquire(lua_State *L, cli_device *self);

/* Commits `cb`, which draws the acquired image, and presents that image. */
void cli_device_present(lua_State *L, cli_device *self, umbra_command_buffer *cb);

#endif
