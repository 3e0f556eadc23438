/* What the fragments of C in the pages on embedding take for granted. */
#include <vulkan/vulkan.h>

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <GL/glcorearb.h>
#include <lua.h>
#include <stdio.h>
#include <umbra/lua.h>
#include <umbra/opengl.h>
#include <umbra/vulkan.h>

extern lua_State *L;
extern umbra_context *gpu;
extern umbra_image *frame, *image;
extern VkInstance instance;
extern VkPhysicalDevice physical;
extern VkDevice device;
extern VkQueue queue;
extern VkImage scene_image, swapchain_image;
extern VkSemaphore acquired, ready_to_present;
extern VkCommandBuffer commands;
extern uint32_t family, width, height;

void snippets(void)
{
#include "snippets.inc"
}
