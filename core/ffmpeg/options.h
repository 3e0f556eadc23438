/* The `encoder` option: FFmpeg's own options, written as for the ffmpeg program. */
#ifndef UMBRA_FFMPEG_OPTIONS_H
#define UMBRA_FFMPEG_OPTIONS_H

#include "ffmpeg/library.h"

/* Each is by its usual name, with no dash and no stream specifier: "-vcodec" and "-c:v" are "c". */
typedef struct umbra_ffmpeg_options {
    AVDictionary *video; /* and those of the muxer */
    AVDictionary *sound, *subtitles;
    AVDictionary *tags;
    bool drops_sound, drops_subtitles;
} umbra_ffmpeg_options;

/* `text` may be NULL. Free `out` even after a failure. */
umbra_status umbra_parse_ffmpeg_options(const char *text, umbra_ffmpeg_options *out);
void umbra_free_ffmpeg_options(umbra_ffmpeg_options *options);

/* Whether they set the video's quality or bit rate. */
bool umbra_sets_rate_control(const umbra_ffmpeg_options *options);

/* Gives each option to the encoder, to the muxer or to both. It refuses one that neither takes, but
 * for those that the caller has seen to, which are named between commas. `muxer` may be NULL. */
umbra_status umbra_apply_ffmpeg_options(const AVDictionary *options, const char *handled,
                                        AVCodecContext *encoder, AVFormatContext *muxer);

#endif
