/* The scene is all rectangles, which Vulkan can clear to a colour without a shader. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

static VkRenderPass create_pass(const device *on, const umbra_vulkan_image *color)
{
    VkAttachmentDescription attachment = {.format = color->format,
                                          .samples = VK_SAMPLE_COUNT_1_BIT,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                          .finalLayout = color->layout};
    VkAttachmentReference target = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &target};
    VkRenderPassCreateInfo info = {VK_TYPE(RENDER_PASS_CREATE_INFO), .attachmentCount = 1,
                                   .pAttachments = &attachment, .subpassCount = 1,
                                   .pSubpasses = &subpass};
    VkRenderPass pass;
    CHECK(vkCreateRenderPass(on->handle, &info, NULL, &pass));
    return pass;
}

scene scene_create(const device *on, VkFormat format, VkExtent2D size)
{
    umbra_vulkan_image color = {
        .struct_size = sizeof color,
        .format = format,
        .width = size.width,
        .height = size.height,
        .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT |
                 VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
        .layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
    };
    scene self = {.color = texture_create(on, color), .pass = create_pass(on, &color)};
    VkImageViewCreateInfo view = {VK_TYPE(IMAGE_VIEW_CREATE_INFO), .image = self.color.about.image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format,
                                  .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    CHECK(vkCreateImageView(on->handle, &view, NULL, &self.view));
    VkFramebufferCreateInfo framebuffer = {
        VK_TYPE(FRAMEBUFFER_CREATE_INFO),
        .renderPass = self.pass,
        .attachmentCount = 1,
        .pAttachments = &self.view,
        .width = size.width,
        .height = size.height,
        .layers = 1,
    };
    CHECK(vkCreateFramebuffer(on->handle, &framebuffer, NULL, &self.framebuffer));
    return self;
}

void scene_destroy(const device *on, scene *self)
{
    vkDestroyFramebuffer(on->handle, self->framebuffer, NULL);
    vkDestroyRenderPass(on->handle, self->pass, NULL);
    vkDestroyImageView(on->handle, self->view, NULL);
    texture_destroy(on, &self->color);
}

/* Coordinates are in units of the picture's height. */
typedef struct canvas {
    VkCommandBuffer commands;
    VkExtent2D size;
    double width;
} canvas;

typedef struct rgb {
    double r, g, b;
} rgb;

static rgb mix(rgb a, rgb b, double t)
{
    return (rgb){a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t};
}

static int32_t to_pixels(const canvas *on, double units, uint32_t most)
{
    return (int32_t)fmin(fmax(round(units * on->size.height), 0), most);
}

static void fill(const canvas *on, double left, double top, double right, double bottom, rgb color)
{
    int32_t x = to_pixels(on, left, on->size.width), y = to_pixels(on, top, on->size.height);
    VkExtent2D size = {(uint32_t)(to_pixels(on, right, on->size.width) - x),
                       (uint32_t)(to_pixels(on, bottom, on->size.height) - y)};
    VkClearAttachment paint = {
        .aspectMask = VK_IMAGE_ASPECT_COLOR_BIT,
        .clearValue.color.float32 = {(float)color.r, (float)color.g, (float)color.b, 1}};
    if (size.width && size.height)
        vkCmdClearAttachments(on->commands, 1, &paint, 1, &(VkClearRect){{{x, y}, size}, 0, 1});
}

static void draw_sky(const canvas *on)
{
    const double band = 1 / 90.0, radius = 0.26, centre = on->width / 2;
    for (int row = 0; row < 90; row++) {
        double y = row * band, rise = y + band / 2 - 0.42;
        double half = sqrt(fmax(radius * radius - rise * rise, 0));
        fill(on, 0, y, on->width, y + band, mix((rgb){0.06, 0.04, 0.2}, (rgb){0.9, 0.25, 0.4}, y));
        if (rise < 0 || row % 4)
            fill(on, centre - half, y, centre + half, y + band,
                 mix((rgb){1, 0.6, 0.3}, (rgb){1, 0.3, 0.4}, rise / radius));
    }
}

static double chance(double seed)
{
    double noise = sin(seed * 91.7) * 5743.1;
    return noise - floor(noise);
}

static void draw_street(const canvas *on, double scroll, double plot, double roof, rgb wall)
{
    const double cell = plot / 5;
    for (int i = 0; i <= on->width / plot + 1; i++) {
        double number = floor(scroll / plot) + i, left = number * plot - scroll;
        double top = roof + 0.22 * chance(number + roof);
        fill(on, left, top, left + 4.5 * cell, 1, wall);
        for (int window = 0; window < 36; window++) {
            div_t at = div(window, 3);
            double x = left + (at.rem + 1) * cell, y = top + (at.quot + 0.7) * cell * 1.3;
            if (chance(number * 3.1 + window) < 0.3)
                fill(on, x, y, x + cell / 2, y + cell * 0.6, (rgb){1, 0.85, 0.5});
        }
    }
}

void scene_draw(const scene *self, VkCommandBuffer commands, double seconds)
{
    VkExtent2D size = {self->color.about.width, self->color.about.height};
    const canvas on = {commands, size, (double)size.width / size.height};
    VkRenderPassBeginInfo begin = {VK_TYPE(RENDER_PASS_BEGIN_INFO), .renderPass = self->pass,
                                   .framebuffer = self->framebuffer, .renderArea.extent = size};
    vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    draw_sky(&on);
    draw_street(&on, seconds * 0.05, 0.1, 0.5, (rgb){0.25, 0.1, 0.32});
    draw_street(&on, seconds * 0.15, 0.17, 0.64, (rgb){0.06, 0.04, 0.13});
    vkCmdEndRenderPass(commands);
}
