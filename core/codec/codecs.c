/* The list of codecs, and choosing among them. */
#include "base/array.h"
#include "codec/codec.h"
#include "codec/texture.h"

#include <string.h>
#include <strings.h>

/* A format that is only recognised so that the error can name it. */
#define KNOWN(kind, ...)                                      \
    &(const umbra_codec)                                      \
    {                                                         \
        .name = (kind), .signatures = UMBRA_LIST(__VA_ARGS__) \
    }

/* The first codec that matches a file reads it, so those that guess come last. */
static const umbra_codec *const codecs[] = {
    &umbra_png,
    &umbra_jpeg,
    &umbra_webp,
    &umbra_avif,
    &umbra_heic,
    &umbra_jxl,
    KNOWN("a camera raw file (CR2)", "49492a001000000043520200"),
    KNOWN("a camera raw file (IIQ)", "49492a00????????49494949??776152"),
    &umbra_tiff,
    &umbra_gif,
    &umbra_exr,
    &umbra_hdr,
    &umbra_bmp,
    &umbra_psd,
    &umbra_pnm,
    &umbra_ktx2,
    &umbra_dds,
    KNOWN("a camera raw file (CR3)", "????????6674797063727820"),
    KNOWN("a camera raw file (CRW)", "49491a00000048454150"),
    KNOWN("a camera raw file (ORF)", "4949524f", "49495253", "4d4d4f52"),
    KNOWN("a camera raw file (RW2)", "49495500"),
    KNOWN("a camera raw file (RAF)", "46554a4946494c4d"),
    KNOWN("a camera raw file (X3F)", "464f5662"),
    KNOWN("a camera raw file (MRW)", "004d524d"),
    KNOWN("MP4 or QuickTime", "????????66747970"),
    KNOWN("JPEG 2000", "0000000c6a502020"),
    KNOWN("KTX 1", "ab4b5458"),
    KNOWN("QOI", "716f6966"),
    KNOWN("PDF", "25504446"),
    &umbra_svg,
    KNOWN("UTF-16 text", "fffe", "feff"),
    &umbra_tga,
    &umbra_cube,
};

static bool opens_with(const uint8_t *head, size_t length, const char *hex)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; hex[2 * i]; i++)
        if (i == length || (hex[2 * i] != '?' && (hex[2 * i] != digits[head[i] >> 4] ||
                                                  hex[2 * i + 1] != digits[head[i] & 15])))
            return false;
    return true;
}

static bool fits(const umbra_codec *codec, const uint8_t *head, size_t length)
{
    for (const char *const *hex = codec->signatures; hex && *hex; hex++)
        if (opens_with(head, length, *hex))
            return true;
    return codec->guess && codec->guess(head, length);
}

static bool is_read(const umbra_codec *codec)
{
    return codec->open;
}

static bool is_hardened(const umbra_codec *codec)
{
    return codec->is_hardened;
}

static bool is_written(const umbra_codec *codec)
{
    return codec->write;
}

/* Appends a list of codecs to the last error message. */
static umbra_status suggest(umbra_status status, const char *opening,
                            bool (*is_listed)(const umbra_codec *codec))
{
    umbra_text list = {0};
    for (size_t i = 0; i < UMBRA_COUNT(codecs); i++)
        if (is_listed(codecs[i]))
            umbra_text_print(&list, "%s%s", list.length ? ", " : "",
                             is_listed == is_written ? codecs[i]->extensions[0] : codecs[i]->name);
    umbra_set_error("%s (%s %s)", umbra_last_error(), opening, umbra_text_string(&list));
    umbra_text_free(&list);
    return status;
}

static umbra_status load_library(const umbra_codec *codec)
{
    return codec->load_library ? umbra_about(codec->name, codec->load_library()) : UMBRA_OK;
}

static umbra_status load_encoder(const umbra_codec *codec)
{
    UMBRA_TRY(load_library(codec));
    return codec->find_encoder ? umbra_about(codec->name, codec->find_encoder()) : UMBRA_OK;
}

umbra_status umbra_codec_of_file(const uint8_t *head, size_t length, bool is_untrusted,
                                 const umbra_codec **out)
{
    for (size_t i = 0; i < UMBRA_COUNT(codecs); i++) {
        const umbra_codec *codec = *out = codecs[i];
        if (!fits(codec, head, length))
            continue;
        if (!codec->extensions)
            return suggest(UMBRA_UNSUPPORTED("%s is not supported", codec->name), "umbra reads",
                           is_read);
        if (is_untrusted && !codec->is_hardened)
            return suggest(UMBRA_UNSUPPORTED("the %s reader is not hardened", codec->name),
                           "untrusted files must be one of", is_hardened);
        return load_library(codec);
    }
    return suggest(UMBRA_BAD_FILE("not a known kind of image"), "umbra reads", is_read);
}

static bool has_extension(const umbra_codec *codec, const char *type)
{
    for (const char *const *name = codec->extensions; name && *name; name++)
        if (strcasecmp(type, *name) == 0)
            return true;
    return false;
}

/* A codec that was left out of the build has neither `open` nor `write`. It matches too, so that
 * its `load_library` can say what is missing. */
umbra_status umbra_codec_of_type(const char *type, const umbra_codec **out)
{
    for (size_t i = 0; i < UMBRA_COUNT(codecs); i++)
        if (has_extension(codecs[i], type) && (codecs[i]->write || !codecs[i]->open))
            return load_encoder(*out = codecs[i]);
    return suggest(*type ? UMBRA_BAD_ARGUMENT("cannot write the type '%s'", type)
                         : UMBRA_BAD_ARGUMENT("the name needs an extension"),
                   "use", is_written);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void umbra_codec_list_options(const umbra_codec *codec,
                              const char *names[UMBRA_MOST_SAVE_OPTIONS + 1])
{
    size_t count = 0;
    for (; count < UMBRA_MOST_CODEC_OPTIONS && codec->options[count].name; count++)
        names[count] = codec->options[count].name;
    if (codec->depths[0])
        names[count++] = "depth";
    if (codec->has_palette)
        names[count++] = "colors";
    if (codec->has_metadata)
        names[count++] = "metadata";
    if (codec->has_profile)
        names[count++] = "profile";
    if (codec->write && !umbra_is_texture(codec)) {
        names[count++] = "background";
        names[count++] = "channels";
        names[count++] = "convert";
        if (!codec->is_linear)
            names[count++] = "peak";
    }
    qsort((void *)names, count, sizeof *names, compare_names);
    names[count] = NULL;
}

void umbra_file_formats_list(const char *type,
                             void (*visit)(const umbra_file_format *format, void *user), void *user)
{
    for (size_t i = 0; visit && i < UMBRA_COUNT(codecs); i++) {
        const umbra_codec *codec = codecs[i];
        const char *options[UMBRA_MOST_SAVE_OPTIONS + 1];
        if (!codec->extensions || (type && !has_extension(codec, type)))
            continue;
        umbra_codec_list_options(codec, options);
        bool works = !codec->load_library || codec->load_library() == UMBRA_OK;
        bool has_encoder = works && (!codec->find_encoder || codec->find_encoder() == UMBRA_OK);
        visit(&(umbra_file_format){.name = codec->name,
                                   .extensions = codec->extensions,
                                   .options = options,
                                   .needs = has_encoder ? NULL : umbra_last_error(),
                                   .reads = works && codec->open,
                                   .writes = has_encoder && codec->write,
                                   .animates = codec->animates,
                                   .is_hardened = codec->is_hardened},
              user);
    }
}

umbra_status umbra_pixels_allocate(umbra_pixels *pixels)
{
    uint64_t bytes = (uint64_t)pixels->height * umbra_row_bytes(pixels);
    pixels->data = bytes <= SIZE_MAX ? malloc((size_t)bytes) : NULL;
    return pixels->data ? UMBRA_OK : UMBRA_NO_MEMORY();
}
