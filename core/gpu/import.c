/* A host's images. A batch moves one to the general layout, works in it or in a proxy image of
 * umbra's own, and then restores its layout. */
#include "gpu/import.h"

#include <stdio.h>

#define COPIES (VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT)

/* The low bits of a UMBRA_USE_ value are the Vulkan usage flags that it needs. */
_Static_assert(UMBRA_USE_COPY_FROM == (int)VK_IMAGE_USAGE_TRANSFER_SRC_BIT &&
                   UMBRA_USE_COPY_TO == (int)VK_IMAGE_USAGE_TRANSFER_DST_BIT &&
                   UMBRA_USE_SAMPLED == (int)VK_IMAGE_USAGE_SAMPLED_BIT &&
                   UMBRA_USE_STORAGE == (int)VK_IMAGE_USAGE_STORAGE_BIT &&
                   UMBRA_USE_TARGET == (int)VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
               "uses follow VkImageUsageFlagBits");
static const char *const usage_names[] = {"TRANSFER_SRC", "TRANSFER_DST", "SAMPLED", "STORAGE",
                                          "COLOR_ATTACHMENT"};
enum { ALL_USAGE = (1 << UMBRA_COUNT(usage_names)) - 1 };

typedef struct host_format {
    VkFormat format;
    VkFormat plain; /* the same format without the sRGB curve */
    umbra_format ours;
    VkImageAspectFlags depth_aspects; /* 0 for a colour format */
} host_format;

enum { DEPTH = VK_IMAGE_ASPECT_DEPTH_BIT, STENCIL = VK_IMAGE_ASPECT_STENCIL_BIT };

static const host_format foreign_formats[] = {
    {VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_R8G8B8A8_UNORM, .ours = UMBRA_RGBA8},
    {VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_B8G8R8A8_UNORM, .ours = UMBRA_RGBA8},
    {VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_B8G8R8A8_UNORM, .ours = UMBRA_RGBA8},
    {VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_A2B10G10R10_UNORM_PACK32, .ours = UMBRA_RGBA16},
    {VK_FORMAT_B10G11R11_UFLOAT_PACK32, VK_FORMAT_B10G11R11_UFLOAT_PACK32, .ours = UMBRA_RGBA16F},
    {VK_FORMAT_D16_UNORM, VK_FORMAT_D16_UNORM, UMBRA_R32F, DEPTH},
    {VK_FORMAT_X8_D24_UNORM_PACK32, VK_FORMAT_X8_D24_UNORM_PACK32, UMBRA_R32F, DEPTH},
    {VK_FORMAT_D32_SFLOAT, VK_FORMAT_D32_SFLOAT, UMBRA_R32F, DEPTH},
    {VK_FORMAT_D16_UNORM_S8_UINT, VK_FORMAT_D16_UNORM_S8_UINT, UMBRA_R32F, DEPTH | STENCIL},
    {VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_D24_UNORM_S8_UINT, UMBRA_R32F, DEPTH | STENCIL},
    {VK_FORMAT_D32_SFLOAT_S8_UINT, VK_FORMAT_D32_SFLOAT_S8_UINT, UMBRA_R32F, DEPTH | STENCIL},
};

typedef struct umbra_gpu_import {
    umbra_gpu_image image;
    host_format format;
    VkImageLayout layout;
    umbra_gpu_external_owner *owner; /* or NULL */
    /* A copy in umbra's own format, for work that cannot be done in the host's image. */
    umbra_gpu_image *proxy;
    /* A copy in the `plain` format between the host's image and the proxy, because a direct blit
     * would apply the sRGB curve. */
    umbra_gpu_image *bridge;

    unsigned uses;
    umbra_gpu_image *working;
    uint64_t acquired_by;
    struct umbra_gpu_import *next; /* the next image that the same batch acquired */
} import;

static bool find_format(VkFormat format, host_format *out)
{
    *out = (host_format){0};
    for (int i = 0; i < UMBRA_FORMAT_COUNT; i++)
        if (umbra_vk_formats[i] == format)
            *out = (host_format){format, format, .ours = (umbra_format)i};
    for (size_t i = 0; i < UMBRA_COUNT(foreign_formats); i++)
        if (foreign_formats[i].format == format)
            *out = foreign_formats[i];
    return out->format != VK_FORMAT_UNDEFINED;
}

static bool needs_blit(host_format format)
{
    return format.plain != umbra_vk_formats[format.ours];
}

/* Returns the usages that can work directly in an image of that format. Storage images, render
 * passes and copies assume umbra's own formats, and only a sampler converts. */
static VkImageUsageFlags usage_in_place(host_format format)
{
    if (format.format != format.plain)
        return needs_blit(format) ? 0 : COPIES;
    return needs_blit(format) ? VK_IMAGE_USAGE_SAMPLED_BIT : ALL_USAGE;
}

static void destroy_import(umbra_gpu_object *object)
{
    import *imported = (import *)object;
    umbra_gpu_release(imported->proxy);
    umbra_gpu_release(imported->bridge);
    umbra_gpu_destroy_views(&imported->image);
    umbra_gpu_release(imported->owner);
}

static umbra_status check_host_image(const umbra_gpu *gpu, const umbra_vulkan_image *host,
                                     host_format *format, umbra_image_shape *shape)
{
    if (!host->image || !host->width || !host->height || !host->usage)
        return UMBRA_BAD_ARGUMENT("a host's image needs 'image', 'width', 'height' and 'usage'");
    if (host->layout == VK_IMAGE_LAYOUT_UNDEFINED || host->layout == VK_IMAGE_LAYOUT_PREINITIALIZED)
        return UMBRA_BAD_ARGUMENT("'layout' must be one that the image can be left in, not "
                                  "UNDEFINED or PREINITIALIZED");
    if (!find_format(host->format, format))
        return UMBRA_UNSUPPORTED("VkFormat %d cannot be wrapped (umbra/vulkan.h lists those that "
                                 "can)",
                                 (int)host->format);
    if (format->depth_aspects && !(host->usage & VK_IMAGE_USAGE_SAMPLED_BIT))
        return UMBRA_UNSUPPORTED("a depth image needs VK_IMAGE_USAGE_SAMPLED_BIT");
    UMBRA_TRY(umbra_shape_from(&(umbra_image_options){.width = host->width,
                                                      .height = host->height,
                                                      .depth = host->depth,
                                                      .levels = host->levels,
                                                      .is_cube = host->is_cube,
                                                      .layers = host->layers,
                                                      .format = format->ours},
                               shape));
    return umbra_gpu_check_shape(gpu, *shape);
}

umbra_status umbra_gpu_image_wrap(umbra_gpu *gpu, const umbra_vulkan_image *host,
                                  umbra_image_shape *shape, umbra_gpu_image **out)
{
    host_format format;
    UMBRA_TRY(check_host_image(gpu, host, &format, shape));
    import *imported = umbra_gpu_object_create(gpu, sizeof *imported, destroy_import);
    if (!imported)
        return UMBRA_NO_MEMORY();
    umbra_gpu_image *image = &imported->image;
    image->shape = *shape;
    image->aspect = format.depth_aspects ? format.depth_aspects : VK_IMAGE_ASPECT_COLOR_BIT;
    image->handle = host->image;
    image->usage = host->usage;
    image->is_external = true;
    imported->format = format;
    imported->layout = host->layout;
    imported->working = image;
    bool is_viewed = host->usage & usage_in_place(format) & ~COPIES;
    umbra_status status = is_viewed ? umbra_gpu_create_views(image, host->format) : UMBRA_OK;
    *out = umbra_gpu_keep_if(status, image);
    return status;
}

void umbra_gpu_set_external_owner(umbra_gpu_image *wrapped, umbra_gpu_external_owner *owner)
{
    ((import *)wrapped)->owner = umbra_gpu_retain(owner);
}

const umbra_gpu_external_owner *umbra_gpu_external_owner_of(const umbra_gpu_image *image)
{
    return image->is_external ? ((const import *)image)->owner : NULL;
}

bool umbra_gpu_image_is_depth(const umbra_gpu_image *image)
{
    return image->aspect != VK_IMAGE_ASPECT_COLOR_BIT;
}

void umbra_gpu_image_revoke(umbra_gpu_image *image)
{
    image->handle = VK_NULL_HANDLE;
}

umbra_vulkan_image umbra_gpu_image_describe(const umbra_gpu_image *image)
{
    const import *imported = image->is_external ? (const import *)image : NULL;
    return UMBRA_STRUCT(
        umbra_vulkan_image, .image = image->handle,
        .format = imported ? imported->format.format : umbra_vk_formats[image->shape.format],
        .width = image->shape.width, .height = image->shape.height, .usage = image->usage,
        .levels = 1 + image->shape.mips, .is_cube = image->shape.layers == UMBRA_CUBE,
        .depth = umbra_count_if(image->shape.layers, UMBRA_VOLUME),
        .layers = umbra_count_if(image->shape.layers, UMBRA_STACK),
        .layout = imported ? imported->layout : VK_IMAGE_LAYOUT_GENERAL);
}

typedef struct usage_text {
    char text[256];
} usage_text;

static usage_text describe_usage(const char *lead, VkImageUsageFlags usage)
{
    usage_text out = {""};
    int length = 0;
    for (size_t bit = 0; bit < UMBRA_COUNT(usage_names); bit++)
        if (usage >> bit & 1)
            length +=
                snprintf(out.text + length, sizeof out.text - (size_t)length,
                         "%sVK_IMAGE_USAGE_%s_BIT", length ? " and " : lead, usage_names[bit]);
    return out;
}

static umbra_status refuse(const import *imported, VkImageUsageFlags in_place,
                           VkImageUsageFlags by_copy)
{
    const umbra_gpu_image *image = &imported->image;
    bool has_choice = !(in_place & ~usage_in_place(imported->format)) && in_place != by_copy;
    return UMBRA_UNSUPPORTED(
        "the host's %u x %u image lacks the usage for this work: it needs %s%s", image->shape.width,
        image->shape.height, describe_usage("", by_copy & ~image->usage).text,
        describe_usage(", or else ", has_choice ? in_place & ~image->usage : 0).text);
}

static umbra_status check_blits(const umbra_gpu *gpu, host_format format, unsigned uses)
{
    VkFormatFeatureFlags wanted =
        (uses & UMBRA_USE_OLD_PIXELS ? VK_FORMAT_FEATURE_BLIT_SRC_BIT : 0) |
        (uses & UMBRA_USE_WRITES ? VK_FORMAT_FEATURE_BLIT_DST_BIT : 0);
    if (gpu->traits.formats[format.ours].blits && umbra_gpu_format_has(gpu, format.plain, wanted))
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("the host's image, of VkFormat %d, needs a blit that this device or "
                             "queue cannot do",
                             (int)format.format);
}

static umbra_status make_proxy(import *imported, unsigned uses)
{
    umbra_gpu *gpu = imported->image.object.gpu;
    umbra_image_shape shape = imported->image.shape;
    if (needs_blit(imported->format))
        UMBRA_TRY(check_blits(gpu, imported->format, uses));
    if (needs_blit(imported->format) && imported->format.plain != imported->format.format &&
        !imported->bridge)
        UMBRA_TRY(
            umbra_gpu_create_image_as(gpu, shape, imported->format.plain, 0, &imported->bridge));
    return imported->proxy ? UMBRA_OK : umbra_gpu_image_create(gpu, shape, &imported->proxy);
}

umbra_status umbra_gpu_plan_import(umbra_gpu_image *image, unsigned uses)
{
    import *imported = (import *)image;
    if (!image->handle)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the host has revoked its %u x %u image",
                          image->shape.width, image->shape.height);
    if (imported->owner)
        UMBRA_TRY(imported->owner->check(imported->owner));
    if (imported->format.depth_aspects && uses & ALL_USAGE & ~UMBRA_USE_SAMPLED)
        return UMBRA_UNSUPPORTED(
            "the host's depth image can only be a kernel's input: `render` it to get its pixels");
    /* No pass overwrites all levels of a mipmapped image, so its old pixels always matter. */
    uses |= image->shape.mips ? UMBRA_USE_OLD_PIXELS : 0;
    VkImageUsageFlags in_place = uses & ALL_USAGE;
    VkImageUsageFlags by_copy = (uses & UMBRA_USE_OLD_PIXELS ? UMBRA_USE_COPY_FROM : 0) |
                                (uses & UMBRA_USE_WRITES ? UMBRA_USE_COPY_TO : 0);
    umbra_gpu_image *working = image;
    if (in_place & ~(image->usage & usage_in_place(imported->format))) {
        if (by_copy & ~image->usage)
            return refuse(imported, in_place, by_copy);
        UMBRA_TRY(make_proxy(imported, uses));
        working = imported->proxy;
    }
    umbra_gpu_image *depth = imported->working->depth;
    imported->working->depth = NULL;
    working->depth = depth;
    imported->working = working;
    imported->uses = uses;
    return UMBRA_OK;
}

umbra_gpu_image *umbra_gpu_working_image(const umbra_gpu_image *image)
{
    return ((const import *)image)->working;
}

static void copy_levels(umbra_gpu_batch *batch, umbra_gpu_image *from, umbra_gpu_image *to,
                        bool converts)
{
    const VkImageLayout general = VK_IMAGE_LAYOUT_GENERAL;
    for (uint32_t level = 0; level <= to->shape.mips; level++) {
        VkImageSubresourceLayers all = umbra_gpu_whole_level(to, level);
        if (converts)
            umbra_gpu_blit(batch, (umbra_gpu_place){from, .level = level},
                           (umbra_gpu_place){to, .level = level}, VK_FILTER_NEAREST);
        else
            batch->gpu->vk.CmdCopyImage(
                batch->commands, from->handle, general, to->handle, general, 1,
                &(VkImageCopy){.srcSubresource = all,
                               .dstSubresource = all,
                               .extent = umbra_gpu_level_extent(to, level)});
    }
    umbra_gpu_barrier(batch);
}

/* Transfers the image between umbra's queue family and another API. It is in the general layout on
 * both sides. */
static void transfer_ownership(umbra_gpu_batch *batch, const umbra_gpu_image *image, bool acquires)
{
    uint32_t own = batch->gpu->queue_family;
    VkImageMemoryBarrier transfer = {
        UMBRA_VK_TYPE(IMAGE_MEMORY_BARRIER),
        .srcAccessMask = acquires ? 0 : VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = acquires ? VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT : 0,
        .oldLayout = VK_IMAGE_LAYOUT_GENERAL,
        .newLayout = VK_IMAGE_LAYOUT_GENERAL,
        .srcQueueFamilyIndex = acquires ? VK_QUEUE_FAMILY_EXTERNAL : own,
        .dstQueueFamilyIndex = acquires ? own : VK_QUEUE_FAMILY_EXTERNAL,
        .image = image->handle,
        .subresourceRange = {image->aspect, .levelCount = 1, .layerCount = 1},
    };
    batch->gpu->vk.CmdPipelineBarrier(batch->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                      VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1,
                                      &transfer);
}

void umbra_gpu_acquire(umbra_gpu_batch *batch, umbra_gpu_image *image)
{
    import *imported = (import *)image;
    if (!umbra_gpu_hold(batch, image))
        return;
    imported->acquired_by = batch->number;
    imported->next = batch->acquired;
    batch->acquired = imported;
    bool keeps = imported->uses & UMBRA_USE_OLD_PIXELS;
    if (imported->owner)
        imported->owner->acquire(imported->owner, batch, imported->uses & UMBRA_USE_WRITES);
    /* Ownership only has to be transferred if the old pixels are needed. */
    if (imported->owner && keeps)
        transfer_ownership(batch, image, true);
    else
        umbra_gpu_change_layout(batch, image, keeps ? imported->layout : VK_IMAGE_LAYOUT_UNDEFINED,
                                VK_IMAGE_LAYOUT_GENERAL);
    if (imported->working == image || !keeps)
        return;
    if (imported->bridge)
        copy_levels(batch, image, imported->bridge, false);
    copy_levels(batch, imported->bridge ? imported->bridge : image, imported->proxy,
                needs_blit(imported->format));
}

umbra_gpu_image *umbra_gpu_acquire_to_copy(umbra_gpu_batch *batch, umbra_gpu_image *image,
                                           bool writes)
{
    import *imported = (import *)image;
    if (!image || !image->is_external || imported->acquired_by == batch->number)
        return image;
    unsigned uses = writes ? UMBRA_USE_COPY_TO | UMBRA_USE_WRITES : UMBRA_USE_COPY_FROM;
    if (image->replaced_by != batch->number)
        uses |= UMBRA_USE_OLD_PIXELS;
    umbra_link *newest = batch->gpu->fresh.previous;
    if (umbra_gpu_batch_check(batch, umbra_gpu_plan_import(image, uses))) {
        umbra_gpu_initialize_after(batch, newest);
        umbra_gpu_acquire(batch, image);
    }
    return imported->working;
}

void umbra_gpu_release_imports(umbra_gpu_batch *batch)
{
    if (batch->acquired)
        umbra_gpu_barrier(batch);
    for (import *imported = batch->acquired; imported; imported = imported->next) {
        umbra_gpu_image *image = &imported->image;
        if (imported->working != image && imported->uses & UMBRA_USE_WRITES &&
            batch->status == UMBRA_OK) {
            copy_levels(batch, imported->proxy, imported->bridge ? imported->bridge : image,
                        needs_blit(imported->format));
            if (imported->bridge)
                copy_levels(batch, imported->bridge, image, false);
        }
        if (imported->owner)
            transfer_ownership(batch, image, false);
        else
            umbra_gpu_change_layout(batch, image, VK_IMAGE_LAYOUT_GENERAL, imported->layout);
    }
    batch->acquired = NULL;
}
