#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

#include <stdio.h>
#include <string.h>

static void remember_failure(umbra_tiff_handle *handle, umbra_status status)
{
    if (handle->status != UMBRA_OK || status == UMBRA_OK)
        return;
    handle->status = status;
    snprintf(handle->problem, sizeof handle->problem, "%s", umbra_last_error());
}

static tmsize_t on_read(thandle_t user, void *bytes, tmsize_t length)
{
    umbra_tiff_handle *handle = user;
    size_t count = umbra_stream_left(handle->stream, handle->at, (size_t)length);
    umbra_status status = umbra_stream_read(handle->stream, "TIFF", handle->at, bytes, count);
    remember_failure(handle, status);
    handle->at += count;
    return status == UMBRA_OK ? (tmsize_t)count : -1;
}

static tmsize_t on_write(thandle_t user, void *bytes, tmsize_t length)
{
    umbra_tiff_handle *handle = user;
    umbra_status status = umbra_stream_write(handle->stream, handle->at, bytes, (size_t)length);
    remember_failure(handle, status);
    handle->at += (uint64_t)length;
    return status == UMBRA_OK ? length : -1;
}

static toff_t on_seek(thandle_t user, toff_t offset, int whence)
{
    umbra_tiff_handle *handle = user;
    return handle->at = offset + (whence == SEEK_SET   ? 0
                                  : whence == SEEK_CUR ? handle->at
                                                       : handle->stream->length);
}

static toff_t on_size(thandle_t user)
{
    return ((const umbra_tiff_handle *)user)->stream->length;
}

static int on_close(thandle_t user)
{
    (void)user;
    return 0;
}

/* Both handlers return 1, which stops libtiff from printing the message. */
static int on_error(TIFF *tiff, void *user, const char *module, const char *format, va_list values)
{
    (void)tiff, (void)module;
    umbra_tiff_handle *handle = user;
    if (handle->status != UMBRA_OK)
        return 1;
    char cause[sizeof handle->problem];
    vsnprintf(cause, sizeof cause, format, values);
    remember_failure(handle, UMBRA_BAD_FILE("cannot %s the TIFF (%s)", handle->action, cause));
    return 1;
}

/* The JPEG and fax decoders only warn when their data ends early, and then invent the rest. */
static int on_warning(TIFF *tiff, void *user, const char *module, const char *format,
                      va_list values)
{
    char text[128];
    va_list copy;
    va_copy(copy, values);
    vsnprintf(text, sizeof text, format, copy);
    va_end(copy);
    return strstr(text, "remature end") || strstr(text, "remature EOF")
               ? on_error(tiff, user, module, format, values)
               : 1;
}

umbra_status umbra_tiff_connect(umbra_stream *stream, const char *mode, umbra_tiff_handle *out)
{
    *out = (umbra_tiff_handle){.stream = stream, .action = *mode == 'r' ? "read" : "write"};
    TIFFOpenOptions *options = umbra_libtiff.TIFFOpenOptionsAlloc();
    if (!options)
        return UMBRA_NO_MEMORY();
    umbra_libtiff.TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, out);
    umbra_libtiff.TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, out);
    out->tiff = umbra_libtiff.TIFFClientOpenExt("TIFF", mode, out, on_read, on_write, on_seek,
                                                on_close, on_size, NULL, NULL, options);
    umbra_libtiff.TIFFOpenOptionsFree(options);
    return umbra_tiff_check(out, out->tiff);
}

void umbra_tiff_disconnect(umbra_tiff_handle *handle)
{
    if (handle->tiff)
        umbra_libtiff.TIFFCleanup(handle->tiff);
    handle->tiff = NULL;
}

umbra_status umbra_tiff_check(const umbra_tiff_handle *handle, bool succeeded)
{
    if (handle->status != UMBRA_OK)
        return UMBRA_FAIL(handle->status, "%s", handle->problem);
    return succeeded ? UMBRA_OK : UMBRA_BAD_FILE("cannot %s the TIFF", handle->action);
}

#endif
