#include "ffmpeg/library.h"

#include "base/array.h"
#include "ffmpeg/containers.h"

#include <stdio.h>
#include <string.h>

struct umbra_av umbra_av;

#ifdef _WIN32
#define FILE_OF(name, version) name "-" AV_STRINGIFY(version) ".dll"
#else
#define FILE_OF(name, version) UMBRA_LIBRARY(name, AV_STRINGIFY(version))
#endif

#define IN(file, version, name) {FILE_OF(file, version), #name, (void *)&umbra_av.name},
#define IN_AVUTIL(name) IN("avutil", LIBAVUTIL_VERSION_MAJOR, name)
#define IN_SWRESAMPLE(name) IN("swresample", LIBSWRESAMPLE_VERSION_MAJOR, name)
#define IN_AVCODEC(name) IN("avcodec", LIBAVCODEC_VERSION_MAJOR, name)
#define IN_AVFORMAT(name) IN("avformat", LIBAVFORMAT_VERSION_MAJOR, name)
#ifdef UMBRA_SIDE_DATA_IS_IN_PARAMETERS
#define IN_SIDE_DATA IN_AVCODEC
#else
#define IN_SIDE_DATA IN_AVFORMAT
#endif

/* umbra's codecs add this to the level of each log message, which makes its priority too low to
 * print. */
enum { QUIET = 128 };

static _Thread_local bool is_capturing;
static _Thread_local char first_error[200];

/* FFmpeg has one log callback for the whole process, so messages from the host's own use of FFmpeg
 * are passed on. */
static void take_message(void *source, int level, const char *format, va_list values)
{
    if (!is_capturing)
        umbra_av.av_log_default_callback(source, level, format, values);
    else if (level % QUIET <= AV_LOG_ERROR && !*first_error)
        vsnprintf(first_error, sizeof first_error, format, values);
}

static umbra_status start(void)
{
    umbra_av.av_log_set_callback(take_message);
    return UMBRA_OK;
}

umbra_status umbra_ffmpeg_load(void)
{
    /* clang-format off */
    static const umbra_symbol symbols[] = {
        UMBRA_AVFORMAT_FUNCTIONS(IN_AVFORMAT) UMBRA_AVCODEC_FUNCTIONS(IN_AVCODEC)
        UMBRA_AVUTIL_FUNCTIONS(IN_AVUTIL) UMBRA_SWRESAMPLE_FUNCTIONS(IN_SWRESAMPLE)
        UMBRA_SIDE_DATA_FUNCTIONS(IN_SIDE_DATA) {0}};
    /* clang-format on */
    static umbra_library library = {.packages =
                                        "libavformat" AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR),
                                    .symbols = symbols,
                                    .start = start};
    return umbra_about("video needs FFmpeg", umbra_library_load(&library));
}

void umbra_av_capture_log(void)
{
    is_capturing = true;
    *first_error = '\0';
}

umbra_status umbra_av_release_log(umbra_status status)
{
    is_capturing = false;
    return status;
}

umbra_status umbra_av_check(int result, const char *action)
{
    char cause[AV_ERROR_MAX_STRING_SIZE];
    umbra_status status = UMBRA_OK;
    if (result < 0) {
        umbra_av.av_strerror(result, cause, sizeof cause);
        first_error[strcspn(first_error, "\n")] = '\0';
        status = UMBRA_FAIL(UMBRA_ERROR_FILE, "cannot %s: %s", action,
                            *first_error ? first_error : cause);
    }
    *first_error = '\0';
    return status;
}

AVCodecContext *umbra_av_new_codec(const AVCodec *codec)
{
    AVCodecContext *context = umbra_av.avcodec_alloc_context3(codec);
    if (context) {
        context->log_level_offset = QUIET;
        context->thread_count = 0;
    }
    return context;
}

umbra_status umbra_av_new_decoder(const AVStream *stream, const AVCodec *codec,
                                  AVCodecContext **out)
{
    codec = codec ? codec : umbra_av.avcodec_find_decoder(stream->codecpar->codec_id);
    if (!codec)
        return UMBRA_UNSUPPORTED("this FFmpeg has no decoder for the codec '%s'",
                                 umbra_av.avcodec_get_name(stream->codecpar->codec_id));
    if (!(*out = umbra_av_new_codec(codec)))
        return UMBRA_NO_MEMORY();
    (*out)->pkt_timebase = stream->time_base;
    return umbra_av_check(umbra_av.avcodec_parameters_to_context(*out, stream->codecpar),
                          "set up a decoder");
}

umbra_status umbra_av_find_encoder(const char *name, enum AVMediaType type, const AVCodec **out)
{
    const AVCodecDescriptor *codec = umbra_av.avcodec_descriptor_get_by_name(name);
    *out = umbra_av.avcodec_find_encoder_by_name(name);
    if (!*out && codec)
        *out = umbra_av.avcodec_find_encoder(codec->id);
    if (*out && (*out)->type == type)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("this FFmpeg has no %s encoder named '%s'",
                             type == AVMEDIA_TYPE_VIDEO   ? "video"
                             : type == AVMEDIA_TYPE_AUDIO ? "audio"
                                                          : "subtitle",
                             name);
}

#ifdef UMBRA_CODECS_ARE_QUERIED

static const void *list_of(const AVCodec *encoder, enum AVCodecConfig config)
{
    const void *list = NULL;
    umbra_av.avcodec_get_supported_config(NULL, encoder, config, 0, &list, NULL);
    return list;
}

umbra_encoder_limits umbra_av_limits(const AVCodec *encoder)
{
    return (umbra_encoder_limits){list_of(encoder, AV_CODEC_CONFIG_PIX_FORMAT),
                                  list_of(encoder, AV_CODEC_CONFIG_FRAME_RATE),
                                  list_of(encoder, AV_CODEC_CONFIG_SAMPLE_FORMAT),
                                  list_of(encoder, AV_CODEC_CONFIG_SAMPLE_RATE),
                                  list_of(encoder, AV_CODEC_CONFIG_CHANNEL_LAYOUT)};
}

#else

umbra_encoder_limits umbra_av_limits(const AVCodec *encoder)
{
    return (umbra_encoder_limits){encoder->pix_fmts, encoder->supported_framerates,
                                  encoder->sample_fmts, encoder->supported_samplerates,
                                  encoder->ch_layouts};
}

#endif

#ifdef UMBRA_SIDE_DATA_IS_IN_PARAMETERS

const void *umbra_av_side_data(const AVStream *stream, enum AVPacketSideDataType type, size_t bytes)
{
    const AVPacketSideData *found = umbra_av.av_packet_side_data_get(
        stream->codecpar->coded_side_data, stream->codecpar->nb_coded_side_data, type);
    return found && found->size >= bytes ? found->data : NULL;
}

void *umbra_av_add_side_data(AVStream *stream, enum AVPacketSideDataType type, size_t bytes)
{
    AVPacketSideData *added = umbra_av.av_packet_side_data_new(
        &stream->codecpar->coded_side_data, &stream->codecpar->nb_coded_side_data, type, bytes, 0);
    return added ? added->data : NULL;
}

#else

const void *umbra_av_side_data(const AVStream *stream, enum AVPacketSideDataType type, size_t bytes)
{
    size_t size = 0;
    const void *data = umbra_av.av_stream_get_side_data(stream, type, &size);
    return size >= bytes ? data : NULL;
}

void *umbra_av_add_side_data(AVStream *stream, enum AVPacketSideDataType type, size_t bytes)
{
    return umbra_av.av_stream_new_side_data(stream, type, bytes);
}

#endif

const char *umbra_av_entry(const AVDictionary *entries, const char *key)
{
    const AVDictionaryEntry *entry = umbra_av.av_dict_get(entries, key, NULL, 0);
    return entry ? entry->value : NULL;
}

umbra_status umbra_av_set_entry(AVDictionary **entries, const char *key, const char *value)
{
    return umbra_av.av_dict_set(entries, key, value, 0) < 0 ? UMBRA_NO_MEMORY() : UMBRA_OK;
}
