/* FFmpeg reads and writes through umbra's own streams, and never opens a file by its name. */
#ifndef UMBRA_FFMPEG_IO_H
#define UMBRA_FFMPEG_IO_H

#include "codec/stream.h"
#include "ffmpeg/library.h"

/* The stream must outlast `*out`. Several readers may share one, on any threads. */
umbra_status umbra_av_open_reader(const umbra_stream *stream, AVIOContext **out);
void umbra_av_close_io(AVIOContext **io);

/* Gives a muxer its output. It may also read that back, as `-movflags faststart` does. */
umbra_status umbra_av_attach_output(AVFormatContext *muxer, umbra_stream *stream);

/* As umbra_av_check, but a failure to read or write comes first, as FFmpeg may overlook one. */
umbra_status umbra_av_check_io(const AVIOContext *io, int result, const char *action);

/* For a demuxer's `io_open`. */
int umbra_av_refuse_to_open(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                            AVDictionary **options);

#endif
