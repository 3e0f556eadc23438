#include "codec/boxes.h"

#include "base/array.h"

#include <string.h>

enum { HEADER_BYTES = 8, TYPE_BYTES = 4, SIZE_FOLLOWS = 1 };

/* Spare bytes after the last box look like a truncated box. So truncation only counts for these
 * types, which hold the picture. */
static bool is_content(const uint8_t *type)
{
    static const char *const types[] = {"meta", "mini", "moov", "mdat", "jxlc", "jxlp"};
    for (size_t i = 0; i < UMBRA_COUNT(types); i++)
        if (memcmp(type, types[i], TYPE_BYTES) == 0)
            return true;
    return false;
}

/* Returns the content of the first box of that type among `boxes`, or an empty cursor. */
static umbra_cursor find_box(umbra_cursor boxes, const char *type)
{
    for (uint32_t size; (size = umbra_take_big(&boxes, 4)) >= HEADER_BYTES;) {
        const uint8_t *box = umbra_take(&boxes, size - 4);
        if (box && memcmp(box, type, TYPE_BYTES) == 0)
            return (umbra_cursor){.bytes = box + TYPE_BYTES, .length = size - HEADER_BYTES};
    }
    return (umbra_cursor){0};
}

/* These properties are parsed here because older versions of libavif and libheif do not expose
 * them. */
static void note_light_levels(umbra_color_info *colors, umbra_cursor file)
{
    umbra_cursor meta = find_box(file, "meta");
    umbra_take(&meta, 4); /* its version and flags */
    umbra_cursor properties = find_box(find_box(meta, "iprp"), "ipco");
    umbra_cursor levels = find_box(properties, "clli");
    colors->brightest_pixel = umbra_take_big(&levels, 2);
    colors->mastering_peak = umbra_read_mastering_peak(find_box(properties, "mdcv"));
}

umbra_status umbra_boxes_load(umbra_decoder *file, bool *has_tracks)
{
    umbra_cursor boxes;
    UMBRA_TRY(umbra_decoder_cursor(file, &boxes));
    note_light_levels(&file->colors, boxes);
    bool has_content = false;
    while (boxes.length - boxes.at >= HEADER_BYTES) {
        uint64_t start = boxes.at, size = umbra_take_big(&boxes, 4);
        const uint8_t *type = umbra_take(&boxes, TYPE_BYTES);
        if (has_tracks && memcmp(type, "moov", TYPE_BYTES) == 0)
            *has_tracks = true;
        if (size == SIZE_FOLLOWS) {
            size = (uint64_t)umbra_take_big(&boxes, 4) << 32;
            size |= umbra_take_big(&boxes, 4);
        }
        bool is_cut = boxes.ran_out || size > boxes.length - start;
        if (is_cut && is_content(type))
            return UMBRA_TRUNCATED(file->codec->name);
        has_content |= is_content(type);
        if (is_cut || size < HEADER_BYTES) /* a size of 0 runs to the end of the file */
            break;
        boxes.at = start + size;
    }
    return has_content ? UMBRA_OK : UMBRA_TRUNCATED(file->codec->name);
}

bool umbra_boxes_have_brand(const uint8_t *head, size_t length, const char brand[4])
{
    if (length < HEADER_BYTES || memcmp(head + 4, "ftyp", TYPE_BYTES) != 0)
        return false;
    length = UMBRA_MIN(length, umbra_big_endian(head, 4));
    for (size_t at = HEADER_BYTES; at + TYPE_BYTES <= length; at += TYPE_BYTES)
        if (memcmp(head + at, brand, TYPE_BYTES) == 0)
            return true;
    return false;
}

void umbra_note_exif_box(umbra_notes *notes, const void *box, size_t length)
{
    umbra_cursor record = {.bytes = box, .length = length};
    int orientation = notes->orientation;
    if (umbra_take(&record, umbra_take_big(&record, 4)))
        umbra_note_exif(notes, record.bytes + record.at, (size_t)(length - record.at));
    notes->orientation = orientation;
}
