#include "ffmpeg/sound.h"

#include "base/array.h"
#include "ffmpeg/io.h"
#include "ffmpeg/options.h"

struct umbra_sound_converter {
    AVFormatContext *muxer;
    AVStream *stream;
    AVCodecContext *decoder, *encoder;
    SwrContext *resampler;
    AVAudioFifo
        *queue; /* converted samples, until there are enough for one of the encoder's frames */
    int64_t position; /* the time of the queue's first sample, in samples of the output */
    bool has_begun;
    AVFrame *decoded, *converted;
    AVPacket *packet;
};

/* Returns the lowest of `rates` that is at least `wanted`, or else the highest. */
static int choose_rate(int wanted, const int *rates)
{
    int best = rates ? *rates : wanted;
    for (; rates && *rates; rates++)
        if (best < wanted ? *rates > best : *rates >= wanted && *rates < best)
            best = *rates;
    return best;
}

/* Encoders that list no channel layouts accept those of Vorbis, in which 5.1 has back speakers and
 * not side ones. */
static void choose_layout(int channels, const AVChannelLayout *own, const AVChannelLayout *layouts,
                          AVChannelLayout *out)
{
    enum { MOST_CHANNELS = 8 };
    channels = UMBRA_MIN(channels, MOST_CHANNELS);
    if (channels == 3)
        *out = (AVChannelLayout)AV_CHANNEL_LAYOUT_SURROUND;
    else if (channels == 4)
        *out = (AVChannelLayout)AV_CHANNEL_LAYOUT_QUAD;
    else
        umbra_av.av_channel_layout_default(out, channels);
    const AVChannelLayout *best = layouts;
    for (; layouts && layouts->nb_channels; layouts++) {
        bool is_own = umbra_av.av_channel_layout_compare(layouts, own) == 0;
        if (layouts->nb_channels <= channels &&
            (is_own || layouts->nb_channels > best->nb_channels || best->nb_channels > channels))
            best = layouts;
    }
    if (best)
        *out = *best;
}

/* Reads a whole number from the user's options, with `usual` as the default. */
static umbra_status read_count(const AVDictionary *options, const char *name, int usual, int *out)
{
    const char *text = umbra_av_entry(options, name);
    double value = usual;
    if (text && (*umbra_parse_number(text, &value) || !(value >= 1 && value <= 1e6)))
        return UMBRA_BAD_ARGUMENT("encoder: -%s must be a whole number, got '%s'", name, text);
    *out = (int)value;
    return UMBRA_OK;
}

static umbra_status open_encoder(umbra_sound_converter *self, const umbra_container *container,
                                 const AVDictionary *options)
{
    const AVCodec *codec;
    const char *name = umbra_av_entry(options, "c");
    const AVChannelLayout *own = &self->decoder->ch_layout;
    int rate, channels = own->nb_channels;
    UMBRA_TRY(read_count(
        options, "ar", container->sample_rate ? container->sample_rate : self->decoder->sample_rate,
        &rate));
    UMBRA_TRY(read_count(options, "ac",
                         container->most_channels ? UMBRA_MIN(channels, container->most_channels)
                                                  : channels,
                         &channels));
    UMBRA_TRY(
        umbra_av_find_encoder(name ? name : container->sound_encoder, AVMEDIA_TYPE_AUDIO, &codec));
    AVCodecContext *encoder = self->encoder = umbra_av_new_codec(codec);
    if (!encoder)
        return UMBRA_NO_MEMORY();
    umbra_encoder_limits limits = umbra_av_limits(codec);
    encoder->sample_rate = choose_rate(rate, limits.sample_rates);
    encoder->time_base = (AVRational){1, encoder->sample_rate};
    encoder->sample_fmt = limits.sample_formats ? limits.sample_formats[0] : AV_SAMPLE_FMT_S16;
    for (const enum AVSampleFormat *format = limits.sample_formats;
         format && *format != AV_SAMPLE_FMT_NONE; format++)
        if (*format == self->decoder->sample_fmt || *format == AV_SAMPLE_FMT_FLT)
            encoder->sample_fmt = *format;
    choose_layout(channels, own, limits.channel_layouts, &encoder->ch_layout);
    encoder->flags |=
        self->muxer->oformat->flags & AVFMT_GLOBALHEADER ? AV_CODEC_FLAG_GLOBAL_HEADER : 0;
    UMBRA_TRY(umbra_apply_ffmpeg_options(options, "c,ar,ac", encoder, NULL));
    return umbra_av_check(umbra_av.avcodec_open2(encoder, NULL, NULL), "encode the sound");
}

umbra_status umbra_sound_converter_open(const AVStream *from, const umbra_container *container,
                                        const AVDictionary *options, AVFormatContext *muxer,
                                        AVStream *to, umbra_sound_converter **out)
{
    umbra_sound_converter *self = *out = calloc(1, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    *self = (umbra_sound_converter){muxer,
                                    to,
                                    .resampler = umbra_av.swr_alloc(),
                                    .decoded = umbra_av.av_frame_alloc(),
                                    .converted = umbra_av.av_frame_alloc(),
                                    .packet = umbra_av.av_packet_alloc()};
    UMBRA_TRY(umbra_av_new_decoder(from, NULL, &self->decoder));
    UMBRA_TRY(
        umbra_av_check(umbra_av.avcodec_open2(self->decoder, NULL, NULL), "decode the sound"));
    UMBRA_TRY(open_encoder(self, container, options));
    const AVCodecContext *encoder = self->encoder;
    self->queue =
        umbra_av.av_audio_fifo_alloc(encoder->sample_fmt, encoder->ch_layout.nb_channels, 1);
    to->time_base = encoder->time_base;
    return self->queue && self->resampler && self->decoded && self->converted && self->packet &&
                   umbra_av.avcodec_parameters_from_context(to->codecpar, encoder) >= 0
               ? UMBRA_OK
               : UMBRA_NO_MEMORY();
}

void umbra_sound_converter_close(umbra_sound_converter *converter)
{
    if (!converter)
        return;
    umbra_av.avcodec_free_context(&converter->decoder);
    umbra_av.avcodec_free_context(&converter->encoder);
    umbra_av.swr_free(&converter->resampler);
    umbra_av.av_audio_fifo_free(converter->queue);
    umbra_av.av_frame_free(&converter->decoded);
    umbra_av.av_frame_free(&converter->converted);
    umbra_av.av_packet_free(&converter->packet);
    free(converter);
}

/* Empties `converted`, and gives it the encoder's format and room for `samples` samples. */
static umbra_status prepare_frame(umbra_sound_converter *self, int samples)
{
    AVFrame *frame = self->converted;
    umbra_av.av_frame_unref(frame);
    frame->format = self->encoder->sample_fmt;
    frame->sample_rate = self->encoder->sample_rate;
    frame->nb_samples = samples;
    return umbra_av.av_channel_layout_copy(&frame->ch_layout, &self->encoder->ch_layout) < 0 ||
                   (samples && umbra_av.av_frame_get_buffer(frame, 0) < 0)
               ? UMBRA_NO_MEMORY()
               : UMBRA_OK;
}

static umbra_status enqueue_frame(umbra_sound_converter *self)
{
    const AVFrame *frame = self->converted;
    return frame->nb_samples &&
                   umbra_av.av_audio_fifo_write(self->queue, (void **)frame->extended_data,
                                                frame->nb_samples) < 0
               ? UMBRA_NO_MEMORY()
               : UMBRA_OK;
}

/* A NULL frame ends the stream. */
static umbra_status encode(umbra_sound_converter *self, const AVFrame *frame)
{
    UMBRA_TRY(
        umbra_av_check(umbra_av.avcodec_send_frame(self->encoder, frame), "encode the sound"));
    for (;;) {
        int result = umbra_av.avcodec_receive_packet(self->encoder, self->packet);
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF)
            return UMBRA_OK;
        UMBRA_TRY(umbra_av_check(result, "encode the sound"));
        self->packet->stream_index = self->stream->index;
        umbra_av.av_packet_rescale_ts(self->packet, self->encoder->time_base,
                                      self->stream->time_base);
        UMBRA_TRY(umbra_av_check_io(self->muxer->pb,
                                    umbra_av.av_interleaved_write_frame(self->muxer, self->packet),
                                    "write the sound"));
    }
}

/* Encodes the whole frames that are in the queue. Only the stream's last frame may be short. */
static umbra_status encode_queue(umbra_sound_converter *self, double end, bool is_last)
{
    enum { USUAL_FRAME_SAMPLES = 1024 };
    int whole = self->encoder->frame_size ? self->encoder->frame_size : USUAL_FRAME_SAMPLES;
    int64_t limit = umbra_av_ticks(end, self->encoder->time_base);
    int early =
        (int)UMBRA_MIN(umbra_av.av_audio_fifo_size(self->queue), UMBRA_MAX(-self->position, 0));
    umbra_av.av_audio_fifo_drain(self->queue, early);
    self->position += early;
    for (;;) {
        int64_t ready = UMBRA_MIN(umbra_av.av_audio_fifo_size(self->queue), limit - self->position);
        int samples = (int)UMBRA_MAX(UMBRA_MIN(ready, whole), 0);
        if (samples < (is_last ? 1 : whole))
            return UMBRA_OK;
        UMBRA_TRY(prepare_frame(self, samples));
        umbra_av.av_audio_fifo_read(self->queue, (void **)self->converted->extended_data, samples);
        self->converted->pts = self->position;
        self->position += samples;
        UMBRA_TRY(encode(self, self->converted));
    }
}

/* Advances to `time`. A gap is filled with silence, because some containers only count samples and
 * have no timestamps. A very long gap is left as it is. */
static umbra_status move_to(umbra_sound_converter *self, double time)
{
    const double jitter = 0.1, longest_silence = 60;
    const AVCodecContext *encoder = self->encoder;
    int64_t gap = umbra_av_ticks(time, encoder->time_base) - self->position -
                  umbra_av.av_audio_fifo_size(self->queue);
    double seconds = umbra_av_seconds(gap, encoder->time_base);
    bool is_first = !self->has_begun;
    self->has_begun = true;
    if (!is_first && seconds < jitter)
        return UMBRA_OK;
    if (gap <= 0 || seconds > longest_silence) {
        self->position += gap;
        return UMBRA_OK;
    }
    UMBRA_TRY(prepare_frame(self, (int)gap));
    umbra_av.av_samples_set_silence(self->converted->extended_data, 0, (int)gap,
                                    encoder->ch_layout.nb_channels, encoder->sample_fmt);
    return enqueue_frame(self);
}

/* A broadcast may change its number of channels partway through. A NULL frame flushes the
 * resampler. */
static umbra_status resample(umbra_sound_converter *self, AVFrame *frame)
{
    if (frame && frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
        umbra_av.av_channel_layout_default(&frame->ch_layout, frame->ch_layout.nb_channels);
    UMBRA_TRY(prepare_frame(self, 0));
    int result = umbra_av.swr_convert_frame(self->resampler, self->converted, frame);
    if (result == AVERROR_INPUT_CHANGED) {
        umbra_av.swr_close(self->resampler);
        result = umbra_av.swr_convert_frame(self->resampler, self->converted, frame);
    }
    UMBRA_TRY(umbra_av_check(result, "convert the sound"));
    return enqueue_frame(self);
}

/* A recording may start in the middle of a packet, so invalid data before the first samples is
 * ignored. */
static umbra_status check_decoding(const umbra_sound_converter *self, int result)
{
    return umbra_av_check(result == AVERROR_INVALIDDATA && !self->has_begun ? 0 : result,
                          "decode the sound");
}

umbra_status umbra_convert_sound(umbra_sound_converter *converter, const AVPacket *packet,
                                 double end)
{
    AVFrame *frame = converter->decoded;
    UMBRA_TRY(check_decoding(converter, umbra_av.avcodec_send_packet(converter->decoder, packet)));
    int result;
    while ((result = umbra_av.avcodec_receive_frame(converter->decoder, frame)) >= 0) {
        if (frame->pts != AV_NOPTS_VALUE)
            UMBRA_TRY(
                move_to(converter, umbra_av_seconds(frame->pts, converter->decoder->pkt_timebase)));
        converter->has_begun = true;
        UMBRA_TRY(resample(converter, frame));
        UMBRA_TRY(encode_queue(converter, end, false));
    }
    if (result != AVERROR(EAGAIN) && result != AVERROR_EOF)
        UMBRA_TRY(check_decoding(converter, result));
    if (packet)
        return UMBRA_OK;
    if (converter->has_begun)
        UMBRA_TRY(resample(converter, NULL));
    UMBRA_TRY(encode_queue(converter, end, true));
    return encode(converter, NULL);
}
