/* The link to an OpenGL context: checking that the two APIs can share images, and ordering umbra's
 * batches with OpenGL's commands. */
#include "gpu/opengl.h"

#include "gpu/opengl_link.h"

#include <math.h>
#include <string.h>

static umbra_status load_opengl(umbra_gl *gl, umbra_opengl_loader get_proc_address)
{
    UMBRA_TRY(umbra_gl_load(gl, get_proc_address));
    umbra_gpu_keep_instances();
    return UMBRA_OK;
}

umbra_status umbra_gpu_opengl_device_uuid(umbra_opengl_loader get_proc_address, uint8_t uuid[16])
{
    umbra_gl gl;
    UMBRA_TRY(load_opengl(&gl, get_proc_address));
    memset(uuid, 0, VK_UUID_SIZE);
    gl.GetUnsignedBytei_vEXT(GL_DEVICE_UUID_EXT, 0, uuid);
    return UMBRA_OK;
}

static umbra_status check_device(const umbra_gpu *gpu, const umbra_gl *gl)
{
    const umbra_device_info *own = &gpu->traits.info;
    if (gpu->is_external)
        return UMBRA_UNSUPPORTED("a context on a host's Vulkan device cannot share with OpenGL");
    uint8_t device[VK_UUID_SIZE] = {0}, driver[VK_UUID_SIZE] = {0};
    gl->GetUnsignedBytei_vEXT(GL_DEVICE_UUID_EXT, 0, device);
    gl->GetUnsignedBytevEXT(GL_DRIVER_UUID_EXT, driver);
    VkPhysicalDeviceIDProperties ids = umbra_gpu_device_ids(gpu, gpu->physical);
    if (memcmp(device, ids.deviceUUID, VK_UUID_SIZE) != 0)
        return UMBRA_UNSUPPORTED("OpenGL runs on %.80s, and umbra on %.80s, which has another UUID",
                                 gl->GetString(GL_RENDERER), own->name);
    if (memcmp(driver, ids.driverUUID, VK_UUID_SIZE) != 0)
        return UMBRA_UNSUPPORTED(
            "the drivers of OpenGL, %.80s, and of Vulkan, %.80s, have different "
            "UUIDs, so they lay out images differently",
            gl->GetString(GL_VERSION), own->driver);
    if (!umbra_find_exporter(gpu, &umbra_memory_handle_names))
        return UMBRA_UNSUPPORTED("the Vulkan driver, %.80s, lacks %s", own->driver,
                                 umbra_memory_handle_names.vk_extension);
    return UMBRA_OK;
}

/* A driver may have the extension, but support it only for another kind of handle. */
static bool can_export_semaphores(const umbra_gpu *gpu)
{
    VkPhysicalDeviceExternalSemaphoreInfo kind = {
        UMBRA_VK_TYPE(PHYSICAL_DEVICE_EXTERNAL_SEMAPHORE_INFO),
        .handleType = umbra_semaphore_handle_type};
    VkExternalSemaphoreProperties offered = {UMBRA_VK_TYPE(EXTERNAL_SEMAPHORE_PROPERTIES)};
    gpu->vk.GetPhysicalDeviceExternalSemaphoreProperties(gpu->physical, &kind, &offered);
    return umbra_find_exporter(gpu, &umbra_semaphore_handle_names) &&
           offered.externalSemaphoreFeatures & VK_EXTERNAL_SEMAPHORE_FEATURE_EXPORTABLE_BIT;
}

static umbra_status create_semaphore(umbra_gpu *gpu, const umbra_gl *gl,
                                     umbra_shared_semaphore *out)
{
    VkExportSemaphoreCreateInfo exported = {UMBRA_VK_TYPE(EXPORT_SEMAPHORE_CREATE_INFO),
                                            .handleTypes = umbra_semaphore_handle_type};
    VkSemaphoreCreateInfo info = {UMBRA_VK_TYPE(SEMAPHORE_CREATE_INFO), .pNext = &exported};
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateSemaphore, &info, &out->vk.semaphore));
    gl->GenSemaphoresEXT(1, &out->gl);
    return umbra_pass_semaphore(gpu, out->vk.semaphore, gl, out->gl);
}

static void create_sentinel(umbra_gpu_opengl *link)
{
    static atomic_uint links_made;
    /* The 0.5 keeps the number apart from the values that hosts use. A float holds each of these
     * numbers exactly. */
    link->sentinel_value = 1000.5f + (float)(atomic_fetch_add(&links_made, 1) % (1 << 22));
    link->gl.GenSamplers(1, &link->sentinel);
    link->gl.SamplerParameterf(link->sentinel, GL_TEXTURE_MAX_LOD, link->sentinel_value);
}

bool umbra_gpu_opengl_is_current(const umbra_gpu_opengl *link)
{
    const umbra_gl *gl = &link->gl;
    float value = 0;
    /* Closing a window may unload the OpenGL library, so first check that the function is still
     * there. Only glGetString is safe to call with no context. */
    if (link->sentinel &&
        gl->get_proc_address("glGetString") == (umbra_opengl_function)gl->GetString &&
        gl->GetString(GL_VERSION) && gl->IsSampler(link->sentinel))
        gl->GetSamplerParameterfv(link->sentinel, GL_TEXTURE_MAX_LOD, &value);
    return value != 0 && value == link->sentinel_value;
}

bool umbra_gpu_opengl_has_semaphores(const umbra_gpu_opengl *link)
{
    return link->to_opengl.gl;
}

static void delete_texture(const umbra_gpu_opengl *link, umbra_gl_texture texture)
{
    /* llvmpipe has no semaphores, and unmaps the memory even if it is still drawing into it. */
    if (!umbra_gpu_opengl_has_semaphores(link))
        link->gl.Finish();
    link->gl.DeleteTextures(1, &texture.name);
    link->gl.DeleteMemoryObjectsEXT(1, &texture.memory);
}

static void delete_abandoned(umbra_gpu_opengl *link)
{
    while (link->abandoned.count)
        delete_texture(link, link->abandoned.items[--link->abandoned.count]);
}

umbra_status umbra_gl_begin(umbra_gpu_opengl *link)
{
    if (!umbra_gpu_opengl_is_current(link))
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the OpenGL context that shares the image is not "
                                             "current on this thread, or has been destroyed");
    delete_abandoned(link);
    return UMBRA_OK;
}

/* If the list cannot grow, the texture lives until the OpenGL context is destroyed. */
void umbra_gl_abandon(umbra_gpu_opengl *link, umbra_gl_texture texture)
{
    if (umbra_gpu_opengl_is_current(link))
        delete_texture(link, texture);
    else
        (void)UMBRA_PUSH(link->abandoned, texture);
}

static void destroy_link(umbra_gpu_object *object)
{
    umbra_gpu_opengl *link = (umbra_gpu_opengl *)object;
    umbra_gpu *gpu = object->gpu;
    if (umbra_gpu_opengl_is_current(link)) {
        delete_abandoned(link);
        if (link->to_umbra.gl)
            link->gl.DeleteSemaphoresEXT(2, (uint32_t[]){link->to_umbra.gl, link->to_opengl.gl});
        link->gl.DeleteSamplers(1, &link->sentinel);
    }
    gpu->vk.DestroySemaphore(gpu->device, link->to_umbra.vk.semaphore, NULL);
    gpu->vk.DestroySemaphore(gpu->device, link->to_opengl.vk.semaphore, NULL);
    free(link->textures.items);
    free(link->layouts.items);
    free(link->written.items);
    free(link->abandoned.items);
}

static umbra_status build_link(umbra_gpu *gpu, umbra_gpu_opengl *link,
                               umbra_opengl_loader get_proc_address)
{
    UMBRA_TRY(load_opengl(&link->gl, get_proc_address));
    UMBRA_TRY(check_device(gpu, &link->gl));
    create_sentinel(link);
    if (!link->gl.ImportSemaphore || !can_export_semaphores(gpu))
        return UMBRA_OK;
    link->sync = UMBRA_STRUCT(umbra_vulkan_sync, .waits = &link->to_umbra.vk, .wait_count = 1,
                              .signals = &link->to_opengl.vk, .signal_count = 1);
    UMBRA_TRY(create_semaphore(gpu, &link->gl, &link->to_umbra));
    return create_semaphore(gpu, &link->gl, &link->to_opengl);
}

umbra_status umbra_gpu_opengl_create(umbra_gpu *gpu, umbra_opengl_loader get_proc_address,
                                     umbra_gpu_opengl **out)
{
    umbra_gpu_opengl *link = umbra_gpu_object_create(gpu, sizeof *link, destroy_link);
    if (!link)
        return UMBRA_NO_MEMORY();
    umbra_status status = build_link(gpu, link, get_proc_address);
    *out = umbra_gpu_keep_if(status, link);
    return status;
}

/* Once a host has read a texture back and uploaded to it, NVIDIA's driver answers glGetTexImage
 * from a copy on the CPU, which waiting for a semaphore does not discard. Making the texture a
 * render target does. */
static void discard_cpu_copies(const umbra_gpu_opengl *link)
{
    const umbra_gl *gl = &link->gl;
    for (size_t i = 0; gl->CreateFramebuffers && i < link->written.count; i++) {
        uint32_t framebuffer;
        gl->CreateFramebuffers(1, &framebuffer);
        gl->NamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, link->written.items[i], 0);
        gl->CheckNamedFramebufferStatus(framebuffer, GL_FRAMEBUFFER);
        gl->DeleteFramebuffers(1, &framebuffer);
    }
}

/* The two binary semaphores are signalled and waited for in strict alternation, so one pair serves
 * all batches. */
static umbra_status enqueue_between_semaphores(umbra_gpu_batch *batch)
{
    umbra_gpu_opengl *link = batch->enqueue_user;
    const umbra_gl *gl = &link->gl;
    uint32_t count = (uint32_t)link->textures.count;
    if (link->is_signalled)
        gl->Finish();
    else
        gl->SignalSemaphoreEXT(link->to_umbra.gl, 0, NULL, count, link->textures.items,
                               link->layouts.items);
    gl->Flush(); /* a signal must reach the device before a wait for it is submitted */
    link->is_signalled = true;
    batch->sync = &link->sync;
    UMBRA_TRY(umbra_gpu_enqueue(batch));
    link->is_signalled = false;
    gl->WaitSemaphoreEXT(link->to_opengl.gl, 0, NULL, count, link->textures.items,
                         link->layouts.items);
    discard_cpu_copies(link);
    return UMBRA_OK;
}

static umbra_status enqueue_and_wait(umbra_gpu_batch *batch)
{
    const umbra_gpu_opengl *link = batch->enqueue_user;
    link->gl.Finish();
    UMBRA_TRY(umbra_gpu_enqueue(batch));
    /* If the device is lost, the next wait reports that. */
    (void)umbra_gpu_batch_wait(batch, INFINITY);
    discard_cpu_copies(link);
    return UMBRA_OK;
}

void umbra_gl_synchronize(umbra_gpu_opengl *link, umbra_gpu_batch *batch, uint32_t texture,
                          bool writes)
{
    if (!batch->enqueue) {
        batch->enqueue =
            umbra_gpu_opengl_has_semaphores(link) ? enqueue_between_semaphores : enqueue_and_wait;
        batch->enqueue_user = link;
        link->textures.count = link->layouts.count = link->written.count = 0;
    }
    if (batch->enqueue_user != link)
        umbra_gpu_batch_check(
            batch, UMBRA_UNSUPPORTED("one command buffer cannot use shared images from before and "
                                     "after a call of umbra_opengl_attach"));
    umbra_gpu_batch_check(batch, UMBRA_PUSH(link->textures, texture));
    umbra_gpu_batch_check(batch, UMBRA_PUSH(link->layouts, GL_LAYOUT_GENERAL_EXT));
    if (writes)
        umbra_gpu_batch_check(batch, UMBRA_PUSH(link->written, texture));
}
