#include "codec/encoding.h"

#include "base/array.h"
#include "base/names.h"
#include "base/versioned.h"
#include "codec/metadata.h"
#include "codec/palette.h"

#include "base/os.h"

#include <math.h>
#include <string.h>
#include <strings.h>

const char *umbra_extension_of(const char *path)
{
    const char *dot = strrchr(path + umbra_folder_length(path), '.');
    return dot ? dot + 1 : "";
}

static double number_of(const umbra_arg *arg)
{
    return arg->type == UMBRA_ARG_NUMBER ? arg->as.number : NAN;
}

static umbra_status read_option(const umbra_codec_option *option, const umbra_arg *arg, int *out)
{
    if (option->choices)
        return umbra_names_choose(option->choices, arg->type == UMBRA_ARG_TEXT ? arg->as.text : "",
                                  option->name, out);
    if (arg->type == UMBRA_ARG_BOOLEAN && (!option->max || option->takes_boolean)) {
        *out = arg->as.boolean;
        return UMBRA_OK;
    }
    double value = number_of(arg);
    if (!option->max)
        return UMBRA_BAD_ARGUMENT("'%s' must be a boolean", option->name);
    if (!(value >= option->min && value <= option->max && value == floor(value)))
        return UMBRA_BAD_ARGUMENT("'%s' must be %sa whole number in [%d, %d], got %g", option->name,
                                  option->takes_boolean ? "a boolean or " : "", option->min,
                                  option->max, value);
    *out = (int)value;
    return UMBRA_OK;
}

static umbra_status read_depth(const umbra_arg *arg, umbra_encoding *how)
{
    const uint8_t *depths = how->codec->depths;
    umbra_text list = {0};
    how->depth = how->codec->has_bilevel && number_of(arg) == 1;
    if (how->codec->has_bilevel)
        umbra_text_print(&list, "1, ");
    for (int i = 0; i < UMBRA_MOST_DEPTHS && depths[i]; i++) {
        how->depth = number_of(arg) == depths[i] ? depths[i] : how->depth;
        bool is_last = i + 1 == UMBRA_MOST_DEPTHS || !depths[i + 1];
        umbra_text_print(&list, "%s%d", i == 0 ? "" : is_last ? " or " : ", ", depths[i]);
    }
    umbra_status status =
        how->depth ? UMBRA_OK
                   : UMBRA_BAD_ARGUMENT("in %s, 'depth' must be %s, got %g", how->codec->name,
                                        umbra_text_string(&list), number_of(arg));
    umbra_text_free(&list);
    return status;
}

static umbra_status read_background(const umbra_arg *arg, float background[3])
{
    double color[4] = {number_of(arg), number_of(arg), number_of(arg), 1};
    bool is_color = arg->type == UMBRA_ARG_NUMBER;
    if (arg->type == UMBRA_ARG_TEXT)
        is_color = umbra_parse_color(arg->as.text, color);
    if (arg->type == UMBRA_ARG_NUMBERS && (arg->count == 3 || arg->count == 4))
        is_color = memcpy(color, arg->as.numbers, arg->count * sizeof *color);
    if (!is_color || color[3] != 1)
        return UMBRA_BAD_ARGUMENT(
            "'background' must be an opaque colour, as {r, g, b} or \"#rrggbb\"");
    for (int i = 0; i < 3; i++) {
        if (!(color[i] >= 0 && color[i] <= 1))
            return UMBRA_BAD_ARGUMENT("each channel of 'background' must be in [0, 1], got %g",
                                      color[i]);
        background[i] = (float)color[i];
    }
    return UMBRA_OK;
}

static umbra_status read_colors(const umbra_arg *arg, umbra_encoding *how)
{
    int count = 0;
    UMBRA_TRY(read_option(&(umbra_codec_option){"colors", .min = 2, .max = UMBRA_MOST_COLORS}, arg,
                          &count));
    how->colors = (uint32_t)count;
    return UMBRA_OK;
}

static umbra_status read_channels(const umbra_arg *arg, umbra_encoding *how)
{
    static const uint32_t counts[] = {1, 3, 4};
    const umbra_codec_option option = {"channels", .choices = UMBRA_LIST("gray", "rgb", "rgba")};
    int choice = 0;
    UMBRA_TRY(read_option(&option, arg, &choice));
    how->channels = counts[choice];
    return UMBRA_OK;
}

/* Refuses options that contradict each other, and fills in those that follow from others. */
static umbra_status reconcile(umbra_encoding *how)
{
    if (how->colors && how->depth && how->depth != 8)
        return UMBRA_BAD_ARGUMENT(
            "a palette holds 8-bit colours, so 'colors' takes no 'depth' of %u", how->depth);
    if (how->depth == 1 && how->channels > 1)
        return UMBRA_BAD_ARGUMENT(
            "a 'depth' of 1 is black and white, so 'channels' must be \"gray\"");
    if (how->channels == 4 && !how->codec->has_alpha)
        return UMBRA_BAD_ARGUMENT("%s has no alpha, so 'channels' must be \"gray\" or \"rgb\"",
                                  how->codec->name);
    how->depth = how->colors ? 8 : how->depth;
    how->channels = how->depth == 1 ? 1 : how->channels;
    if (how->has_own_background && !umbra_flattens(how))
        return UMBRA_BAD_ARGUMENT(
            "this type of file keeps alpha, so it takes no 'background' unless "
            "'channels' is \"gray\" or \"rgb\"");
    /* Dropping the alpha of a premultiplied file leaves the picture over black, so black is the
     * default here. */
    if (!how->has_own_background && how->codec->has_alpha && how->codec->is_linear)
        memset(how->background, 0, sizeof how->background);
    return UMBRA_OK;
}

static umbra_status refuse(const umbra_codec *codec, const char *const *names, const char *name)
{
    umbra_text list = {0};
    umbra_names_join(names, &list);
    umbra_set_error("%s has no option '%s' (takes %s)", codec->name, name,
                    list.length ? list.bytes : "none");
    umbra_text_free(&list);
    return UMBRA_ERROR_ARGUMENT;
}

static umbra_status read_arg(const umbra_arg *arg, umbra_encoding *how, const umbra_arg **metadata)
{
    const umbra_codec *codec = how->codec;
    const char *names[UMBRA_MOST_SAVE_OPTIONS + 1], *name = arg->name ? arg->name : "";
    if (arg->type == UMBRA_ARG_NONE)
        return UMBRA_OK;
    umbra_codec_list_options(codec, names);
    if (umbra_names_find(names, name) < 0)
        return refuse(codec, names, name);
    for (int i = 0; i < UMBRA_MOST_CODEC_OPTIONS && codec->options[i].name; i++)
        if (strcmp(codec->options[i].name, name) == 0)
            return read_option(&codec->options[i], arg, &how->options[i]);
    if (strcmp(name, "depth") == 0)
        return read_depth(arg, how);
    if (strcmp(name, "background") == 0) {
        how->has_own_background = true;
        return read_background(arg, how->background);
    }
    if (strcmp(name, "colors") == 0)
        return read_colors(arg, how);
    if (strcmp(name, "channels") == 0)
        return read_channels(arg, how);
    if (strcmp(name, "metadata") == 0) {
        *metadata = arg;
        return UMBRA_OK;
    }
    return umbra_read_color_option(arg, &how->color);
}

/* The options that are fields of the struct are checked in the same way as the named ones. */
static umbra_status read_args(const umbra_save_options *given, umbra_encoding *how,
                              const umbra_arg **metadata)
{
    const float *color = given->background;
    if (given->depth)
        UMBRA_TRY(read_arg(&UMBRA_NUMBER("depth", given->depth), how, metadata));
    if (given->quality)
        UMBRA_TRY(read_arg(&UMBRA_NUMBER("quality", given->quality), how, metadata));
    if (color)
        UMBRA_TRY(
            read_arg(&UMBRA_NUMBERS("background", color[0], color[1], color[2]), how, metadata));
    if (given->arg_count)
        UMBRA_REQUIRE(given->args);
    for (size_t i = 0; i < given->arg_count; i++)
        UMBRA_TRY(read_arg(&given->args[i], how, metadata));
    return UMBRA_OK;
}

umbra_status umbra_encoding_create(const char *type, const umbra_save_options *options,
                                   const umbra_metadata *own, umbra_encoding *out)
{
    umbra_save_options given;
    *out = (umbra_encoding){.background = {1, 1, 1}};
    UMBRA_TRY(umbra_struct_read(&given, sizeof given, options));
    UMBRA_TRY(umbra_codec_of_type(type, &out->codec));
    for (const char *const *name = out->codec->extensions; *name; name++)
        out->type = strcasecmp(*name, type) == 0 ? *name : out->type;
    for (int i = 0; i < UMBRA_MOST_CODEC_OPTIONS; i++)
        out->options[i] = out->codec->options[i].usual;
    out->keeps_existing = given.keep_existing;
    const umbra_arg *choice = NULL;
    umbra_metadata chosen;
    UMBRA_TRY(read_args(&given, out, &choice));
    UMBRA_TRY(reconcile(out));
    if (given.untrusted && umbra_profile_is_path(&out->color))
        return UMBRA_BAD_ARGUMENT("'profile' must be a name, as this save may not read files");
    UMBRA_TRY(umbra_metadata_choose(choice, given.metadata ? given.metadata : own, &chosen));
    out->keeps_all_metadata = umbra_chooses_all(choice);
    out->source_lacks_alpha = own && own->lacks_alpha;
    out->metadata = umbra_metadata_copy(&chosen);
    return out->metadata ? UMBRA_OK : UMBRA_NO_MEMORY();
}

void umbra_encoding_free(umbra_encoding *how)
{
    free(how->metadata);
    how->metadata = NULL;
    umbra_color_target_free(&how->color);
}

umbra_status umbra_encoding_resolve_color(umbra_encoding *how, const umbra_metadata *own,
                                          umbra_stream_opener open, void *user)
{
    UMBRA_TRY(umbra_color_target_resolve(&how->color, "srgb", own, open, user));
    if (how->channels == 1 && !umbra_is_srgb(&how->color.space))
        return UMBRA_BAD_ARGUMENT("a grey file cannot hold an RGB 'profile'");
    if (how->channels == 1)
        umbra_text_free(&how->color.icc);
    if (umbra_is_hdr(&how->color.space) && !how->codec->holds_hdr)
        return UMBRA_BAD_ARGUMENT("%s cannot hold HDR: use png, avif, heic or jxl, or leave out "
                                  "'profile' to tone-map it",
                                  how->codec->name);
    return umbra_needs_color_tag(&how->color) && umbra_encodes_floats(how)
               ? UMBRA_BAD_ARGUMENT("floats keep every colour as it is, so they take no 'profile'")
               : UMBRA_OK;
}

void umbra_encoding_choose_depth(umbra_encoding *how, uint32_t bits, uint32_t float_bits)
{
    const umbra_codec *codec = how->codec;
    if (how->depth)
        return;
    bits = umbra_is_hdr(&how->color.space) ? 16 : bits;
    bool has_only_floats = !codec->depths[0] || codec->depths[0] == codec->float_depth;
    /* Half floats can hold 8-bit values without loss, but not 16-bit ones. */
    if (codec->float_depth &&
        (has_only_floats || (float_bits && !umbra_needs_color_tag(&how->color))))
        how->depth = float_bits > 16 || bits > 8 ? 32 : codec->float_depth;
    else
        how->depth = bits > 8 && codec->depths[1] ? codec->depths[1] : 8;
    how->may_deepen = how->depth == 16 && codec->float_depth == 16;
}
