/* FFmpeg reads and writes through umbra's own streams, and never opens a file by its name. */
#ifndef UMBRA_FFMPEG_IO_H
#define UMBRA_FFMPEG_IO_H

#include "codec/stream.h"
#include "ffmpeg/library.h"

/* The stream must outlive `*out`. Several readers may share one stream, on any threads. */
umbra_status umbra_av_open_reader(const umbra_stream *stream, AVIOContext **out);
void umbra_av_close_io(AVIOContext **io);

/* Makes a muxer write to `stream`. The muxer may also read the stream back, as `-movflags
 * faststart` does. */
umbra_status umbra_av_attach_output(AVFormatContext *muxer, umbra_stream *stream);

/* Like umbra_av_check, but it first reports any failed read or write, because FFmpeg may overlook
 * one. */
umbra_status umbra_av_check_io(const AVIOContext *io, int result, const char *action);

/* An `io_open` callback that keeps a demuxer from opening other files. */
int umbra_av_refuse_to_open(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                            AVDictionary **options);

#endif
