#include "ffmpeg/packet_scan.h"

static umbra_status note_keyframe(const umbra_demuxer *demuxer, const AVPacket *packet, double time,
                                  umbra_packet_scan *out)
{
    if (!demuxer->is_mpeg_stream || !(packet->flags & AV_PKT_FLAG_KEY) || packet->pos < 0)
        return UMBRA_OK;
    double offset = demuxer->clocks.items[packet->stream_index].offset;
    return UMBRA_PUSH(out->keyframes, (umbra_keyframe){time, packet->pos, offset});
}

/* If some packets have no presentation timestamp, as in a program stream, the length is the sum of
 * the durations. */
static umbra_status read_packets(umbra_demuxer *demuxer, AVPacket *packet, double frame_seconds,
                                 umbra_packet_scan *out)
{
    const AVStream *stream = umbra_first_video_stream(demuxer);
    double first = INFINITY, end = -INFINITY, total = 0;
    bool has_all_times = true;
    for (bool has_ended; stream;) {
        UMBRA_TRY(umbra_demuxer_read(demuxer, packet, &has_ended));
        if (has_ended)
            break;
        if (packet->stream_index != stream->index || packet->flags & AV_PKT_FLAG_DISCARD)
            continue;
        double seconds = packet->duration > 0
                             ? umbra_av_seconds(packet->duration, stream->time_base)
                             : frame_seconds;
        int64_t ticks = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        total += seconds;
        has_all_times &= packet->pts != AV_NOPTS_VALUE;
        if (ticks == AV_NOPTS_VALUE)
            continue;
        double time = umbra_av_seconds(ticks, stream->time_base);
        first = fmin(first, time);
        end = fmax(end, time + seconds);
        if (packet->pts != AV_NOPTS_VALUE)
            UMBRA_TRY(note_keyframe(demuxer, packet, time, out));
    }
    out->seconds = fmax(end - first, has_all_times ? 0 : total);
    return UMBRA_OK;
}

umbra_status umbra_scan_packets(const umbra_stream *file, double frame_seconds,
                                umbra_packet_scan *out)
{
    if (out->is_done)
        return UMBRA_OK;
    umbra_demuxer demuxer;
    AVPacket *packet = umbra_av.av_packet_alloc();
    umbra_status status = umbra_demuxer_open(file, UMBRA_FOR_PICTURES, &demuxer);
    out->keyframes.count = 0;
    if (status == UMBRA_OK)
        status = packet ? read_packets(&demuxer, packet, frame_seconds, out) : UMBRA_NO_MEMORY();
    umbra_av.av_packet_free(&packet);
    umbra_demuxer_close(&demuxer);
    out->is_done = status == UMBRA_OK;
    return status;
}

const umbra_keyframe *umbra_keyframe_before(const umbra_packet_scan *scan, double time)
{
    size_t low = 0, high = scan->keyframes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (scan->keyframes.items[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &scan->keyframes.items[low - 1] : NULL;
}

/* Matroska stores a track's end in a tag. The duration of the whole file is rounded up to a
 * millisecond. */
double umbra_stated_end(const umbra_demuxer *demuxer, const AVStream *stream)
{
    const double rounding = 0.002;
    const AVFormatContext *format = demuxer->format;
    double whole = format->duration > 0 ? umbra_av_seconds(format->duration, AV_TIME_BASE_Q) : NAN;
    if (umbra_demuxer_is(demuxer, "mov") && stream->duration > 0 &&
        stream->start_time != AV_NOPTS_VALUE) {
        double end = umbra_av_seconds(stream->start_time, stream->time_base) +
                     umbra_av_seconds(stream->duration, stream->time_base);
        return format->nb_streams == 1 && whole > end + rounding ? whole : end;
    }
    if (!umbra_demuxer_is(demuxer, "matroska") ||
        format->duration_estimation_method != AVFMT_DURATION_FROM_STREAM)
        return NAN;
    const char *tag = umbra_av_entry(stream->metadata, "DURATION");
    int64_t end;
    if (tag && umbra_av.av_parse_time(&end, tag, true) >= 0 && format->nb_streams > 1)
        return fmin(umbra_av_seconds(end, AV_TIME_BASE_Q), whole);
    return format->nb_streams == 1 ? whole : NAN;
}
