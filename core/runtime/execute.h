/* Records a schedule's steps into a GPU batch, with the constants and images of one recording, and
 * submits it. */
#ifndef UMBRA_RUNTIME_EXECUTE_H
#define UMBRA_RUNTIME_EXECUTE_H

#include "runtime/compiled.h"

/* How a host wants a commit to be submitted. Both members may be NULL. */
typedef struct umbra_route {
    const struct umbra_vulkan_sync *sync;
    void *commands; /* the host's Vulkan command buffer to record into */
} umbra_route;

/* umbra_compiled_prepare must have succeeded on `compiled`. */
umbra_status umbra_execute(umbra_job *job, const umbra_compiled *compiled,
                           const umbra_recording *recording, umbra_route route,
                           uint64_t *submissions);

#endif
