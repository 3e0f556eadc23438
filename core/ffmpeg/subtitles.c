#include "ffmpeg/subtitles.h"

#include <string.h>

bool umbra_has_text_subtitles(const AVStream *stream)
{
    const AVCodecDescriptor *codec = umbra_av.avcodec_descriptor_get(stream->codecpar->codec_id);
    return codec && codec->props & AV_CODEC_PROP_TEXT_SUB &&
           umbra_av.avcodec_find_decoder(codec->id);
}

umbra_status umbra_subtitle_converter_open(const AVStream *from, const char *encoder, AVStream *to,
                                           umbra_subtitle_converter *out)
{
    const AVCodec *codec;
    UMBRA_TRY(umbra_av_find_encoder(encoder, AVMEDIA_TYPE_SUBTITLE, &codec));
    UMBRA_TRY(umbra_av_new_decoder(from, NULL, &out->decoder));
    UMBRA_TRY(
        umbra_av_check(umbra_av.avcodec_open2(out->decoder, NULL, NULL), "read the subtitles"));
    /* Decoders give ASS, whose header holds the styles. */
    int header_bytes = out->decoder->subtitle_header_size;
    if (!(out->encoder = umbra_av_new_codec(codec)) ||
        !(out->encoder->subtitle_header = umbra_av.av_mallocz((size_t)header_bytes + 1)))
        return UMBRA_NO_MEMORY();
    if (header_bytes)
        memcpy(out->encoder->subtitle_header, out->decoder->subtitle_header, (size_t)header_bytes);
    out->encoder->subtitle_header_size = header_bytes;
    to->time_base = out->encoder->time_base = (AVRational){1, 1000};
    UMBRA_TRY(
        umbra_av_check(umbra_av.avcodec_open2(out->encoder, NULL, NULL), "write the subtitles"));
    return umbra_av.avcodec_parameters_from_context(to->codecpar, out->encoder) < 0
               ? UMBRA_NO_MEMORY()
               : UMBRA_OK;
}

void umbra_subtitle_converter_close(umbra_subtitle_converter *converter)
{
    umbra_av.avcodec_free_context(&converter->decoder);
    umbra_av.avcodec_free_context(&converter->encoder);
}

static umbra_status encode(AVCodecContext *encoder, AVSubtitle *subtitle, AVPacket *packet)
{
    enum { MOST_BYTES = 1 << 16 };
    if (umbra_av.av_new_packet(packet, MOST_BYTES) < 0)
        return UMBRA_NO_MEMORY();
    subtitle->start_display_time = 0;
    int length = umbra_av.avcodec_encode_subtitle(encoder, packet->data, MOST_BYTES, subtitle);
    UMBRA_TRY(umbra_av_check(length, "write the subtitles"));
    packet->size = length;
    packet->flags |= AV_PKT_FLAG_KEY;
    return UMBRA_OK;
}

umbra_status umbra_convert_subtitle(umbra_subtitle_converter *converter, AVPacket *packet)
{
    AVSubtitle subtitle;
    int is_decoded = 0;
    int64_t time = packet->pts, duration = packet->duration;
    UMBRA_TRY(umbra_av_check(
        umbra_av.avcodec_decode_subtitle2(converter->decoder, &subtitle, &is_decoded, packet),
        "read the subtitles"));
    umbra_av.av_packet_unref(packet);
    if (!is_decoded)
        return UMBRA_OK;
    umbra_status status =
        subtitle.num_rects ? encode(converter->encoder, &subtitle, packet) : UMBRA_OK;
    umbra_av.avsubtitle_free(&subtitle);
    packet->pts = packet->dts = time;
    packet->duration = duration;
    return status;
}
