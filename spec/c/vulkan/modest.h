/* The least device that Vulkan 1.2 allows, played by the real one. It fails the test if umbra goes
 * past a limit, and its mapped memory is a copy that only a flush or an invalidate carries over. */
#ifndef SPEC_VULKAN_MODEST_H
#define SPEC_VULKAN_MODEST_H

#include "host.h"

/* Each lends the host's device as one of that type, by which umbra chooses its methods. */
umbra_context *lend_modest(VkPhysicalDeviceType type);
umbra_context *lend_whole(VkPhysicalDeviceType type);

/* The allocations that modest contexts hold. */
size_t modest_allocations(void);

#endif
