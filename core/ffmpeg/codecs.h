/* Choosing a video's encoder, and setting its quality. */
#ifndef UMBRA_FFMPEG_CODECS_H
#define UMBRA_FFMPEG_CODECS_H

#include "ffmpeg/demux.h"
#include "ffmpeg/options.h"
#include "ffmpeg/request.h"

/* What umbra knows of an encoder. Any other can be named too, but takes no quality. */
typedef struct umbra_encoder_traits {
    const char *name;
    /* Its option for quality, which has the value `best` at 100, and changes by `step` with each
     * point below that, up to `worst`. */
    const char *scale;
    double best, step, worst;
    const char *defaults;   /* options as the user would write them, or NULL */
    const char *lossless;   /* those that make it lossless: "" if it always is, and NULL if never */
    const char *parameters; /* the option that takes its library's own parameters, or NULL */
    bool is_kept;           /* a source in its codec is written in that again */
    bool has_own_quality;   /* its profile decides, unless a quality is given */
    bool takes_odd_sizes, needs_constant_rate;
    enum AVChromaLocation siting; /* unless it can be tagged */
} umbra_encoder_traits;

/* All that is decided before there is a frame. */
typedef struct umbra_video_plan {
    umbra_video_settings settings;
    umbra_ffmpeg_options options;
    const AVStream *source_stream; /* or NULL */
    bool is_like_source;           /* the output has the source's container */
    const AVCodec *codec;
    const umbra_encoder_traits *traits;
    bool is_lossless, is_rgb;
} umbra_video_plan;

/* Sets the last four fields from the others. */
umbra_status umbra_choose_encoder(umbra_video_plan *plan, const AVOutputFormat *muxer);

/* Whether the encoder can hold alpha, with the options that it was given. */
bool umbra_can_encode_alpha(const umbra_video_plan *plan);

/* Gives an encoder the quality, the HDR10 data and the user's own options. */
umbra_status umbra_configure_encoder(const umbra_video_plan *plan, const umbra_mastering *mastering,
                                     AVCodecContext *encoder, AVFormatContext *muxer);

#endif
