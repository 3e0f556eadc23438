#include "video/settings.h"

#include "base/names.h"
#include "base/versioned.h"
#include "files/upload.h"

#include <math.h>
#include <string.h>

static umbra_status read_number(const umbra_arg *arg, double least, double most, double *out)
{
    *out = arg->type == UMBRA_ARG_NUMBER ? arg->as.number : NAN;
    return *out >= least && *out <= most
               ? UMBRA_OK
               : UMBRA_BAD_ARGUMENT("'%s' must be a number in [%g, %g]", arg->name, least, most);
}

static umbra_status read_whole(const umbra_arg *arg, double least, double most, uint32_t *out)
{
    double value;
    if (read_number(arg, least, most, &value) != UMBRA_OK || value != floor(value))
        return UMBRA_BAD_ARGUMENT("'%s' must be a whole number in [%g, %g]", arg->name, least,
                                  most);
    *out = (uint32_t)value;
    return UMBRA_OK;
}

static umbra_status read_preference(const umbra_arg *arg, umbra_preference *out)
{
    if (arg->type != UMBRA_ARG_BOOLEAN)
        return UMBRA_BAD_ARGUMENT("'%s' must be a boolean", arg->name);
    *out = arg->as.boolean ? UMBRA_WANTED : UMBRA_UNWANTED;
    return UMBRA_OK;
}

static umbra_status read_encoder(const umbra_arg *arg, umbra_output_settings *out)
{
    if (arg->type != UMBRA_ARG_TEXT)
        return UMBRA_BAD_ARGUMENT("'encoder' must be text, such as \"-preset slow\"");
    free((void *)out->writer.encoder);
    out->writer.encoder = strdup(arg->as.text);
    return out->writer.encoder ? UMBRA_OK : UMBRA_NO_MEMORY();
}

static umbra_status read_sound(umbra_context *context, const umbra_arg *arg,
                               umbra_output_settings *out)
{
    out->writer.is_silent = arg->type == UMBRA_ARG_BOOLEAN && !arg->as.boolean;
    if (out->writer.is_silent)
        return UMBRA_OK;
    if (arg->type != UMBRA_ARG_TEXT)
        return UMBRA_BAD_ARGUMENT("'sound' must be the path of a file, or false");
    umbra_stream_close(&out->sound);
    out->writer.sound = &out->sound;
    return umbra_about(arg->as.text, umbra_open_stream(context, arg->as.text, &out->sound));
}

static umbra_status keep_copy(const umbra_metadata *metadata, umbra_metadata **out)
{
    free(*out);
    *out = umbra_metadata_copy(metadata);
    return *out ? UMBRA_OK : UMBRA_NO_MEMORY();
}

static umbra_status read_metadata(const umbra_arg *arg, umbra_output_settings *out)
{
    umbra_metadata chosen;
    UMBRA_TRY(umbra_metadata_choose(arg, NULL, &chosen));
    out->writer.kept_tags = umbra_chooses_all(arg) ? UMBRA_ALL_TAGS : UMBRA_FEWEST_TAGS;
    return umbra_chooses_all(arg) ? UMBRA_OK : keep_copy(&chosen, &out->chosen_metadata);
}

static umbra_status read_arg(umbra_context *context, const umbra_arg *arg,
                             umbra_output_settings *out)
{
    enum {
        ALPHA,
        CONVERT,
        DEPTH,
        ENCODER,
        FPS,
        LOSSLESS,
        METADATA,
        PEAK,
        PIXEL_ASPECT,
        PROFILE,
        QUALITY,
        SOUND,
        SOUND_FROM
    };
    static const char *const names[] = {
        "alpha", "convert",      "depth",   "encoder", "fps",   "lossless",   "metadata",
        "peak",  "pixel_aspect", "profile", "quality", "sound", "sound_from", NULL};
    umbra_video_settings *writer = &out->writer;
    int option;
    if (arg->type == UMBRA_ARG_NONE)
        return UMBRA_OK;
    UMBRA_TRY(
        umbra_names_choose(names, arg->name ? arg->name : "", "an option of a video", &option));
    switch (option) {
    case ALPHA: return read_preference(arg, &writer->alpha);
    case DEPTH: return read_whole(arg, 8, 16, &writer->depth);
    case ENCODER: return read_encoder(arg, out);
    case FPS: return read_number(arg, 0.01, 1000, &writer->fps);
    case LOSSLESS: return read_preference(arg, &writer->lossless);
    case METADATA: return read_metadata(arg, out);
    case PIXEL_ASPECT: return read_number(arg, 0.01, 100, &out->pixel_aspect);
    case QUALITY: return read_whole(arg, 1, 100, &writer->quality);
    case SOUND: return read_sound(context, arg, out);
    case SOUND_FROM: return read_number(arg, 0, 1e9, &writer->sound_from);
    default: return umbra_read_color_option(arg, &out->color);
    }
}

umbra_status umbra_read_output_settings(umbra_context *context, const umbra_save_options *options,
                                        umbra_output_settings *out)
{
    umbra_save_options given;
    UMBRA_TRY(umbra_struct_read(&given, sizeof given, options));
    out->keeps_existing = given.keep_existing;
    if (given.background)
        return UMBRA_BAD_ARGUMENT(
            "a video takes no 'background': blend the frames over a colour first");
    if (given.metadata)
        UMBRA_TRY(keep_copy(given.metadata, &out->own_metadata));
    if (given.depth)
        UMBRA_TRY(read_arg(context, &UMBRA_NUMBER("depth", given.depth), out));
    if (given.quality)
        UMBRA_TRY(read_arg(context, &UMBRA_NUMBER("quality", given.quality), out));
    if (given.arg_count)
        UMBRA_REQUIRE(given.args);
    for (size_t i = 0; i < given.arg_count; i++)
        UMBRA_TRY(read_arg(context, &given.args[i], out));
    return out->writer.sound_from > 0 && !out->writer.sound
               ? UMBRA_BAD_ARGUMENT("'sound_from' needs a 'sound'")
               : UMBRA_OK;
}

void umbra_free_output_settings(umbra_output_settings *settings)
{
    free((void *)settings->writer.encoder);
    free(settings->own_metadata);
    free(settings->chosen_metadata);
    umbra_stream_close(&settings->sound);
    umbra_color_target_free(&settings->color);
}
