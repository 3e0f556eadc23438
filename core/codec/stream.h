/* A stream gives random access to a file's bytes, on disk or in memory. A zeroed struct is an empty
 * stream in memory. */
#ifndef UMBRA_CODEC_STREAM_H
#define UMBRA_CODEC_STREAM_H

#include "base/os.h"

enum { UMBRA_MAX_FILE_BYTES = (1u << 31) - 1 }; /* for a stream in memory */

typedef struct umbra_stream {
    umbra_file *file; /* or NULL */
    /* The whole file, if it is in memory. It points into `memory`, or is borrowed. */
    const uint8_t *bytes;
    umbra_text memory;
    uint64_t length;
    bool borrows_file;
} umbra_stream;

static inline umbra_stream umbra_stream_borrow(const umbra_stream *from)
{
    return (umbra_stream){from->file, from->bytes, .length = from->length, .borrows_file = true};
}

/* A pipe is read into memory. Close `out` even after a failure. */
umbra_status umbra_stream_open(const char *path, umbra_stream *out);
void umbra_stream_close(umbra_stream *stream);

/* Loads the whole file into `bytes`. */
umbra_status umbra_stream_load(umbra_stream *stream);

/* `kind` names the format in the error, if the file ends too soon. */
umbra_status umbra_stream_read(const umbra_stream *stream, const char *kind, uint64_t at,
                               void *bytes, size_t length);
umbra_status umbra_stream_write(umbra_stream *stream, uint64_t at, const void *bytes,
                                size_t length);

static inline umbra_status umbra_stream_append(umbra_stream *stream, const void *bytes,
                                               size_t length)
{
    return umbra_stream_write(stream, stream->length, bytes, length);
}

/* Returns how many bytes there are from `at` on, up to `most`. */
static inline size_t umbra_stream_left(const umbra_stream *stream, uint64_t at, size_t most)
{
    return at >= stream->length ? 0 : stream->length - at < most ? stream->length - at : most;
}

/* Reads bytes in memory in order. A read past the end gives zeros and sets `ran_out`, which then
 * stays set. */
typedef struct umbra_cursor {
    const uint8_t *bytes;
    uint64_t length, at;
    bool ran_out;
} umbra_cursor;

/* Returns the next `count` bytes, or NULL past the end. */
static inline const uint8_t *umbra_take(umbra_cursor *cursor, uint64_t count)
{
    cursor->ran_out |= cursor->at > cursor->length || count > cursor->length - cursor->at;
    if (cursor->ran_out)
        return NULL;
    cursor->at += count;
    return cursor->bytes + cursor->at - count;
}

static inline uint32_t umbra_big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; bytes && i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static inline uint32_t umbra_little_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = count - 1; bytes && i >= 0; i--)
        value = value << 8 | bytes[i];
    return value;
}

static inline uint32_t umbra_take_big(umbra_cursor *cursor, int count)
{
    return umbra_big_endian(umbra_take(cursor, (uint64_t)count), count);
}

static inline uint32_t umbra_take_little(umbra_cursor *cursor, int count)
{
    return umbra_little_endian(umbra_take(cursor, (uint64_t)count), count);
}

static inline void umbra_put_big_endian(uint8_t bytes[4], uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

#endif
