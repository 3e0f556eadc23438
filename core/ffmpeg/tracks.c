#include "ffmpeg/tracks.h"

#include "ffmpeg/tags.h"

#include <ctype.h>
#include <string.h>

static bool tag_has(const AVStream *stream, const char *key, const char *lower_case_part)
{
    const char *value = umbra_av_entry(stream->metadata, key);
    char lower[128];
    size_t length = 0;
    for (; value && value[length] && length + 1 < sizeof lower; length++)
        lower[length] = (char)tolower((unsigned char)value[length]);
    lower[length] = '\0';
    return strstr(lower, lower_case_part);
}

/* Some muxers cannot say whether they hold a codec. For those, the answer is yes only if the source
 * has the same container. */
static bool can_hold(const umbra_track_copier *self, const AVStream *stream)
{
    int answer = umbra_av.avformat_query_codec(self->muxer->oformat, stream->codecpar->codec_id,
                                               FF_COMPLIANCE_NORMAL);
    return self->is_like_output ? answer != 0 : answer > 0;
}

static bool is_sound_copied(const umbra_track_copier *self, const umbra_video_plan *plan,
                            const AVStream *stream)
{
    const double most_skew = 0.05;
    const umbra_container *container = plan->settings.container;
    const char *asked = umbra_av_entry(plan->options.sound, "c"), *usual = container->copied_sound;
    if (plan->options.sound)
        return asked && strcmp(asked, "copy") == 0;
    /* A container with a constant rate may only count samples, so a late start needs silence. */
    if (container->timing == UMBRA_CONSTANT_RATE && stream->start_time != AV_NOPTS_VALUE &&
        umbra_av_seconds(stream->start_time, stream->time_base) + self->shift > most_skew)
        return false;
    if (self->is_like_output || (usual && strcmp(usual, "all") == 0))
        return can_hold(self, stream);
    return usual &&
           umbra_av.av_match_name(umbra_av.avcodec_get_name(stream->codecpar->codec_id), usual);
}

static umbra_status add_stream(umbra_track_copier *self, const umbra_video_plan *plan,
                               const AVStream *from, umbra_track *track)
{
    if (!(track->to = umbra_av.avformat_new_stream(self->muxer, NULL)))
        return UMBRA_NO_MEMORY();
    return umbra_copy_stream_tags(from, plan->settings.kept_tags, track->to);
}

static umbra_status add_copy(umbra_track_copier *self, const umbra_video_plan *plan,
                             const AVStream *from, umbra_track *track)
{
    UMBRA_TRY(add_stream(self, plan, from, track));
    AVCodecParameters *to = track->to->codecpar;
    if (umbra_av.avcodec_parameters_copy(to, from->codecpar) < 0)
        return UMBRA_NO_MEMORY();
    to->codec_tag = self->is_like_output ? to->codec_tag : 0;
    track->to->time_base = from->time_base;
    return UMBRA_OK;
}

static void omit(const AVStream *stream, const char *what, const char *why, umbra_text *omissions)
{
    umbra_text_print(omissions, "leaves out stream %d (%s %s), as %s\n", stream->index,
                     umbra_av.avcodec_get_name(stream->codecpar->codec_id), what, why);
}

static umbra_status add_sound(umbra_track_copier *self, const umbra_video_plan *plan,
                              const AVStream *from, umbra_track *track, umbra_text *omissions)
{
    const umbra_container *container = plan->settings.container;
    bool is_empty = from->codecpar->sample_rate <= 0 || from->codecpar->ch_layout.nb_channels <= 0;
    if (!container->sound_encoder || is_empty) {
        omit(from, "sound", is_empty ? "it has no samples" : "this type of file holds no sound",
             omissions);
        return UMBRA_OK;
    }
    if (is_sound_copied(self, plan, from))
        return add_copy(self, plan, from, track);
    /* A phone's clip may have a second track in its maker's proprietary codec. */
    if (!umbra_av.avcodec_find_decoder(from->codecpar->codec_id)) {
        omit(from, "sound", "FFmpeg cannot decode it", omissions);
        return UMBRA_OK;
    }
    UMBRA_TRY(add_stream(self, plan, from, track));
    return umbra_sound_converter_open(from, container, plan->options.sound, self->muxer, track->to,
                                      &track->sound);
}

static umbra_status add_subtitles(umbra_track_copier *self, const umbra_video_plan *plan,
                                  const AVStream *from, umbra_track *track, umbra_text *omissions)
{
    const umbra_container *container = plan->settings.container;
    const char *asked = umbra_av_entry(plan->options.subtitles, "c");
    /* DJI's drones log their position as subtitles. */
    if (plan->options.drops_subtitles ||
        (tag_has(from, "handler_name", "dji") && plan->settings.kept_tags != UMBRA_ALL_TAGS))
        return UMBRA_OK;
    bool may_copy = self->is_like_output || (strcmp(container->muxer, "matroska") == 0 &&
                                             from->codecpar->codec_id != AV_CODEC_ID_MOV_TEXT);
    if (asked ? strcmp(asked, "copy") == 0 : may_copy && can_hold(self, from))
        return add_copy(self, plan, from, track);
    const char *encoder = asked ? asked : container->subtitle_encoder;
    if (!encoder || !umbra_has_text_subtitles(from)) {
        omit(from, "subtitles", "this type of file cannot hold them", omissions);
        return UMBRA_OK;
    }
    UMBRA_TRY(add_stream(self, plan, from, track));
    return umbra_subtitle_converter_open(from, encoder, track->to, &track->subtitles);
}

/* Other pictures have not been through the user's code, so a second video stream, cover art and any
 * attachment that is not a font are never copied. Data tracks are dropped because they may log a
 * position. */
static umbra_status add_track(umbra_track_copier *self, const umbra_video_plan *plan,
                              const AVStream *from, umbra_track *track, umbra_text *omissions)
{
    enum AVMediaType type = from->codecpar->codec_type;
    if (type == AVMEDIA_TYPE_AUDIO && self->takes_sound)
        return add_sound(self, plan, from, track, omissions);
    if (!self->takes_others)
        return UMBRA_OK;
    if (type == AVMEDIA_TYPE_SUBTITLE)
        return add_subtitles(self, plan, from, track, omissions);
    if (type == AVMEDIA_TYPE_ATTACHMENT && self->is_like_output &&
        (tag_has(from, "mimetype", "font") || tag_has(from, "mimetype", "opentype")))
        return add_copy(self, plan, from, track);
    if (type == AVMEDIA_TYPE_VIDEO && from != plan->source_stream &&
        !(from->disposition & AV_DISPOSITION_ATTACHED_PIC))
        omit(from, "video", "only the first video stream is processed", omissions);
    return UMBRA_OK;
}

umbra_status umbra_add_tracks(umbra_track_copier *copier, const umbra_video_plan *plan,
                              AVFormatContext *muxer, umbra_text *omissions)
{
    const AVFormatContext *format = copier->demuxer.format;
    copier->muxer = muxer;
    copier->has_ended = true;
    for (unsigned i = 0; format && i < format->nb_streams; i++) {
        UMBRA_TRY(UMBRA_PUSH(copier->tracks, (umbra_track){.last_tick = INT64_MIN}));
        umbra_track *track = &copier->tracks.items[i];
        UMBRA_TRY(add_track(copier, plan, format->streams[i], track, omissions));
        if (track->to)
            copier->has_ended = false;
        else
            umbra_demuxer_skip(&copier->demuxer, format->streams[i]);
    }
    copier->packet = umbra_av.av_packet_alloc();
    return copier->packet ? umbra_text_status(omissions) : UMBRA_NO_MEMORY();
}

static const AVStream *stream_of(const umbra_track_copier *self, const AVPacket *packet)
{
    return self->demuxer.format->streams[packet->stream_index];
}

/* An edit list may hide seconds of sound before the start, which most containers would play. So
 * only the packets that a decoder needs for the first samples are kept. */
static bool is_shown(const AVStream *stream, AVPacket *packet)
{
    if (packet->pts == AV_NOPTS_VALUE || packet->pts >= 0)
        return !(packet->flags & AV_PKT_FLAG_DISCARD) || packet->pts == AV_NOPTS_VALUE;
    if (stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
        return packet->pts + 2 * packet->duration > 0;
    packet->duration += packet->pts;
    packet->pts = packet->dts = 0;
    return packet->duration > 0;
}

/* Reads the next packet to write into `self->packet`, with its timestamps on the output's clock. */
static umbra_status read_ahead(umbra_track_copier *self)
{
    AVPacket *packet = self->packet;
    while (!self->has_ended && !packet->data) {
        UMBRA_TRY(umbra_demuxer_read(&self->demuxer, packet, &self->has_ended));
        size_t index = (size_t)packet->stream_index;
        if (self->has_ended || index >= self->tracks.count || !self->tracks.items[index].to) {
            umbra_av.av_packet_unref(packet);
            continue;
        }
        int64_t shift = umbra_av_ticks(self->shift, stream_of(self, packet)->time_base);
        packet->pts += packet->pts == AV_NOPTS_VALUE ? 0 : shift;
        packet->dts = packet->pts;
        /* A track that is transcoded gets the hidden packets too, because its decoder counts the
         * samples to skip from the first packet. */
        if (!packet->size ||
            (!self->tracks.items[index].sound && !is_shown(stream_of(self, packet), packet)))
            umbra_av.av_packet_unref(packet);
    }
    return UMBRA_OK;
}

/* A muxer refuses audio timestamps that do not increase, which can happen where recordings were
 * joined. */
static umbra_status write_packet(umbra_track_copier *self, double end)
{
    AVPacket *packet = self->packet;
    const AVStream *from = stream_of(self, packet);
    umbra_track *track = &self->tracks.items[packet->stream_index];
    if (track->sound)
        return umbra_convert_sound(track->sound, packet, end);
    if (track->subtitles.decoder)
        UMBRA_TRY(umbra_convert_subtitle(&track->subtitles, packet));
    if (!packet->size)
        return UMBRA_OK;
    umbra_av.av_packet_rescale_ts(packet, from->time_base, track->to->time_base);
    if (packet->pts != AV_NOPTS_VALUE) {
        bool may_coincide = from->codecpar->codec_type == AVMEDIA_TYPE_SUBTITLE &&
                            self->muxer->oformat->flags & AVFMT_TS_NONSTRICT;
        track->last_tick = UMBRA_MAX(packet->pts, track->last_tick + !may_coincide);
        packet->pts = packet->dts = track->last_tick;
    }
    packet->stream_index = track->to->index;
    packet->flags &= ~(AV_PKT_FLAG_DISCARD | AV_PKT_FLAG_CORRUPT);
    packet->pos = -1;
    return umbra_av_check_io(self->muxer->pb,
                             umbra_av.av_interleaved_write_frame(self->muxer, packet),
                             "write its sound or subtitles");
}

/* Until the video has ended, an audio packet is written only once the video has passed the packet's
 * end, because the video may end inside it. */
static umbra_status copy_until(umbra_track_copier *self, double time, bool is_end)
{
    for (;;) {
        UMBRA_TRY(read_ahead(self));
        const AVPacket *packet = self->packet;
        if (!packet->data)
            return UMBRA_OK;
        const AVStream *from = stream_of(self, packet);
        bool waits = !is_end && from->codecpar->codec_type == AVMEDIA_TYPE_AUDIO;
        if (packet->pts != AV_NOPTS_VALUE &&
            umbra_av_seconds(packet->pts + (waits ? packet->duration : 0), from->time_base) >= time)
            return UMBRA_OK;
        UMBRA_TRY(write_packet(self, is_end ? time : INFINITY));
        umbra_av.av_packet_unref(self->packet);
    }
}

umbra_status umbra_copy_tracks_until(umbra_track_copier *copier, double time)
{
    return copy_until(copier, time, false);
}

umbra_status umbra_finish_tracks(umbra_track_copier *copier, double end)
{
    UMBRA_TRY(copy_until(copier, end, true));
    for (size_t i = 0; i < copier->tracks.count; i++)
        if (copier->tracks.items[i].sound)
            UMBRA_TRY(umbra_convert_sound(copier->tracks.items[i].sound, NULL, end));
    return UMBRA_OK;
}

void umbra_track_copier_close(umbra_track_copier *copier)
{
    for (size_t i = 0; i < copier->tracks.count; i++) {
        umbra_sound_converter_close(copier->tracks.items[i].sound);
        umbra_subtitle_converter_close(&copier->tracks.items[i].subtitles);
    }
    UMBRA_FREE_ARRAY(copier->tracks);
    umbra_av.av_packet_free(&copier->packet);
    umbra_demuxer_close(&copier->demuxer);
}
