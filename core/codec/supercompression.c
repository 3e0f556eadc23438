/* The lossless compression that KTX2 may apply to each level. */
#include "codec/texture.h"

#include <stdlib.h>
#include <zlib.h>

#define DAMAGED(cause) UMBRA_BAD_FILE("the KTX2 is damaged (%s)", cause)

#ifdef UMBRA_WITH_ZSTD

#include <zstd.h>

static umbra_status unpack_zstd(const void *packed, size_t packed_bytes, void *out, size_t *length)
{
    *length = ZSTD_decompress(out, *length, packed, packed_bytes);
    return ZSTD_isError(*length) ? DAMAGED(ZSTD_getErrorName(*length)) : UMBRA_OK;
}

umbra_status umbra_pack_level(const void *bytes, size_t length, umbra_stream *out)
{
    size_t room = ZSTD_compressBound(length);
    void *packed = malloc(room);
    size_t used = packed ? ZSTD_compress(packed, room, bytes, length, ZSTD_CLEVEL_DEFAULT) : 0;
    umbra_status status =
        packed && !ZSTD_isError(used) ? umbra_stream_append(out, packed, used) : UMBRA_NO_MEMORY();
    free(packed);
    return status;
}

#else

static umbra_status refuse(void)
{
    return UMBRA_UNSUPPORTED("umbra was built without Zstandard: install it (Debian: libzstd-dev) "
                             "and build again");
}

#define unpack_zstd(...) refuse()

umbra_status umbra_pack_level(const void *bytes, size_t length, umbra_stream *out)
{
    (void)bytes, (void)length, (void)out;
    return refuse();
}

#endif

static umbra_status unpack_zlib(const void *packed, size_t packed_bytes, void *out, size_t *length)
{
    uLongf room = (uLongf)*length;
    int result = uncompress(out, &room, packed, (uLong)packed_bytes);
    *length = room;
    return result == Z_OK ? UMBRA_OK : DAMAGED(zError(result));
}

umbra_status umbra_unpack_level(umbra_supercompression scheme, const void *packed,
                                size_t packed_bytes, void *out, size_t length)
{
    size_t got = length;
    UMBRA_TRY(scheme == UMBRA_SCHEME_ZSTD ? unpack_zstd(packed, packed_bytes, out, &got)
                                          : unpack_zlib(packed, packed_bytes, out, &got));
    return got == length ? UMBRA_OK : DAMAGED("a level is too short");
}
