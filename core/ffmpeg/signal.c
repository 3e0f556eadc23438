#include "ffmpeg/signal.h"

#include "ffmpeg/pixel_formats.h"

#include <string.h>

static bool is_rgb(const umbra_frame_layout *layout)
{
    return layout->matrix == UMBRA_MATRIX_RGB;
}

/* Returns whether the kernels can produce the format. It must have no palette, the same depth in
 * every component, and chroma that is subsampled by at most 2. */
static bool can_write(enum AVPixelFormat format, umbra_frame_layout *out)
{
    if (!umbra_layout_of_format(format, out) || out->chroma_step[0] > 2 || out->chroma_step[1] > 2)
        return false;
    const AVPixFmtDescriptor *facts = umbra_av.av_pix_fmt_desc_get(format);
    for (int i = 0; i < facts->nb_components; i++)
        if (facts->comp[i].depth != out->bits)
            return false;
    return !(facts->flags & AV_PIX_FMT_FLAG_PAL);
}

/* Scores how badly an offered format fits. Losing information costs far more than wasting bits. */
static int mismatch(const umbra_frame_layout *wanted, const umbra_frame_layout *offered,
                    enum AVPixelFormat format)
{
    int bits = offered->bits - wanted->bits, cost = bits < 0 ? -100 * bits : 4 * bits;
    for (int axis = 0; axis < 2; axis++) {
        int coarser = offered->chroma_step[axis] - wanted->chroma_step[axis];
        cost += coarser > 0 ? 300 : coarser < 0 ? 10 : 0;
    }
    cost += wanted->has_alpha == offered->has_alpha ? 0 : wanted->has_alpha ? 10000 : 80;
    cost += is_rgb(wanted) == is_rgb(offered) ? 0 : 2000;
    cost += offered->is_gray ? 100000 : 0;
    /* The full-range formats that are not RGB are the deprecated "yuvj" ones. */
    return cost + !umbra_is_planar(format) + (offered->is_full_range && !is_rgb(offered) ? 2 : 0);
}

static umbra_frame_layout wanted_layout(const umbra_video_plan *plan,
                                        const umbra_first_frame *first)
{
    const umbra_video_facts *source = plan->settings.source;
    umbra_frame_layout wanted = {.bits = 8, .chroma_step = {2, 2}};
    if (source && !source->first.layout.is_gray)
        for (int axis = 0; axis < 2; axis++)
            wanted.chroma_step[axis] = UMBRA_MIN(source->first.layout.chroma_step[axis], 2);
    if (plan->is_rgb)
        wanted.chroma_step[0] = wanted.chroma_step[1] = 1;
    /* An SDR copy of an HDR clip should play anywhere, so it gets 8 bits. */
    bool is_from_hdr = source && (source->first.transfer == AVCOL_TRC_SMPTE2084 ||
                                  source->first.transfer == AVCOL_TRC_ARIB_STD_B67);
    if (source && (!is_from_hdr || first->is_hdr || plan->is_lossless))
        wanted.bits = source->first.layout.bits;
    wanted.bits = (uint8_t)(plan->settings.depth ? plan->settings.depth
                                                 : UMBRA_MAX(wanted.bits, first->is_hdr ? 10 : 8));
    wanted.matrix = plan->is_rgb ? UMBRA_MATRIX_RGB : UMBRA_MATRIX_709;
    wanted.has_alpha = first->has_alpha;
    return wanted;
}

static umbra_status choose_format(const umbra_video_plan *plan, const umbra_first_frame *first,
                                  enum AVPixelFormat *out)
{
    /* The candidates for an encoder that accepts any format, such as that of y4m. */
    static const enum AVPixelFormat plain[] = {
        AV_PIX_FMT_YUV420P,   AV_PIX_FMT_YUV422P,   AV_PIX_FMT_YUV444P,   AV_PIX_FMT_YUV420P10,
        AV_PIX_FMT_YUV422P10, AV_PIX_FMT_YUV444P10, AV_PIX_FMT_YUV420P12, AV_PIX_FMT_YUV422P12,
        AV_PIX_FMT_YUV444P12, AV_PIX_FMT_YUV420P16, AV_PIX_FMT_YUV422P16, AV_PIX_FMT_YUV444P16,
        AV_PIX_FMT_NONE};
    const enum AVPixelFormat *own = umbra_av_limits(plan->codec).pixel_formats;
    const char *name = umbra_av_entry(plan->options.video, "pix_fmt");
    umbra_frame_layout wanted = wanted_layout(plan, first), offered;
    if (name) {
        *out = umbra_av.av_get_pix_fmt(name);
        if (!can_write(*out, &offered))
            return UMBRA_BAD_ARGUMENT("encoder: umbra cannot write the pixel format '%s'", name);
        if (plan->settings.alpha == UMBRA_WANTED && !offered.has_alpha)
            return UMBRA_BAD_ARGUMENT("encoder: the pixel format '%s' cannot hold alpha", name);
        if (!own)
            return UMBRA_OK;
        /* As in the ffmpeg program, a format that the encoder lacks is replaced by the nearest
         * one. */
        wanted = offered;
    }
    int least = INT_MAX;
    for (const enum AVPixelFormat *format = own ? own : plain; *format != AV_PIX_FMT_NONE;
         format++) {
        if (!can_write(*format, &offered))
            continue;
        bool is_named = name && *format == umbra_av.av_get_pix_fmt(name);
        int cost = is_named ? -1 : mismatch(&wanted, &offered, *format);
        *out = cost < least ? *format : *out;
        least = UMBRA_MIN(cost, least);
    }
    return least < INT_MAX ? UMBRA_OK
                           : UMBRA_UNSUPPORTED("%s takes no pixel format that umbra can write",
                                               plan->codec->name);
}

/* The output of an untagged source stays untagged, unless players would then assume a different
 * matrix. */
static umbra_status choose_matrix(const umbra_video_plan *plan, const umbra_first_frame *first,
                                  AVCodecContext *encoder, umbra_frame_layout *out)
{
    const umbra_video_facts *source = plan->settings.source;
    const char *range = umbra_av_entry(plan->options.video, "color_range");
    bool follows = source && first->has_source_colors && !is_rgb(&source->first.layout);
    if (range && !umbra_av.av_match_name(range, "tv,mpeg,limited,1,pc,jpeg,full,2"))
        return UMBRA_BAD_ARGUMENT("encoder: -color_range must be tv or pc, got '%s'", range);
    out->is_full_range |= range ? umbra_av.av_match_name(range, "pc,jpeg,full,2")
                                : follows && source->first.layout.is_full_range &&
                                      plan->traits->siting == AVCHROMA_LOC_UNSPECIFIED;
    if (!is_rgb(out))
        out->matrix = follows                                ? source->first.layout.matrix
                      : first->primaries == AVCOL_PRI_BT2020 ? UMBRA_MATRIX_2020
                                                             : UMBRA_MATRIX_709;
    bool is_tagged = !follows || source->has_matrix_tag ||
                     out->matrix != umbra_usual_matrix(out->width, out->height);
    /* These codecs have no place for a tag, so the matrix must be the one that players assume. */
    if (umbra_av.av_match_name(plan->codec->name, "wrapped_avframe,mpeg1video,wmv2,libtheora"))
        out->matrix = umbra_usual_matrix(out->width, out->height);
    if (plan->codec->id == AV_CODEC_ID_MJPEG || plan->codec->id == AV_CODEC_ID_VP8)
        out->matrix = UMBRA_MATRIX_601_PAL;
    out->is_full_range |= plan->codec->id == AV_CODEC_ID_MJPEG;
    encoder->colorspace = is_tagged ? (enum AVColorSpace)out->matrix : AVCOL_SPC_UNSPECIFIED;
    encoder->color_range = out->is_full_range                   ? AVCOL_RANGE_JPEG
                           : is_tagged || source->has_range_tag ? AVCOL_RANGE_MPEG
                                                                : AVCOL_RANGE_UNSPECIFIED;
    encoder->color_primaries = (enum AVColorPrimaries)first->primaries;
    encoder->color_trc = (enum AVColorTransferCharacteristic)first->transfer;
    return UMBRA_OK;
}

/* Matroska is the only container that can tag the chroma siting for every codec. */
static enum AVChromaLocation choose_siting(const umbra_video_plan *plan)
{
    const umbra_video_facts *source = plan->settings.source;
    bool can_tag = plan->traits->parameters || plan->codec->id == AV_CODEC_ID_WRAPPED_AVFRAME ||
                   umbra_av.av_match_name(plan->settings.container->muxer, "matroska,webm");
    if (plan->traits->siting)
        return plan->traits->siting;
    /* An untagged y4m has centred chroma. */
    if (source && can_tag && source->chroma_location != AVCHROMA_LOC_UNSPECIFIED &&
        source->chroma_location <= AVCHROMA_LOC_TOPLEFT)
        return (enum AVChromaLocation)source->chroma_location;
    return plan->is_like_source && plan->codec->id != AV_CODEC_ID_WRAPPED_AVFRAME
               ? AVCHROMA_LOC_UNSPECIFIED
               : AVCHROMA_LOC_LEFT;
}

umbra_status umbra_choose_pixels(const umbra_video_plan *plan, const umbra_first_frame *first,
                                 AVCodecContext *encoder, umbra_frame_layout *out)
{
    enum { MOST_ASPECT_TERM = 65535 };
    UMBRA_TRY(choose_format(plan, first, &encoder->pix_fmt));
    umbra_layout_of_format(encoder->pix_fmt, out);
    bool is_padded = !plan->traits->takes_odd_sizes;
    out->width = (uint32_t)umbra_round_up(first->width, is_padded ? out->chroma_step[0] : 1);
    out->height = (uint32_t)umbra_round_up(first->height, is_padded ? out->chroma_step[1] : 1);
    encoder->width = (int)out->width;
    encoder->height = (int)out->height;
    encoder->sample_aspect_ratio = umbra_av.av_d2q(first->pixel_aspect, MOST_ASPECT_TERM);
    if (out->chroma_step[0] > 1 || out->chroma_step[1] > 1)
        encoder->chroma_sample_location = choose_siting(plan);
    umbra_set_siting(encoder->chroma_sample_location, out);
    return choose_matrix(plan, first, encoder, out);
}

/* NTSC's rates, such as 30000 / 1001, are recognised from a few decimals. */
static AVRational rate_from(double fps)
{
    enum { MOST_TERM = 65535 };
    double ntsc = round(fps * 1.001);
    return fabs(fps * 1.001 / ntsc - 1) < 1e-4 && ntsc <= 240 ? (AVRational){(int)ntsc * 1000, 1001}
                                                              : umbra_av.av_d2q(fps, MOST_TERM);
}

static umbra_status wanted_rate(const umbra_video_plan *plan, const umbra_first_frame *first,
                                AVRational *out)
{
    const double usual_fps = 25, longest_usual_frame = 0.2, shortest_frame = 0.001;
    const umbra_video_settings *settings = &plan->settings;
    const char *text = umbra_av_entry(plan->options.video, "r");
    if (text)
        return umbra_av.av_parse_video_rate(out, text) >= 0 && av_q2d(*out) <= 1 / shortest_frame
                   ? UMBRA_OK
                   : UMBRA_BAD_ARGUMENT("encoder: -r must be a frame rate, got '%s'", text);
    if (settings->source && !settings->fps)
        *out = (AVRational){settings->source->rate[0], settings->source->rate[1]};
    else
        *out = rate_from(settings->fps ? settings->fps
                         : first->seconds > longest_usual_frame
                             ? usual_fps
                             : 1 / fmax(first->seconds, shortest_frame));
    return UMBRA_OK;
}

/* Returns the lowest of `rates` that is a whole multiple of `wanted`, or else the nearest one. */
static AVRational closest_rate(AVRational wanted, const AVRational *rates)
{
    const AVRational *best = NULL;
    for (const AVRational *rate = rates; rate->num; rate++) {
        double times = av_q2d(*rate) / av_q2d(wanted);
        if (times > 0.5 && fabs(times - round(times)) < 1e-6 &&
            (!best || av_cmp_q(*rate, *best) < 0))
            best = rate;
    }
    return best ? *best : rates[umbra_av.av_find_nearest_q_idx(wanted, rates)];
}

/* Returns a time base in which both a frame at that rate and a millisecond are whole numbers of
 * ticks. */
static AVRational fine_time_base(AVRational rate)
{
    int ticks = rate.num;
    while (ticks % 1000 && ticks <= 1000000 - rate.num)
        ticks += rate.num;
    return (AVRational){1, ticks};
}

umbra_status umbra_choose_timing(const umbra_video_plan *plan, const umbra_first_frame *first,
                                 AVCodecContext *encoder, umbra_timing *out)
{
    static const AVRational broadcast_rates[] = {{24000, 1001}, {24, 1}, {25, 1},
                                                 {30000, 1001}, {30, 1}, {50, 1},
                                                 {60000, 1001}, {60, 1}, {0, 0}};
    const umbra_video_settings *settings = &plan->settings;
    const AVRational *rates = strcmp(settings->container->muxer, "mxf") == 0
                                  ? broadcast_rates
                                  : umbra_av_limits(plan->codec).frame_rates;
    AVRational rate;
    UMBRA_TRY(wanted_rate(plan, first, &rate));
    encoder->framerate = rates ? closest_rate(rate, rates) : rate;
    *out = plan->traits->needs_constant_rate || umbra_av_entry(plan->options.video, "r")
               ? UMBRA_CONSTANT_RATE
               : settings->container->timing;
    bool has_fine_source = settings->source && !settings->fps && settings->source->tick <= 0.001 &&
                           settings->source->first.fields == UMBRA_PROGRESSIVE;
    encoder->time_base = *out == UMBRA_CONSTANT_RATE ? av_inv_q(encoder->framerate)
                         : has_fine_source           ? plan->source_stream->time_base
                                                     : fine_time_base(rate);
    return UMBRA_OK;
}
