/* The `encoder` option: FFmpeg's own options, written as for the ffmpeg program. */
#ifndef UMBRA_FFMPEG_OPTIONS_H
#define UMBRA_FFMPEG_OPTIONS_H

#include "ffmpeg/library.h"

/* Each option is stored under its canonical name, with no dash and no stream specifier: "-vcodec"
 * and "-c:v" are both "c". */
typedef struct umbra_ffmpeg_options {
    AVDictionary *video; /* also holds the muxer's options */
    AVDictionary *sound, *subtitles;
    AVDictionary *tags;
    bool drops_sound, drops_subtitles;
} umbra_ffmpeg_options;

/* `text` may be NULL. Free `out` even after a failure. */
umbra_status umbra_parse_ffmpeg_options(const char *text, umbra_ffmpeg_options *out);
void umbra_free_ffmpeg_options(umbra_ffmpeg_options *options);

/* Returns whether the options set the video's quality or bit rate. */
bool umbra_sets_rate_control(const umbra_ffmpeg_options *options);

/* Applies each option to the encoder, the muxer or both, and refuses one that neither accepts. It
 * skips those in `handled`, a comma-separated list of the options that the caller deals with.
 * `muxer` may be NULL. */
umbra_status umbra_apply_ffmpeg_options(const AVDictionary *options, const char *handled,
                                        AVCodecContext *encoder, AVFormatContext *muxer);

#endif
