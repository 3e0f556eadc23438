/* libjpeg reports an error by never returning, so its callers wait at a setjmp. */
#ifndef UMBRA_CODEC_JPEG_H
#define UMBRA_CODEC_JPEG_H

#include <setjmp.h>
#include <stdio.h>

/* It needs stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

#ifndef JCS_ALPHA_EXTENSIONS
#error "umbra needs libjpeg-turbo's jpeglib.h"
#endif

typedef struct umbra_jpeg_errors {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    char message[JMSG_LENGTH_MAX];
} umbra_jpeg_errors;

static inline void umbra_jpeg_escape(j_common_ptr jpeg)
{
    umbra_jpeg_errors *errors = (umbra_jpeg_errors *)jpeg->err;
    errors->manager.format_message(jpeg, errors->message);
    longjmp(errors->escape, 1);
}

static inline struct jpeg_error_mgr *umbra_jpeg_catch(umbra_jpeg_errors *errors)
{
    jpeg_std_error(&errors->manager)->error_exit = umbra_jpeg_escape;
    return &errors->manager;
}

#endif
