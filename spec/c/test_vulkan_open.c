/* Opening a device of umbra's own: with no driver, with one that fails, and with one that hides
 * as MoltenVK does. */
#include "vulkan/host.h"

#include "gpu/internal.h"

#include <stdlib.h>

static umbra_status open_with(const replacement *list)
{
    umbra_gpu *gpu;
    host_replace(list);
    umbra_status status = umbra_gpu_open_through(host_loader, &(umbra_context_options){0}, &gpu);
    host_replace(NULL);
    if (status == UMBRA_OK)
        umbra_gpu_close(gpu);
    return status;
}

static int live_instances;
static bool lists_portable_devices, swizzles;

static VKAPI_ATTR VkResult VKAPI_CALL create_instance(const VkInstanceCreateInfo *info,
                                                      const VkAllocationCallbacks *by,
                                                      VkInstance *out)
{
    lists_portable_devices =
        info->flags & VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR &&
        info->enabledExtensionCount == 1 &&
        strcmp(*info->ppEnabledExtensionNames, "VK_KHR_portability_enumeration") == 0;
    live_instances++;
    VkInstanceCreateInfo plain = {VK_TYPE(INSTANCE_CREATE_INFO),
                                  .pApplicationInfo = info->pApplicationInfo};
    return vkCreateInstance(&plain, by, out);
}

static VKAPI_ATTR void VKAPI_CALL destroy_instance(VkInstance instance,
                                                   const VkAllocationCallbacks *by)
{
    live_instances--;
    vkDestroyInstance(instance, by);
}

static VkResult offer(VkExtensionProperties only, uint32_t *count, VkExtensionProperties *out)
{
    *count = 1;
    if (out)
        *out = only;
    return VK_SUCCESS;
}

static VKAPI_ATTR VkResult VKAPI_CALL instance_extensions(const char *layer, uint32_t *count,
                                                          VkExtensionProperties *out)
{
    (void)layer;
    return offer((VkExtensionProperties){"VK_KHR_portability_enumeration", 1}, count, out);
}

static VKAPI_ATTR VkResult VKAPI_CALL device_extensions(VkPhysicalDevice physical,
                                                        const char *layer, uint32_t *count,
                                                        VkExtensionProperties *out)
{
    (void)physical, (void)layer;
    return offer((VkExtensionProperties){"VK_KHR_portability_subset", 1}, count, out);
}

static VKAPI_ATTR VkResult VKAPI_CALL hidden_devices(VkInstance instance, uint32_t *count,
                                                     VkPhysicalDevice *out)
{
    if (lists_portable_devices)
        return vkEnumeratePhysicalDevices(instance, count, out);
    *count = 0;
    return VK_SUCCESS;
}

static VkPhysicalDevicePortabilitySubsetFeaturesKHR *find_subset(const void *chain)
{
    VkBaseOutStructure *link = (void *)chain;
    while (link && link->sType != VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR)
        link = link->pNext;
    return (void *)link;
}

static VKAPI_ATTR void VKAPI_CALL subset_features(VkPhysicalDevice physical,
                                                  VkPhysicalDeviceFeatures2 *out)
{
    vkGetPhysicalDeviceFeatures2(physical, out);
    VkPhysicalDevicePortabilitySubsetFeaturesKHR *subset = find_subset(out);
    if (subset)
        subset->imageViewFormatSwizzle = VK_TRUE;
}

static VKAPI_ATTR VkResult VKAPI_CALL create_subset(VkPhysicalDevice physical,
                                                    const VkDeviceCreateInfo *info,
                                                    const VkAllocationCallbacks *by, VkDevice *out)
{
    assert_int_equal(info->enabledExtensionCount, 1);
    assert_string_equal(*info->ppEnabledExtensionNames, "VK_KHR_portability_subset");
    const VkPhysicalDevicePortabilitySubsetFeaturesKHR *subset = find_subset(info);
    swizzles = subset && subset->imageViewFormatSwizzle;
    VkDeviceCreateInfo plain = *info;
    plain.pNext = NULL;
    plain.enabledExtensionCount = 0;
    return vkCreateDevice(physical, &plain, by, out);
}

static void finds_a_portability_driver(void **state)
{
    (void)state;
    const replacement list[] = {REPLACE(CreateInstance, create_instance),
                                REPLACE(DestroyInstance, destroy_instance),
                                REPLACE(EnumerateInstanceExtensionProperties, instance_extensions),
                                REPLACE(EnumerateDeviceExtensionProperties, device_extensions),
                                REPLACE(EnumeratePhysicalDevices, hidden_devices),
                                REPLACE(GetPhysicalDeviceFeatures2, subset_features),
                                REPLACE(CreateDevice, create_subset),
                                {0}};
    OK(open_with(list));
    assert_true(swizzles);
}

static VKAPI_ATTR VkResult VKAPI_CALL no_device(VkPhysicalDevice physical,
                                                const VkDeviceCreateInfo *info,
                                                const VkAllocationCallbacks *by, VkDevice *out)
{
    (void)physical, (void)info, (void)by;
    memset(out, 0xab, sizeof *out);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

static VKAPI_ATTR void VKAPI_CALL too_old(VkPhysicalDevice physical,
                                          VkPhysicalDeviceProperties *out)
{
    vkGetPhysicalDeviceProperties(physical, out);
    out->apiVersion = VK_API_VERSION_1_1;
}

static void cleans_up_after_a_driver_that_will_not_do(void **state)
{
    (void)state;
    const struct {
        replacement fault;
        umbra_status status;
        const char *part;
    } cases[] = {
        {REPLACE(CreateDevice, no_device), UMBRA_ERROR_MEMORY, "vkCreateDevice"},
        {REPLACE(GetPhysicalDeviceProperties, too_old), UMBRA_ERROR_DEVICE, "no Vulkan 1.2 device"},
        {REPLACE(GetPhysicalDeviceFeatures2, NULL), UMBRA_ERROR_DEVICE, "has no vkGetPhysical"},
        {REPLACE(CmdDraw, NULL), UMBRA_ERROR_DEVICE, "has no vkCmdDraw"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const replacement list[] = {REPLACE(CreateInstance, create_instance),
                                    REPLACE(DestroyInstance, destroy_instance),
                                    cases[i].fault,
                                    {0}};
        assert_status(open_with(list), cases[i].status, cases[i].part);
        assert_int_equal(live_instances, 0);
    }
}

static void never_called(const umbra_device_info *info, void *user)
{
    (void)user;
    fail_msg("listed %s", info->name);
}

/* Last, as it changes the environment. */
static void says_what_to_install_with_no_driver(void **state)
{
    (void)state;
    umbra_context *gpu;
    setenv("VK_DRIVER_FILES", "no-such-driver.json", 1);
    setenv("VK_ICD_FILENAMES", "no-such-driver.json", 1);
    assert_status(umbra_context_create(NULL, &gpu), UMBRA_ERROR_DEVICE, "mesa-vulkan-drivers");
    assert_null(gpu);
    assert_status(umbra_devices_list(never_called, NULL), UMBRA_ERROR_DEVICE, "no Vulkan driver");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_a_portability_driver),
        cmocka_unit_test(cleans_up_after_a_driver_that_will_not_do),
        cmocka_unit_test(says_what_to_install_with_no_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
