/* An asynchronous umbra_image_encode, for a server or a frame loop that must not wait. */
#ifndef UMBRA_ENCODE_JOB_H
#define UMBRA_ENCODE_JOB_H

#include "umbra/files.h"

typedef struct umbra_encode_job umbra_encode_job;

/* Checks the options, commits the work that makes the picture, and returns. A thread then waits for
 * the device and encodes the pixels. Later changes to the image do not affect the file. Two cases
 * are encoded before this returns: a picture that runs in tiles, and a KTX2 or DDS file. Release
 * `*out`. */
UMBRA_API umbra_status umbra_encode_job_start(umbra_image *image, const char *type,
                                              const umbra_save_options *options,
                                              umbra_encode_job **out);

/* Returns whether the job has finished or failed. Never waits. */
UMBRA_API bool umbra_encode_job_is_done(const umbra_encode_job *job);

/* Waits for the job, and gives the encoded file or the job's error. `*bytes` is borrowed, and is
 * valid until the job is released. */
UMBRA_API umbra_status umbra_encode_job_wait(umbra_encode_job *job, const void **bytes,
                                             size_t *length);

/* Waits for the job's thread, and frees the job. Closing the context also waits for the thread. */
UMBRA_API void umbra_encode_job_release(umbra_encode_job *job);

#endif
