#include "ffmpeg/writer.h"

#include "ffmpeg/encoder.h"
#include "ffmpeg/tags.h"
#include "ffmpeg/tracks.h"

#include <stdio.h>
#include <string.h>

/* This is enough to absorb the occasional frame that takes the encoder or the script longer than
 * most. */
enum { QUEUE_FRAMES = 4 };

typedef struct queued_frame {
    umbra_frame_slot *slot;
    double seconds;
} queued_frame;

struct umbra_video_writer {
    umbra_video_plan plan;
    AVFormatContext *muxer;
    umbra_video_encoder encoder;
    umbra_track_copier source, sound;
    umbra_text omissions;

    /* Once the thread runs, it alone uses the muxer, the encoder and the copiers. */
    umbra_thread thread;
    umbra_mutex mutex;
    umbra_condvar changed;
    queued_frame queue[QUEUE_FRAMES]; /* a ring buffer */
    size_t added, taken;
    bool is_finishing, is_abandoned;
    umbra_status status;
    umbra_text problem;
};

static bool has_cover(const umbra_demuxer *demuxer)
{
    for (unsigned i = 0; i < demuxer->format->nb_streams; i++)
        if (demuxer->format->streams[i]->disposition & AV_DISPOSITION_ATTACHED_PIC &&
            !(demuxer->format->streams[i]->disposition & AV_DISPOSITION_TIMED_THUMBNAILS))
            return true;
    return false;
}

static bool starts_later(const umbra_video_settings *settings)
{
    return settings->source && settings->source_range.from > settings->source->first.time;
}

static bool is_trimmed(const umbra_video_settings *settings)
{
    return starts_later(settings) || (settings->source && isfinite(settings->source_range.to));
}

static umbra_status open_source(umbra_video_writer *self)
{
    umbra_video_plan *plan = &self->plan;
    const umbra_video_settings *settings = &plan->settings;
    umbra_track_copier *source = &self->source;
    UMBRA_TRY(
        umbra_demuxer_open(settings->source->file, UMBRA_FOR_OTHER_STREAMS, &source->demuxer));
    if (!(plan->source_stream = umbra_first_video_stream(&source->demuxer)))
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "its source has changed since it was opened");
    plan->is_like_source =
        settings->source_container &&
        strcmp(settings->source_container->muxer, settings->container->muxer) == 0 &&
        umbra_demuxer_is(&source->demuxer, settings->container->demuxer);
    source->is_like_output = plan->is_like_source;
    source->takes_others = true;
    source->takes_sound = !settings->sound && !settings->is_silent && !plan->options.drops_sound;
    /* If the container can start at any time, the output keeps the source's timestamps. */
    bool keeps_clock = plan->is_like_source && settings->container->timing == UMBRA_ANY_TIMES &&
                       settings->source->start >= 0;
    source->shift = keeps_clock ? 0 : -settings->source->start;
    if (starts_later(settings))
        source->shift = -settings->source->start - settings->source_range.from;
    return UMBRA_OK;
}

static double time_of_first_frame(const umbra_video_writer *self)
{
    const umbra_video_facts *source = self->plan.settings.source;
    return source && !starts_later(&self->plan.settings)
               ? source->start + source->first.time + self->source.shift
               : 0;
}

/* If the sound's file has a video stream too, its first frame is aligned with the output's first
 * frame. */
static umbra_status open_sound(umbra_video_writer *self)
{
    const umbra_video_settings *settings = &self->plan.settings;
    umbra_track_copier *sound = &self->sound;
    UMBRA_TRY(umbra_demuxer_open(settings->sound, UMBRA_FOR_OTHER_STREAMS, &sound->demuxer));
    const AVFormatContext *format = sound->demuxer.format;
    const AVStream *video = umbra_first_video_stream(&sound->demuxer);
    double start = video && video->start_time != AV_NOPTS_VALUE
                       ? umbra_av_seconds(video->start_time, video->time_base)
                   : format->start_time > 0 ? umbra_av_seconds(format->start_time, AV_TIME_BASE_Q)
                                            : 0;
    sound->shift = time_of_first_frame(self) - start - settings->sound_from;
    sound->takes_sound = !self->plan.options.drops_sound;
    /* A video may well be silent, but a file with neither pictures nor sound is a mistake. */
    for (unsigned i = 0; i < format->nb_streams; i++)
        if (format->streams[i]->codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
            return UMBRA_OK;
    return video ? UMBRA_OK : UMBRA_FAIL(UMBRA_ERROR_FILE, "the file has no sound");
}

static umbra_status open_writer(umbra_video_writer *self, umbra_writer_wants *wants)
{
    umbra_video_plan *plan = &self->plan;
    const umbra_container *container = plan->settings.container;
    UMBRA_TRY(umbra_parse_ffmpeg_options(plan->settings.encoder, &plan->options));
    /* The transport stream muxer chooses its variant by the extension. No file of this name is
     * opened. */
    char name[32];
    snprintf(name, sizeof name, "video.%s", container->extension);
    UMBRA_TRY(umbra_av_check(
        umbra_av.avformat_alloc_output_context2(&self->muxer, NULL, container->muxer, name),
        "write this type of file"));
    /* A y4m of more than 8 bits is an unofficial extension of the format. */
    if (strcmp(container->extension, "y4m") == 0)
        self->muxer->strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;
    if (plan->settings.source)
        UMBRA_TRY(open_source(self));
    if (plan->settings.sound)
        UMBRA_TRY(umbra_about("sound", open_sound(self)));
    UMBRA_TRY(umbra_choose_encoder(plan, self->muxer->oformat));
    *wants = (umbra_writer_wants){.alpha = umbra_can_encode_alpha(plan),
                                  .cover = plan->is_like_source && container->holds_cover &&
                                           has_cover(&self->source.demuxer)};
    return UMBRA_OK;
}

umbra_status umbra_video_writer_open(const umbra_video_settings *settings,
                                     umbra_writer_wants *wants, umbra_video_writer **out)
{
    umbra_video_writer *self = *out = malloc(sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    *self = (umbra_video_writer){
        .plan.settings = *settings, .mutex = UMBRA_UNLOCKED, .changed = UMBRA_NO_WAITERS};
    umbra_av_capture_log();
    return umbra_av_release_log(open_writer(self, wants));
}

static umbra_status add_tags(umbra_video_writer *self, const umbra_first_frame *first)
{
    const umbra_video_plan *plan = &self->plan;
    const AVFormatContext *source = self->source.demuxer.format;
    umbra_kept_tags kept = plan->settings.kept_tags;
    AVDictionary **tags = &self->muxer->metadata;
    UMBRA_TRY(source && kept == UMBRA_ALL_TAGS ? umbra_copy_all_tags(source->metadata, tags)
                                               : umbra_write_video_tags(first->metadata, tags));
    UMBRA_EACH_ENTRY (tag, plan->options.tags)
        UMBRA_TRY(umbra_av_set_entry(tags, tag->key, tag->value));
    if (!source)
        return UMBRA_OK;
    UMBRA_TRY(umbra_copy_stream_tags(plan->source_stream, kept, self->encoder.stream));
    double end = plan->settings.source->start + plan->settings.source_range.to + self->source.shift;
    return umbra_copy_chapters(source, kept, self->source.shift, end, self->muxer);
}

/* Matroska keeps a cover as an attached file, and MP4 as a stream whose one packet comes later. */
static umbra_status add_cover(umbra_video_writer *self, const umbra_first_frame *first)
{
    AVStream *stream = umbra_av.avformat_new_stream(self->muxer, NULL);
    if (!stream)
        return UMBRA_NO_MEMORY();
    AVCodecParameters *cover = stream->codecpar;
    cover->codec_id = AV_CODEC_ID_MJPEG;
    if (self->plan.settings.container->is_quicktime) {
        cover->codec_type = AVMEDIA_TYPE_VIDEO;
        cover->width = (int)first->width;
        cover->height = (int)first->height;
        stream->disposition = AV_DISPOSITION_ATTACHED_PIC;
        stream->time_base = (AVRational){1, 90000};
        return UMBRA_OK;
    }
    cover->codec_type = AVMEDIA_TYPE_ATTACHMENT;
    if (!(cover->extradata =
              umbra_av.av_mallocz(first->cover_bytes + AV_INPUT_BUFFER_PADDING_SIZE)))
        return UMBRA_NO_MEMORY();
    memcpy(cover->extradata, first->cover, first->cover_bytes);
    cover->extradata_size = (int)first->cover_bytes;
    UMBRA_TRY(umbra_av_set_entry(&stream->metadata, "filename", "cover.jpg"));
    return umbra_av_set_entry(&stream->metadata, "mimetype", "image/jpeg");
}

static umbra_status write_cover(umbra_video_writer *self, const umbra_first_frame *first)
{
    AVPacket *packet = umbra_av.av_packet_alloc();
    int result = packet ? umbra_av.av_new_packet(packet, (int)first->cover_bytes) : AVERROR(ENOMEM);
    if (result >= 0) {
        memcpy(packet->data, first->cover, first->cover_bytes);
        packet->stream_index = (int)self->muxer->nb_streams - 1;
        packet->pts = packet->dts = 0;
        packet->flags |= AV_PKT_FLAG_KEY;
        result = umbra_av.av_interleaved_write_frame(self->muxer, packet);
    }
    umbra_av.av_packet_free(&packet);
    return umbra_av_check_io(self->muxer->pb, result, "write its cover");
}

static umbra_status write_header(umbra_video_writer *self, const umbra_first_frame *first,
                                 umbra_stream *file)
{
    AVFormatContext *muxer = self->muxer;
    UMBRA_TRY(umbra_av_attach_output(muxer, file));
    UMBRA_TRY(umbra_video_encoder_open(&self->plan, first, time_of_first_frame(self), muxer,
                                       &self->encoder));
    UMBRA_TRY(umbra_add_tracks(&self->source, &self->plan, muxer, &self->omissions));
    UMBRA_TRY(umbra_add_tracks(&self->sound, &self->plan, muxer, &self->omissions));
    UMBRA_TRY(add_tags(self, first));
    if (first->cover)
        UMBRA_TRY(add_cover(self, first));
    UMBRA_TRY(
        umbra_av_check_io(muxer->pb, umbra_av.avformat_write_header(muxer, NULL), "write it"));
    return first->cover && self->plan.settings.container->is_quicktime ? write_cover(self, first)
                                                                       : UMBRA_OK;
}

static umbra_status write_frame(umbra_video_writer *self, queued_frame frame)
{
    UMBRA_TRY(umbra_video_encoder_add(&self->encoder, frame.slot, frame.seconds));
    double time = umbra_video_encoder_progress(&self->encoder);
    UMBRA_TRY(umbra_copy_tracks_until(&self->source, time));
    return umbra_about("sound", umbra_copy_tracks_until(&self->sound, time));
}

/* A whole source's streams run to their own ends. Those of a trimmed source, and sound from another
 * file, stop with the picture. */
static umbra_status write_end(umbra_video_writer *self)
{
    umbra_video_encoder *encoder = &self->encoder;
    double end = encoder->start + encoder->elapsed;
    UMBRA_TRY(umbra_video_encoder_finish(encoder));
    UMBRA_TRY(
        umbra_finish_tracks(&self->source, is_trimmed(&self->plan.settings) ? end : INFINITY));
    UMBRA_TRY(umbra_about("sound", umbra_finish_tracks(&self->sound, end)));
    int result = umbra_av.av_write_trailer(self->muxer);
    umbra_av.avio_flush(self->muxer->pb);
    return umbra_av_check_io(self->muxer->pb, result, "write it");
}

/* Returns false once no more frames will come. */
static bool take_frame(umbra_video_writer *self, queued_frame *out, bool *is_abandoned)
{
    umbra_mutex_lock(&self->mutex);
    while (self->taken == self->added && !self->is_finishing && !self->is_abandoned)
        umbra_condvar_wait(&self->changed, &self->mutex);
    *is_abandoned = self->is_abandoned;
    bool has_frame = self->taken < self->added && !self->is_abandoned;
    if (has_frame)
        *out = self->queue[self->taken++ % QUEUE_FRAMES];
    umbra_condvar_wake_all(&self->changed);
    umbra_mutex_unlock(&self->mutex);
    return has_frame;
}

static void run_thread(void *user)
{
    umbra_video_writer *self = user;
    umbra_status status = UMBRA_OK;
    queued_frame frame;
    bool is_abandoned = false;
    umbra_av_capture_log();
    while (status == UMBRA_OK && take_frame(self, &frame, &is_abandoned))
        status = write_frame(self, frame);
    if (status == UMBRA_OK && !is_abandoned)
        status = write_end(self);
    umbra_mutex_lock(&self->mutex);
    /* The file cannot be resumed, so running out of memory must not suggest that calling again
     * would help. */
    self->status = status == UMBRA_ERROR_MEMORY ? UMBRA_ERROR_FILE : status;
    if (status != UMBRA_OK)
        umbra_text_print(&self->problem, "%s", umbra_last_error());
    umbra_condvar_wake_all(&self->changed);
    umbra_mutex_unlock(&self->mutex);
}

umbra_status umbra_video_writer_start(umbra_video_writer *writer, const umbra_first_frame *first,
                                      umbra_stream *file, umbra_frame_layout *layout)
{
    umbra_av_capture_log();
    UMBRA_TRY(umbra_av_release_log(write_header(writer, first, file)));
    *layout = writer->encoder.layout;
    return umbra_thread_start(&writer->thread, run_thread, writer)
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("cannot start a thread for the encoder");
}

static umbra_status outcome_of(const umbra_video_writer *self)
{
    return self->status == UMBRA_OK
               ? UMBRA_OK
               : UMBRA_FAIL(self->status, "%s", umbra_text_string(&self->problem));
}

umbra_status umbra_video_writer_add(umbra_video_writer *writer, umbra_frame_slot *slot,
                                    double seconds)
{
    umbra_mutex_lock(&writer->mutex);
    while (writer->added - writer->taken == QUEUE_FRAMES && writer->status == UMBRA_OK)
        umbra_condvar_wait(&writer->changed, &writer->mutex);
    umbra_status status = outcome_of(writer);
    if (status == UMBRA_OK)
        writer->queue[writer->added++ % QUEUE_FRAMES] = (queued_frame){slot, seconds};
    else
        umbra_release_slot(slot);
    umbra_condvar_wake_all(&writer->changed);
    umbra_mutex_unlock(&writer->mutex);
    return status;
}

static void end_thread(umbra_video_writer *self, bool *reason)
{
    umbra_mutex_lock(&self->mutex);
    *reason = true;
    umbra_condvar_wake_all(&self->changed);
    umbra_mutex_unlock(&self->mutex);
    umbra_thread_join(&self->thread);
}

umbra_status umbra_video_writer_finish(umbra_video_writer *writer)
{
    end_thread(writer, &writer->is_finishing);
    return outcome_of(writer);
}

const char *umbra_video_writer_omissions(const umbra_video_writer *writer)
{
    return umbra_text_string(&writer->omissions);
}

void umbra_video_writer_close(umbra_video_writer *writer)
{
    if (!writer)
        return;
    end_thread(writer, &writer->is_abandoned);
    for (; writer->taken < writer->added; writer->taken++)
        umbra_release_slot(writer->queue[writer->taken % QUEUE_FRAMES].slot);
    umbra_av_capture_log();
    umbra_video_encoder_close(&writer->encoder);
    umbra_track_copier_close(&writer->source);
    umbra_track_copier_close(&writer->sound);
    AVIOContext *output = writer->muxer ? writer->muxer->pb : NULL;
    umbra_av.avformat_free_context(writer->muxer);
    umbra_av_close_io(&output);
    umbra_free_ffmpeg_options(&writer->plan.options);
    umbra_av_release_log(UMBRA_OK);
    umbra_text_free(&writer->omissions);
    umbra_text_free(&writer->problem);
    free(writer);
}
