/* Pipelines and their layouts. render.c adds what only a render pipeline has. */
#include "gpu/internal.h"

#include <string.h>

const VkDescriptorType umbra_vk_descriptor_types[UMBRA_BIND_TYPE_COUNT] = {
    VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
    VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};

umbra_status umbra_gpu_check_interface(const umbra_gpu *gpu, const umbra_interface *interface)
{
    const VkPhysicalDeviceLimits *limits = &gpu->limits;
    static const char *const names[] = {"sampled images", "storage images", "uniform blocks",
                                        "buffers"};
    const uint32_t most[] = {UMBRA_MIN(limits->maxPerStageDescriptorSamplers,
                                       limits->maxPerStageDescriptorSampledImages),
                             limits->maxPerStageDescriptorStorageImages,
                             limits->maxPerStageDescriptorUniformBuffers,
                             limits->maxPerStageDescriptorStorageBuffers};
    uint32_t counts[UMBRA_BIND_TYPE_COUNT] = {0};
    for (uint32_t i = 0; i < interface->binding_count; i++)
        counts[interface->bindings[i]]++;
    for (int type = 0; type < UMBRA_BIND_TYPE_COUNT; type++)
        if (counts[type] > most[type])
            return UMBRA_UNSUPPORTED("%u %s are past the device's limit of %u bindings",
                                     counts[type], names[type], most[type]);
    if (interface->push_bytes > limits->maxPushConstantsSize)
        return UMBRA_UNSUPPORTED("%u bytes of push constants are past the device's limit of %u",
                                 interface->push_bytes, limits->maxPushConstantsSize);
    /* gl_Position and the other built-in outputs take two of the vertex stage's locations. */
    uint32_t varyings = UMBRA_MIN(limits->maxVertexOutputComponents / 4 - 2,
                                  limits->maxFragmentInputComponents / 4);
    if (interface->varying_count > varyings)
        return UMBRA_UNSUPPORTED("%u locations of vertex output are past the device's limit of %u",
                                 interface->varying_count, varyings);
    return UMBRA_OK;
}

static void destroy_pipeline(umbra_gpu_object *object)
{
    umbra_gpu_pipeline *pipeline = (umbra_gpu_pipeline *)object;
    umbra_gpu *gpu = object->gpu;
    gpu->vk.DestroyPipeline(gpu->device, pipeline->handle, NULL);
    gpu->vk.DestroyRenderPass(gpu->device, pipeline->render_pass, NULL);
    gpu->vk.DestroyPipelineLayout(gpu->device, pipeline->layout, NULL);
    gpu->vk.DestroyDescriptorSetLayout(gpu->device, pipeline->set_layout, NULL);
}

static umbra_status create_layout(umbra_gpu *gpu, umbra_gpu_pipeline *pipeline)
{
    const umbra_interface *interface = &pipeline->interface;
    VkDescriptorSetLayoutBinding bindings[UMBRA_MAX_BINDINGS];
    for (uint32_t i = 0; i < interface->binding_count; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){
            .binding = i,
            .descriptorType = umbra_vk_descriptor_types[interface->bindings[i]],
            .descriptorCount = 1,
            .stageFlags = pipeline->stages};
    VkDescriptorSetLayoutCreateInfo set = {UMBRA_VK_TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                           .bindingCount = interface->binding_count,
                                           .pBindings = bindings};
    /* Every device with VK_KHR_push_descriptor can push at least 32 descriptors. */
    pipeline->pushes_descriptors = gpu->push_descriptors && interface->binding_count <= 32;
    set.flags =
        pipeline->pushes_descriptors ? VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR : 0;
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreateDescriptorSetLayout, &set, &pipeline->set_layout));

    VkPushConstantRange push = {.stageFlags = pipeline->stages, .size = interface->push_bytes};
    VkPipelineLayoutCreateInfo info = {UMBRA_VK_TYPE(PIPELINE_LAYOUT_CREATE_INFO),
                                       .setLayoutCount = 1, .pSetLayouts = &pipeline->set_layout,
                                       .pushConstantRangeCount = interface->push_bytes > 0,
                                       .pPushConstantRanges = &push};
    return UMBRA_VK_CREATE(gpu, CreatePipelineLayout, &info, &pipeline->layout);
}

/* Unless a shader asks otherwise, a driver may assume that it meets no NaN or infinity, and drop
 * the guards against them. GLSL has no way to ask, so two instructions are added to the SPIR-V. */
static umbra_status ask_to_preserve_nan(umbra_gpu_code *code, uint32_t **words)
{
    enum { HEADER = 5, OP_ENTRY_POINT = 15, OP_EXECUTION_MODE = 16, OP_CAPABILITY = 17 };
    enum { PRESERVE_MODE = 4461, PRESERVE_CAPABILITY = 4466, ADDED = 2 + 4 };
    const uint32_t *old = code->words;
    size_t count = code->bytes / sizeof *old, entry = HEADER;
    while ((old[entry] & 0xffff) != OP_ENTRY_POINT)
        entry += old[entry] >> 16;
    size_t modes = entry + (old[entry] >> 16);
    uint32_t *longer = *words = malloc((count + ADDED) * sizeof *longer);
    if (!longer)
        return UMBRA_NO_MEMORY();
    memcpy(longer, old, HEADER * sizeof *longer);
    memcpy(longer + HEADER, (uint32_t[]){2 << 16 | OP_CAPABILITY, PRESERVE_CAPABILITY},
           2 * sizeof *longer);
    memcpy(longer + HEADER + 2, old + HEADER, (modes - HEADER) * sizeof *longer);
    memcpy(longer + modes + 2,
           (uint32_t[]){4 << 16 | OP_EXECUTION_MODE, old[entry + 2], PRESERVE_MODE, 32},
           4 * sizeof *longer);
    memcpy(longer + modes + ADDED, old + modes, (count - modes) * sizeof *longer);
    *code = (umbra_gpu_code){longer, (count + ADDED) * sizeof *longer};
    return UMBRA_OK;
}

static umbra_status create_stage(umbra_gpu *gpu, const umbra_interface *interface,
                                 umbra_gpu_code code, VkShaderStageFlagBits stage,
                                 VkPipelineShaderStageCreateInfo *out)
{
    static const VkBool32 yes = VK_TRUE;
    static const VkSpecializationMapEntry entry = {.constantID = 2046, .size = sizeof yes};
    static const VkSpecializationInfo by_hand = {1, &entry, sizeof yes, &yes};
    *out = (VkPipelineShaderStageCreateInfo){
        UMBRA_VK_TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = stage, .pName = "main",
        .pSpecializationInfo = interface->filters_by_hand ? &by_hand : NULL};
    uint32_t *words = NULL;
    if (gpu->can_preserve_nan)
        UMBRA_TRY(ask_to_preserve_nan(&code, &words));
    VkShaderModuleCreateInfo info = {UMBRA_VK_TYPE(SHADER_MODULE_CREATE_INFO),
                                     .codeSize = code.bytes, .pCode = code.words};
    umbra_status status = UMBRA_VK_CREATE(gpu, CreateShaderModule, &info, &out->module);
    free(words);
    return status;
}

static umbra_status link_stages(umbra_gpu_pipeline *pipeline,
                                const umbra_gpu_pipeline_source *source, VkPipelineCache cache)
{
    umbra_gpu *gpu = pipeline->object.gpu;
    bool computes = !source->stages[1].words;
    VkPipelineShaderStageCreateInfo stages[2] = {{0}};
    umbra_status status = create_stage(
        gpu, source->interface, source->stages[0],
        computes ? VK_SHADER_STAGE_COMPUTE_BIT : VK_SHADER_STAGE_VERTEX_BIT, &stages[0]);
    if (status == UMBRA_OK && !computes)
        status = create_stage(gpu, source->interface, source->stages[1],
                              VK_SHADER_STAGE_FRAGMENT_BIT, &stages[1]);
    VkComputePipelineCreateInfo info = {UMBRA_VK_TYPE(COMPUTE_PIPELINE_CREATE_INFO),
                                        .stage = stages[0], .layout = pipeline->layout};
    if (status == UMBRA_OK)
        status = computes ? UMBRA_VK(gpu, CreateComputePipelines, gpu->device, cache, 1, &info,
                                     NULL, &pipeline->handle)
                          : umbra_gpu_link_render_pipeline(pipeline, source, stages, cache);
    for (int i = 0; i < 2; i++)
        gpu->vk.DestroyShaderModule(gpu->device, stages[i].module, NULL);
    return status;
}

/* Reads the cache's data into `out`. Some drivers store only a header, which is not worth
 * keeping. */
static void read_cache(const umbra_gpu *gpu, VkPipelineCache cache, umbra_text *out)
{
    size_t length = 0;
    if (gpu->vk.GetPipelineCacheData(gpu->device, cache, &length, NULL) != VK_SUCCESS ||
        length <= sizeof(VkPipelineCacheHeaderVersionOne))
        return;
    void *bytes = malloc(length);
    if (bytes && gpu->vk.GetPipelineCacheData(gpu->device, cache, &length, bytes) == VK_SUCCESS)
        umbra_text_add(out, bytes, length);
    free(bytes);
}

/* Each pipeline has a VkPipelineCache of its own, so threads share none, and none has to be merged
 * with another process's or saved at exit. */
static umbra_status build_pipeline(umbra_gpu_pipeline *pipeline,
                                   const umbra_gpu_pipeline_source *source, umbra_text *compiled)
{
    umbra_gpu *gpu = pipeline->object.gpu;
    VkPipelineCache cache;
    VkPipelineCacheCreateInfo info = {UMBRA_VK_TYPE(PIPELINE_CACHE_CREATE_INFO),
                                      .initialDataSize = compiled->length,
                                      .pInitialData = compiled->bytes};
    UMBRA_TRY(create_layout(gpu, pipeline));
    UMBRA_TRY(UMBRA_VK_CREATE(gpu, CreatePipelineCache, &info, &cache));
    umbra_status status = link_stages(pipeline, source, cache);
    if (status == UMBRA_OK && !compiled->length)
        read_cache(gpu, cache, compiled);
    gpu->vk.DestroyPipelineCache(gpu->device, cache, NULL);
    return status;
}

umbra_status umbra_gpu_pipeline_create(umbra_gpu *gpu, const umbra_gpu_pipeline_source *source,
                                       umbra_text *compiled, umbra_gpu_pipeline **out)
{
    UMBRA_TRY(umbra_gpu_check_interface(gpu, source->interface));
    size_t name_bytes = strlen(source->name) + 1;
    umbra_gpu_pipeline *pipeline =
        umbra_gpu_object_create(gpu, sizeof *pipeline + name_bytes, destroy_pipeline);
    if (!pipeline)
        return UMBRA_NO_MEMORY();
    memcpy(pipeline->name, source->name, name_bytes);
    pipeline->interface = *source->interface;
    pipeline->stages = source->stages[1].words
                           ? VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT
                           : VK_SHADER_STAGE_COMPUTE_BIT;
    umbra_status status = build_pipeline(pipeline, source, compiled);
    *out = umbra_gpu_keep_if(status, pipeline);
    return status;
}
