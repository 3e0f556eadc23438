/* Reading an OpenEXR's pixels, through its C++ library. The C library cannot rebuild colour from
 * luminance and chroma, and before version 3.1.13 it has no DWA compression. */
#ifndef UMBRA_CODEC_EXR_PIXELS_H
#define UMBRA_CODEC_EXR_PIXELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct umbra_exr_request {
    /* Returns the number of bytes that it could read. */
    size_t (*read)(void *user, uint64_t at, void *bytes, size_t length);
    void *user;
    int part;
    const char *channels[4];  /* the names of red, green, blue and alpha; any may be NULL */
    const char *chroma_layer; /* or else the prefix of the channels Y, RY and BY, without its dot */
    uint32_t width, height;   /* of the display window */
    float *pixels;            /* RGBA; pixels outside the data window are left unchanged */
    char problem[256];
} umbra_exr_request;

/* The colours stay premultiplied. On failure `problem` has the cause. */
bool umbra_exr_read_pixels(umbra_exr_request *request);

#ifdef __cplusplus
}
#endif

#endif
