#include "codec/decode.h"
#include "codec/jpeg.h"

#include <stdlib.h>
#include <string.h>

enum {
    ICC_MARKER = JPEG_APP0 + 2,
    MOST_SCANS = 500, /* real files have about ten, and each one covers the whole picture */
    /* The limit for metadata segments. libjpeg walks their whole list to add each one. */
    MOST_SEGMENTS = 4096,
};

typedef struct reader {
    struct jpeg_decompress_struct jpeg;
    umbra_jpeg_errors errors;
    struct jpeg_progress_mgr progress;
    struct jpeg_source_mgr source;
    const umbra_stream *stream;
    uint64_t at;
    bool has_ended, has_started;
    JOCTET input[1 << 16];
} reader;

static void limit_scans(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, MOST_SCANS);
}

static void limit_segments(reader *self)
{
    int count = 0;
    for (jpeg_saved_marker_ptr marker = self->jpeg.marker_list; marker; marker = marker->next)
        count++;
    if (count <= MOST_SEGMENTS)
        return;
    snprintf(self->errors.message, sizeof self->errors.message,
             "it is past the limit of %d segments of metadata", MOST_SEGMENTS);
    longjmp(self->errors.escape, 1);
}

static void do_nothing(j_decompress_ptr jpeg)
{
    (void)jpeg;
}

/* The end of the file is passed to libjpeg as an EOI marker. If pixels are then missing, libjpeg
 * warns. It does not warn for arithmetic coding, so that case fails here. */
static boolean refill(j_decompress_ptr jpeg)
{
    reader *self = (reader *)jpeg;
    limit_segments(self);
    size_t length = umbra_stream_left(self->stream, self->at, sizeof self->input);
    if (umbra_stream_read(self->stream, "JPEG", self->at, self->input, length) != UMBRA_OK)
        ERREXIT(jpeg, JERR_FILE_READ);
    self->at += length;
    self->has_ended = length == 0;
    if (self->has_ended && (jpeg->arith_code || !self->has_started))
        ERREXIT(jpeg, JWRN_JPEG_EOF);
    self->source.next_input_byte = length ? self->input : (const JOCTET *)"\xff\xd9";
    self->source.bytes_in_buffer = length ? length : UMBRA_JPEG_MARKER_BYTES;
    return TRUE;
}

static void skip(j_decompress_ptr jpeg, long count)
{
    reader *self = (reader *)jpeg;
    size_t wanted = count > 0 ? (size_t)count : 0, held = self->source.bytes_in_buffer;
    self->at += wanted > held ? wanted - held : 0;
    self->source.next_input_byte += wanted < held ? wanted : held;
    self->source.bytes_in_buffer -= wanted < held ? wanted : held;
}

static umbra_status failure(const reader *self)
{
    if (self->errors.manager.msg_code == JERR_OUT_OF_MEMORY)
        return UMBRA_NO_MEMORY();
    return self->has_ended ? UMBRA_TRUNCATED("JPEG")
                           : UMBRA_BAD_FILE("cannot read the JPEG (%s)", self->errors.message);
}

static bool opens_with(jpeg_saved_marker_ptr segment, int marker, const char *mark, size_t length)
{
    return segment->marker == marker && segment->data_length > length &&
           memcmp(segment->data, mark, length) == 0;
}

static bool extends_xmp(jpeg_saved_marker_ptr segment, const char *name)
{
    return opens_with(segment, UMBRA_JPEG_EXIF_OR_XMP, UMBRA_JPEG_EXTENDED_XMP_MARK,
                      UMBRA_JPEG_XMP_NAME) &&
           segment->data_length > UMBRA_JPEG_XMP_DATA &&
           memcmp(segment->data + UMBRA_JPEG_XMP_NAME, name, UMBRA_MD5_DIGITS) == 0;
}

/* The segments may come in any order. The packet's size is the sum of their sizes, and not the
 * length that they declare. If some are missing, the packet does not parse, and is ignored. */
static void read_extended_xmp(j_decompress_ptr jpeg, umbra_notes *notes)
{
    const char *name = umbra_extended_xmp_name(&notes->values);
    size_t total = 0;
    for (jpeg_saved_marker_ptr each = jpeg->marker_list; name && each; each = each->next)
        total += extends_xmp(each, name) ? each->data_length - UMBRA_JPEG_XMP_DATA : 0;
    uint8_t *packet = total && total <= UMBRA_MOST_RECORD_BYTES ? calloc(1, total) : NULL;
    if (!packet)
        return;
    for (jpeg_saved_marker_ptr each = jpeg->marker_list; each; each = each->next) {
        if (!extends_xmp(each, name))
            continue;
        size_t offset = umbra_big_endian(each->data + UMBRA_JPEG_XMP_OFFSET, 4);
        size_t length = each->data_length - UMBRA_JPEG_XMP_DATA;
        if (offset <= total - length)
            memcpy(packet + offset, each->data + UMBRA_JPEG_XMP_DATA, length);
    }
    umbra_note_extended_xmp(notes, packet, total);
    free(packet);
}

/* Photoshop's resources may continue from one segment into the next. */
static void read_notes(j_decompress_ptr jpeg, umbra_decoder *file)
{
    static const char exif[] = "Exif\0", xmp[] = UMBRA_JPEG_XMP_MARK,
                      photoshop[] = UMBRA_JPEG_PHOTOSHOP_MARK;
    umbra_text resources = {0};
    for (jpeg_saved_marker_ptr each = jpeg->marker_list; each; each = each->next) {
        size_t length = each->data_length;
        if (opens_with(each, UMBRA_JPEG_EXIF_OR_XMP, exif, sizeof exif))
            umbra_note_exif(&file->notes, each->data, length);
        if (opens_with(each, UMBRA_JPEG_EXIF_OR_XMP, xmp, sizeof xmp))
            umbra_note_xmp(&file->notes, each->data + sizeof xmp, length - sizeof xmp);
        if (opens_with(each, UMBRA_JPEG_PHOTOSHOP, photoshop, sizeof photoshop))
            umbra_text_add(&resources, each->data + sizeof photoshop, length - sizeof photoshop);
    }
    read_extended_xmp(jpeg, &file->notes);
    umbra_note_photoshop(&file->notes, resources.bytes, resources.length);
    umbra_text_free(&resources);
    file->notes.values.lacks_alpha = true;
    double scale = jpeg->density_unit == 1 ? 1 : jpeg->density_unit == 2 ? 2.54 : 0;
    umbra_note_dpi(&file->notes, scale * jpeg->X_density, scale * jpeg->Y_density);
    JOCTET *profile;
    unsigned length;
    if (jpeg_read_icc_profile(jpeg, &profile, &length)) {
        umbra_text_add(&file->colors.profile, profile, length);
        free(profile);
    }
}

static umbra_color_model color_model_of(const struct jpeg_decompress_struct *jpeg)
{
    if (jpeg->num_components == 4)
        return jpeg->saw_Adobe_marker ? UMBRA_MODEL_INVERTED_CMYK : UMBRA_MODEL_CMYK;
    return jpeg->num_components == 1 ? UMBRA_MODEL_GREY : UMBRA_MODEL_RGBA;
}

static void read_header(reader *self, umbra_decoder *file)
{
    j_decompress_ptr jpeg = &self->jpeg;
    jpeg_create_decompress(jpeg);
    self->progress.progress_monitor = limit_scans;
    self->source = (struct jpeg_source_mgr){.init_source = do_nothing,
                                            .fill_input_buffer = refill,
                                            .skip_input_data = skip,
                                            .resync_to_restart = jpeg_resync_to_restart,
                                            .term_source = do_nothing};
    jpeg->progress = &self->progress;
    jpeg->src = &self->source;
    jpeg_save_markers(jpeg, UMBRA_JPEG_EXIF_OR_XMP, 0xffff);
    jpeg_save_markers(jpeg, UMBRA_JPEG_PHOTOSHOP, 0xffff);
    jpeg_save_markers(jpeg, ICC_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    read_notes(jpeg, file);
    file->colors.model = color_model_of(jpeg);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_denom = file->shrink;
    jpeg_calc_output_dimensions(jpeg);
    file->stored = (umbra_pixels){jpeg->output_width, jpeg->output_height, UMBRA_RGBA8, NULL};
    /* With several scans, libjpeg buffers the whole picture before it gives the first row. */
    file->is_streamed = !jpeg_has_multiple_scans(jpeg);
}

static umbra_status open_jpeg(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->stream = &file->stream;
    self->jpeg.err = umbra_jpeg_catch_damage(&self->errors);
    if (setjmp(self->errors.escape))
        return failure(file->state);
    read_header(file->state, file);
    return UMBRA_OK;
}

/* If the file has no EOI marker, this is the only way to tell that no scan is missing. */
static bool has_every_scan(const struct jpeg_decompress_struct *jpeg)
{
    bool is_whole = true;
    for (int i = 0; i < jpeg->num_components; i++) {
        is_whole &= jpeg->comp_info[i].quant_table != NULL;
        for (int k = 0; jpeg->progressive_mode && k < DCTSIZE2; k++)
            is_whole &= jpeg->coef_bits[i][k] == 0;
    }
    return is_whole;
}

/* Whatever follows the last pixel is never read. */
static umbra_status read_rows(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    j_decompress_ptr jpeg = &self->jpeg;
    if (!self->has_started) {
        self->has_started = true;
        if (jpeg->restart_interval && rows->height == jpeg->image_height && file->shrink == 1 &&
            umbra_stream_load(&file->stream) == UMBRA_OK &&
            umbra_jpeg_read_strips(jpeg, file->stream.bytes, file->stream.length, rows))
            return UMBRA_OK;
        jpeg_start_decompress(jpeg);
        if (self->has_ended && !has_every_scan(jpeg))
            return UMBRA_TRUNCATED("JPEG");
    }
    for (uint32_t y = 0; y < rows->height; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){umbra_row(rows, y)}, 1);
    return UMBRA_OK;
}

static umbra_status read_jpeg(umbra_decoder *file, const umbra_pixels *rows)
{
    if (setjmp(((reader *)file->state)->errors.escape))
        return failure(file->state);
    return read_rows(file, rows);
}

static void close_jpeg(umbra_decoder *file)
{
    jpeg_destroy_decompress(file->state);
}

const umbra_codec umbra_jpeg = {
    .name = "JPEG",
    .extensions = UMBRA_LIST("jpg", "jpeg"),
    .signatures = UMBRA_LIST("ffd8"),
    .is_hardened = true,
    .shrinks = true,
    .open = open_jpeg,
    .read = read_jpeg,
    .close = close_jpeg,
    .write = umbra_write_jpeg,
    .depths = {8},
    .has_metadata = true,
    .has_profile = true,
    .options = {[UMBRA_JPEG_QUALITY] = {"quality", .usual = 90, .min = 1, .max = 100},
                [UMBRA_JPEG_PROGRESSIVE] = {"progressive"}}};
