#include "ffmpeg/decoder.h"

#include "ffmpeg/describe.h"
#include "ffmpeg/packet_scan.h"
#include "ffmpeg/staging.h"
#include "ffmpeg/tags.h"

#include <string.h>

/* The times in this struct are on the file's own clock, which need not start at 0. */
struct umbra_video_decoder {
    umbra_video_facts facts;
    umbra_demuxer demuxer;
    AVStream *stream;
    AVCodecContext *codec;
    AVPacket *packet;
    umbra_frame_allocator allocator;
    umbra_presentation presentation;
    umbra_packet_scan scan;
    double frame_seconds; /* the duration of a whole frame, according to the header */
    double stated_end;    /* or NaN */

    /* The state of decoding since the file was opened, or since the last seek. */
    struct run {
        umbra_decoded_frame waiting; /* a frame that was decoded ahead, and is returned next */
        bool has_sought, has_packet, has_keyframe, has_frame, is_draining;
        /* The first frames may refer to earlier ones that are missing, as after a seek or in a
         * recorded broadcast. */
        bool may_lack_references;
        int64_t keyframe_ticks, last_packet_ticks;
        double last_time, last_seconds;
    } run;
};

static umbra_status open_demuxer(umbra_video_decoder *self)
{
    umbra_demuxer_close(&self->demuxer);
    self->stream = NULL;
    UMBRA_TRY(umbra_demuxer_open(self->facts.file, UMBRA_FOR_PICTURES, &self->demuxer));
    if (!(self->stream = umbra_first_video_stream(&self->demuxer)))
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "it has no video stream");
    for (unsigned i = 0; i < self->demuxer.format->nb_streams; i++)
        if (self->demuxer.format->streams[i] != self->stream)
            umbra_demuxer_skip(&self->demuxer, self->demuxer.format->streams[i]);
    self->presentation = umbra_read_presentation(&self->demuxer, self->stream);
    return UMBRA_OK;
}

/* VP8 and VP9 store alpha as side data of each packet, which only libvpx's decoders read. */
static umbra_status choose_decoder(const AVStream *stream, const AVCodec **out)
{
    const char *alpha = umbra_av_entry(stream->metadata, "alpha_mode");
    const char *name = stream->codecpar->codec_id == AV_CODEC_ID_VP8   ? "libvpx"
                       : stream->codecpar->codec_id == AV_CODEC_ID_VP9 ? "libvpx-vp9"
                                                                       : NULL;
    *out = NULL;
    if (!name || !alpha || strcmp(alpha, "1") != 0)
        return UMBRA_OK;
    *out = umbra_av.avcodec_find_decoder_by_name(name);
    return *out ? UMBRA_OK
                : UMBRA_UNSUPPORTED("its alpha needs the decoder '%s', which this FFmpeg lacks",
                                    name);
}

static umbra_status open_codec(umbra_video_decoder *self)
{
    const AVCodec *codec;
    UMBRA_TRY(choose_decoder(self->stream, &codec));
    UMBRA_TRY(umbra_av_new_decoder(self->stream, codec, &self->codec));
    self->codec->apply_cropping = false;
    umbra_use_allocator(self->codec, &self->allocator);
    return umbra_av_check(umbra_av.avcodec_open2(self->codec, NULL, NULL), "decode it");
}

static umbra_status check_decoding(const umbra_video_decoder *self, int result)
{
    bool is_expected = self->run.may_lack_references && !self->run.has_frame &&
                       result != AVERROR(ENOMEM) && result != AVERROR_EOF;
    return umbra_av_check(is_expected ? 0 : result, "decode it");
}

static umbra_status send_packet(umbra_video_decoder *self)
{
    struct run *run = &self->run;
    const AVPacket *packet = self->packet;
    bool has_ended;
    do
        UMBRA_TRY(umbra_demuxer_read(&self->demuxer, self->packet, &has_ended));
    while (!has_ended && (packet->stream_index != self->stream->index || !packet->size));
    bool is_keyframe = packet->flags & AV_PKT_FLAG_KEY;
    run->may_lack_references |= !run->has_packet && !is_keyframe;
    if (is_keyframe && !run->has_keyframe)
        run->keyframe_ticks = packet->pts;
    run->has_packet = true;
    run->is_draining = has_ended;
    run->has_keyframe |= is_keyframe;
    run->last_packet_ticks = packet->dts != AV_NOPTS_VALUE ? packet->dts : packet->pts;
    umbra_refill_allocator(&self->allocator);
    return check_decoding(self,
                          umbra_av.avcodec_send_packet(self->codec, has_ended ? NULL : packet));
}

static bool lacks_references(const umbra_video_decoder *self, const AVFrame *frame)
{
    const struct run *run = &self->run;
    return run->may_lack_references && !run->has_frame &&
           (!run->has_keyframe || frame->decode_error_flags ||
            frame->flags & AV_FRAME_FLAG_CORRUPT ||
            (frame->pts != AV_NOPTS_VALUE && frame->pts < run->keyframe_ticks));
}

static umbra_status receive_frame(umbra_video_decoder *self, AVFrame *frame, bool *has_ended)
{
    for (;;) {
        int result = umbra_av.avcodec_receive_frame(self->codec, frame);
        *has_ended = result == AVERROR_EOF;
        if (*has_ended || (result >= 0 && !lacks_references(self, frame)))
            return UMBRA_OK;
        UMBRA_TRY(result == AVERROR(EAGAIN) ? send_packet(self) : check_decoding(self, result));
    }
}

/* A frame with no timestamp directly follows the previous one. Times are forced to increase. */
static void find_times(umbra_video_decoder *self, umbra_decoded_frame *frame)
{
    struct run *run = &self->run;
    AVRational time_base = self->stream->time_base;
    int64_t ticks = frame->own->best_effort_timestamp, length = umbra_av_frame_ticks(frame->own);
    double time = ticks != AV_NOPTS_VALUE ? umbra_av_seconds(ticks, time_base)
                  : run->has_frame        ? run->last_time + run->last_seconds
                  : run->has_sought       ? INFINITY
                                          : 0;
    if (run->has_frame)
        time = fmax(time, run->last_time + fmin(av_q2d(time_base), self->frame_seconds));
    run->last_time = time;
    run->last_seconds = length > 0 ? umbra_av_seconds(length, time_base) : self->frame_seconds;
    run->has_frame = true;
    frame->time = time - self->facts.start;
    frame->seconds = run->last_seconds;
}

static umbra_status decode(umbra_video_decoder *self, umbra_decoded_frame *out)
{
    bool has_ended;
    if (!(out->own = umbra_av.av_frame_alloc()))
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(receive_frame(self, out->own, &has_ended));
    if (has_ended) {
        umbra_free_frame(out);
        return UMBRA_OK;
    }
    find_times(self, out);
    if (out->own->decode_error_flags || out->own->flags & AV_FRAME_FLAG_CORRUPT)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "the frame at %.3f seconds is damaged or truncated",
                          out->time);
    return umbra_describe_frame(&self->demuxer, self->stream, &self->presentation, out);
}

/* Time 0 is that of the first frame, unless the sound starts earlier. Audio samples with negative
 * timestamps only prime the decoder, and do not count. */
static double find_start(const umbra_video_decoder *self, double first_frame)
{
    const AVFormatContext *format = self->demuxer.format;
    double start = first_frame;
    for (unsigned i = 0; i < format->nb_streams; i++) {
        const AVStream *stream = format->streams[i];
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO &&
            stream->start_time != AV_NOPTS_VALUE)
            start = fmin(start, fmax(umbra_av_seconds(stream->start_time, stream->time_base), 0));
    }
    return start;
}

static umbra_status learn_from_first_frame(umbra_video_decoder *self, AVRational rate)
{
    umbra_video_facts *facts = &self->facts;
    umbra_decoded_frame *first = &self->run.waiting;
    UMBRA_TRY(decode(self, first));
    if (!first->own)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "it has no frame that can be decoded");
    facts->start = find_start(self, first->time);
    first->time -= facts->start;
    facts->first = *first;
    facts->first.own = NULL;
    facts->rate[0] = rate.num * (first->fields == UMBRA_PROGRESSIVE ? 1 : 2);
    facts->rate[1] = rate.den;
    facts->tick = av_q2d(self->stream->time_base);
    facts->has_matrix_tag = (int)first->own->colorspace == first->layout.matrix;
    facts->has_range_tag = first->own->color_range != AVCOL_RANGE_UNSPECIFIED;
    facts->chroma_location = (int)first->own->chroma_location;
    umbra_note_video_tags(self->demuxer.format->metadata, &facts->notes);
    return UMBRA_OK;
}

static umbra_status open_decoder(umbra_video_decoder *self)
{
    enum { USUAL_RATE = 25, MOST_RATE = 1000 };
    if (!(self->packet = umbra_av.av_packet_alloc()))
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(open_demuxer(self));
    UMBRA_TRY(open_codec(self));
    AVRational rate = umbra_av.av_guess_frame_rate(self->demuxer.format, self->stream, NULL);
    if (rate.num <= 0 || rate.den <= 0 || av_q2d(rate) >= MOST_RATE || rate.num > INT_MAX / 2)
        rate = (AVRational){USUAL_RATE, 1};
    self->frame_seconds = 1 / av_q2d(rate);
    self->stated_end = umbra_stated_end(&self->demuxer, self->stream);
    return learn_from_first_frame(self, rate);
}

umbra_status umbra_video_decoder_open(const umbra_stream *file, umbra_frame_pool *pool,
                                      umbra_video_decoder **out)
{
    umbra_video_decoder *self = *out = calloc(1, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->facts.file = file;
    self->allocator.pool = pool;
    umbra_av_capture_log();
    return umbra_av_release_log(open_decoder(self));
}

void umbra_video_decoder_close(umbra_video_decoder *decoder)
{
    if (!decoder)
        return;
    umbra_av_capture_log();
    umbra_free_frame(&decoder->run.waiting);
    umbra_av.avcodec_free_context(&decoder->codec);
    umbra_av.av_packet_free(&decoder->packet);
    umbra_demuxer_close(&decoder->demuxer);
    umbra_av_release_log(UMBRA_OK);
    umbra_arena_free(&decoder->facts.notes.arena);
    free(decoder->scan.keyframes.items);
    free(decoder);
}

const umbra_video_facts *umbra_video_decoder_facts(const umbra_video_decoder *decoder)
{
    return &decoder->facts;
}

umbra_status umbra_video_decoder_next(umbra_video_decoder *decoder, umbra_decoded_frame *out)
{
    *out = decoder->run.waiting;
    decoder->run.waiting = (umbra_decoded_frame){0};
    if (out->own)
        return UMBRA_OK;
    umbra_av_capture_log();
    return umbra_av_release_log(decode(decoder, out));
}

bool umbra_video_decoder_is_near(umbra_video_decoder *decoder, double time)
{
    const double near_seconds = 1;
    time += decoder->facts.start;
    if (time - decoder->run.last_time < near_seconds)
        return true;
    if (decoder->demuxer.is_mpeg_stream) {
        const umbra_keyframe *keyframe = umbra_keyframe_before(&decoder->scan, time);
        return decoder->scan.is_done && (!keyframe || keyframe->time <= decoder->run.last_time);
    }
    /* A raw stream has no timestamps to seek by. Among the containers, only QuickTime has a
     * complete index as soon as it is opened. */
    if (decoder->demuxer.format->iformat->flags & AVFMT_NOTIMESTAMPS)
        return true;
    const AVIndexEntry *keyframe = umbra_av.avformat_index_get_entry_from_timestamp(
        decoder->stream, umbra_av_ticks(time, decoder->stream->time_base), AVSEEK_FLAG_BACKWARD);
    return umbra_demuxer_is(&decoder->demuxer, "mov") && keyframe &&
           keyframe->timestamp <= decoder->run.last_packet_ticks;
}

static void start_run(umbra_video_decoder *self, bool has_sought)
{
    umbra_free_frame(&self->run.waiting);
    umbra_av.avcodec_flush_buffers(self->codec);
    self->run = (struct run){.has_sought = has_sought, .may_lack_references = has_sought};
}

/* Moves the demuxer to a keyframe near `time`. Returns false if it cannot. */
static bool move_before(umbra_video_decoder *self, double time)
{
    if (self->demuxer.is_mpeg_stream) {
        const umbra_keyframe *keyframe = umbra_keyframe_before(&self->scan, time);
        return keyframe && umbra_demuxer_go_to(&self->demuxer, keyframe->position,
                                               keyframe->clock_offset) == UMBRA_OK;
    }
    return !(self->demuxer.format->iformat->flags & AVFMT_NOTIMESTAMPS) &&
           umbra_av.av_seek_frame(self->demuxer.format, self->stream->index,
                                  umbra_av_ticks(time, self->stream->time_base),
                                  AVSEEK_FLAG_BACKWARD) >= 0;
}

/* A demuxer may land too late, for example if it seeks by decoding timestamps. So this checks the
 * frame that it gets, and aims further back each time. It also backs away from the very end of the
 * file, where H.264's decoder loses the frames after a keyframe that it has not yet output. The
 * last resort is to open the file again, which always gives the first frame. */
static umbra_status seek(umbra_video_decoder *self, double time)
{
    if (self->demuxer.is_mpeg_stream)
        UMBRA_TRY(umbra_scan_packets(self->facts.file, self->frame_seconds, &self->scan));
    double margin = 0;
    while (self->stream && time - margin > self->facts.first.time &&
           move_before(self, self->facts.start + time - margin)) {
        start_run(self, true);
        UMBRA_TRY(decode(self, &self->run.waiting));
        if (self->run.waiting.own && self->run.waiting.time <= time && !self->run.is_draining)
            return UMBRA_OK;
        margin = 4 * margin + 4 * self->frame_seconds;
    }
    start_run(self, false);
    return open_demuxer(self);
}

umbra_status umbra_video_decoder_seek(umbra_video_decoder *decoder, double time)
{
    umbra_av_capture_log();
    return umbra_av_release_log(seek(decoder, time));
}

double umbra_video_decoder_stated_end(const umbra_video_decoder *decoder)
{
    return isnan(decoder->stated_end) ? 0 : decoder->stated_end - decoder->facts.start;
}

umbra_status umbra_video_decoder_measure(umbra_video_decoder *decoder, double *end)
{
    *end = umbra_video_decoder_stated_end(decoder);
    if (*end > 0)
        return UMBRA_OK;
    umbra_av_capture_log();
    UMBRA_TRY(umbra_av_release_log(
        umbra_scan_packets(decoder->facts.file, decoder->frame_seconds, &decoder->scan)));
    *end = decoder->facts.first.time + decoder->scan.seconds;
    return UMBRA_OK;
}
