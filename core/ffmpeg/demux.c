#include "ffmpeg/demux.h"

#include "ffmpeg/structure.h"

#include <string.h>

/* These demuxers read only the file that they are given. Those for DASH, HLS and concat playlists
 * would open others. */
#define VIDEO_DEMUXERS                                                                            \
    "mov,matroska,avi,mpegts,mpeg,mpegvideo,m4v,h264,hevc,asf,flv,live_flv,mxf,yuv4mpegpipe,ogg," \
    "nut,ivf,dv,gif"
#define SOUND_DEMUXERS "wav,w64,aiff,caf,flac,mp3,aac,ac3,eac3,wv"

/* Only the file's content decides the format, because FFmpeg is not told the file's name. */
static umbra_status probe(umbra_demuxer *self, umbra_demuxer_use use, const AVInputFormat **out)
{
    int result = umbra_av.av_probe_input_buffer2(self->io, out, "", NULL, 0, 0);
    UMBRA_TRY(umbra_av_check_io(self->io, 0, "read it"));
    if (result < 0)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "not a known kind of video%s",
                          use == UMBRA_FOR_PICTURES ? "" : " or sound");
    const char *allowed =
        use == UMBRA_FOR_PICTURES ? VIDEO_DEMUXERS : VIDEO_DEMUXERS "," SOUND_DEMUXERS;
    if (!umbra_av.av_match_list((*out)->name, allowed, ','))
        return UMBRA_UNSUPPORTED("it is in the format '%s', which is not read as a video: it must "
                                 "hold its own frames, in a usual container",
                                 (*out)->name);
    return umbra_container_is_truncated(self->file, (*out)->name) ? UMBRA_VIDEO_IS_TRUNCATED()
                                                                  : UMBRA_OK;
}

/* avformat_find_stream_info decodes some pictures, on one thread, to learn how far they are
 * reordered. That is skipped for QuickTime, whose index already says so. */
static umbra_status find_streams(umbra_demuxer *self, umbra_demuxer_use use)
{
    bool decodes = use == UMBRA_FOR_PICTURES && !umbra_demuxer_is(self, "mov");
    unsigned count = self->format->nb_streams;
    AVDictionary **options = (AVDictionary **)calloc(count + 1, sizeof *options);
    umbra_status status = options ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (unsigned i = 0; status == UMBRA_OK && !decodes && i < count; i++)
        if (self->format->streams[i]->codecpar->codec_type == AVMEDIA_TYPE_VIDEO)
            status = umbra_av_set_entry(&options[i], "skip_frame", "all");
    if (status == UMBRA_OK)
        status = umbra_av_check_io(
            self->io, umbra_av.avformat_find_stream_info(self->format, options), "read it");
    for (unsigned i = 0; options && i < count; i++)
        umbra_av.av_dict_free(&options[i]);
    free((void *)options);
    return status;
}

umbra_status umbra_demuxer_open(const umbra_stream *file, umbra_demuxer_use use, umbra_demuxer *out)
{
    const AVInputFormat *kind = NULL;
    *out = (umbra_demuxer){.file = file};
    UMBRA_TRY(umbra_av_open_reader(file, &out->io));
    UMBRA_TRY(probe(out, use, &kind));
    if (!(out->format = umbra_av.avformat_alloc_context()))
        return UMBRA_NO_MEMORY();
    out->format->pb = out->io;
    out->format->io_open = umbra_av_refuse_to_open;
    UMBRA_TRY(umbra_av_check_io(out->io, umbra_av.avformat_open_input(&out->format, "", kind, NULL),
                                "read it"));
    out->is_mpeg_stream = umbra_demuxer_is(out, "mpegts") || umbra_demuxer_is(out, "mpeg");
    return find_streams(out, use);
}

void umbra_demuxer_close(umbra_demuxer *demuxer)
{
    if (demuxer->format)
        umbra_av.avformat_close_input(&demuxer->format);
    umbra_av_close_io(&demuxer->io);
    UMBRA_FREE_ARRAY(demuxer->clocks);
}

bool umbra_demuxer_is(const umbra_demuxer *demuxer, const char *name)
{
    return umbra_av.av_match_name(name, demuxer->format->iformat->name);
}

AVStream *umbra_first_video_stream(const umbra_demuxer *demuxer)
{
    for (unsigned i = 0; i < demuxer->format->nb_streams; i++) {
        AVStream *stream = demuxer->format->streams[i];
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
            !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC))
            return stream;
    }
    return NULL;
}

/* No stream of an MPEG file is skipped. Two demuxers of one such file only correct its clock in the
 * same way if both see all of its packets. */
void umbra_demuxer_skip(const umbra_demuxer *demuxer, AVStream *stream)
{
    if (!demuxer->is_mpeg_stream)
        stream->discard = AVDISCARD_ALL;
}

/* Where two recordings were joined, each stream's timestamps jump, and the stream must continue
 * from where it was. The streams that jump later take the same offset as the first one did, so that
 * they stay in sync, unless their packets would then overlap. */
static void follow_clock(umbra_demuxer *self, umbra_stream_clock *clock, double time, double length)
{
    const double most_overlap = 0.1, longest_gap = 10, most_skew = 1;
    double gap = time + clock->offset - (clock->last + clock->step);
    if (!clock->is_running) {
        clock->offset = self->newest_offset;
    } else if (gap < -most_overlap || gap > longest_gap) {
        double seamless = clock->offset - gap;
        if (self->newest_offset == clock->offset ||
            fabs(seamless - self->newest_offset) > most_skew)
            self->newest_offset = seamless;
        clock->offset = fmax(self->newest_offset, seamless);
    }
    time += clock->offset;
    double step = clock->is_running ? time - clock->last : 0;
    clock->step = length > 0 ? length : clock->step > 0 ? fmin(step, clock->step) : step;
    clock->last = time;
    clock->is_running = true;
}

static umbra_status correct_times(umbra_demuxer *self, AVPacket *packet)
{
    while (self->clocks.count <= (size_t)packet->stream_index)
        UMBRA_TRY(UMBRA_PUSH(self->clocks, (umbra_stream_clock){0}));
    const AVStream *stream = self->format->streams[packet->stream_index];
    umbra_stream_clock *clock = &self->clocks.items[packet->stream_index];
    bool is_sound = stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO;
    /* A video packet's duration is not used, because it is a guess that depends on what has been
     * decoded. */
    if (packet->dts != AV_NOPTS_VALUE &&
        (is_sound || stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO))
        follow_clock(self, clock, umbra_av_seconds(packet->dts, stream->time_base),
                     is_sound ? umbra_av_seconds(packet->duration, stream->time_base) : 0);
    int64_t offset =
        umbra_av_ticks(clock->is_running ? clock->offset : self->newest_offset, stream->time_base);
    packet->pts += packet->pts == AV_NOPTS_VALUE ? 0 : offset;
    packet->dts += packet->dts == AV_NOPTS_VALUE ? 0 : offset;
    return UMBRA_OK;
}

/* FFmpeg reports a partial frame in a y4m file as a normal end of file. */
static bool ends_inside_frame(const umbra_demuxer *self)
{
    char mark[5];
    return umbra_demuxer_is(self, "yuv4mpegpipe") &&
           umbra_stream_read(self->file, "video", (uint64_t)self->end_of_packets, mark,
                             sizeof mark) == UMBRA_OK &&
           memcmp(mark, "FRAME", sizeof mark) == 0;
}

/* FFmpeg reports a few spare bytes after a y4m file's last frame as a damaged frame. */
static bool has_only_spare_bytes_left(const umbra_demuxer *self)
{
    return umbra_demuxer_is(self, "yuv4mpegpipe") &&
           self->file->length - (uint64_t)self->end_of_packets < (uint64_t)self->packet_bytes;
}

/* A fragmented MP4 lists its samples fragment by fragment, so truncation only shows while it is
 * read. */
static bool lists_missing_samples(const umbra_demuxer *self)
{
    for (unsigned i = 0; umbra_demuxer_is(self, "mov") && i < self->format->nb_streams; i++) {
        AVStream *stream = self->format->streams[i];
        const AVIndexEntry *last = umbra_av.avformat_index_get_entry(
            stream, umbra_av.avformat_index_get_entries_count(stream) - 1);
        if (last && (uint64_t)last->pos + (uint64_t)last->size > self->file->length)
            return true;
    }
    return false;
}

umbra_status umbra_demuxer_read(umbra_demuxer *demuxer, AVPacket *packet, bool *has_ended)
{
    int result;
    umbra_av.av_packet_unref(packet);
    do
        result = umbra_av.av_read_frame(demuxer->format, packet);
    while (result == AVERROR(EAGAIN));
    *has_ended = result == AVERROR_EOF;
    *has_ended |= result == AVERROR_INVALIDDATA && has_only_spare_bytes_left(demuxer);
    if (result < 0 && (ends_inside_frame(demuxer) || lists_missing_samples(demuxer)))
        return UMBRA_VIDEO_IS_TRUNCATED();
    UMBRA_TRY(umbra_av_check_io(demuxer->io, *has_ended ? 0 : result, "read it"));
    if (*has_ended)
        return UMBRA_OK;
    /* A packet is marked as corrupt if it was cut short. In a transport stream, that also happens
     * where recordings were joined. */
    if (packet->flags & AV_PKT_FLAG_CORRUPT && !umbra_demuxer_is(demuxer, "mpegts"))
        return UMBRA_VIDEO_IS_TRUNCATED();
    demuxer->packet_bytes = packet->size;
    demuxer->end_of_packets = packet->pos + packet->size;
    return demuxer->is_mpeg_stream ? correct_times(demuxer, packet) : UMBRA_OK;
}

umbra_status umbra_demuxer_go_to(umbra_demuxer *demuxer, int64_t position, double offset)
{
    demuxer->clocks.count = 0;
    demuxer->newest_offset = offset;
    return umbra_av_check_io(
        demuxer->io, umbra_av.av_seek_frame(demuxer->format, -1, position, AVSEEK_FLAG_BYTE),
        "seek");
}
