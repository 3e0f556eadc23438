#include "codec/exr.h"

#ifdef UMBRA_WITH_OPENEXR

#include "base/array.h"
#include "base/format.h"

#include <math.h>
#include <string.h>

static const char *letters_of(const umbra_encoder *file)
{
    static const char *const letters[] = {[1] = "Y", "YA", "RGB", "RGBA"};
    uint32_t channels = file->samples.channels;
    bool drops_alpha = channels % 2 == 0 && file->how->options[UMBRA_EXR_ALPHA] == false;
    return letters[channels - drops_alpha];
}

static bool writes_halves(const umbra_encoder *file)
{
    return file->how->depth == 16 && !file->has_deepened;
}

/* A value that would round to infinity restarts the file with 32-bit floats. If half floats were
 * asked for explicitly, it is clamped to the largest one. */
static umbra_status fit_in_halves(umbra_encoder *file, float *samples, size_t count)
{
    const float largest = 65504;
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(samples[i]) > largest) || isinf(samples[i]))
            continue;
        if (file->how->may_deepen) {
            file->must_restart = file->has_deepened = true;
            return UMBRA_BAD_FILE("it has values that half floats cannot hold");
        }
        samples[i] = copysignf(largest, samples[i]);
    }
    return UMBRA_OK;
}

/* Metadata that has no OpenEXR attribute of its own goes into an XMP packet. */
static umbra_status write_notes(umbra_exr_file *self, const umbra_metadata *metadata)
{
    const char *notes[] = {metadata->copyright, metadata->description, metadata->date};
    for (size_t i = 0; i < UMBRA_COUNT(notes); i++)
        if (notes[i])
            UMBRA_TRY(umbra_exr_check(
                self, exr_attr_set_string(self->exr, 0, umbra_exr_text_attributes[i], notes[i])));
    const double *dpi = metadata->dpi;
    if (dpi[0]) {
        UMBRA_TRY(
            umbra_exr_check(self, exr_attr_set_float(self->exr, 0, "xDensity", (float)dpi[0])));
        UMBRA_TRY(umbra_exr_check(
            self, exr_set_pixel_aspect_ratio(self->exr, 0, (float)(dpi[1] / dpi[0]))));
    }
    if (!metadata->author && !metadata->has_location && !metadata->xmp && !metadata->iptc)
        return UMBRA_OK;
    umbra_text xmp = {0};
    umbra_status status = umbra_write_xmp(metadata, &xmp);
    if (status == UMBRA_OK)
        status = umbra_exr_check(self, exr_attr_set_string(self->exr, 0, "xmp", xmp.bytes));
    umbra_text_free(&xmp);
    return status;
}

static umbra_status write_header(umbra_exr_file *self, const umbra_encoder *file)
{
    static const exr_compression_t compressions[] = {EXR_COMPRESSION_ZIP, EXR_COMPRESSION_PIZ,
                                                     EXR_COMPRESSION_NONE};
    int part;
    UMBRA_TRY(umbra_exr_check(self, exr_add_part(self->exr, NULL, EXR_STORAGE_SCANLINE, &part)));
    UMBRA_TRY(umbra_exr_check(self, exr_initialize_required_attr_simple(
                                        self->exr, 0, (int32_t)file->picture->width,
                                        (int32_t)file->picture->height,
                                        compressions[file->how->options[UMBRA_EXR_COMPRESSION]])));
    for (const char *letter = letters_of(file); *letter; letter++)
        UMBRA_TRY(umbra_exr_check(
            self, exr_add_channel(self->exr, 0, (char[]){*letter, 0},
                                  writes_halves(file) ? EXR_PIXEL_HALF : EXR_PIXEL_FLOAT,
                                  EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1)));
    UMBRA_TRY(write_notes(self, file->how->metadata));
    return umbra_exr_check(self, exr_write_header(self->exr));
}

static void premultiply(float *pixel, size_t colors)
{
    for (size_t i = 0; i < colors; i++)
        pixel[i] *= pixel[colors];
    if (fabsf(pixel[colors]) < UMBRA_LEAST_WRITTEN_ALPHA)
        pixel[colors] = 0;
}

/* A reader takes a chunk that is no smaller than its samples to be uncompressed. But OpenEXR 3.1
 * keeps a ZIP chunk of exactly that size compressed, and its pixels are then lost.
 * `encoding_user_data` is the chunk with the library's own routines. */
static exr_result_t compress_or_copy(exr_encode_pipeline_t *chunk)
{
    const exr_encode_pipeline_t *original = chunk->encoding_user_data;
    exr_result_t result = original->compress_fn(chunk);
    if (result == EXR_ERR_SUCCESS && chunk->compressed_bytes == chunk->packed_bytes)
        memmove(chunk->compressed_buffer, chunk->packed_buffer, chunk->packed_bytes);
    return result;
}

static umbra_status write_chunk(umbra_exr_file *self, umbra_encoder *file, uint32_t top,
                                float *samples)
{
    exr_chunk_info_t info;
    exr_encode_pipeline_t chunk = EXR_ENCODE_PIPELINE_INITIALIZER;
    size_t channels = file->samples.channels;
    UMBRA_TRY(umbra_exr_check(self, exr_write_scanline_chunk_info(self->exr, 0, (int)top, &info)));
    UMBRA_TRY(umbra_encoder_gather(file, top, (uint32_t)info.height, samples));
    for (size_t i = 0; channels % 2 == 0 && i < (size_t)info.width * info.height; i++)
        premultiply(samples + i * channels, channels - 1);
    if (writes_halves(file))
        UMBRA_TRY(
            fit_in_halves(file, samples, channels * (size_t)info.width * (size_t)info.height));
    UMBRA_TRY(umbra_exr_check(self, exr_encoding_initialize(self->exr, 0, &info, &chunk)));
    for (int c = 0; c < chunk.channel_count; c++) {
        exr_coding_channel_info_t *channel = &chunk.channels[c];
        channel->encode_from_ptr =
            (const uint8_t *)(samples + strcspn(letters_of(file), channel->channel_name));
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = sizeof *samples;
        channel->user_pixel_stride = (int32_t)(channels * sizeof *samples);
        channel->user_line_stride = info.width * channel->user_pixel_stride;
    }
    umbra_status status =
        umbra_exr_check(self, exr_encoding_choose_default_routines(self->exr, 0, &chunk));
    exr_encode_pipeline_t original = chunk;
    chunk.encoding_user_data = &original;
    chunk.compress_fn = original.compress_fn ? compress_or_copy : NULL;
    if (status == UMBRA_OK)
        status = umbra_exr_check(self, exr_encoding_run(self->exr, 0, &chunk));
    exr_encoding_destroy(self->exr, &chunk);
    return status;
}

static umbra_status write_chunks(umbra_exr_file *self, umbra_encoder *file)
{
    int32_t rows;
    UMBRA_TRY(write_header(self, file));
    UMBRA_TRY(umbra_exr_check(self, exr_get_scanlines_per_chunk(self->exr, 0, &rows)));
    float *samples =
        malloc(umbra_samples_bytes(file->samples, (size_t)rows * file->picture->width));
    umbra_status status = samples ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (uint32_t top = 0; status == UMBRA_OK && top < file->picture->height; top += (uint32_t)rows)
        status = write_chunk(self, file, top, samples);
    free(samples);
    return status;
}

umbra_status umbra_exr_write(umbra_encoder *file)
{
    if (file->how->channels && file->how->options[UMBRA_EXR_ALPHA] == umbra_flattens(file->how))
        return UMBRA_BAD_ARGUMENT("'alpha' and 'channels' contradict each other");
    if (file->how->options[UMBRA_EXR_ALPHA] == true && file->samples.channels % 2)
        file->samples.channels++;
    umbra_exr_file self = {.stream = file->out};
    exr_context_initializer_t callbacks = umbra_exr_callbacks(&self);
    callbacks.read_fn = NULL;
    UMBRA_TRY(umbra_exr_check(
        &self, exr_start_write(&self.exr, "file", EXR_WRITE_FILE_DIRECTLY, &callbacks)));
    umbra_status status = write_chunks(&self, file);
    exr_result_t ending = exr_finish(&self.exr);
    return status == UMBRA_OK ? umbra_exr_check(&self, ending) : status;
}

#endif
