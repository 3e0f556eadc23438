#include "host.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

device host;
static VkDebugUtilsMessengerEXT messenger;
static atomic_int messages;
static const replacement *replaced;

static VKAPI_ATTR VkBool32 VKAPI_CALL report(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                             VkDebugUtilsMessageTypeFlagsEXT type,
                                             const VkDebugUtilsMessengerCallbackDataEXT *data,
                                             void *user)
{
    (void)severity, (void)type, (void)user;
    fprintf(stderr, "umbra: validation: %s\n", data->pMessage);
    messages++;
    return VK_FALSE;
}

#define EXTENSION(instance, name) ((PFN_##name)vkGetInstanceProcAddr(instance, #name))

void host_open(const VkPhysicalDeviceFeatures2 *features)
{
    const char *layer = "VK_LAYER_KHRONOS_validation", *utils = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    const char *validate = getenv("UMBRA_VALIDATE");
    VkApplicationInfo application = {VK_TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {
        VK_TYPE(INSTANCE_CREATE_INFO),
        .pApplicationInfo = &application,
        .enabledLayerCount = !validate || strcmp(validate, "1") == 0,
        .ppEnabledLayerNames = &layer,
        .enabledExtensionCount = 1,
        .ppEnabledExtensionNames = &utils,
    };
    VkInstance instance;
    CHECK(vkCreateInstance(&info, NULL, &instance));
    VkDebugUtilsMessengerCreateInfoEXT listener = {
        VK_TYPE(DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT),
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = report,
    };
    CHECK(
        EXTENSION(instance, vkCreateDebugUtilsMessengerEXT)(instance, &listener, NULL, &messenger));
    device_open(&host, instance, VK_NULL_HANDLE, features);
}

void host_expect_no_messages(void)
{
    assert_int_equal(atomic_exchange(&messages, 0), 0);
}

void host_close(void)
{
    device_close(&host);
    EXTENSION(host.instance, vkDestroyDebugUtilsMessengerEXT)(host.instance, messenger, NULL);
    vkDestroyInstance(host.instance, NULL);
    host_replace(NULL);
    host_expect_no_messages();
}

int host_set_up(void **state)
{
    (void)state;
    host_open(NULL);
    return 0;
}

int host_tear_down(void **state)
{
    (void)state;
    host_close();
    return 0;
}

void host_replace(const replacement *list)
{
    replaced = list;
}

static PFN_vkVoidFunction replace(const char *name, PFN_vkVoidFunction real)
{
    for (const replacement *each = replaced; each && each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each->function;
    return real;
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL device_loader(VkDevice handle, const char *name)
{
    return replace(name, vkGetDeviceProcAddr(handle, name));
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL host_loader(VkInstance instance, const char *name)
{
    if (strcmp(name, "vkGetDeviceProcAddr") == 0)
        return (PFN_vkVoidFunction)device_loader;
    return replace(name, vkGetInstanceProcAddr(instance, name));
}

umbra_context *host_lend(void)
{
    umbra_vulkan_device lent = device_describe(&host);
    lent.get_instance_proc_addr = host_loader;
    umbra_context *gpu;
    OK(umbra_vulkan_context_create(&lent, &gpu));
    return gpu;
}

VkCommandBuffer host_begin(void)
{
    VkCommandBuffer commands = device_new_commands(&host);
    VkCommandBufferBeginInfo info = {VK_TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    CHECK(vkBeginCommandBuffer(commands, &info));
    return commands;
}

void host_run(VkCommandBuffer commands)
{
    VkFence fence;
    CHECK(
        vkCreateFence(host.handle, &(VkFenceCreateInfo){VK_TYPE(FENCE_CREATE_INFO)}, NULL, &fence));
    CHECK(vkEndCommandBuffer(commands));
    device_submit(&host, commands, fence);
    CHECK(vkWaitForFences(host.handle, 1, &fence, VK_TRUE, UINT64_MAX));
    vkDestroyFence(host.handle, fence, NULL);
    vkFreeCommandBuffers(host.handle, host.pool, 1, &commands);
}

static void change_layout(VkCommandBuffer commands, VkImage image, VkImageLayout from,
                          VkImageLayout to)
{
    VkImageMemoryBarrier change = {
        VK_TYPE(IMAGE_MEMORY_BARRIER),
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .image = image,
        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1},
    };
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &change);
}

static void copy(const umbra_vulkan_image *image, VkBuffer buffer, bool writes)
{
    const VkImageLayout during =
        writes ? VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL : VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    VkBufferImageCopy all = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                             .imageExtent = {image->width, image->height, 1}};
    VkMemoryBarrier to_cpu = {VK_TYPE(MEMORY_BARRIER), .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                              .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    VkCommandBuffer commands = host_begin();
    change_layout(commands, image->image, writes ? VK_IMAGE_LAYOUT_UNDEFINED : image->layout,
                  during);
    if (writes)
        vkCmdCopyBufferToImage(commands, buffer, image->image, during, 1, &all);
    else
        vkCmdCopyImageToBuffer(commands, image->image, during, buffer, 1, &all);
    change_layout(commands, image->image, during, image->layout);
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &to_cpu, 0, NULL, 0, NULL);
    host_run(commands);
}

static void transfer(const umbra_vulkan_image *image, const void *from, void *to, size_t bytes)
{
    VkBufferCreateInfo info = {VK_TYPE(BUFFER_CREATE_INFO), .size = bytes,
                               .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                        VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    VkBuffer buffer;
    VkMemoryRequirements need;
    void *mapped;
    CHECK(vkCreateBuffer(host.handle, &info, NULL, &buffer));
    vkGetBufferMemoryRequirements(host.handle, buffer, &need);
    VkDeviceMemory memory = device_allocate(
        &host, need, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    CHECK(vkBindBufferMemory(host.handle, buffer, memory, 0));
    CHECK(vkMapMemory(host.handle, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    if (from)
        memcpy(mapped, from, bytes);
    copy(image, buffer, from);
    if (to)
        memcpy(to, mapped, bytes);
    vkDestroyBuffer(host.handle, buffer, NULL);
    vkFreeMemory(host.handle, memory, NULL);
}

void host_write(const umbra_vulkan_image *image, const void *pixels, size_t bytes)
{
    if (pixels) {
        transfer(image, pixels, NULL, bytes);
        return;
    }
    VkCommandBuffer commands = host_begin();
    change_layout(commands, image->image, VK_IMAGE_LAYOUT_UNDEFINED, image->layout);
    host_run(commands);
}

void host_read(const umbra_vulkan_image *image, void *pixels, size_t bytes)
{
    transfer(image, NULL, pixels, bytes);
}

void check_status(umbra_status got, umbra_status wanted, const char *part, const char *file,
                  int line)
{
    if (got == wanted && strstr(umbra_last_error(), part))
        return;
    print_error("expected status %d '%s', got %d '%s'\n", wanted, part, got, umbra_last_error());
    _fail(file, line);
}

umbra_command_buffer *new_commands(umbra_context *gpu)
{
    umbra_command_buffer *cb;
    OK(umbra_command_buffer_create(gpu, NULL, &cb));
    return cb;
}

umbra_image *encode(umbra_context *gpu, umbra_command_buffer *cb, const char *kernel,
                    const umbra_arg *args, size_t count)
{
    umbra_kernel *opened;
    umbra_output out;
    OK(umbra_kernel_open(gpu, kernel, &opened));
    OK(umbra_kernel_encode(opened, cb, args, count, &out));
    umbra_kernel_release(opened);
    return out.image;
}

umbra_context_stats stats_of(umbra_context *gpu)
{
    umbra_context_stats stats = {.struct_size = sizeof stats};
    OK(umbra_context_get_stats(gpu, &stats));
    return stats;
}

void fill_pattern(uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes[i] = i % 4 == 3 ? 255 : (uint8_t)((uint32_t)i * 2654435761u >> 24);
}

void note_outcome(umbra_command_buffer *cb, const char *error, void *into)
{
    (void)cb;
    outcome *noted = into;
    noted->calls++;
    snprintf(noted->error, sizeof noted->error, "%s", error ? error : "");
}
