/* A Vulkan device that can show a window's pictures, and its swapchain. Failures are Lua errors. */
#ifndef UMBRA_CLI_DEVICE_H
#define UMBRA_CLI_DEVICE_H

#define VK_NO_PROTOTYPES
#define VK_ENABLE_BETA_EXTENSIONS /* for VK_KHR_portability_subset */
#include <umbra/vulkan.h>
#include <vulkan/vulkan_beta.h>

#include <GLFW/glfw3.h>
#include <lauxlib.h>

enum { CLI_MOST_IMAGES = 16 };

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
    umbra_image *images[CLI_MOST_IMAGES];
    VkSemaphore drawn[CLI_MOST_IMAGES];
} cli_device;

/* It takes the device called `name` if that can draw to the window, else the first that can. */
void cli_device_open(lua_State *L, cli_device *self, const char *name);
void cli_device_close(cli_device *self);

/* The image to draw next; NULL if there is none for now. The last frame's work must be done. */
umbra_image *cli_device_acquire(lua_State *L, cli_device *self);

/* Commits the work that draws it, and shows it. */
void cli_device_present(lua_State *L, cli_device *self, umbra_command_buffer *cb);

#endif
