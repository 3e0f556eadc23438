#include "gpu/internal.h"

#include <stdio.h>
#include <string.h>

static const char *const validation_layer = "VK_LAYER_KHRONOS_validation";

static VKAPI_ATTR VkBool32 VKAPI_CALL report(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                             VkDebugUtilsMessageTypeFlagsEXT type,
                                             const VkDebugUtilsMessengerCallbackDataEXT *data,
                                             void *user)
{
    (void)severity, (void)type;
    umbra_gpu *gpu = user;
    atomic_fetch_add(&gpu->validation_messages, 1);
    if (gpu->log)
        gpu->log(data->pMessage, gpu->log_user);
    else
        fprintf(stderr, "umbra: validation: %s\n", data->pMessage);
    return VK_FALSE;
}

static bool offers_extension(const umbra_gpu *gpu, const char *name)
{
    PFN_vkEnumerateInstanceExtensionProperties enumerate =
        (PFN_vkEnumerateInstanceExtensionProperties)gpu->vk.GetInstanceProcAddr(
            NULL, "vkEnumerateInstanceExtensionProperties");
    VkExtensionProperties offered[128];
    uint32_t count = UMBRA_COUNT(offered);
    if (enumerate(NULL, &count, offered) < VK_SUCCESS)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(offered[i].extensionName, name) == 0)
            return true;
    return false;
}

static umbra_status explain_failure(VkResult result)
{
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        return UMBRA_FAIL(UMBRA_ERROR_DEVICE, "validation needs %s, which is not installed",
                          validation_layer);
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
        return UMBRA_FAIL(UMBRA_ERROR_DEVICE, "no Vulkan driver: install your GPU's, or Mesa's "
                                              "lavapipe (mesa-vulkan-drivers) to run without one");
    return umbra_vk_status("vkCreateInstance", result);
}

static umbra_status listen_to_validation(umbra_gpu *gpu)
{
    PFN_vkCreateDebugUtilsMessengerEXT create =
        (PFN_vkCreateDebugUtilsMessengerEXT)gpu->vk.GetInstanceProcAddr(
            gpu->instance, "vkCreateDebugUtilsMessengerEXT");
    VkDebugUtilsMessengerCreateInfoEXT info = {
        UMBRA_VK_TYPE(DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT),
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = report,
        .pUserData = gpu,
    };
    VkDebugUtilsMessengerEXT messenger;
    UMBRA_TRY(umbra_vk_status("vkCreateDebugUtilsMessengerEXT",
                              create(gpu->instance, &info, NULL, &messenger)));
    gpu->messenger = messenger;
    return UMBRA_OK;
}

void umbra_gpu_load_labels(umbra_gpu *gpu, VkInstance instance)
{
    PFN_vkGetInstanceProcAddr find = gpu->vk.GetInstanceProcAddr;
    gpu->begin_label =
        (PFN_vkCmdBeginDebugUtilsLabelEXT)find(instance, "vkCmdBeginDebugUtilsLabelEXT");
    gpu->end_label = (PFN_vkCmdEndDebugUtilsLabelEXT)find(instance, "vkCmdEndDebugUtilsLabelEXT");
}

typedef struct kept_instance {
    VkInstance handle;
    PFN_vkGetInstanceProcAddr loader;
    bool validates;
    unsigned forks;
} kept_instance;

static umbra_mutex kept_mutex = UMBRA_UNLOCKED;
static atomic_bool keeps_instances;
static UMBRA_ARRAY(kept_instance) kept_instances;

void umbra_gpu_keep_instances(void)
{
    keeps_instances = true;
}

/* Returns false if the instance was not kept, and so must be destroyed. */
static bool keep_instance(const umbra_gpu *gpu)
{
    if (!keeps_instances)
        return false;
    kept_instance kept = {gpu->instance, gpu->vk.GetInstanceProcAddr,
                          gpu->messenger != VK_NULL_HANDLE, umbra_fork_count()};
    umbra_mutex_lock(&kept_mutex);
    bool is_kept = UMBRA_PUSH(kept_instances, kept) == UMBRA_OK;
    umbra_mutex_unlock(&kept_mutex);
    return is_kept;
}

/* Returns NULL if no kept instance matches. */
static VkInstance take_kept_instance(const umbra_gpu *gpu, bool validates)
{
    VkInstance taken = NULL;
    if (!keeps_instances)
        return NULL;
    umbra_mutex_lock(&kept_mutex);
    for (size_t i = 0; i < kept_instances.count && !taken; i++) {
        kept_instance *kept = &kept_instances.items[i];
        if (kept->loader == gpu->vk.GetInstanceProcAddr && kept->validates == validates &&
            kept->forks == umbra_fork_count()) {
            taken = kept->handle;
            *kept = kept_instances.items[--kept_instances.count];
        }
    }
    umbra_mutex_unlock(&kept_mutex);
    return taken;
}

umbra_status umbra_gpu_create_instance(umbra_gpu *gpu, bool validate)
{
    const char *extensions[2];
    VkApplicationInfo application = {UMBRA_VK_TYPE(APPLICATION_INFO), .pEngineName = "umbra",
                                     .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo info = {UMBRA_VK_TYPE(INSTANCE_CREATE_INFO),
                                 .pApplicationInfo = &application, .enabledLayerCount = validate,
                                 .ppEnabledLayerNames = &validation_layer,
                                 .ppEnabledExtensionNames = extensions};
    bool has_labels = validate || offers_extension(gpu, VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    if (has_labels)
        extensions[info.enabledExtensionCount++] = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    /* The loader hides MoltenVK unless this extension is enabled. */
    if (offers_extension(gpu, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions[info.enabledExtensionCount++] = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
        info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
    }
    PFN_vkCreateInstance create =
        (PFN_vkCreateInstance)gpu->vk.GetInstanceProcAddr(NULL, "vkCreateInstance");
    VkInstance instance = take_kept_instance(gpu, validate);
    if (!instance)
        UMBRA_TRY(explain_failure(create(&info, NULL, &instance)));
    gpu->instance = instance;
    UMBRA_TRY(umbra_vk_load_instance(&gpu->vk, instance));
    if (has_labels)
        umbra_gpu_load_labels(gpu, instance);
    return validate ? listen_to_validation(gpu) : UMBRA_OK;
}

void umbra_gpu_destroy_instance(umbra_gpu *gpu)
{
    if (gpu->messenger) {
        PFN_vkDestroyDebugUtilsMessengerEXT destroy =
            (PFN_vkDestroyDebugUtilsMessengerEXT)gpu->vk.GetInstanceProcAddr(
                gpu->instance, "vkDestroyDebugUtilsMessengerEXT");
        destroy(gpu->instance, gpu->messenger, NULL);
    }
    if (gpu->instance && gpu->vk.DestroyInstance && !keep_instance(gpu))
        gpu->vk.DestroyInstance(gpu->instance, NULL);
}
