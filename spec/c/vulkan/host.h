/* A host for the tests of umbra/vulkan.h. It moves pixels with Vulkan calls of its own, and trusts
 * each image to be in its stated layout, which the validation layer then checks. */
#ifndef SPEC_VULKAN_HOST_H
#define SPEC_VULKAN_HOST_H

#define VK_ENABLE_BETA_EXTENSIONS
#include "device.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define USAGE(name) VK_IMAGE_USAGE_##name##_BIT
#define COPIES (USAGE(TRANSFER_SRC) | USAGE(TRANSFER_DST))

extern device host;

/* Closing fails on any validation message, such as that of an object which umbra left behind. */
void host_open(const VkPhysicalDeviceFeatures2 *features);
void host_close(void);
void host_expect_no_messages(void);

/* For cmocka: a device with no optional feature. */
int host_set_up(void **state);
int host_tear_down(void **state);

/* A context on the host's device, which finds its functions through host_loader. */
umbra_context *host_lend(void);

/* The system's loader, but for the functions that a test has replaced. NULL ends a list. */
typedef struct replacement {
    const char *name;
    PFN_vkVoidFunction function;
} replacement;
#define REPLACE(name, with)                            \
    {                                                  \
        "vk" #name, (PFN_vkVoidFunction)(PFN_vk##name) \
        {                                              \
            with                                       \
        }                                              \
    }
void host_replace(const replacement *list);
VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL host_loader(VkInstance instance, const char *name);

VkCommandBuffer host_begin(void);
void host_run(VkCommandBuffer commands); /* ends, submits, waits for and frees them */

/* Both leave the image in its layout. Without `pixels` a write only puts it there. */
void host_write(const umbra_vulkan_image *image, const void *pixels, size_t bytes);
void host_read(const umbra_vulkan_image *image, void *pixels, size_t bytes);

#define OK(call) assert_status(call, UMBRA_OK, "")
#define assert_status(call, status, part) check_status(call, status, part, __FILE__, __LINE__)
void check_status(umbra_status got, umbra_status wanted, const char *part, const char *file,
                  int line);

/* A new command buffer, and a built-in kernel's pass in it. */
umbra_command_buffer *new_commands(umbra_context *gpu);
umbra_image *encode(umbra_context *gpu, umbra_command_buffer *cb, const char *kernel,
                    const umbra_arg *args, size_t count);

umbra_context_stats stats_of(umbra_context *gpu);

/* Bytes with no short period. Every fourth is 255, so that as rgba8 they are opaque. */
void fill_pattern(uint8_t *bytes, size_t count);

/* Counts a handler's calls, and keeps its error. */
typedef struct outcome {
    int calls;
    char error[200];
} outcome;
void note_outcome(umbra_command_buffer *cb, const char *error, void *into);

#endif
