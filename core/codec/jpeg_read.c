#include "codec/decode.h"
#include "codec/jpeg.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXIF_MARKER = JPEG_APP0 + 1,
    ICC_MARKER = JPEG_APP0 + 2,
    MOST_SCANS = 500, /* real files have about ten, and each one walks the whole picture */
};

typedef struct reader {
    struct jpeg_decompress_struct jpeg;
    umbra_jpeg_errors errors;
    struct jpeg_progress_mgr progress;
    JOCTET *profile;
    unsigned profile_bytes;
} reader;

static void limit_scans(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, MOST_SCANS);
}

static umbra_status failure(const umbra_jpeg_errors *errors)
{
    switch (errors->manager.msg_code) {
    case JERR_OUT_OF_MEMORY: return UMBRA_NO_MEMORY();
    case JWRN_JPEG_EOF: return UMBRA_TRUNCATED("JPEG");
    case JWRN_BOGUS_ICC: return UMBRA_DAMAGED_PROFILE();
    default: return UMBRA_BAD_FILE("cannot read the JPEG (%s)", errors->message);
    }
}

static int orientation_of(const struct jpeg_decompress_struct *jpeg)
{
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->marker == EXIF_MARKER && marker->data_length > 6 &&
            memcmp(marker->data, "Exif\0", 6) == 0)
            return umbra_exif_orientation(marker->data, marker->data_length);
    return UMBRA_UPRIGHT;
}

static umbra_inks inks_of(const struct jpeg_decompress_struct *jpeg)
{
    if (jpeg->num_components == 4)
        return jpeg->saw_Adobe_marker ? UMBRA_INKS_INVERTED_CMYK : UMBRA_INKS_CMYK;
    return jpeg->num_components == 1 ? UMBRA_INKS_GREY : UMBRA_INKS_RGBA;
}

static void read_rows(struct jpeg_decompress_struct *jpeg, const umbra_pixels *out)
{
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){umbra_row(out, jpeg->output_scanline)}, 1);
    jpeg_finish_decompress(jpeg);
}

static umbra_status read_jpeg(reader *self, umbra_decoding *file)
{
    struct jpeg_decompress_struct *jpeg = &self->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &self->progress;
    jpeg_mem_src(jpeg, file->bytes, file->length);
    if (!file->options.ignore_orientation)
        jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    if (!file->options.ignore_icc)
        jpeg_save_markers(jpeg, ICC_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    jpeg_read_icc_profile(jpeg, &self->profile, &self->profile_bytes);
    file->orientation = orientation_of(jpeg);
    UMBRA_TRY(umbra_decoding_allocate(file, jpeg->image_width, jpeg->image_height, UMBRA_RGBA8));

    umbra_inks inks = inks_of(jpeg);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    if (!umbra_jpeg_read_strips(jpeg, file->bytes, file->length, &file->stored))
        read_rows(jpeg, &file->stored);
    return umbra_convert_to_srgb(&file->stored, inks, self->profile, self->profile_bytes);
}

static umbra_status read_or_escape(reader *self, umbra_decoding *file)
{
    if (setjmp(self->errors.escape))
        return failure(&self->errors);
    return read_jpeg(self, file);
}

umbra_status umbra_read_jpeg(umbra_decoding *file)
{
    reader self = {.progress.progress_monitor = limit_scans};
    self.jpeg.err = umbra_jpeg_catch_damage(&self.errors);
    umbra_status status = read_or_escape(&self, file);
    jpeg_destroy_decompress(&self.jpeg);
    free(self.profile);
    return status;
}
