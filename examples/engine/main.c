/* A small engine that owns its device and swapchain, and lets a Lua script filter each frame:
 *
 *     engine SCRIPT
 *
 * Only this file and effect.c use umbra. */
#include "effect.h"
#include "scene.h"
#include "window.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { FRAMES_IN_FLIGHT = 2 };

typedef struct frame {
    VkCommandBuffer commands;
    VkSemaphore acquired;
    umbra_command_buffer *filtering; /* the frame's last work: it ends when the frame does */
} frame;

typedef struct engine {
    window window;
    umbra_context *gpu;
    effect effect;
    frame frames[FRAMES_IN_FLIGHT];
    size_t frames_drawn;

    /* These have the window's size. */
    swapchain swapchain;
    scene scene;
    umbra_image *scene_image, *screen_images[MAX_SWAPCHAIN_IMAGES];
} engine;

static void expect(umbra_status status)
{
    if (status == UMBRA_OK)
        return;
    fprintf(stderr, "engine: %s\n", umbra_last_error());
    exit(1);
}

static void create_images(engine *self)
{
    self->swapchain = swapchain_create(&self->window);
    self->scene =
        scene_create(&self->window.device, VK_FORMAT_R8G8B8A8_UNORM, self->swapchain.size);
    expect(umbra_vulkan_image_wrap(self->gpu, &self->scene.color.about, &self->scene_image));
    for (uint32_t i = 0; i < self->swapchain.count; i++)
        expect(umbra_vulkan_image_wrap(self->gpu, &self->swapchain.images[i],
                                       &self->screen_images[i]));
}

/* The script may still hold the image. */
static void take_back(umbra_image *image)
{
    umbra_vulkan_image_revoke(image);
    umbra_image_release(image);
}

static void destroy_images(engine *self)
{
    CHECK(vkDeviceWaitIdle(self->window.device.handle));
    take_back(self->scene_image);
    for (uint32_t i = 0; i < self->swapchain.count; i++)
        take_back(self->screen_images[i]);
    scene_destroy(&self->window.device, &self->scene);
    swapchain_destroy(&self->window, &self->swapchain);
}

static void retire(frame *old)
{
    if (old->filtering)
        expect(umbra_command_buffer_wait(old->filtering, INFINITY));
    umbra_command_buffer_release(old->filtering);
    old->filtering = NULL;
}

static umbra_status commit(umbra_command_buffer *cb, void *sync)
{
    return umbra_vulkan_commit(cb, sync);
}

/* Returns false when the swapchain no longer matches the window. */
static bool draw_frame(engine *self)
{
    frame *now = &self->frames[self->frames_drawn++ % FRAMES_IN_FLIGHT];
    double seconds = glfwGetTime();
    uint32_t index;
    retire(now);
    if (!swapchain_acquire(&self->window, &self->swapchain, now->acquired, &index))
        return false;

    VkCommandBufferBeginInfo begin = {VK_TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    CHECK(vkBeginCommandBuffer(now->commands, &begin));
    scene_draw(&self->scene, now->commands, seconds);
    CHECK(vkEndCommandBuffer(now->commands));
    device_submit(&self->window.device, now->commands, VK_NULL_HANDLE);

    /* The filter runs after the scene because both use one queue. Only the swapchain needs
     * semaphores. */
    umbra_vulkan_semaphore acquired = {.semaphore = now->acquired};
    umbra_vulkan_semaphore ready = {.semaphore = self->swapchain.ready[index]};
    umbra_vulkan_sync sync = UMBRA_STRUCT(umbra_vulkan_sync, .waits = &acquired, .wait_count = 1,
                                          .signals = &ready, .signal_count = 1);
    effect_frame work = {self->scene_image, self->screen_images[index], seconds, commit, &sync};
    now->filtering = effect_apply(&self->effect, &work);
    if (!now->filtering)
        exit(1);
    return swapchain_present(&self->window, &self->swapchain, index);
}

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number)
{
    is_interrupted = number;
}

static bool keeps_running(const engine *self)
{
    glfwPollEvents();
    return !is_interrupted && !glfwWindowShouldClose(self->window.handle);
}

static void run(engine *self)
{
    while (keeps_running(self)) {
        VkExtent2D size = window_size(&self->window);
        if (!size.width || !size.height) {
            glfwWaitEvents(); /* the window is minimised */
            continue;
        }
        create_images(self);
        while (keeps_running(self) && draw_frame(self))
            continue;
        destroy_images(self);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: engine SCRIPT (such as examples/engine/effect.lua)\n", stderr);
        return 2;
    }
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    engine self = {0};
    device *own = &self.window.device;
    window_open(&self.window, 640, 360);
    for (frame *each = self.frames; each < self.frames + FRAMES_IN_FLIGHT; each++)
        *each = (frame){.commands = device_new_commands(own), .acquired = semaphore_create(own)};
    umbra_vulkan_device lent = device_describe(own);
    expect(umbra_vulkan_context_create(&lent, &self.gpu));
    expect(umbra_context_set_realtime(self.gpu, true));
    bool has_lua = effect_open(&self.effect, self.gpu, argv[1]);

    if (has_lua)
        run(&self);

    for (frame *each = self.frames; each < self.frames + FRAMES_IN_FLIGHT; each++) {
        retire(each);
        vkDestroySemaphore(own->handle, each->acquired, NULL);
    }
    effect_close(&self.effect);
    umbra_context_release(self.gpu);
    window_close(&self.window);
    return !has_lua;
}
