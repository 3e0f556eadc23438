/* A JPEG with a restart marker after each MCU row can be split into small JPEGs, one for each
 * thread. Chroma is interpolated from neighbouring rows, so the strips overlap: each thread keeps
 * the rows from one band below its strip's top to one band below its strip's bottom. */
#include "base/array.h"
#include "codec/jpeg.h"
#include "codec/parallel.h"

#include <stdatomic.h>
#include <string.h>

typedef struct job {
    const struct jpeg_decompress_struct *header;
    const uint8_t *bytes;
    const umbra_pixels *out;
    uint32_t block_height, block_rows;
    size_t *starts; /* the offset of each MCU row, and then that of the end */
    atomic_bool failed;
} job;

typedef struct part {
    struct jpeg_decompress_struct jpeg;
    umbra_jpeg_errors errors;
    umbra_text file;
} part;

/* Advances `at` past the next marker, and returns that marker, or 0 if there is none. */
static int pass_marker(const uint8_t *bytes, size_t length, size_t *at)
{
    while (*at + 1 < length) {
        const uint8_t *found = memchr(bytes + *at, 0xff, length - 1 - *at);
        if (!found)
            break;
        *at = (size_t)(found - bytes) + UMBRA_JPEG_MARKER_BYTES;
        if (found[1])
            return found[1];
    }
    return 0;
}

static bool find_starts(job *whole, size_t length, uint32_t markers_a_row)
{
    size_t at = whole->starts[0] = umbra_jpeg_header_bytes(whole->bytes, length);
    uint32_t count = whole->block_rows * markers_a_row;
    for (uint32_t i = 0; at && i < count; i++) {
        int expected = i + 1 < count ? JPEG_RST0 + (int)(i % 8) : JPEG_EOI;
        if (pass_marker(whole->bytes, length, &at) != expected)
            return false;
        whole->starts[i / markers_a_row + 1] = at;
    }
    return at > 0;
}

static bool cut_out(const job *whole, umbra_strip strip, umbra_text *file)
{
    uint32_t bottom = UMBRA_MIN(strip.bottom + 2 * UMBRA_JPEG_BAND, whole->out->height);
    size_t from = whole->starts[strip.top / whole->block_height];
    size_t to = whole->starts[umbra_divide_up(bottom, whole->block_height)];
    umbra_text_add(file, whole->bytes, whole->starts[0]);
    umbra_text_add(file, whole->bytes + from, to - from);
    if (file->failed)
        return false;
    file->bytes[file->length - 1] = (char)JPEG_EOI;
    umbra_jpeg_set_height(file, bottom - strip.top);
    return true;
}

static void decompress(part *self, const job *whole, umbra_strip strip)
{
    j_decompress_ptr jpeg = &self->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, (const uint8_t *)self->file.bytes, self->file.length);
    jpeg_read_header(jpeg, TRUE);
    jpeg->out_color_space = whole->header->out_color_space;
    jpeg_start_decompress(jpeg);
    JSAMPROW spare =
        jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE, umbra_row_bytes(whole->out));
    uint32_t first = strip.top ? strip.top + UMBRA_JPEG_BAND : 0;
    for (uint32_t y = strip.top; jpeg->output_scanline < jpeg->output_height; y++) {
        bool is_kept = y >= first && y < strip.bottom + UMBRA_JPEG_BAND;
        jpeg_read_scanlines(jpeg, &(JSAMPROW){is_kept ? umbra_row(whole->out, y) : spare}, 1);
    }
    jpeg_finish_decompress(jpeg);
}

static bool decompress_or_escape(part *self, const job *whole, umbra_strip strip)
{
    if (setjmp(self->errors.escape))
        return false;
    decompress(self, whole, strip);
    return true;
}

static void read_strip(umbra_strip strip, void *user)
{
    job *whole = user;
    part self = {0};
    self.jpeg.err = umbra_jpeg_catch_damage(&self.errors);
    if (!cut_out(whole, strip, &self.file) || !decompress_or_escape(&self, whole, strip))
        whole->failed = true;
    jpeg_destroy_decompress(&self.jpeg);
    umbra_text_free(&self.file);
}

bool umbra_jpeg_read_strips(const struct jpeg_decompress_struct *header, const uint8_t *bytes,
                            size_t length, const umbra_pixels *out)
{
    /* With a single component an MCU is 8 x 8, whatever the sampling factors say. */
    bool is_grey = header->num_components == 1;
    uint32_t block_width = DCTSIZE * (is_grey ? 1 : (uint32_t)header->max_h_samp_factor);
    uint32_t block_height = DCTSIZE * (is_grey ? 1 : (uint32_t)header->max_v_samp_factor);
    uint32_t blocks_a_row = (uint32_t)umbra_divide_up(out->width, block_width);
    if (header->comps_in_scan != header->num_components || block_height > UMBRA_JPEG_BAND ||
        !header->restart_interval || blocks_a_row % header->restart_interval)
        return false;
    job whole = {.header = header,
                 .bytes = bytes,
                 .out = out,
                 .block_height = block_height,
                 .block_rows = (uint32_t)umbra_divide_up(out->height, block_height)};
    whole.starts = calloc(whole.block_rows + 1, sizeof *whole.starts);
    bool can_cut =
        whole.starts && find_starts(&whole, length, blocks_a_row / header->restart_interval);
    if (can_cut)
        umbra_for_each_strip(out, UMBRA_JPEG_STRIP_STEP, read_strip, &whole);
    free(whole.starts);
    return can_cut && !whole.failed;
}
