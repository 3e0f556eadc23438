/* umbra_image_encode in steps, for a server or a frame loop that must not wait. */
#ifndef UMBRA_ENCODE_JOB_H
#define UMBRA_ENCODE_JOB_H

#include "umbra/files.h"

typedef struct umbra_encode_job umbra_encode_job;

/* Checks the options and commits the picture. A thread then waits for the device, and encodes the
 * pixels. Later changes to the image do not reach the file. Only a picture that runs in tiles, and
 * a KTX2 or a DDS, are encoded before this returns. */
UMBRA_API umbra_status umbra_encode_job_start(umbra_image *image, const char *type,
                                              const umbra_save_options *options,
                                              umbra_encode_job **out);

/* Whether the job has finished or failed. It never waits. */
UMBRA_API bool umbra_encode_job_is_done(const umbra_encode_job *job);

/* Waits for the job, and gives the file or the job's error. The bytes last until the job is
 * released. */
UMBRA_API umbra_status umbra_encode_job_wait(umbra_encode_job *job, const void **bytes,
                                             size_t *length);

/* Waits for its thread, as closing its context does. */
UMBRA_API void umbra_encode_job_release(umbra_encode_job *job);

#endif
