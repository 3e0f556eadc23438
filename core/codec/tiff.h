/* TIFF, through libtiff. */
#ifndef UMBRA_CODEC_TIFF_H
#define UMBRA_CODEC_TIFF_H

#include "codec/decode.h"
#include "codec/encode.h"
#include "codec/library.h"

enum { UMBRA_TIFF_COMPRESSION };

#ifdef UMBRA_WITH_TIFF

#include <tiffio.h>

/* clang-format off */
#define UMBRA_TIFF_FUNCTIONS(F) \
    F(TIFFCleanup) F(TIFFClientOpenExt) F(TIFFComputeStrip) F(TIFFComputeTile) F(TIFFGetField) \
    F(TIFFGetFieldDefaulted) F(TIFFGetStrileByteCount) F(TIFFGetStrileOffset) \
    F(TIFFIsCODECConfigured) F(TIFFIsTiled) F(TIFFOpenOptionsAlloc) F(TIFFOpenOptionsFree) \
    F(TIFFOpenOptionsSetErrorHandlerExtR) F(TIFFOpenOptionsSetWarningHandlerExtR) \
    F(TIFFReadEncodedStrip) F(TIFFReadEncodedTile) F(TIFFReadScanline) F(TIFFScanlineSize64) \
    F(TIFFSetField) F(TIFFSetSubDirectory) F(TIFFTileSize64) F(TIFFVStripSize64) \
    F(TIFFWriteDirectory) F(TIFFWriteEncodedStrip)
/* clang-format on */

extern struct umbra_libtiff {
    UMBRA_TIFF_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libtiff;

/* tiff_stream.c: a libtiff handle on a stream. It must not move while it is open. */
typedef struct umbra_tiff_handle {
    TIFF *tiff;
    umbra_stream *stream;
    uint64_t at;
    umbra_status status; /* The first failure. Later ones are only its consequences. */
    char problem[256];
    const char *action; /* "read" or "write" */
} umbra_tiff_handle;

/* `mode` is TIFFOpen's. Disconnect `out` even after a failure. */
umbra_status umbra_tiff_connect(umbra_stream *stream, const char *mode, umbra_tiff_handle *out);
void umbra_tiff_disconnect(umbra_tiff_handle *handle);

/* Turns the result of a call into a status. It also fails if libtiff reported an error but carried
 * on. */
umbra_status umbra_tiff_check(const umbra_tiff_handle *handle, bool succeeded);

/* tiff_pages.c: counts the pages, and gives the offset of the requested page's directory, or 0 if
 * there is no such page. It refuses camera raw files. */
umbra_status umbra_tiff_find_page(umbra_decoder *file, uint64_t *offset);

umbra_status umbra_tiff_open(umbra_decoder *file);
umbra_status umbra_tiff_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_tiff_close(umbra_decoder *file);
umbra_status umbra_tiff_write(umbra_encoder *file);

#endif
#endif
