/* Transfers for callers that work in the staging buffer themselves. resources.h has the plain ones.
 */
#ifndef UMBRA_RUNTIME_TRANSFER_H
#define UMBRA_RUNTIME_TRANSFER_H

#include "runtime/resources.h"

/* Writes all the bytes of a transfer to `staging`. It runs again if the upload is retried. */
typedef void (*umbra_staging_filler)(void *staging, size_t bytes, const void *user);

umbra_status umbra_upload_with(umbra_context *context, umbra_transfer transfer,
                               umbra_staging_filler fill, const void *user);

/* As umbra_download, but it does not wait. Before reading `*data`, wait for all that has been
 * submitted, and then call umbra_gpu_buffer_view on `*holder`. */
umbra_status umbra_download_start(umbra_context *context, umbra_transfer transfer,
                                  const void **data, umbra_gpu_buffer **holder);

#endif
