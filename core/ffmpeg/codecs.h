/* Choosing a video's encoder, and setting its quality. */
#ifndef UMBRA_FFMPEG_CODECS_H
#define UMBRA_FFMPEG_CODECS_H

#include "ffmpeg/demux.h"
#include "ffmpeg/options.h"
#include "ffmpeg/request.h"

/* What umbra knows about an encoder. A user may name an encoder that is not listed, but cannot give
 * it a `quality`. */
typedef struct umbra_encoder_traits {
    const char *name;
    /* The name of its option for quality. The option's value is `best` at quality 100, and changes
     * by `step` for each point below that, as far as `worst`. */
    const char *scale;
    double best, step, worst;
    const char *defaults; /* options as the user would write them, or NULL */
    /* The options that make it lossless: "" if it always is, and NULL if it never is. */
    const char *lossless;
    const char *parameters; /* the option that passes parameters to its library, or NULL */
    bool is_kept;           /* a source in this codec is encoded in the same codec again */
    bool has_own_quality;   /* its profile sets the quality, unless the user gives one */
    bool takes_odd_sizes, needs_constant_rate;
    enum AVChromaLocation siting; /* the fixed chroma siting, for a codec that cannot tag it */
} umbra_encoder_traits;

/* Everything that is decided before the first frame arrives. */
typedef struct umbra_video_plan {
    umbra_video_settings settings;
    umbra_ffmpeg_options options;
    const AVStream *source_stream; /* or NULL */
    bool is_like_source;           /* the output has the same container as the source */
    const AVCodec *codec;
    const umbra_encoder_traits *traits;
    bool is_lossless, is_rgb;
} umbra_video_plan;

/* Sets `codec`, `traits`, `is_lossless` and `is_rgb` from the plan's other fields. */
umbra_status umbra_choose_encoder(umbra_video_plan *plan, const AVOutputFormat *muxer);

/* Returns whether the encoder can store alpha, with the options that it was given. */
bool umbra_can_encode_alpha(const umbra_video_plan *plan);

/* Gives an encoder the quality, the HDR10 data and the user's own options. */
umbra_status umbra_configure_encoder(const umbra_video_plan *plan, const umbra_mastering *mastering,
                                     AVCodecContext *encoder, AVFormatContext *muxer);

#endif
