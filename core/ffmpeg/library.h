/* FFmpeg's libraries, which are loaded at first use, and the differences between versions 5.1 to 8.
 * Their structs change with each major version, so umbra loads the version that it was built
 * against. */
#ifndef UMBRA_FFMPEG_LIBRARY_H
#define UMBRA_FFMPEG_LIBRARY_H

#include "codec/library.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/audio_fifo.h>
#include <libavutil/avstring.h>
#include <libavutil/display.h>
#include <libavutil/mastering_display_metadata.h>
#include <libavutil/opt.h>
#include <libavutil/parseutils.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>

/* clang-format off */
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
#define UMBRA_SIDE_DATA_IS_IN_PARAMETERS
#define UMBRA_SIDE_DATA_FUNCTIONS(F) F(av_packet_side_data_get) F(av_packet_side_data_new)
#else
#define UMBRA_SIDE_DATA_FUNCTIONS(F) F(av_stream_get_side_data) F(av_stream_new_side_data)
#endif

#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 13, 100)
#define UMBRA_CODECS_ARE_QUERIED
#define UMBRA_QUERY_FUNCTIONS(F) F(avcodec_get_supported_config)
#else
#define UMBRA_QUERY_FUNCTIONS(F)
#endif

#define UMBRA_AVUTIL_FUNCTIONS(F) \
    F(av_audio_fifo_alloc) F(av_audio_fifo_drain) F(av_audio_fifo_free) F(av_audio_fifo_read) \
    F(av_audio_fifo_size) F(av_audio_fifo_write) F(av_buffer_alloc) F(av_buffer_create) \
    F(av_buffer_get_opaque) F(av_channel_layout_compare) F(av_channel_layout_copy) \
    F(av_channel_layout_default) F(av_d2q) F(av_dict_free) F(av_dict_get) F(av_dict_set) \
    F(av_display_rotation_set) F(av_dynarray_add_nofree) F(av_find_nearest_q_idx) \
    F(av_frame_alloc) F(av_frame_free) F(av_frame_get_buffer) F(av_frame_get_side_data) \
    F(av_frame_unref) F(av_free) F(av_get_pix_fmt) F(av_log_default_callback) \
    F(av_log_set_callback) F(av_mallocz) F(av_match_list) F(av_match_name) F(av_opt_set) \
    F(av_parse_time) F(av_parse_video_rate) F(av_pix_fmt_desc_get) F(av_read_image_line2) \
    F(av_samples_set_silence) F(av_strdup) F(av_strerror) F(av_write_image_line2)
#define UMBRA_SWRESAMPLE_FUNCTIONS(F) \
    F(swr_alloc) F(swr_close) F(swr_convert_frame) F(swr_free)
#define UMBRA_AVCODEC_FUNCTIONS(F) UMBRA_QUERY_FUNCTIONS(F) \
    F(av_new_packet) F(av_packet_alloc) F(av_packet_free) F(av_packet_move_ref) \
    F(av_packet_rescale_ts) F(av_packet_unref) F(avcodec_align_dimensions2) \
    F(avcodec_alloc_context3) F(avcodec_decode_subtitle2) F(avcodec_default_get_buffer2) \
    F(avcodec_descriptor_get) F(avcodec_descriptor_get_by_name) F(avcodec_encode_subtitle) \
    F(avcodec_find_decoder) F(avcodec_find_decoder_by_name) F(avcodec_find_encoder) \
    F(avcodec_find_encoder_by_name) F(avcodec_flush_buffers) F(avcodec_free_context) \
    F(avcodec_get_name) F(avcodec_open2) F(avcodec_parameters_copy) \
    F(avcodec_parameters_from_context) F(avcodec_parameters_to_context) F(avcodec_receive_frame) \
    F(avcodec_receive_packet) F(avcodec_send_frame) F(avcodec_send_packet) F(avsubtitle_free)
#define UMBRA_AVFORMAT_FUNCTIONS(F) \
    F(av_guess_frame_rate) F(av_guess_sample_aspect_ratio) F(av_interleaved_write_frame) \
    F(av_probe_input_buffer2) F(av_read_frame) F(av_seek_frame) F(av_write_trailer) \
    F(avformat_alloc_context) F(avformat_alloc_output_context2) F(avformat_close_input) \
    F(avformat_find_stream_info) F(avformat_free_context) F(avformat_index_get_entries_count) \
    F(avformat_index_get_entry) F(avformat_index_get_entry_from_timestamp) \
    F(avformat_new_stream) F(avformat_open_input) F(avformat_query_codec) \
    F(avformat_write_header) F(avio_alloc_context) F(avio_context_free) F(avio_flush)
/* clang-format on */

extern struct umbra_av {
    UMBRA_AVUTIL_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_SWRESAMPLE_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_AVCODEC_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_AVFORMAT_FUNCTIONS(UMBRA_FUNCTION_POINTER)
    UMBRA_SIDE_DATA_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_av;

/* Between these two calls, FFmpeg's log messages on this thread are not printed, and its first
 * error goes into the message of umbra_av_check. umbra_av_release_log returns its argument. */
void umbra_av_capture_log(void);
umbra_status umbra_av_release_log(umbra_status status);

/* Checks the result of an FFmpeg function. A negative number fails with "cannot `action`:
 * cause". */
umbra_status umbra_av_check(int result, const char *action);

/* Returns a codec context that uses every core, and whose threads log nothing. Returns NULL if
 * memory has run out. */
AVCodecContext *umbra_av_new_codec(const AVCodec *codec);

/* The same for decoding a stream. The context is not opened yet. `codec` may be NULL for the
 * default decoder. */
umbra_status umbra_av_new_decoder(const AVStream *stream, const AVCodec *codec,
                                  AVCodecContext **out);

/* `name` is the name of an encoder or of a codec. */
umbra_status umbra_av_find_encoder(const char *name, enum AVMediaType type, const AVCodec **out);

/* The formats that an encoder accepts. Each list has FFmpeg's usual terminator, and is NULL if the
 * encoder accepts anything. */
typedef struct umbra_encoder_limits {
    const enum AVPixelFormat *pixel_formats;
    const AVRational *frame_rates;
    const enum AVSampleFormat *sample_formats;
    const int *sample_rates;
    const AVChannelLayout *channel_layouts;
} umbra_encoder_limits;

umbra_encoder_limits umbra_av_limits(const AVCodec *encoder);

/* These get and add a stream's side data. The first returns NULL if there is none of that type and
 * size, and the second if memory has run out. */
const void *umbra_av_side_data(const AVStream *stream, enum AVPacketSideDataType type,
                               size_t bytes);
void *umbra_av_add_side_data(AVStream *stream, enum AVPacketSideDataType type, size_t bytes);

/* Returns the value of a tag or an option, or NULL. */
const char *umbra_av_entry(const AVDictionary *entries, const char *key);

/* Sets a tag or an option. A NULL value removes it. */
umbra_status umbra_av_set_entry(AVDictionary **entries, const char *key, const char *value);

#define UMBRA_EACH_ENTRY(entry, entries)        \
    for (const AVDictionaryEntry *entry = NULL; \
         ((entry) = umbra_av.av_dict_get(entries, "", entry, AV_DICT_IGNORE_SUFFIX));)

static inline double umbra_av_seconds(int64_t ticks, AVRational time_base)
{
    return (double)ticks * time_base.num / time_base.den;
}

/* A hostile file's timestamps may be anything, so the result is clamped far below overflow. */
static inline int64_t umbra_av_ticks(double seconds, AVRational time_base)
{
    return llround(fmax(-0x1p60, fmin(seconds * time_base.den / time_base.num, 0x1p60)));
}

static inline int64_t umbra_av_frame_ticks(const AVFrame *frame)
{
#if LIBAVUTIL_VERSION_MAJOR >= 58
    return frame->duration;
#else
    return frame->pkt_duration;
#endif
}

#ifdef AV_FRAME_FLAG_INTERLACED
#define UMBRA_AV_IS_INTERLACED(frame) ((frame)->flags & AV_FRAME_FLAG_INTERLACED)
#define UMBRA_AV_IS_TOP_FIELD_FIRST(frame) ((frame)->flags & AV_FRAME_FLAG_TOP_FIELD_FIRST)
#else
#define UMBRA_AV_IS_INTERLACED(frame) ((frame)->interlaced_frame)
#define UMBRA_AV_IS_TOP_FIELD_FIRST(frame) ((frame)->top_field_first)
#endif

#endif
