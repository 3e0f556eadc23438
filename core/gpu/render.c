/* Render pipelines, and draws. */
#include "gpu/internal.h"

#include <string.h>

/* The render pass always loads its attachments, and a draw that clears does so with a command. So
 * one render pass serves draws with and without `clear`. */
static umbra_status create_render_pass(umbra_gpu *gpu, umbra_gpu_pipeline *pipeline,
                                       umbra_format format)
{
    VkAttachmentDescription attachments[2];
    for (int i = 0; i < 2; i++)
        attachments[i] = (VkAttachmentDescription){
            .format = i ? gpu->depth_format : umbra_vk_formats[format],
            .samples = VK_SAMPLE_COUNT_1_BIT,
            .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
            .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
            .finalLayout = VK_IMAGE_LAYOUT_GENERAL,
        };
    const VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_GENERAL},
                                depth = {1, VK_IMAGE_LAYOUT_GENERAL};
    VkSubpassDescription subpass = {.colorAttachmentCount = 1,
                                    .pColorAttachments = &color,
                                    .pDepthStencilAttachment = pipeline->has_depth ? &depth : NULL};
    VkRenderPassCreateInfo info = {
        UMBRA_VK_TYPE(RENDER_PASS_CREATE_INFO), .attachmentCount = 1u + pipeline->has_depth,
        .pAttachments = attachments, .subpassCount = 1, .pSubpasses = &subpass};
    return UMBRA_VK_CREATE(gpu, CreateRenderPass, &info, &pipeline->render_pass);
}

static VkVertexInputAttributeDescription describe_attribute(umbra_attribute attribute)
{
    /* For each number of components, VkFormat lists the unsigned, signed and float formats in that
     * order. */
    uint32_t kind = attribute.is_integer ? attribute.is_signed : 2;
    return (VkVertexInputAttributeDescription){
        .location = attribute.location,
        .offset = attribute.offset,
        .format = (VkFormat)(VK_FORMAT_R32_UINT + 3 * (attribute.components - 1) + kind)};
}

static VkPipelineColorBlendAttachmentState describe_blend(umbra_blend blend)
{
    VkBlendFactor kept =
        blend == UMBRA_BLEND_ADD ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    return (VkPipelineColorBlendAttachmentState){
        .blendEnable = blend != UMBRA_BLEND_NONE,
        .srcColorBlendFactor = VK_BLEND_FACTOR_SRC_ALPHA,
        .dstColorBlendFactor = kept,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstAlphaBlendFactor = kept,
        .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                          VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT,
    };
}

umbra_status umbra_gpu_link_render_pipeline(umbra_gpu_pipeline *pipeline,
                                            const umbra_gpu_pipeline_source *source,
                                            const VkPipelineShaderStageCreateInfo stages[2],
                                            VkPipelineCache cache)
{
    umbra_gpu *gpu = pipeline->object.gpu;
    const umbra_render_state *state = &source->state;
    pipeline->has_depth = state->depth;
    UMBRA_TRY(create_render_pass(gpu, pipeline, source->target));
    static const VkPrimitiveTopology topologies[] = {
        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
        VK_PRIMITIVE_TOPOLOGY_LINE_LIST, VK_PRIMITIVE_TOPOLOGY_LINE_STRIP,
        VK_PRIMITIVE_TOPOLOGY_POINT_LIST};
    static const VkDynamicState dynamic[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const umbra_interface *inputs = &pipeline->interface;
    VkVertexInputAttributeDescription attributes[UMBRA_MAX_ATTRIBUTES];
    for (uint32_t i = 0; i < inputs->attribute_count; i++)
        attributes[i] = describe_attribute(inputs->attributes[i]);
    VkVertexInputBindingDescription vertices = {.stride = inputs->vertex_bytes};
    VkPipelineVertexInputStateCreateInfo input = {
        UMBRA_VK_TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
        .vertexBindingDescriptionCount = inputs->attribute_count > 0,
        .pVertexBindingDescriptions = &vertices,
        .vertexAttributeDescriptionCount = inputs->attribute_count,
        .pVertexAttributeDescriptions = attributes};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        UMBRA_VK_TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
        .topology = topologies[state->topology]};
    VkPipelineViewportStateCreateInfo viewport = {
        UMBRA_VK_TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1, .scissorCount = 1};
    VkPipelineRasterizationStateCreateInfo raster = {
        UMBRA_VK_TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {
        UMBRA_VK_TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineDepthStencilStateCreateInfo depth = {
        UMBRA_VK_TYPE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO), .depthTestEnable = state->depth,
        .depthWriteEnable = state->depth, .depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL};
    VkPipelineColorBlendAttachmentState attachment = describe_blend(state->blend);
    VkPipelineColorBlendStateCreateInfo blend = {
        UMBRA_VK_TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), .attachmentCount = 1,
        .pAttachments = &attachment};
    VkPipelineDynamicStateCreateInfo changing = {UMBRA_VK_TYPE(PIPELINE_DYNAMIC_STATE_CREATE_INFO),
                                                 .dynamicStateCount = 2, .pDynamicStates = dynamic};
    VkGraphicsPipelineCreateInfo info = {UMBRA_VK_TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
                                         .stageCount = 2,
                                         .pStages = stages,
                                         .pVertexInputState = &input,
                                         .pInputAssemblyState = &assembly,
                                         .pViewportState = &viewport,
                                         .pRasterizationState = &raster,
                                         .pMultisampleState = &samples,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blend,
                                         .pDynamicState = &changing,
                                         .layout = pipeline->layout,
                                         .renderPass = pipeline->render_pass};
    return UMBRA_VK(gpu, CreateGraphicsPipelines, gpu->device, cache, 1, &info, NULL,
                    &pipeline->handle);
}

static umbra_status add_framebuffer(umbra_gpu_batch *batch, const umbra_gpu_work *work,
                                    VkFramebuffer *out)
{
    const umbra_gpu_image *target = work->target;
    bool has_depth = work->pipeline->has_depth;
    const VkImageView views[] = {target->views[0],
                                 has_depth ? target->depth->views[0] : VK_NULL_HANDLE};
    VkFramebufferCreateInfo info = {UMBRA_VK_TYPE(FRAMEBUFFER_CREATE_INFO),
                                    .renderPass = work->pipeline->render_pass,
                                    .attachmentCount = 1u + has_depth,
                                    .pAttachments = views,
                                    .width = target->shape.width,
                                    .height = target->shape.height,
                                    .layers = 1};
    UMBRA_TRY(UMBRA_RESERVE(batch->framebuffers, 1));
    UMBRA_TRY(UMBRA_VK_CREATE(batch->gpu, CreateFramebuffer, &info, out));
    batch->framebuffers.items[batch->framebuffers.count++] = *out;
    return UMBRA_OK;
}

static void clear_target(umbra_gpu_batch *batch, const umbra_gpu_work *work, VkRect2D area)
{
    VkClearAttachment clears[] = {
        {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT},
        {.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT, .clearValue.depthStencil.depth = 1}};
    memcpy(clears[0].clearValue.color.float32, work->clear, sizeof(float[4]));
    batch->gpu->vk.CmdClearAttachments(batch->commands, 1u + work->pipeline->has_depth, clears, 1,
                                       &(VkClearRect){.rect = area, .layerCount = 1});
}

void umbra_gpu_draw(umbra_gpu_batch *batch, const umbra_gpu_work *work)
{
    const umbra_vk *vk = &batch->gpu->vk;
    VkCommandBuffer commands = batch->commands;
    VkRect2D area = {.extent = {work->target->shape.width, work->target->shape.height}};
    VkRenderPassBeginInfo begin = {UMBRA_VK_TYPE(RENDER_PASS_BEGIN_INFO),
                                   .renderPass = work->pipeline->render_pass, .renderArea = area};
    if (!umbra_gpu_hold(batch, work->target) || !umbra_gpu_hold(batch, work->vertices) ||
        !umbra_gpu_bind(batch, work) ||
        !umbra_gpu_batch_check(batch, add_framebuffer(batch, work, &begin.framebuffer)))
        return;

    /* Clear the depth buffer too, so that a later draw with depth is not tested against stale
     * values. */
    if (work->clear && work->target->depth && !work->pipeline->has_depth)
        umbra_gpu_clear(batch, work->target->depth);
    umbra_gpu_begin_label(batch, work->pipeline);
    vk->CmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    if (work->clear)
        clear_target(batch, work, area);
    VkViewport viewport = {
        .width = (float)area.extent.width, .height = (float)area.extent.height, .maxDepth = 1};
    vk->CmdSetViewport(commands, 0, 1, &viewport);
    vk->CmdSetScissor(commands, 0, 1, &area);
    if (work->vertices)
        vk->CmdBindVertexBuffers(commands, 0, 1, &work->vertices->handle, &(VkDeviceSize){0});
    if (work->indirect.buffer)
        vk->CmdDrawIndirect(commands, work->indirect.buffer->handle, work->indirect.offset, 1, 0);
    else
        vk->CmdDraw(commands, work->counts[0], work->counts[1], 0, 0);
    vk->CmdEndRenderPass(commands);
    umbra_gpu_end_label(batch);
}
