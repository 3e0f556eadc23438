#include "ffmpeg/options.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

static const char *const aliases[][2] = {
    {"vcodec", "c:v"}, {"acodec", "c:a"},      {"scodec", "c:s"}, {"vb", "b:v"},
    {"ab", "b:a"},     {"aq", "q:a"},          {"vtag", "tag:v"}, {"ar", "ar:a"},
    {"ac", "ac:a"},    {"vprofile", "profile"}};

/* These options are refused, because they would change only a tag, and the pixels would no longer
 * match it. */
static const char *const replaced[][2] = {
    {"colorspace,color_primaries,color_trc", "`profile` converts the colours, and tags them"},
    {"aspect,sar", "`pixel_aspect` gives the shape of a pixel"},
    {"chroma_sample_location", "the source's chroma siting is kept"}};

static umbra_status add_tag(char *text, umbra_ffmpeg_options *out)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return UMBRA_BAD_ARGUMENT("-metadata takes NAME=VALUE, got '%s'", text);
    *equals = '\0';
    return umbra_av_set_entry(&out->tags, text, equals + 1);
}

static umbra_status add_option(const char *given, char *value, umbra_ffmpeg_options *out)
{
    if (strcmp(given, "metadata") == 0)
        return add_tag(value, out);
    for (size_t i = 0; i < UMBRA_COUNT(aliases); i++)
        given = strcmp(given, aliases[i][0]) == 0 ? aliases[i][1] : given;
    char name[64];
    size_t length = strcspn(given, ":");
    snprintf(name, sizeof name, "%.*s", (int)length, given);
    for (size_t i = 0; i < UMBRA_COUNT(replaced); i++)
        if (umbra_av.av_match_name(name, replaced[i][0]))
            return UMBRA_BAD_ARGUMENT("-%s is not supported: %s", name, replaced[i][1]);
    const char *streams = given + length;
    AVDictionary **options = !*streams || umbra_av.av_match_name(streams, ":v,:v:0") ? &out->video
                             : strcmp(streams, ":a") == 0                            ? &out->sound
                             : strcmp(streams, ":s") == 0 ? &out->subtitles
                                                          : NULL;
    if (!options)
        return UMBRA_BAD_ARGUMENT("-%s is not supported: an option may end only in :v, :a or :s",
                                  given);
    const char *key = strcmp(name, "codec") == 0 ? "c" : strcmp(name, "qscale") == 0 ? "q" : name;
    return umbra_av_set_entry(options, key, value);
}

static umbra_status parse_words(char *text, umbra_ffmpeg_options *out)
{
    const char *const spaces = " \t\r\n";
    char *rest = NULL;
    for (char *word = strtok_r(text, spaces, &rest); word; word = strtok_r(NULL, spaces, &rest)) {
        if (*word != '-')
            return UMBRA_BAD_ARGUMENT("expected an option such as -preset, got '%s'", word);
        out->drops_sound |= strcmp(word, "-an") == 0;
        out->drops_subtitles |= strcmp(word, "-sn") == 0;
        if (umbra_av.av_match_name(word + 1, "an,sn,dn"))
            continue;
        char *value = strtok_r(NULL, spaces, &rest);
        if (!value)
            return UMBRA_BAD_ARGUMENT("%s needs a value", word);
        UMBRA_TRY(add_option(word + 1, value, out));
    }
    return UMBRA_OK;
}

umbra_status umbra_parse_ffmpeg_options(const char *text, umbra_ffmpeg_options *out)
{
    *out = (umbra_ffmpeg_options){0};
    char *copy = strdup(text ? text : "");
    umbra_status status = copy ? parse_words(copy, out) : UMBRA_NO_MEMORY();
    free(copy);
    return umbra_about("encoder", status);
}

void umbra_free_ffmpeg_options(umbra_ffmpeg_options *options)
{
    umbra_av.av_dict_free(&options->video);
    umbra_av.av_dict_free(&options->sound);
    umbra_av.av_dict_free(&options->subtitles);
    umbra_av.av_dict_free(&options->tags);
}

bool umbra_sets_rate_control(const umbra_ffmpeg_options *options)
{
    UMBRA_EACH_ENTRY (option, options->video)
        if (umbra_av.av_match_name(option->key, "b,crf,qp,q,cq,global_quality,lossless"))
            return true;
    return false;
}

static umbra_status apply_option(const char *name, const char *value, AVCodecContext *encoder,
                                 AVFormatContext *muxer)
{
    double scale;
    if (strcmp(name, "q") == 0) {
        if (*umbra_parse_number(value, &scale) || !(scale >= 0 && scale <= 1000))
            return UMBRA_BAD_ARGUMENT("-q must be a number from 0 to 1000, got '%s'", value);
        encoder->flags |= AV_CODEC_FLAG_QSCALE;
        encoder->global_quality = (int)lround(scale * FF_QP2LAMBDA);
        return UMBRA_OK;
    }
    void *const takers[] = {encoder, muxer};
    bool is_known = false;
    for (size_t i = 0; i < (muxer ? 2 : 1); i++) {
        int result = umbra_av.av_opt_set(takers[i], name, value, AV_OPT_SEARCH_CHILDREN);
        if (result < 0 && result != AVERROR_OPTION_NOT_FOUND)
            return UMBRA_BAD_ARGUMENT("'%s' is not a value that -%s takes", value, name);
        is_known |= result >= 0;
    }
    return is_known ? UMBRA_OK
                    : UMBRA_BAD_ARGUMENT("%s has no option -%s. Only the options of encoders and "
                                         "containers are supported, not those of filters",
                                         encoder->codec->name, name);
}

umbra_status umbra_apply_ffmpeg_options(const AVDictionary *options, const char *handled,
                                        AVCodecContext *encoder, AVFormatContext *muxer)
{
    UMBRA_EACH_ENTRY (option, options)
        if (!umbra_av.av_match_name(option->key, handled))
            UMBRA_TRY(
                umbra_about("encoder", apply_option(option->key, option->value, encoder, muxer)));
    return UMBRA_OK;
}
