/* Creates the window's Vulkan instance, device and swapchain, and an umbra context on that
 * device. */
#include "device.h"

#include <string.h>

/* Vulkan's functions come through GLFW, so the command starts without a Vulkan loader. */
#define VK(name) ((PFN_vk##name)glfwGetInstanceProcAddress(self->vulkan.instance, "vk" #name))
#define CALL(name, ...) check_vulkan(L, VK(name)(__VA_ARGS__), "vk" #name)
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

enum { MAX_LISTED = 64, MAX_EXTENSIONS = 512 };

/* Raises a Lua error for a failed call. Returns false if the swapchain is out of date. */
static bool check_vulkan(lua_State *L, VkResult result, const char *call)
{
    if (result < 0 && result != VK_ERROR_OUT_OF_DATE_KHR)
        luaL_error(L, "the window cannot be drawn: %s failed with %d", call, (int)result);
    return result >= 0;
}

static void check_umbra(lua_State *L, umbra_status status)
{
    if (status != UMBRA_OK)
        luaL_error(L, "%s", umbra_last_error());
}

/* Selects the device if it can draw to the window, and is either the first that can or the one
 * called `name`. */
static void consider_device(cli_device *self, VkPhysicalDevice physical, const char *name)
{
    const VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkPhysicalDeviceProperties about;
    VkQueueFamilyProperties families[MAX_LISTED];
    uint32_t count = MAX_LISTED;
    VK(GetPhysicalDeviceProperties)(physical, &about);
    VK(GetPhysicalDeviceQueueFamilyProperties)(physical, &count, families);
    if (about.apiVersion < VK_API_VERSION_1_2 ||
        (self->vulkan.physical_device && strcmp(about.deviceName, name) != 0))
        return;
    while (count-- > 0) {
        VkBool32 presents = VK_FALSE;
        VK(GetPhysicalDeviceSurfaceSupportKHR)(physical, count, self->surface, &presents);
        if (presents && (families[count].queueFlags & wanted) == wanted) {
            self->vulkan.physical_device = physical;
            self->vulkan.queue_family = count;
        }
    }
}

/* Looks among the device's extensions, or among the instance's if `physical` is null. */
static bool has_extension(cli_device *self, VkPhysicalDevice physical, const char *extension)
{
    static VkExtensionProperties all[MAX_EXTENSIONS];
    uint32_t count = MAX_EXTENSIONS;
    VkResult result = physical ? VK(EnumerateDeviceExtensionProperties)(physical, NULL, &count, all)
                               : VK(EnumerateInstanceExtensionProperties)(NULL, &count, all);
    while (result >= 0 && count-- > 0)
        if (strcmp(all[count].extensionName, extension) == 0)
            return true;
    return false;
}

/* Enables every feature that the device has, because a user's shader may need any of them. */
static void create_context(lua_State *L, cli_device *self)
{
    VkPhysicalDeviceVulkan12Features v12 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES)};
    VkPhysicalDeviceVulkan11Features v11 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES),
                                            .pNext = &v12};
    VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &v11};
    umbra_vulkan_device *vulkan = &self->vulkan;
    const char *extensions[] = {VK_KHR_SWAPCHAIN_EXTENSION_NAME,
                                VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME};
    VkPhysicalDevicePortabilitySubsetFeaturesKHR subset = {
        TYPE(PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR)};
    bool is_subset = has_extension(self, vulkan->physical_device, extensions[1]);
    v12.pNext = is_subset ? &subset : NULL;
    VK(GetPhysicalDeviceFeatures2)(vulkan->physical_device, &features);
    VkDeviceQueueCreateInfo queue = {TYPE(DEVICE_QUEUE_CREATE_INFO),
                                     .queueFamilyIndex = vulkan->queue_family, .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO),
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = is_subset ? 2 : 1,
                               .ppEnabledExtensionNames = extensions};
    CALL(CreateDevice, vulkan->physical_device, &info, NULL, &vulkan->device);
    VK(GetDeviceQueue)(vulkan->device, vulkan->queue_family, 0, &vulkan->queue);
    umbra_vulkan_device described = *vulkan;
    described.features = &features;
    check_umbra(L, umbra_vulkan_context_create(&described, &self->context));
    check_umbra(L, umbra_context_set_realtime(self->context, true));
}

static void create_semaphore(lua_State *L, cli_device *self, VkSemaphore *out)
{
    CALL(CreateSemaphore, self->vulkan.device,
         &(VkSemaphoreCreateInfo){TYPE(SEMAPHORE_CREATE_INFO)}, NULL, out);
}

/* The loader hides MoltenVK from an instance that does not ask for portability drivers. */
static void create_instance(lua_State *L, cli_device *self)
{
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .pApplicationName = "umbra",
                                     .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    const char *extensions[MAX_LISTED];
    const char **needed = glfwGetRequiredInstanceExtensions(&info.enabledExtensionCount);
    if (!needed) {
        luaL_error(L, "no Vulkan driver can draw to this display");
        return;
    }
    info.ppEnabledExtensionNames =
        memcpy((void *)extensions, (void *)needed, info.enabledExtensionCount * sizeof *needed);
    if (has_extension(self, NULL, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions[info.enabledExtensionCount++] = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
        info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
    }
    CALL(CreateInstance, &info, NULL, &self->vulkan.instance);
}

void cli_device_open(lua_State *L, cli_device *self, const char *name)
{
    self->vulkan = UMBRA_STRUCT(umbra_vulkan_device, .api_version = VK_API_VERSION_1_2,
                                .get_instance_proc_addr = VK(GetInstanceProcAddr));
    create_instance(L, self);
    check_vulkan(L,
                 glfwCreateWindowSurface(self->vulkan.instance, self->window, NULL, &self->surface),
                 "glfwCreateWindowSurface");

    VkPhysicalDevice all[MAX_LISTED];
    uint32_t count = MAX_LISTED;
    CALL(EnumeratePhysicalDevices, self->vulkan.instance, &count, all);
    for (uint32_t i = 0; i < count; i++)
        consider_device(self, all[i], name);
    if (!self->vulkan.physical_device)
        luaL_error(L, "no Vulkan 1.2 device can draw to this display");
    create_context(L, self);
    create_semaphore(L, self, &self->acquired);
}

static void destroy_swapchain(cli_device *self)
{
    VK(DeviceWaitIdle)(self->vulkan.device);
    for (; self->count > 0; self->count--) {
        umbra_vulkan_image_revoke(self->images[self->count - 1]);
        umbra_image_release(self->images[self->count - 1]);
        VK(DestroySemaphore)(self->vulkan.device, self->drawn[self->count - 1], NULL);
    }
    VK(DestroySwapchainKHR)(self->vulkan.device, self->swapchain, NULL);
    self->swapchain = VK_NULL_HANDLE;
}

void cli_device_close(cli_device *self)
{
    umbra_context_close(self->context);
    if (self->vulkan.device) {
        destroy_swapchain(self);
        VK(DestroySemaphore)(self->vulkan.device, self->acquired, NULL);
        VK(DestroyDevice)(self->vulkan.device, NULL);
    }
    umbra_context_release(self->context);
    if (self->vulkan.instance) {
        VK(DestroySurfaceKHR)(self->vulkan.instance, self->surface, NULL);
        VK(DestroyInstance)(self->vulkan.instance, NULL);
    }
}

/* umbra writes values unchanged to any surface format. It prefers 8-bit BGRA, which needs the least
 * copying. */
static VkSurfaceFormatKHR choose_format(lua_State *L, cli_device *self)
{
    VkSurfaceFormatKHR formats[MAX_LISTED] = {0};
    uint32_t count = MAX_LISTED;
    CALL(GetPhysicalDeviceSurfaceFormatsKHR, self->vulkan.physical_device, self->surface, &count,
         formats);
    while (count > 1 && formats[count - 1].format != VK_FORMAT_B8G8R8A8_UNORM)
        count--;
    return formats[count ? count - 1 : 0];
}

static void create_swapchain(lua_State *L, cli_device *self)
{
    VkSurfaceCapabilitiesKHR capabilities;
    CALL(GetPhysicalDeviceSurfaceCapabilitiesKHR, self->vulkan.physical_device, self->surface,
         &capabilities);
    VkSurfaceFormatKHR format = choose_format(L, self);
    VkExtent2D size =
        capabilities.currentExtent.width == UINT32_MAX ? self->size : capabilities.currentExtent;
    VkSwapchainCreateInfoKHR info = {TYPE(SWAPCHAIN_CREATE_INFO_KHR),
                                     .surface = self->surface,
                                     .minImageCount = capabilities.minImageCount,
                                     .imageFormat = format.format,
                                     .imageColorSpace = format.colorSpace,
                                     .imageExtent = size,
                                     .imageArrayLayers = 1,
                                     .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                     .preTransform = capabilities.currentTransform,
                                     .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                     .presentMode = VK_PRESENT_MODE_FIFO_KHR};
    VkImage images[CLI_MAX_IMAGES];
    uint32_t count = CLI_MAX_IMAGES;
    CALL(CreateSwapchainKHR, self->vulkan.device, &info, NULL, &self->swapchain);
    CALL(GetSwapchainImagesKHR, self->vulkan.device, self->swapchain, &count, images);
    for (; self->count < count; self->count++) {
        umbra_vulkan_image image =
            UMBRA_STRUCT(umbra_vulkan_image, .image = images[self->count], .format = format.format,
                         .width = size.width, .height = size.height, .usage = info.imageUsage,
                         .layout = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        check_umbra(L, umbra_vulkan_image_wrap(self->context, &image, &self->images[self->count]));
        create_semaphore(L, self, &self->drawn[self->count]);
    }
}

umbra_image *cli_device_acquire(lua_State *L, cli_device *self)
{
    int width, height;
    glfwGetFramebufferSize(self->window, &width, &height);
    if (width == 0 || height == 0)
        return NULL;
    if (self->is_stale || self->size.width != (uint32_t)width ||
        self->size.height != (uint32_t)height) {
        self->size = (VkExtent2D){(uint32_t)width, (uint32_t)height};
        destroy_swapchain(self);
        create_swapchain(L, self);
    }
    self->is_stale = !CALL(AcquireNextImageKHR, self->vulkan.device, self->swapchain, UINT64_MAX,
                           self->acquired, VK_NULL_HANDLE, &self->current);
    return self->is_stale ? NULL : self->images[self->current];
}

void cli_device_present(lua_State *L, cli_device *self, umbra_command_buffer *cb)
{
    VkSemaphore *drawn = &self->drawn[self->current];
    umbra_vulkan_semaphore wait = {.semaphore = self->acquired}, signal = {.semaphore = *drawn};
    check_umbra(L, umbra_vulkan_commit(cb, &UMBRA_STRUCT(umbra_vulkan_sync, &wait, 1, &signal, 1)));
    VkPresentInfoKHR info = {TYPE(PRESENT_INFO_KHR),          .waitSemaphoreCount = 1,
                             .pWaitSemaphores = drawn,        .swapchainCount = 1,
                             .pSwapchains = &self->swapchain, .pImageIndices = &self->current};
    self->is_stale = !CALL(QueuePresentKHR, self->vulkan.queue, &info);
}
