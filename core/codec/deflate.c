#include "codec/deflate.h"

#include "base/array.h"

#include <zlib.h>

#ifdef UMBRA_WITH_ISAL
#include <isa-l.h>

/* Both compressors return the number of bytes written, or 0 on failure. */
static size_t deflate_with_isal(const uint8_t *bytes, size_t length, uint8_t *to, size_t room)
{
    struct isal_zstream *stream = malloc(sizeof *stream + ISAL_DEF_LVL2_DEFAULT);
    if (!stream)
        return 0;
    isal_deflate_stateless_init(stream);
    stream->level = 2;
    stream->level_buf = (uint8_t *)(stream + 1);
    stream->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
    stream->flush = FULL_FLUSH;
    stream->next_in = (uint8_t *)bytes;
    stream->avail_in = (uint32_t)length;
    stream->next_out = to;
    stream->avail_out = (uint32_t)room;
    size_t written = isal_deflate_stateless(stream) == COMP_OK ? stream->total_out : 0;
    free(stream);
    return written;
}
#endif

static size_t deflate_with_zlib(const uint8_t *bytes, size_t length, int level, uint8_t *to,
                                size_t room)
{
    z_stream stream = {.next_in = (Bytef *)bytes,
                       .avail_in = (uInt)length,
                       .next_out = to,
                       .avail_out = (uInt)room};
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        return 0;
    size_t written = deflate(&stream, Z_SYNC_FLUSH) == Z_OK ? stream.total_out : 0;
    deflateEnd(&stream);
    return written;
}

void umbra_deflate_part(const uint8_t *bytes, size_t length, int level, umbra_text *out)
{
    size_t room = length + length / 8 + 1024, written;
    out->failed |= out->length + room > out->capacity &&
                   umbra_array_grow(&out->bytes, &out->capacity, out->length + room, 1) != UMBRA_OK;
    if (out->failed)
        return;
    uint8_t *to = (uint8_t *)out->bytes + out->length;
#ifdef UMBRA_WITH_ISAL
    if (level == 1)
        written = deflate_with_isal(bytes, length, to, room);
    else
#endif
        written = deflate_with_zlib(bytes, length, level, to, room);
    out->length += written;
    out->failed = written == 0;
}

uint32_t umbra_crc32(uint32_t so_far, const void *bytes, size_t length)
{
#ifdef UMBRA_WITH_ISAL
    return crc32_gzip_refl(so_far, bytes, length);
#else
    return (uint32_t)crc32_z(so_far, bytes, length);
#endif
}

uint32_t umbra_adler32(const void *bytes, size_t length)
{
#ifdef UMBRA_WITH_ISAL
    return isal_adler32(1, bytes, length);
#else
    return (uint32_t)adler32_z(1, bytes, length);
#endif
}
