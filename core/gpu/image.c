#include "gpu/internal.h"

VkImageSubresourceLayers umbra_gpu_whole_level(const umbra_gpu_image *image, uint32_t level)
{
    uint32_t layers = image->shape.layers;
    return (VkImageSubresourceLayers){
        image->aspect, level,
        .layerCount = umbra_layout_of(layers) == UMBRA_VOLUME ? 1 : umbra_layer_count(layers)};
}

VkExtent3D umbra_gpu_level_extent(const umbra_gpu_image *image, uint32_t level)
{
    umbra_image_shape shape = umbra_level_shape(image->shape, level);
    return (VkExtent3D){shape.width, shape.height,
                        umbra_layout_of(shape.layers) == UMBRA_VOLUME ? shape.layers : 1};
}

static VkImageSubresourceRange all_of(const umbra_gpu_image *image)
{
    return (VkImageSubresourceRange){image->aspect, .levelCount = 1 + image->shape.mips,
                                     .layerCount = umbra_gpu_whole_level(image, 0).layerCount};
}

void umbra_gpu_destroy_views(umbra_gpu_image *image)
{
    umbra_gpu *gpu = image->object.gpu;
    umbra_gpu_release(image->depth);
    if (image->sampled_view != image->views[0])
        gpu->vk.DestroyImageView(gpu->device, image->sampled_view, NULL);
    for (uint32_t level = 0; level <= image->shape.mips; level++)
        gpu->vk.DestroyImageView(gpu->device, image->views[level], NULL);
}

static void destroy_image(umbra_gpu_object *object)
{
    umbra_gpu_image *image = (umbra_gpu_image *)object;
    umbra_gpu *gpu = object->gpu;
    umbra_gpu_destroy_views(image);
    gpu->vk.DestroyImage(gpu->device, image->handle, NULL);
    umbra_gpu_deallocate(gpu, &image->memory);
}

void umbra_gpu_clear(umbra_gpu_batch *batch, umbra_gpu_image *image)
{
    if (!umbra_gpu_hold(batch, image))
        return;
    const umbra_vk *vk = &batch->gpu->vk;
    VkImageSubresourceRange all = all_of(image);
    if (image->aspect == VK_IMAGE_ASPECT_DEPTH_BIT)
        vk->CmdClearDepthStencilImage(batch->commands, image->handle, VK_IMAGE_LAYOUT_GENERAL,
                                      &(VkClearDepthStencilValue){.depth = 1}, 1, &all);
    else
        vk->CmdClearColorImage(batch->commands, image->handle, VK_IMAGE_LAYOUT_GENERAL,
                               &(VkClearColorValue){.float32 = {0}}, 1, &all);
}

void umbra_gpu_change_layout(umbra_gpu_batch *batch, const umbra_gpu_image *image,
                             VkImageLayout from, VkImageLayout to)
{
    VkImageMemoryBarrier change = {
        UMBRA_VK_TYPE(IMAGE_MEMORY_BARRIER),
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image->handle,
        .subresourceRange = all_of(image),
    };
    batch->gpu->vk.CmdPipelineBarrier(batch->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                      VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1,
                                      &change);
}

static void initialize_image(umbra_gpu_object *object, umbra_gpu_batch *batch)
{
    umbra_gpu_image *image = (umbra_gpu_image *)object;
    umbra_gpu_change_layout(batch, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
    if (image->replaced_by != batch->number || image->shape.mips)
        umbra_gpu_clear(batch, image);
}

umbra_status umbra_gpu_create_views(umbra_gpu_image *image, VkFormat format)
{
    umbra_gpu *gpu = image->object.gpu;
    static const VkImageViewType types[] = {VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_VIEW_TYPE_3D,
                                            VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_VIEW_TYPE_2D_ARRAY};
    VkImageViewCreateInfo info = {UMBRA_VK_TYPE(IMAGE_VIEW_CREATE_INFO), .image = image->handle,
                                  .viewType = types[umbra_layout_of(image->shape.layers)],
                                  .format = format, .subresourceRange = all_of(image)};
    info.subresourceRange.aspectMask &= ~(VkImageAspectFlags)VK_IMAGE_ASPECT_STENCIL_BIT;
    for (uint32_t level = 0; level <= image->shape.mips; level++) {
        VkImageViewCreateInfo one = info;
        one.subresourceRange.baseMipLevel = level;
        one.subresourceRange.levelCount = 1;
        UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateImageView, &one, &image->views[level]));
    }

    bool is_field = umbra_format_is_field(image->shape.format);
    if (!is_field && !image->shape.mips) {
        image->sampled_view = image->views[0];
        return UMBRA_OK;
    }
    if (is_field)
        info.components = (VkComponentMapping){VK_COMPONENT_SWIZZLE_R, VK_COMPONENT_SWIZZLE_R,
                                               VK_COMPONENT_SWIZZLE_R, VK_COMPONENT_SWIZZLE_ONE};
    return UMBRA_VK_CREATE(gpu, CreateImageView, &info, &image->sampled_view);
}

static umbra_status build_image(umbra_gpu *gpu, umbra_gpu_image *image, VkFormat format,
                                VkImageUsageFlags usage)
{
    VkImageCreateInfo info = {
        UMBRA_VK_TYPE(IMAGE_CREATE_INFO),
        .flags = image->shape.layers == UMBRA_CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
        .imageType = umbra_layout_of(image->shape.layers) == UMBRA_VOLUME ? VK_IMAGE_TYPE_3D
                                                                          : VK_IMAGE_TYPE_2D,
        .format = format,
        .extent = umbra_gpu_level_extent(image, 0),
        .mipLevels = 1 + image->shape.mips,
        .arrayLayers = all_of(image).layerCount,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
    };
    uint32_t families[2];
    info.pQueueFamilyIndices = families;
    info.queueFamilyIndexCount = umbra_gpu_sharing_families(gpu, families);
    info.sharingMode =
        info.queueFamilyIndexCount ? VK_SHARING_MODE_CONCURRENT : VK_SHARING_MODE_EXCLUSIVE;
    image->is_on_all_queues = true;
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateImage, &info, &image->handle));
    VkMemoryRequirements need;
    gpu->vk.GetImageMemoryRequirements(gpu->device, image->handle, &need);
    UMBRA_TRY(umbra_gpu_allocate(gpu, need, UMBRA_ON_DEVICE, true, &image->memory));
    UMBRA_TRY(UMBRA_VK(gpu, BindImageMemory, gpu->device, image->handle, image->memory.handle,
                       image->memory.offset));
    image->usage = info.usage;
    if (usage)
        UMBRA_TRY(umbra_gpu_create_views(image, format));
    image->object.initialize = initialize_image;
    umbra_list_append(&gpu->fresh, &image->object.fresh);
    return UMBRA_OK;
}

umbra_status umbra_gpu_create_image_as(umbra_gpu *gpu, umbra_image_shape shape, VkFormat format,
                                       VkImageUsageFlags usage, umbra_gpu_image **out)
{
    umbra_gpu_image *image = umbra_gpu_object_create(gpu, sizeof *image, destroy_image);
    if (!image)
        return UMBRA_NO_MEMORY();
    image->shape = shape;
    image->aspect =
        format == gpu->depth_format ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    umbra_status status = build_image(gpu, image, format, usage);
    *out = umbra_gpu_keep_if(status, image);
    return status;
}

umbra_status umbra_gpu_check_shape(const umbra_gpu *gpu, umbra_image_shape shape)
{
    if (!gpu->traits.formats[shape.format].usable)
        return UMBRA_UNSUPPORTED("the device lacks the format %s", umbra_format_name(shape.format));
    uint32_t most = shape.layers == UMBRA_CUBE ? gpu->limits.maxImageDimensionCube
                                               : gpu->limits.maxImageDimension3D;
    if (umbra_count_if(shape.layers, UMBRA_STACK) > gpu->traits.max_stack_layers)
        return UMBRA_UNSUPPORTED("a stack of %u layers is past the device's limit of %u",
                                 umbra_layer_count(shape.layers), gpu->traits.max_stack_layers);
    if (shape.layers && !umbra_is_stack(shape.layers) &&
        UMBRA_MAX(UMBRA_MAX(shape.width, shape.height), umbra_layer_count(shape.layers)) > most)
        return UMBRA_UNSUPPORTED(
            "a %s of %u x %u x %u is past the device's limit of %u pixels a side",
            shape.layers == UMBRA_CUBE ? "cube map" : "volume", shape.width, shape.height,
            umbra_layer_count(shape.layers), most);
    return umbra_check_extent(&gpu->traits, shape);
}

VkImageUsageFlags umbra_gpu_image_usage(const umbra_gpu *gpu, umbra_image_shape shape)
{
    VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT |
                              VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (gpu->traits.formats[shape.format].renders && !shape.layers &&
        UMBRA_MAX(shape.width, shape.height) <= gpu->traits.max_target_size)
        usage |= VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    return usage;
}

umbra_status umbra_gpu_image_create(umbra_gpu *gpu, umbra_image_shape shape, umbra_gpu_image **out)
{
    UMBRA_TRY(umbra_gpu_check_shape(gpu, shape));
    return umbra_gpu_create_image_as(gpu, shape, umbra_vk_formats[shape.format],
                                     umbra_gpu_image_usage(gpu, shape), out);
}

umbra_status umbra_gpu_image_add_depth(umbra_gpu_image *image)
{
    umbra_gpu *gpu = image->object.gpu;
    umbra_image_shape shape = {.width = image->shape.width, .height = image->shape.height};
    if (image->depth)
        return UMBRA_OK;
    return umbra_gpu_create_image_as(gpu, shape, gpu->depth_format,
                                     VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, &image->depth);
}

uint64_t umbra_gpu_image_bytes(const umbra_gpu_image *image)
{
    return image->memory.bytes + (image->depth ? image->depth->memory.bytes : 0);
}

void umbra_gpu_image_will_be_replaced(umbra_gpu_image *image)
{
    image->replaced_by = image->object.gpu->batches_begun + 1;
}
