#include "ffmpeg/codecs.h"

#include "ffmpeg/pixel_formats.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_QUALITY = 90 };

#define QUANTIZER "q", 1, 0.15, 31, .defaults = "-qmin 1 -lmin 118"

static const umbra_encoder_traits encoders[] = {
    {"libx264", "crf", 14, 0.4, 51, .lossless = "-qp 0", "x264-params", .is_kept = true},
    {"libx264rgb", "crf", 14, 0.4, 51, .lossless = "-qp 0", "x264-params"},
    {"libx265", "crf", 16, 0.4, 51, "-x265-params log-level=none",
     "-x265-params log-level=none:lossless=1", "x265-params", .is_kept = true},
    {"libvpx-vp9", "crf", 18, 0.45, 63, "-b 0 -row-mt 1", "-lossless 1", .is_kept = true,
     .takes_odd_sizes = true},
    /* VP8 has no constant-quality mode, but with a very high bit rate it stays at its finest
     * quantizer. Alpha cannot be combined with alt-ref frames. */
    {"libvpx", "qmin", 4, 0.55, 63, "-b 200M -auto-alt-ref 0", .is_kept = true,
     .takes_odd_sizes = true},
    {"libaom-av1", "crf", 18, 0.45, 63, "-b 0 -row-mt 1 -cpu-used 6", .takes_odd_sizes = true},
    {"libsvtav1", "crf", 18, 0.45, .worst = 63},
    {"prores_ks", "q", 1, 0.3, 31, .is_kept = true, .has_own_quality = true},
    {"ffv1", .lossless = "", .is_kept = true, .takes_odd_sizes = true},
    {"png", .lossless = "", .takes_odd_sizes = true},
    {"qtrle", .lossless = "", .takes_odd_sizes = true},
    {"wrapped_avframe", .lossless = "", .takes_odd_sizes = true},
    {"mpeg1video", QUANTIZER, .needs_constant_rate = true, .siting = AVCHROMA_LOC_CENTER},
    {"mpeg2video", QUANTIZER, .needs_constant_rate = true, .siting = AVCHROMA_LOC_LEFT},
    {"mpeg4", QUANTIZER, .needs_constant_rate = true, .siting = AVCHROMA_LOC_LEFT},
    {"wmv2", QUANTIZER, .siting = AVCHROMA_LOC_CENTER},
    {"mjpeg", QUANTIZER, .siting = AVCHROMA_LOC_CENTER},
    {"libtheora", "q", 10, -0.1, 0, .needs_constant_rate = true, .siting = AVCHROMA_LOC_CENTER},
};

static const umbra_encoder_traits *traits_of(const AVCodec *codec)
{
    static const umbra_encoder_traits unknown = {0};
    for (size_t i = 0; i < UMBRA_COUNT(encoders); i++)
        if (strcmp(encoders[i].name, codec->name) == 0)
            return &encoders[i];
    return &unknown;
}

static bool holds_alpha(const AVCodec *codec)
{
    umbra_frame_layout layout;
    for (const enum AVPixelFormat *format = umbra_av_limits(codec).pixel_formats;
         format && *format != AV_PIX_FMT_NONE; format++)
        if (umbra_layout_of_format(*format, &layout) && layout.has_alpha)
            return true;
    return false;
}

/* Returns the encoder for the source's codec, if umbra keeps that codec. Otherwise returns NULL. */
static const AVCodec *kept_encoder(const umbra_video_plan *plan, const AVOutputFormat *muxer)
{
    for (size_t i = 0; plan->is_like_source && i < UMBRA_COUNT(encoders); i++) {
        const AVCodec *codec = umbra_av.avcodec_find_encoder_by_name(encoders[i].name);
        if (codec && encoders[i].is_kept && codec->id == plan->source_stream->codecpar->codec_id &&
            umbra_av.avformat_query_codec(muxer, codec->id, FF_COMPLIANCE_NORMAL) != 0)
            return codec;
    }
    return NULL;
}

static bool has_rgb_source(const umbra_video_plan *plan)
{
    const umbra_video_facts *source = plan->settings.source;
    return source && source->first.layout.matrix == UMBRA_MATRIX_RGB;
}

/* H.264 and similar codecs do not record whether a stream is lossless, but an RGB stream nearly
 * always is. */
static bool stays_lossless(const umbra_video_plan *plan, const AVCodec *kept)
{
    if (!has_rgb_source(plan) || plan->settings.quality || umbra_sets_rate_control(&plan->options))
        return false;
    const AVCodecDescriptor *codec =
        umbra_av.avcodec_descriptor_get(plan->source_stream->codecpar->codec_id);
    return kept ? traits_of(kept)->lossless != NULL
                : plan->settings.container->lossless_encoder && codec &&
                      codec->props & AV_CODEC_PROP_LOSSLESS;
}

/* Returns NULL if the container has no codec for what was asked. */
static const char *default_encoder(const umbra_video_plan *plan, const AVCodec *kept)
{
    const umbra_container *container = plan->settings.container;
    bool needs_alpha = plan->settings.alpha == UMBRA_WANTED;
    if (kept && (!needs_alpha || holds_alpha(kept)) &&
        (!plan->is_lossless || traits_of(kept)->lossless))
        return kept->name;
    /* QuickTime's lossless codec is PNG, which is RGB, so it would change a YCbCr source's
     * samples. */
    if (plan->is_lossless && container->lossless_encoder &&
        (plan->is_rgb || needs_alpha || !container->is_quicktime))
        return container->lossless_encoder;
    return needs_alpha ? container->alpha_encoder : container->encoder;
}

static umbra_status check_settings(const umbra_video_plan *plan)
{
    const umbra_video_settings *settings = &plan->settings;
    const char *name = plan->codec->name, *lossless = plan->traits->lossless;
    if (settings->alpha == UMBRA_WANTED && !holds_alpha(plan->codec))
        return UMBRA_BAD_ARGUMENT("%s cannot hold alpha", name);
    if (plan->is_lossless && !lossless)
        return UMBRA_BAD_ARGUMENT("%s cannot be lossless: use mkv, mov, mp4 or webm", name);
    if (!settings->quality)
        return UMBRA_OK;
    if (plan->is_lossless || (lossless && !*lossless))
        return UMBRA_BAD_ARGUMENT("this video is lossless (%s), so it takes no quality", name);
    if (!plan->traits->scale)
        return UMBRA_BAD_ARGUMENT("%s takes no quality: give its own options in `encoder`", name);
    return umbra_sets_rate_control(&plan->options)
               ? UMBRA_BAD_ARGUMENT(
                     "`encoder` sets the quality or the bit rate, so give no quality")
               : UMBRA_OK;
}

umbra_status umbra_choose_encoder(umbra_video_plan *plan, const AVOutputFormat *muxer)
{
    const umbra_video_settings *settings = &plan->settings;
    const char *name = umbra_av_entry(plan->options.video, "c");
    const AVCodec *kept = kept_encoder(plan, muxer);
    plan->is_lossless =
        settings->lossless == UMBRA_WANTED ||
        (settings->lossless == UMBRA_UNSPECIFIED && !name && stays_lossless(plan, kept));
    plan->is_rgb = plan->is_lossless && (has_rgb_source(plan) || !settings->source);
    name = name ? name : default_encoder(plan, kept);
    if (!name)
        return UMBRA_BAD_ARGUMENT("%s cannot hold alpha: use webm, mov or mkv",
                                  settings->container->extension);
    name = plan->is_rgb && strcmp(name, "libx264") == 0 ? "libx264rgb" : name;
    UMBRA_TRY(umbra_av_find_encoder(name, AVMEDIA_TYPE_VIDEO, &plan->codec));
    plan->traits = traits_of(plan->codec);
    const AVCodecDescriptor *codec = umbra_av.avcodec_descriptor_get(plan->codec->id);
    bool is_always_lossless =
        codec &&
        (codec->props & (AV_CODEC_PROP_LOSSLESS | AV_CODEC_PROP_LOSSY)) == AV_CODEC_PROP_LOSSLESS;
    plan->is_rgb |= is_always_lossless && has_rgb_source(plan);
    return check_settings(plan);
}

/* Of ProRes's profiles, only 4444 (number 4) and 4444 XQ (number 5) hold alpha. */
bool umbra_can_encode_alpha(const umbra_video_plan *plan)
{
    const char *profile = umbra_av_entry(plan->options.video, "profile");
    if (plan->codec->id == AV_CODEC_ID_PRORES && profile && *profile != '4' && *profile != '5')
        return false;
    /* Newer versions of x265 list formats with alpha, but only special builds can write it. */
    return plan->codec->id != AV_CODEC_ID_HEVC && holds_alpha(plan->codec);
}

static umbra_status add_options(const char *text, AVDictionary **to)
{
    umbra_ffmpeg_options parsed;
    umbra_status status = umbra_parse_ffmpeg_options(text, &parsed);
    UMBRA_EACH_ENTRY (option, parsed.video)
        status = status == UMBRA_OK ? umbra_av_set_entry(to, option->key, option->value) : status;
    umbra_free_ffmpeg_options(&parsed);
    return status;
}

static umbra_status add_quality(const umbra_video_plan *plan, AVDictionary **to)
{
    const umbra_encoder_traits *traits = plan->traits;
    uint32_t quality = plan->settings.quality;
    if (plan->is_lossless)
        return add_options(traits->lossless, to);
    if (!traits->scale || umbra_sets_rate_control(&plan->options) ||
        (traits->has_own_quality && !quality))
        return UMBRA_OK;
    double value = traits->best + traits->step * (100 - (quality ? quality : USUAL_QUALITY));
    value = traits->step > 0 ? fmin(value, traits->worst) : value;
    /* A constant rate factor is a whole number in most encoders. */
    long hundredths =
        strcmp(traits->scale, "q") == 0 ? lround(value * 100) : (long)(value + 1e-6) * 100;
    char text[48];
    snprintf(text, sizeof text, hundredths % 100 ? "%ld.%02ld" : "%ld", hundredths / 100,
             hundredths % 100);
    return umbra_av_set_entry(to, traits->scale, text);
}

/* Appends to an option that is a list such as "a=1:b=2". A later parameter overrides an earlier
 * one. */
static umbra_status add_parameters(const char *option, const char *more, AVDictionary **to)
{
    umbra_text all = {0};
    const char *earlier = umbra_av_entry(*to, option);
    umbra_text_print(&all, "%s%s%s", earlier ? earlier : "", earlier ? ":" : "", more);
    umbra_status status =
        all.failed ? UMBRA_NO_MEMORY() : umbra_av_set_entry(to, option, all.bytes);
    umbra_text_free(&all);
    return status;
}

/* x264 and x265 write the mastering display into the stream. They take chromaticities in steps of
 * 0.00002, and luminances in steps of 0.0001 nits. */
static umbra_status add_mastering(const umbra_video_plan *plan, const umbra_mastering *mastering,
                                  AVDictionary **to)
{
    const char *option = plan->traits->parameters;
    bool is_hevc = plan->codec->id == AV_CODEC_ID_HEVC;
    char text[256];
    long xy[4][2];
    for (int i = 0; i < 8; i++)
        xy[i / 2][i % 2] = lround(mastering->chromaticities[i / 2][i % 2] * 50000);
    snprintf(text, sizeof text, "%s=G(%ld,%ld)B(%ld,%ld)R(%ld,%ld)WP(%ld,%ld)L(%lld,%lld)",
             is_hevc ? "master-display" : "mastering-display", xy[1][0], xy[1][1], xy[2][0],
             xy[2][1], xy[0][0], xy[0][1], xy[3][0], xy[3][1], llround(mastering->max_nits * 10000),
             llround(mastering->min_nits * 10000));
    if (option && mastering->max_nits > 0)
        UMBRA_TRY(add_parameters(option, text, to));
    snprintf(text, sizeof text, "%s=%u,%u", is_hevc ? "max-cll" : "cll", mastering->max_cll,
             mastering->max_fall);
    return option && mastering->max_cll ? add_parameters(option, text, to) : UMBRA_OK;
}

/* ProRes's profiles up to number 3 are for 4:2:2, and the others for 4:4:4. */
static umbra_status keep_prores_profile(const umbra_video_plan *plan, const AVCodecContext *encoder,
                                        AVDictionary **to)
{
    const AVCodecParameters *source = plan->source_stream ? plan->source_stream->codecpar : NULL;
    if (!source || source->codec_id != AV_CODEC_ID_PRORES ||
        encoder->codec_id != source->codec_id || source->profile < 0 || source->profile > 5 ||
        (source->profile <= 3) != (encoder->pix_fmt == AV_PIX_FMT_YUV422P10))
        return UMBRA_OK;
    return umbra_av_set_entry(to, "profile", (char[]){(char)('0' + source->profile), '\0'});
}

static umbra_status gather_options(const umbra_video_plan *plan, const umbra_mastering *mastering,
                                   const AVCodecContext *encoder, AVDictionary **to)
{
    const char *parameters = plan->traits->parameters;
    UMBRA_TRY(add_options(plan->traits->defaults, to));
    UMBRA_TRY(add_quality(plan, to));
    UMBRA_TRY(add_mastering(plan, mastering, to));
    UMBRA_TRY(keep_prores_profile(plan, encoder, to));
    UMBRA_EACH_ENTRY (option, plan->options.video)
        UMBRA_TRY(parameters && strcmp(option->key, parameters) == 0
                      ? add_parameters(parameters, option->value, to)
                      : umbra_av_set_entry(to, option->key, option->value));
    return UMBRA_OK;
}

umbra_status umbra_configure_encoder(const umbra_video_plan *plan, const umbra_mastering *mastering,
                                     AVCodecContext *encoder, AVFormatContext *muxer)
{
    AVDictionary *all = NULL;
    umbra_status status = gather_options(plan, mastering, encoder, &all);
    if (status == UMBRA_OK)
        status = umbra_apply_ffmpeg_options(all, "c,pix_fmt,color_range,r,tag", encoder, muxer);
    umbra_av.av_dict_free(&all);
    return status;
}
