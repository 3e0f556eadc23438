/* Images in exported memory, which OpenGL imports as textures. Between batches they belong to
 * OpenGL, so import.c acquires them as it does a host's images. */
#include "gpu/import.h"
#include "gpu/opengl.h"
#include "gpu/opengl_link.h"

/* GL_RGBA8 and so on. */
static const uint32_t gl_formats[UMBRA_FORMAT_COUNT] = {
    [UMBRA_RGBA8] = 0x8058,   [UMBRA_RGBA16] = 0x805B, [UMBRA_RGBA16F] = 0x881A,
    [UMBRA_RGBA32F] = 0x8814, [UMBRA_R8] = 0x8229,     [UMBRA_R32F] = 0x822E,
    [UMBRA_R16] = 0x822A,     [UMBRA_R16F] = 0x822D,   [UMBRA_RG8] = 0x822B,
    [UMBRA_RG16F] = 0x822F,   [UMBRA_RG32F] = 0x8230};

typedef struct shared_image {
    umbra_gpu_external_owner owner;
    umbra_gpu_opengl *link;
    VkImage handle;
    umbra_gpu_memory memory;
    umbra_gl_texture texture;
} shared_image;

static void destroy_shared(umbra_gpu_object *object)
{
    shared_image *shared = (shared_image *)object;
    umbra_gpu *gpu = object->gpu;
    if (shared->texture.memory)
        umbra_gl_abandon(shared->link, shared->texture);
    gpu->vk.DestroyImage(gpu->device, shared->handle, NULL);
    umbra_gpu_deallocate(gpu, &shared->memory);
    umbra_gpu_release(shared->link);
}

static umbra_status check_shared(umbra_gpu_external_owner *owner)
{
    return umbra_gl_begin(((shared_image *)owner)->link);
}

static void acquire_shared(umbra_gpu_external_owner *owner, umbra_gpu_batch *batch, bool writes)
{
    shared_image *shared = (shared_image *)owner;
    umbra_gl_synchronize(shared->link, batch, shared->texture.name, writes);
}

static umbra_status check_exportable(const umbra_gpu *gpu, const umbra_vulkan_image *image,
                                     umbra_format format)
{
    VkPhysicalDeviceExternalImageFormatInfo kind = {
        UMBRA_VK_TYPE(PHYSICAL_DEVICE_EXTERNAL_IMAGE_FORMAT_INFO),
        .handleType = umbra_memory_handle_type};
    VkPhysicalDeviceImageFormatInfo2 info = {UMBRA_VK_TYPE(PHYSICAL_DEVICE_IMAGE_FORMAT_INFO_2),
                                             .pNext = &kind, .format = image->format,
                                             .type = VK_IMAGE_TYPE_2D, .usage = image->usage};
    VkExternalImageFormatProperties offered = {UMBRA_VK_TYPE(EXTERNAL_IMAGE_FORMAT_PROPERTIES)};
    VkImageFormatProperties2 all = {UMBRA_VK_TYPE(IMAGE_FORMAT_PROPERTIES_2), .pNext = &offered};
    if (gpu->vk.GetPhysicalDeviceImageFormatProperties2(gpu->physical, &info, &all) == VK_SUCCESS &&
        offered.externalMemoryProperties.externalMemoryFeatures &
            VK_EXTERNAL_MEMORY_FEATURE_EXPORTABLE_BIT)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("the Vulkan driver cannot export an image of the format %s",
                             umbra_format_name(format));
}

static umbra_status create_exported_image(umbra_gpu *gpu, shared_image *shared,
                                          const umbra_vulkan_image *image)
{
    VkExternalMemoryImageCreateInfo external = {UMBRA_VK_TYPE(EXTERNAL_MEMORY_IMAGE_CREATE_INFO),
                                                .handleTypes = umbra_memory_handle_type};
    VkImageCreateInfo info = {
        UMBRA_VK_TYPE(IMAGE_CREATE_INFO),
        .pNext = &external,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = image->format,
        .extent = {image->width, image->height, 1},
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = image->usage,
    };
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateImage, &info, &shared->handle));
    VkMemoryRequirements need;
    gpu->vk.GetImageMemoryRequirements(gpu->device, shared->handle, &need);
    /* Some drivers tell OpenGL an image's layout only through a dedicated allocation. */
    VkMemoryDedicatedAllocateInfo dedicated = {UMBRA_VK_TYPE(MEMORY_DEDICATED_ALLOCATE_INFO),
                                               .image = shared->handle};
    VkExportMemoryAllocateInfo exported = {UMBRA_VK_TYPE(EXPORT_MEMORY_ALLOCATE_INFO),
                                           .pNext = &dedicated,
                                           .handleTypes = umbra_memory_handle_type};
    UMBRA_TRY(umbra_gpu_allocate_dedicated(gpu, need, &exported, &shared->memory));
    return UMBRA_VK(gpu, BindImageMemory, gpu->device, shared->handle, shared->memory.handle, 0);
}

/* Success is checked by querying the texture, because glGetError would swallow one of the host's
 * errors. */
static umbra_status create_texture(const umbra_gpu *gpu, shared_image *shared,
                                   umbra_image_shape shape)
{
    const umbra_gl *gl = &shared->link->gl;
    umbra_gl_texture *texture = &shared->texture;
    gl->CreateMemoryObjectsEXT(1, &texture->memory);
    gl->MemoryObjectParameterivEXT(texture->memory, GL_DEDICATED_MEMORY_OBJECT_EXT, &(int32_t){1});
    UMBRA_TRY(umbra_pass_memory(gpu, &shared->memory, gl, texture->memory));

    int32_t bound = 0, has_storage = 0;
    gl->GetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    gl->GenTextures(1, &texture->name);
    gl->BindTexture(GL_TEXTURE_2D, texture->name);
    gl->TexStorageMem2DEXT(GL_TEXTURE_2D, 1, gl_formats[shape.format], (int32_t)shape.width,
                           (int32_t)shape.height, texture->memory, 0);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_IMMUTABLE_FORMAT, &has_storage);
    gl->BindTexture(GL_TEXTURE_2D, (uint32_t)bound);
    if (has_storage)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("OpenGL cannot import a %u x %u %s image (its error is 0x%04x)",
                             shape.width, shape.height, umbra_format_name(shape.format),
                             gl->GetError());
}

static umbra_status build_shared(umbra_gpu *gpu, shared_image *shared, umbra_image_shape shape,
                                 umbra_gpu_image **out)
{
    umbra_vulkan_image image = {.format = umbra_vk_formats[shape.format],
                                .width = shape.width,
                                .height = shape.height,
                                .usage = umbra_gpu_image_usage(gpu, shape),
                                .layout = VK_IMAGE_LAYOUT_GENERAL};
    UMBRA_TRY(check_exportable(gpu, &image, shape.format));
    UMBRA_TRY(create_exported_image(gpu, shared, &image));
    UMBRA_TRY(create_texture(gpu, shared, shape));
    image.image = shared->handle;
    UMBRA_TRY(umbra_gpu_image_wrap(gpu, &image, &shape, out));
    umbra_gpu_set_external_owner(*out, &shared->owner);
    return UMBRA_OK;
}

umbra_status umbra_gpu_shared_image_create(umbra_gpu_opengl *link, umbra_image_shape shape,
                                           umbra_gpu_image **out)
{
    umbra_gpu *gpu = link->object.gpu;
    UMBRA_TRY(umbra_gpu_check_shape(gpu, shape));
    UMBRA_TRY(umbra_gl_begin(link));
    shared_image *shared = umbra_gpu_object_create(gpu, sizeof *shared, destroy_shared);
    if (!shared)
        return UMBRA_NO_MEMORY();
    shared->owner.check = check_shared;
    shared->owner.acquire = acquire_shared;
    shared->link = umbra_gpu_retain(link);
    umbra_status status = build_shared(gpu, shared, shape, out);
    umbra_gpu_release(shared);
    return status;
}

void umbra_gpu_shared_image_clear(umbra_gpu_batch *batch, umbra_gpu_image *image)
{
    image->replaced_by = batch->number;
    umbra_gpu_clear(batch, umbra_gpu_acquire_to_copy(batch, image, true));
}

uint32_t umbra_gpu_shared_image_texture(const umbra_gpu_image *image)
{
    const shared_image *shared = (const shared_image *)umbra_gpu_external_owner_of(image);
    return shared && umbra_gpu_opengl_is_current(shared->link) ? shared->texture.name : 0;
}
