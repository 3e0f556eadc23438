/* Transcoding an audio stream to a codec that the output can hold. */
#ifndef UMBRA_FFMPEG_SOUND_H
#define UMBRA_FFMPEG_SOUND_H

#include "ffmpeg/containers.h"
#include "ffmpeg/library.h"

typedef struct umbra_sound_converter umbra_sound_converter;

/* Sets the codec parameters of `to`. `options` are the user's. Close `*out` even after a
 * failure. */
umbra_status umbra_sound_converter_open(const AVStream *from, const umbra_container *container,
                                        const AVDictionary *options, AVFormatContext *muxer,
                                        AVStream *to, umbra_sound_converter **out);
void umbra_sound_converter_close(umbra_sound_converter *converter);

/* The packet's timestamps are on the output's clock, but in the time base of `from`. Sound before
 * time 0 and after `end` seconds is dropped. A NULL packet ends the stream. */
umbra_status umbra_convert_sound(umbra_sound_converter *converter, const AVPacket *packet,
                                 double end);

#endif
