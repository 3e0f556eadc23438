#include "window.h"

#include <stdio.h>
#include <stdlib.h>

static void give_up(int code, const char *message)
{
    fprintf(stderr, "engine: GLFW error %#x: %s\n", (unsigned)code, message);
    exit(1);
}

void window_open(window *self, int width, int height)
{
    glfwSetErrorCallback(give_up);
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    self->handle = glfwCreateWindow(width, height, "umbra in an engine", NULL, NULL);
    VkApplicationInfo application = {VK_TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {VK_TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    info.ppEnabledExtensionNames = glfwGetRequiredInstanceExtensions(&info.enabledExtensionCount);
    VkInstance instance;
    CHECK(vkCreateInstance(&info, NULL, &instance));
    CHECK(glfwCreateWindowSurface(instance, self->handle, NULL, &self->surface));
    device_open(&self->device, instance, self->surface, NULL);
}

void window_close(window *self)
{
    device_close(&self->device);
    vkDestroySurfaceKHR(self->device.instance, self->surface, NULL);
    glfwTerminate();
    vkDestroyInstance(self->device.instance, NULL);
}

VkExtent2D window_size(const window *self)
{
    int width, height;
    glfwGetFramebufferSize(self->handle, &width, &height);
    return (VkExtent2D){(uint32_t)width, (uint32_t)height};
}

static VkSurfaceFormatKHR choose_format(const window *in)
{
    VkSurfaceFormatKHR formats[64];
    uint32_t count = 64;
    CHECK(vkGetPhysicalDeviceSurfaceFormatsKHR(in->device.physical, in->surface, &count, formats));
    for (uint32_t i = 0; i < count; i++)
        if (formats[i].format == VK_FORMAT_B8G8R8A8_UNORM)
            return formats[i];
    return formats[0];
}

VkSemaphore semaphore_create(const device *on)
{
    VkSemaphoreCreateInfo info = {VK_TYPE(SEMAPHORE_CREATE_INFO)};
    VkSemaphore semaphore;
    CHECK(vkCreateSemaphore(on->handle, &info, NULL, &semaphore));
    return semaphore;
}

swapchain swapchain_create(const window *in)
{
    VkSurfaceCapabilitiesKHR can;
    CHECK(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(in->device.physical, in->surface, &can));
    VkSurfaceFormatKHR format = choose_format(in);
    swapchain self = {
        .size = can.currentExtent.width == UINT32_MAX ? window_size(in) : can.currentExtent,
        .count = MAX_SWAPCHAIN_IMAGES,
    };
    VkSwapchainCreateInfoKHR info = {
        VK_TYPE(SWAPCHAIN_CREATE_INFO_KHR),
        .surface = in->surface,
        .minImageCount = can.minImageCount,
        .imageFormat = format.format,
        .imageColorSpace = format.colorSpace,
        .imageExtent = self.size,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT, /* enough for umbra to write it */
        .preTransform = can.currentTransform,
        .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
        .presentMode = VK_PRESENT_MODE_FIFO_KHR,
    };
    CHECK(vkCreateSwapchainKHR(in->device.handle, &info, NULL, &self.handle));
    VkImage images[MAX_SWAPCHAIN_IMAGES];
    CHECK(vkGetSwapchainImagesKHR(in->device.handle, self.handle, &self.count, images));
    for (uint32_t i = 0; i < self.count; i++) {
        self.ready[i] = semaphore_create(&in->device);
        self.images[i] =
            UMBRA_STRUCT(umbra_vulkan_image, .image = images[i], .format = format.format,
                         .width = self.size.width, .height = self.size.height,
                         .usage = info.imageUsage, .layout = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    }
    return self;
}

void swapchain_destroy(const window *in, swapchain *self)
{
    vkDestroySwapchainKHR(in->device.handle, self->handle, NULL);
    for (uint32_t i = 0; i < self->count; i++)
        vkDestroySemaphore(in->device.handle, self->ready[i], NULL);
}

static bool is_current(VkResult swapchain_call)
{
    if (swapchain_call == VK_ERROR_OUT_OF_DATE_KHR)
        return false;
    CHECK(swapchain_call);
    return true;
}

bool swapchain_acquire(const window *in, const swapchain *self, VkSemaphore signal, uint32_t *index)
{
    VkExtent2D size = window_size(in);
    return size.width == self->size.width && size.height == self->size.height &&
           is_current(vkAcquireNextImageKHR(in->device.handle, self->handle, UINT64_MAX, signal,
                                            VK_NULL_HANDLE, index));
}

bool swapchain_present(window *in, const swapchain *self, uint32_t index)
{
    VkPresentInfoKHR info = {
        VK_TYPE(PRESENT_INFO_KHR),
        .waitSemaphoreCount = 1,
        .pWaitSemaphores = &self->ready[index],
        .swapchainCount = 1,
        .pSwapchains = &self->handle,
        .pImageIndices = &index,
    };
    pthread_mutex_lock(&in->device.queue_lock);
    VkResult result = vkQueuePresentKHR(in->device.queue, &info);
    pthread_mutex_unlock(&in->device.queue_lock);
    return is_current(result);
}
