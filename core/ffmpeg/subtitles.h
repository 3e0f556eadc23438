/* Converting text subtitles from one codec to another. */
#ifndef UMBRA_FFMPEG_SUBTITLES_H
#define UMBRA_FFMPEG_SUBTITLES_H

#include "ffmpeg/library.h"

/* A zeroed struct is a converter that is not open. */
typedef struct umbra_subtitle_converter {
    AVCodecContext *decoder, *encoder;
} umbra_subtitle_converter;

/* Returns whether the stream holds text subtitles that FFmpeg can decode. Bitmap subtitles cannot
 * be converted. */
bool umbra_has_text_subtitles(const AVStream *stream);

/* Sets the codec parameters of `to`. Close `out` even after a failure. */
umbra_status umbra_subtitle_converter_open(const AVStream *from, const char *encoder, AVStream *to,
                                           umbra_subtitle_converter *out);
void umbra_subtitle_converter_close(umbra_subtitle_converter *converter);

/* Replaces the packet's data, and keeps its timestamps. The packet is left empty if the subtitle
 * shows nothing. */
umbra_status umbra_convert_subtitle(umbra_subtitle_converter *converter, AVPacket *packet);

#endif
