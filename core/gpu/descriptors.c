/* Descriptor sets and parameter buffers, which give a shader its images, buffers and constants. */
#include "gpu/internal.h"

#include <string.h>

enum {
    SETS_A_POOL = 128,
    /* A pool has this many of each type, and umbra takes at most this many of all types
     * together. */
    DESCRIPTORS_A_POOL = 512,
    FIRST_PARAMETER_BYTES = 16 << 10,
    MOST_PARAMETER_BYTES = 1 << 20,
};

static umbra_status add_parameter_buffer(umbra_gpu_batch *batch, size_t bytes)
{
    size_t usual = (size_t)FIRST_PARAMETER_BYTES << UMBRA_MIN(batch->parameter_buffers.count, 8);
    usual = UMBRA_MIN(usual, MOST_PARAMETER_BYTES);
    umbra_gpu_buffer *buffer;
    UMBRA_TRY(UMBRA_RESERVE(batch->parameter_buffers, 1));
    UMBRA_TRY(umbra_gpu_buffer_create(batch->gpu, UMBRA_MAX(bytes, usual), UMBRA_FOR_PARAMETERS,
                                      &buffer));
    batch->parameter_buffers.items[batch->parameter_buffers.count++] = buffer;
    return UMBRA_OK;
}

umbra_gpu_range umbra_gpu_parameters(umbra_gpu_batch *batch, const void *data, size_t bytes)
{
    const VkPhysicalDeviceLimits *limits = &batch->gpu->limits;
    size_t offset = umbra_round_up(batch->parameter_bytes_used,
                                   UMBRA_MAX(limits->minUniformBufferOffsetAlignment,
                                             limits->minStorageBufferOffsetAlignment));
    size_t count = batch->parameter_buffers.count;
    if (count == 0 || offset + bytes > batch->parameter_buffers.items[count - 1]->bytes) {
        if (batch->status != UMBRA_OK ||
            !umbra_gpu_batch_check(batch, add_parameter_buffer(batch, bytes)))
            return (umbra_gpu_range){0};
        offset = 0;
    }
    umbra_gpu_buffer *buffer = batch->parameter_buffers.items[batch->parameter_buffers.count - 1];
    memcpy(buffer->memory.mapped + offset, data, bytes);
    batch->parameter_bytes_used = offset + bytes;
    return (umbra_gpu_range){buffer, offset, bytes};
}

static umbra_status next_pool(umbra_gpu_batch *batch)
{
    umbra_gpu *gpu = batch->gpu;
    if (batch->descriptor_pools_used == batch->descriptor_pools.count) {
        VkDescriptorPoolSize sizes[UMBRA_BIND_TYPE_COUNT];
        for (int type = 0; type < UMBRA_BIND_TYPE_COUNT; type++)
            sizes[type] =
                (VkDescriptorPoolSize){umbra_vk_descriptor_types[type], DESCRIPTORS_A_POOL};
        VkDescriptorPoolCreateInfo info = {
            UMBRA_VK_TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = SETS_A_POOL,
            .poolSizeCount = UMBRA_BIND_TYPE_COUNT, .pPoolSizes = sizes};
        VkDescriptorPool pool;
        UMBRA_TRY(UMBRA_RESERVE(batch->descriptor_pools, 1));
        UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateDescriptorPool, &info, &pool));
        batch->descriptor_pools.items[batch->descriptor_pools.count++] = pool;
    }
    batch->descriptor_pools_used++;
    batch->sets_left = SETS_A_POOL;
    batch->descriptors_left = DESCRIPTORS_A_POOL;
    return UMBRA_OK;
}

/* umbra counts what is left in the pool itself, because not every driver reports a full pool. */
static umbra_status allocate_set(umbra_gpu_batch *batch, const umbra_gpu_pipeline *pipeline,
                                 VkDescriptorSet *out)
{
    if (batch->sets_left == 0 || batch->descriptors_left < pipeline->interface.binding_count)
        UMBRA_TRY(next_pool(batch));
    batch->sets_left--;
    batch->descriptors_left -= pipeline->interface.binding_count;
    VkDescriptorSetAllocateInfo info = {
        UMBRA_VK_TYPE(DESCRIPTOR_SET_ALLOCATE_INFO),
        .descriptorPool = batch->descriptor_pools.items[batch->descriptor_pools_used - 1],
        .descriptorSetCount = 1, .pSetLayouts = &pipeline->set_layout};
    return UMBRA_VK(batch->gpu, AllocateDescriptorSets, batch->gpu->device, &info, out);
}

static umbra_status find_sampler(umbra_gpu *gpu, umbra_edge edge, umbra_filter filter,
                                 VkSampler *out)
{
    static const VkSamplerAddressMode modes[] = {
        VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE, VK_SAMPLER_ADDRESS_MODE_REPEAT,
        VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER};
    VkSampler *sampler = &gpu->samplers[edge][filter];
    if (!*sampler) {
        VkFilter between = filter == UMBRA_FILTER_NEAREST ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
        bool mipmaps = filter == UMBRA_FILTER_MIPMAP;
        VkSamplerCreateInfo info = {UMBRA_VK_TYPE(SAMPLER_CREATE_INFO),
                                    .magFilter = between,
                                    .minFilter = between,
                                    .mipmapMode = mipmaps ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                          : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                    .addressModeU = modes[edge],
                                    .addressModeV = modes[edge],
                                    .addressModeW = modes[edge],
                                    .maxLod = mipmaps ? VK_LOD_CLAMP_NONE : 0};
        UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateSampler, &info, sampler));
    }
    *out = *sampler;
    return UMBRA_OK;
}

static umbra_status bind_set(umbra_gpu_batch *batch, const umbra_gpu_work *work,
                             VkPipelineBindPoint point)
{
    const umbra_interface *interface = &work->pipeline->interface;
    VkWriteDescriptorSet writes[UMBRA_MAX_BINDINGS];
    VkDescriptorImageInfo images[UMBRA_MAX_BINDINGS];
    VkDescriptorBufferInfo buffers[UMBRA_MAX_BINDINGS];
    VkDescriptorSet set = VK_NULL_HANDLE;
    if (!work->pipeline->pushes_descriptors)
        UMBRA_TRY(allocate_set(batch, work->pipeline, &set));
    for (uint32_t i = 0; i < interface->binding_count; i++) {
        const umbra_gpu_binding *given = &work->bindings[i];
        umbra_binding_type type = interface->bindings[i];
        writes[i] = (VkWriteDescriptorSet){UMBRA_VK_TYPE(WRITE_DESCRIPTOR_SET), .dstSet = set,
                                           .dstBinding = i, .descriptorCount = 1,
                                           .descriptorType = umbra_vk_descriptor_types[type]};
        if (given->image) {
            images[i] = (VkDescriptorImageInfo){.imageView = given->image->views[given->level],
                                                .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
            writes[i].pImageInfo = &images[i];
            if (type == UMBRA_BIND_SAMPLED) {
                images[i].imageView = given->image->sampled_view;
                UMBRA_TRY(find_sampler(batch->gpu, given->edge, given->filter, &images[i].sampler));
            }
        } else {
            buffers[i] = (VkDescriptorBufferInfo){given->range.buffer->handle, given->range.offset,
                                                  given->range.bytes};
            writes[i].pBufferInfo = &buffers[i];
        }
        if (!umbra_gpu_hold(batch, given->image ? (void *)given->image : given->range.buffer))
            return batch->status;
    }
    const umbra_gpu *gpu = batch->gpu;
    if (set) {
        gpu->vk.UpdateDescriptorSets(gpu->device, interface->binding_count, writes, 0, NULL);
        gpu->vk.CmdBindDescriptorSets(batch->commands, point, work->pipeline->layout, 0, 1, &set, 0,
                                      NULL);
    } else {
        gpu->push_descriptors(batch->commands, point, work->pipeline->layout, 0,
                              interface->binding_count, writes);
    }
    return UMBRA_OK;
}

bool umbra_gpu_bind(umbra_gpu_batch *batch, const umbra_gpu_work *work)
{
    const umbra_vk *vk = &batch->gpu->vk;
    umbra_gpu_pipeline *pipeline = work->pipeline;
    VkPipelineBindPoint point =
        pipeline->render_pass ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
    if (!umbra_gpu_hold(batch, pipeline) || !umbra_gpu_hold(batch, work->indirect.buffer))
        return false;
    if (batch->bound != pipeline)
        vk->CmdBindPipeline(batch->commands, point, pipeline->handle);
    batch->bound = pipeline;
    if (pipeline->interface.binding_count &&
        !umbra_gpu_batch_check(batch, bind_set(batch, work, point)))
        return false;
    if (pipeline->interface.push_bytes)
        vk->CmdPushConstants(batch->commands, pipeline->layout, pipeline->stages, 0,
                             pipeline->interface.push_bytes, work->push);
    return true;
}
