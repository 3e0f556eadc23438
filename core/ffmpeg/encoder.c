#include "ffmpeg/encoder.h"

#include "ffmpeg/pixel_formats.h"
#include "ffmpeg/signal.h"

#include <string.h>

static umbra_status tag_mastering(const umbra_mastering *mastering, AVStream *stream)
{
    enum { STEPS_OF_XY = 50000, STEPS_OF_A_NIT = 10000 };
    if (mastering->max_nits > 0) {
        AVMasteringDisplayMetadata *display =
            umbra_av_add_side_data(stream, AV_PKT_DATA_MASTERING_DISPLAY_METADATA, sizeof *display);
        if (!display)
            return UMBRA_NO_MEMORY();
        *display = (AVMasteringDisplayMetadata){
            .min_luminance = {(int)lround(mastering->min_nits * STEPS_OF_A_NIT), STEPS_OF_A_NIT},
            .max_luminance = {(int)lround(mastering->max_nits * STEPS_OF_A_NIT), STEPS_OF_A_NIT},
            .has_primaries = mastering->chromaticities[0][0] > 0,
            .has_luminance = true};
        for (int i = 0; i < 8; i++)
            (i < 6 ? display->display_primaries[i / 2] : display->white_point)[i % 2] =
                (AVRational){(int)lround(mastering->chromaticities[i / 2][i % 2] * STEPS_OF_XY),
                             STEPS_OF_XY};
    }
    if (!mastering->max_cll)
        return UMBRA_OK;
    AVContentLightMetadata *light =
        umbra_av_add_side_data(stream, AV_PKT_DATA_CONTENT_LIGHT_LEVEL, sizeof *light);
    if (!light)
        return UMBRA_NO_MEMORY();
    *light = (AVContentLightMetadata){mastering->max_cll, mastering->max_fall};
    return UMBRA_OK;
}

static umbra_status tag_rotation(int angle, AVStream *stream)
{
    int32_t *matrix = umbra_av_add_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, 9 * sizeof *matrix);
    if (!matrix)
        return UMBRA_NO_MEMORY();
    umbra_av.av_display_rotation_set(matrix, angle);
    return UMBRA_OK;
}

static umbra_status add_stream(umbra_video_encoder *self, const umbra_video_plan *plan,
                               const umbra_first_frame *first)
{
    AVStream *stream = self->stream = umbra_av.avformat_new_stream(self->muxer, NULL);
    if (!stream || umbra_av.avcodec_parameters_from_context(stream->codecpar, self->codec) < 0)
        return UMBRA_NO_MEMORY();
    stream->time_base = self->codec->time_base;
    stream->avg_frame_rate = self->codec->framerate;
    stream->sample_aspect_ratio = self->codec->sample_aspect_ratio;
    stream->disposition = AV_DISPOSITION_DEFAULT;
    /* Apple's players only play HEVC that has this tag. */
    const char *tag = umbra_av_entry(plan->options.video, "tag");
    if (!tag && self->is_quicktime && plan->codec->id == AV_CODEC_ID_HEVC)
        tag = "hvc1";
    if (tag && strlen(tag) != 4)
        return UMBRA_BAD_ARGUMENT("encoder: -tag must have four letters, got '%s'", tag);
    if (tag)
        stream->codecpar->codec_tag = umbra_little_endian((const uint8_t *)tag, 4);
    if (first->angle)
        UMBRA_TRY(tag_rotation(first->angle, stream));
    return tag_mastering(&first->mastering, stream);
}

umbra_status umbra_video_encoder_open(const umbra_video_plan *plan, const umbra_first_frame *first,
                                      double start, AVFormatContext *muxer,
                                      umbra_video_encoder *out)
{
    const umbra_container *container = plan->settings.container;
    *out = (umbra_video_encoder){.muxer = muxer,
                                 .codec = umbra_av_new_codec(plan->codec),
                                 .is_quicktime = container->is_quicktime,
                                 .packet = umbra_av.av_packet_alloc(),
                                 .held = umbra_av.av_packet_alloc(),
                                 .first_decode_tick = AV_NOPTS_VALUE};
    AVCodecContext *codec = out->codec;
    if (!codec || !out->packet || !out->held)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_choose_pixels(plan, first, codec, &out->layout));
    UMBRA_TRY(umbra_choose_timing(plan, first, codec, &out->timing));
    codec->field_order = AV_FIELD_PROGRESSIVE;
    codec->flags |= muxer->oformat->flags & AVFMT_GLOBALHEADER ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
    /* AVI stores no presentation timestamps, so reordered frames would be shown late. */
    if (strcmp(container->muxer, "avi") == 0)
        codec->max_b_frames = 0;
    UMBRA_TRY(umbra_configure_encoder(plan, &first->mastering, codec, muxer));
    UMBRA_TRY(
        umbra_about(plan->codec->name,
                    umbra_av_check(umbra_av.avcodec_open2(codec, NULL, NULL), "start encoding")));
    /* A container with a constant rate starts at 0, so the first frame fills the time before it. */
    int64_t tick = umbra_av_ticks(start, codec->time_base);
    out->start = umbra_av_seconds(tick, codec->time_base);
    out->first_tick = out->next_tick = container->timing == UMBRA_CONSTANT_RATE ? 0 : tick;
    return add_stream(out, plan, first);
}

void umbra_video_encoder_close(umbra_video_encoder *encoder)
{
    umbra_av.avcodec_free_context(&encoder->codec);
    umbra_av.av_frame_free(&encoder->last);
    umbra_av.av_packet_free(&encoder->packet);
    umbra_av.av_packet_free(&encoder->held);
    UMBRA_FREE_ARRAY(encoder->spans);
}

static umbra_status write_held_packet(umbra_video_encoder *self)
{
    if (!self->held->data)
        return UMBRA_OK;
    self->held->stream_index = self->stream->index;
    umbra_av.av_packet_rescale_ts(self->held, self->codec->time_base, self->stream->time_base);
    return umbra_av_check_io(
        self->muxer->pb, umbra_av.av_interleaved_write_frame(self->muxer, self->held), "write it");
}

/* Encoders do not pass a frame's duration on to its packet. */
static void restore_duration(umbra_video_encoder *self, AVPacket *packet)
{
    for (size_t i = 0; i < self->spans.count; i++) {
        if (self->spans.items[i].start == packet->pts) {
            packet->duration = self->spans.items[i].length;
            self->spans.items[i] = self->spans.items[--self->spans.count];
            return;
        }
    }
}

/* A NULL frame ends the stream. */
static umbra_status encode(umbra_video_encoder *self, const AVFrame *frame)
{
    UMBRA_TRY(umbra_av_check(umbra_av.avcodec_send_frame(self->codec, frame), "encode a frame"));
    for (;;) {
        int result = umbra_av.avcodec_receive_packet(self->codec, self->packet);
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF)
            return UMBRA_OK;
        UMBRA_TRY(umbra_av_check(result, "encode a frame"));
        restore_duration(self, self->packet);
        /* x265 leaves the DTS unset in a video this short. Its frames cannot be reordered, so the
         * PTS serves. */
        if (!frame && self->frame_count <= 2)
            self->packet->dts = self->packet->pts;
        if (self->first_decode_tick == AV_NOPTS_VALUE)
            self->first_decode_tick = self->packet->dts;
        UMBRA_TRY(write_held_packet(self));
        umbra_av.av_packet_move_ref(self->held, self->packet);
    }
}

static umbra_status send_last_frame(umbra_video_encoder *self, int64_t start, int64_t length)
{
    self->last->pts = start;
    self->frame_count++;
    UMBRA_TRY(UMBRA_PUSH(self->spans, (umbra_frame_span){start, length}));
    return encode(self, self->last);
}

/* For a planar format the frame points straight into the slot, with no copy. */
static umbra_status make_frame(umbra_video_encoder *self, umbra_frame_slot *slot)
{
    const AVCodecContext *codec = self->codec;
    umbra_av.av_frame_free(&self->last);
    AVFrame *frame = self->last = umbra_av.av_frame_alloc();
    if (!frame) {
        umbra_release_slot(slot);
        return UMBRA_NO_MEMORY();
    }
    frame->format = codec->pix_fmt;
    frame->width = codec->width;
    frame->height = codec->height;
    frame->sample_aspect_ratio = codec->sample_aspect_ratio;
    frame->color_range = codec->color_range;
    frame->color_primaries = codec->color_primaries;
    frame->color_trc = codec->color_trc;
    frame->colorspace = codec->colorspace;
    frame->chroma_location = codec->chroma_sample_location;
    frame->quality = codec->global_quality;
    if (umbra_is_planar(codec->pix_fmt)) {
        umbra_point_at_planes(slot->memory, &self->layout, frame);
        return umbra_hand_slot_to_frame(slot, frame) ? UMBRA_OK : UMBRA_NO_MEMORY();
    }
    bool has_room = umbra_av.av_frame_get_buffer(frame, 0) >= 0;
    if (has_room)
        umbra_copy_from_planes(slot->memory, &self->layout, frame);
    umbra_release_slot(slot);
    return has_room ? UMBRA_OK : UMBRA_NO_MEMORY();
}

/* The end time of each frame is rounded, and not its duration, so rounding errors do not add up. A
 * frame whose duration rounds to zero is dropped. */
umbra_status umbra_video_encoder_add(umbra_video_encoder *encoder, umbra_frame_slot *slot,
                                     double seconds)
{
    encoder->elapsed += seconds;
    int64_t start = encoder->next_tick;
    int64_t end =
        umbra_av_ticks(encoder->start + encoder->elapsed + 1e-7, encoder->codec->time_base);
    if (end <= start && encoder->last) {
        umbra_release_slot(slot);
        return UMBRA_OK;
    }
    end = encoder->next_tick = UMBRA_MAX(end, start + 1);
    UMBRA_TRY(make_frame(encoder, slot));
    if (encoder->timing != UMBRA_CONSTANT_RATE)
        return send_last_frame(encoder, start, end - start);
    for (int64_t tick = start; tick < end; tick++)
        UMBRA_TRY(send_last_frame(encoder, tick, 1));
    return UMBRA_OK;
}

umbra_status umbra_video_encoder_finish(umbra_video_encoder *encoder)
{
    const AVCodecContext *codec = encoder->codec;
    int64_t end = encoder->next_tick;
    int64_t usual = umbra_av_ticks(1 / av_q2d(codec->framerate), codec->time_base);
    /* If the container stores only start times, a long last frame is repeated just before its
     * end. */
    if (encoder->timing == UMBRA_START_TIMES && 2 * (end - encoder->last->pts) > 3 * usual)
        UMBRA_TRY(send_last_frame(encoder, end - usual, usual));
    UMBRA_TRY(encode(encoder, NULL));
    /* QuickTime computes a track's length from the decoding timestamps. If frames are reordered,
     * that length may fall short, so the last packet is lengthened as far as it can be without
     * running past the end. */
    AVPacket *last = encoder->held;
    if (encoder->is_quicktime && last->data && last->dts != AV_NOPTS_VALUE) {
        int64_t delay = encoder->first_tick - encoder->first_decode_tick;
        last->duration = UMBRA_MAX(end - UMBRA_MAX(last->pts, last->dts + delay), last->duration);
    }
    return write_held_packet(encoder);
}

double umbra_video_encoder_progress(const umbra_video_encoder *encoder)
{
    const AVPacket *held = encoder->held;
    return held->data && held->dts != AV_NOPTS_VALUE
               ? umbra_av_seconds(held->dts, encoder->codec->time_base)
               : -INFINITY;
}
