#include "codec/frames.h"

#include "base/array.h"

#include <limits.h>
#include <math.h>
#include <string.h>

umbra_status umbra_decoder_animate(umbra_decoder *file, uint32_t count, int **delays)
{
    file->notes.values.frames = count;
    file->delays = *delays = umbra_arena_take(&file->notes.arena, count * sizeof **delays);
    return *delays ? UMBRA_OK : UMBRA_NO_MEMORY();
}

int umbra_delay_of(double seconds)
{
    return seconds > 0 ? (int)fmin(round(seconds * 1000), INT_MAX) : 0;
}

void umbra_decoder_color_codes(umbra_decoder *file, unsigned primaries, unsigned transfer)
{
    if (file->colors.profile.length || primaries > UINT8_MAX || transfer > UINT8_MAX)
        return;
    file->colors.primaries = (uint8_t)(primaries ? primaries : UMBRA_CODE_UNSPECIFIED);
    file->colors.transfer = (uint8_t)transfer;
}

umbra_status umbra_encoder_check_side(const umbra_encoder *file, uint32_t most)
{
    const umbra_picture *picture = file->picture;
    if (picture->width <= most && picture->height <= most)
        return UMBRA_OK;
    return UMBRA_UNSUPPORTED("%u x %u is past %s's limit of %u pixels a side", picture->width,
                             picture->height, file->how->codec->name, most);
}

umbra_color_codes umbra_encoder_color_codes(const umbra_encoder *file)
{
    enum { BT601_MATRIX = 6, BT2020_MATRIX = 9 };
    const umbra_color_space *space = &file->how->color.space;
    return (umbra_color_codes){space->primaries ? space->primaries : UMBRA_CODE_UNSPECIFIED,
                               space->transfer ? space->transfer : UMBRA_CODE_UNSPECIFIED,
                               space->primaries == UMBRA_PRIMARIES_BT2020 ? BT2020_MATRIX
                                                                          : BT601_MATRIX};
}

void umbra_encoder_use_color(umbra_encoder *file)
{
    if (file->samples.channels < 3)
        file->samples.channels += 2;
}

umbra_status umbra_encoder_gather_frame(umbra_encoder *file, uint32_t frame, void **samples)
{
    const umbra_picture *picture = file->picture;
    if (!*samples)
        *samples = calloc(picture->height, umbra_samples_bytes(file->samples, picture->width));
    if (!*samples)
        return UMBRA_NO_MEMORY();
    return umbra_encoder_gather(file, frame * picture->height, picture->height, *samples);
}

umbra_status umbra_records_create(const umbra_metadata *metadata, umbra_records *out)
{
    *out = (umbra_records){0};
    if (umbra_has_metadata(metadata))
        UMBRA_TRY(umbra_write_xmp(metadata, &out->xmp));
    if (!umbra_has_metadata(metadata) && !metadata->dpi[0])
        return UMBRA_OK;
    UMBRA_TRY(umbra_write_exif(metadata, &out->exif));
    out->exif.length -= UMBRA_EXIF_MARK_BYTES;
    memmove(out->exif.bytes, out->exif.bytes + UMBRA_EXIF_MARK_BYTES, out->exif.length);
    return UMBRA_OK;
}

void umbra_records_free(umbra_records *records)
{
    umbra_text_free(&records->exif);
    umbra_text_free(&records->xmp);
}
