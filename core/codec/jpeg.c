#include "codec/jpeg.h"

enum {
    BASELINE_FRAME = 0xc0,
    EXTENDED_FRAME = 0xc1,
    START_OF_SCAN = 0xda,
    MOST_PADDING =
        16, /* More spare bytes than this between the pixels mean that the pixels were misread. */
};

static void escape(j_common_ptr jpeg)
{
    umbra_jpeg_errors *errors = (umbra_jpeg_errors *)jpeg->err;
    errors->manager.format_message(jpeg, errors->message);
    longjmp(errors->escape, 1);
}

struct jpeg_error_mgr *umbra_jpeg_catch(umbra_jpeg_errors *errors)
{
    jpeg_std_error(&errors->manager)->error_exit = escape;
    return &errors->manager;
}

/* After most warnings libjpeg goes on with invented pixels. These warnings also occur in camera
 * files whose pixels are good. */
static bool is_harmless(const struct jpeg_decompress_struct *jpeg)
{
    switch (jpeg->err->msg_code) {
    case JWRN_JFIF_MAJOR:
    case JWRN_ADOBE_XFORM:
    case JWRN_BOGUS_ICC:
    case JWRN_NOT_SEQUENTIAL: return true;
    case JWRN_EXTRANEOUS_DATA:
        return jpeg->input_scan_number == 0 || jpeg->err->msg_parm.i[0] <= MOST_PADDING ||
               jpeg->err->msg_parm.i[1] == JPEG_EOI;
    default: return false;
    }
}

static void on_message(j_common_ptr jpeg, int level)
{
    if (level < 0 && !is_harmless((j_decompress_ptr)jpeg))
        escape(jpeg);
}

struct jpeg_error_mgr *umbra_jpeg_catch_damage(umbra_jpeg_errors *errors)
{
    umbra_jpeg_catch(errors)->emit_message = on_message;
    return &errors->manager;
}

static size_t after_segment(const uint8_t *file, size_t at)
{
    return at + UMBRA_JPEG_MARKER_BYTES + (size_t)(file[at + 2] << 8 | file[at + 3]);
}

/* Returns the offset of the first segment with a marker from `low` to `high`, or 0 if anything but
 * segments comes before it. */
static size_t find_segment(const uint8_t *file, size_t length, uint8_t low, uint8_t high)
{
    size_t at = UMBRA_JPEG_MARKER_BYTES;
    for (; at + 4 <= length && file[at] == 0xff && file[at + 1] != 0xff;
         at = after_segment(file, at))
        if (file[at + 1] >= low && file[at + 1] <= high)
            return after_segment(file, at) <= length ? at : 0;
    return 0;
}

size_t umbra_jpeg_header_bytes(const void *file, size_t length)
{
    size_t frame = find_segment(file, length, BASELINE_FRAME, EXTENDED_FRAME);
    size_t scan = find_segment(file, length, START_OF_SCAN, START_OF_SCAN);
    return frame && frame + 7 <= scan ? after_segment(file, scan) : 0;
}

void umbra_jpeg_set_height(umbra_text *file, uint32_t height)
{
    uint8_t *bytes = (uint8_t *)file->bytes;
    uint8_t *frame = bytes + find_segment(bytes, file->length, BASELINE_FRAME, EXTENDED_FRAME);
    frame[5] = (uint8_t)(height >> 8);
    frame[6] = (uint8_t)height;
}
