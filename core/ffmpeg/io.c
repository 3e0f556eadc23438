#include "ffmpeg/io.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

enum { BUFFER_BYTES = 1 << 16 };

typedef struct position {
    umbra_stream *stream;
    uint64_t at;
    char problem[200]; /* the message of the first read or write that failed */
} position;

#if LIBAVFORMAT_VERSION_MAJOR >= 61
typedef const uint8_t written_byte;
#else
typedef uint8_t written_byte;
#endif

static int advance(position *self, umbra_status status, int length)
{
    if (status != UMBRA_OK && !*self->problem)
        snprintf(self->problem, sizeof self->problem, "%s", umbra_last_error());
    self->at += (uint64_t)length;
    return status == UMBRA_OK ? length : AVERROR(EIO);
}

static int read_bytes(void *user, uint8_t *bytes, int most)
{
    position *self = user;
    size_t length = umbra_stream_left(self->stream, self->at, (size_t)most);
    return length ? advance(self, umbra_stream_read(self->stream, "video", self->at, bytes, length),
                            (int)length)
                  : AVERROR_EOF;
}

static int write_bytes(void *user, written_byte *bytes, int length)
{
    position *self = user;
    return advance(self, umbra_stream_write(self->stream, self->at, bytes, (size_t)length), length);
}

static int64_t seek(void *user, int64_t offset, int whence)
{
    position *self = user;
    if (whence & AVSEEK_SIZE)
        return (int64_t)self->stream->length;
    if ((whence & ~AVSEEK_FORCE) != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    self->at = (uint64_t)offset;
    return offset;
}

static umbra_status open_io(umbra_stream *stream, bool writes, AVIOContext **out)
{
    position *self = calloc(1, sizeof *self);
    uint8_t *buffer = umbra_av.av_mallocz(BUFFER_BYTES);
    *out = self && buffer ? umbra_av.avio_alloc_context(buffer, BUFFER_BYTES, writes, self,
                                                        read_bytes, write_bytes, seek)
                          : NULL;
    if (!*out) {
        free(self);
        umbra_av.av_free(buffer);
        return UMBRA_NO_MEMORY();
    }
    self->stream = stream;
    return UMBRA_OK;
}

umbra_status umbra_av_open_reader(const umbra_stream *stream, AVIOContext **out)
{
    return open_io((umbra_stream *)stream, false, out);
}

void umbra_av_close_io(AVIOContext **io)
{
    if (!*io)
        return;
    free((*io)->opaque);
    umbra_av.av_free((*io)->buffer);
    umbra_av.avio_context_free(io);
}

int umbra_av_refuse_to_open(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                            AVDictionary **options)
{
    (void)format, (void)io, (void)url, (void)flags, (void)options;
    return AVERROR(EPERM);
}

static int read_back(AVFormatContext *muxer, AVIOContext **io, const char *url, int flags,
                     AVDictionary **options)
{
    (void)options;
    if (flags != AVIO_FLAG_READ || strcmp(url, muxer->url) != 0)
        return AVERROR(EPERM);
    const position *output = muxer->pb->opaque;
    return umbra_av_open_reader(output->stream, io) == UMBRA_OK ? 0 : AVERROR(ENOMEM);
}

static int stop_reading_back(AVFormatContext *muxer, AVIOContext *io)
{
    const position *reader = io->opaque;
    position *output = muxer->pb->opaque;
    if (!*output->problem)
        memcpy(output->problem, reader->problem, sizeof output->problem);
    umbra_av_close_io(&io);
    return 0;
}

umbra_status umbra_av_attach_output(AVFormatContext *muxer, umbra_stream *stream)
{
    muxer->flags |= AVFMT_FLAG_CUSTOM_IO;
    muxer->io_open = read_back;
    muxer->io_close2 = stop_reading_back;
    return open_io(stream, true, &muxer->pb);
}

umbra_status umbra_av_check_io(const AVIOContext *io, int result, const char *action)
{
    const position *self = io->opaque;
    return *self->problem ? UMBRA_FAIL(UMBRA_ERROR_FILE, "%s", self->problem)
                          : umbra_av_check(result, action);
}
