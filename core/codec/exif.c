/* EXIF records, through libexif. */
#include "base/array.h"
#include "codec/metadata.h"

#include <libexif/exif-data.h>
#include <math.h>
#include <string.h>

enum { MOST_BYTES = 65533, INCHES = 2, CENTIMETRES = 3, LAST_ORIENTATION = 8 };

static const char mark[UMBRA_EXIF_MARK_BYTES] = "Exif\0";

static ExifData *load(const void *record, size_t length)
{
    umbra_text marked = {0};
    if (length < sizeof mark || memcmp(record, mark, sizeof mark) != 0)
        umbra_text_add(&marked, mark, sizeof mark);
    if (length)
        umbra_text_add(&marked, record, length);
    ExifData *data = marked.failed ? NULL : exif_data_new();
    if (data) {
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(data, (const uint8_t *)marked.bytes, (unsigned)marked.length);
    }
    umbra_text_free(&marked);
    return data;
}

/* Returns NaN if the value is missing. */
static double number_of(ExifData *data, ExifIfd directory, int tag, size_t index)
{
    const ExifEntry *entry = exif_content_get_entry(data->ifd[directory], (ExifTag)tag);
    size_t bytes = entry ? exif_format_get_size(entry->format) : 0;
    if (!bytes || entry->size < (index + 1) * bytes)
        return NAN;
    const uint8_t *at = entry->data + index * bytes;
    ExifByteOrder order = exif_data_get_byte_order(data);
    switch (entry->format) {
    case EXIF_FORMAT_ASCII: return *at;
    case EXIF_FORMAT_SHORT: return exif_get_short(at, order);
    case EXIF_FORMAT_LONG: return exif_get_long(at, order);
    case EXIF_FORMAT_RATIONAL:
        return exif_get_long(at, order) / fmax(exif_get_long(at + 4, order), 1);
    default: return NAN;
    }
}

/* The tag just before an angle's own gives its hemisphere: N or S, or E or W. */
static double degrees_of(ExifData *data, int tag, char negative)
{
    double degrees = 0;
    for (int i = 2; i >= 0; i--)
        degrees = degrees / 60 + number_of(data, EXIF_IFD_GPS, tag, (size_t)i);
    return number_of(data, EXIF_IFD_GPS, tag - 1, 0) == negative ? -degrees : degrees;
}

static void note_entry(ExifEntry *entry, void *user)
{
    umbra_notes *notes = user;
    const void *text = entry->data;
    size_t length = entry->size;
    ExifTag tag = entry->tag;
    if (tag == EXIF_TAG_COPYRIGHT)
        umbra_note_text(notes, &notes->values.copyright, text, length);
    else if (tag == EXIF_TAG_ARTIST)
        umbra_note_text(notes, &notes->values.author, text, length);
    else if (tag == EXIF_TAG_IMAGE_DESCRIPTION)
        umbra_note_text(notes, &notes->values.description, text, length);
    else if (tag == EXIF_TAG_DATE_TIME_ORIGINAL || tag == EXIF_TAG_DATE_TIME)
        umbra_note_date(notes, text, length);
}

/* IFD 1 describes the thumbnail, and so is not read. */
void umbra_note_exif(umbra_notes *notes, const void *record, size_t length)
{
    umbra_metadata *values = &notes->values;
    ExifData *data = values->exif ? NULL : load(record, length);
    if (!data)
        return;
    values->exif = umbra_arena_copy(&notes->arena, record, length);
    values->exif_bytes = length;
    exif_content_foreach_entry(data->ifd[EXIF_IFD_EXIF], note_entry, notes);
    exif_content_foreach_entry(data->ifd[EXIF_IFD_0], note_entry, notes);
    double orientation = number_of(data, EXIF_IFD_0, EXIF_TAG_ORIENTATION, 0);
    if (orientation >= 1 && orientation <= LAST_ORIENTATION)
        notes->orientation = (int)orientation;
    double unit = number_of(data, EXIF_IFD_0, EXIF_TAG_RESOLUTION_UNIT, 0);
    double scale = unit == CENTIMETRES ? 2.54 : unit == 1 ? 0 : 1;
    umbra_note_dpi(notes, scale * number_of(data, EXIF_IFD_0, EXIF_TAG_X_RESOLUTION, 0),
                   scale * number_of(data, EXIF_IFD_0, EXIF_TAG_Y_RESOLUTION, 0));
    umbra_note_location(notes, degrees_of(data, EXIF_TAG_GPS_LATITUDE, 'S'),
                        degrees_of(data, EXIF_TAG_GPS_LONGITUDE, 'W'));
    exif_data_unref(data);
}

static void remove_tag(ExifContent *directory, int tag)
{
    exif_content_remove_entry(directory, exif_content_get_entry(directory, (ExifTag)tag));
}

/* Adds a tag, and returns the zeroed bytes of its value, or NULL. */
static uint8_t *put(ExifContent *directory, int tag, ExifFormat format, size_t count)
{
    remove_tag(directory, tag);
    ExifEntry *entry = exif_entry_new();
    if (!entry)
        return NULL;
    entry->tag = (ExifTag)tag;
    entry->format = format;
    entry->components = count;
    uint8_t *value = entry->data = calloc(count, exif_format_get_size(format));
    entry->size = (unsigned)count * exif_format_get_size(format);
    if (value)
        exif_content_add_entry(directory, entry);
    bool is_added = entry->parent;
    exif_entry_unref(entry);
    return is_added ? value : NULL;
}

static char *put_text(ExifContent *directory, int tag, const char *text)
{
    uint8_t *value = text ? put(directory, tag, EXIF_FORMAT_ASCII, strlen(text) + 1) : NULL;
    return value ? memcpy(value, text, strlen(text) + 1) : NULL;
}

static void put_rationals(ExifContent *directory, int tag, const double *numbers, size_t count)
{
    enum { PARTS = 10000 };
    uint8_t *value = put(directory, tag, EXIF_FORMAT_RATIONAL, count);
    for (size_t i = 0; value && i < count; i++)
        exif_set_rational(value + 8 * i, exif_data_get_byte_order(directory->parent),
                          (ExifRational){(ExifLong)lround(numbers[i] * PARTS), PARTS});
}

static void put_angle(ExifContent *directory, int tag, double angle, const char *const sides[2])
{
    double size = fabs(angle);
    put_text(directory, tag - 1, sides[angle < 0]);
    put_rationals(directory, tag,
                  (double[]){floor(size), floor(fmod(size * 60, 60)), fmod(size * 3600, 60)}, 3);
}

static void put_date(ExifContent *directory, const char *text)
{
    umbra_notes tidy = {0};
    umbra_note_date(&tidy, text, text ? strlen(text) : 0);
    char *date = put_text(directory, EXIF_TAG_DATE_TIME_ORIGINAL, tidy.values.date);
    if (date) {
        date[4] = date[7] = ':';
        date[10] = ' ';
    }
    umbra_arena_free(&tidy.arena);
}

/* Removes what described the original picture. The pixels are upright by now, and may have another
 * size, other colours and another subject. */
static void forget_the_picture(ExifData *data)
{
    remove_tag(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    remove_tag(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_PIXEL_X_DIMENSION);
    remove_tag(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_PIXEL_Y_DIMENSION);
    remove_tag(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_COLOR_SPACE);
    remove_tag(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_MAKER_NOTE);
    for (ExifContent *thumbnail = data->ifd[EXIF_IFD_1]; thumbnail->count;)
        exif_content_remove_entry(thumbnail, thumbnail->entries[0]);
    free(data->data);
    data->data = NULL;
    data->size = 0;
}

static void put_all(ExifData *data, const umbra_metadata *metadata)
{
    ExifContent *picture = data->ifd[EXIF_IFD_0], *gps = data->ifd[EXIF_IFD_GPS];
    put_text(picture, EXIF_TAG_COPYRIGHT, metadata->copyright);
    put_text(picture, EXIF_TAG_ARTIST, metadata->author);
    put_text(picture, EXIF_TAG_IMAGE_DESCRIPTION, metadata->description);
    put_date(data->ifd[EXIF_IFD_EXIF], metadata->date);
    if (metadata->dpi[0]) {
        put_rationals(picture, EXIF_TAG_X_RESOLUTION, &metadata->dpi[0], 1);
        put_rationals(picture, EXIF_TAG_Y_RESOLUTION, &metadata->dpi[1], 1);
        uint8_t *unit = put(picture, EXIF_TAG_RESOLUTION_UNIT, EXIF_FORMAT_SHORT, 1);
        if (unit)
            exif_set_short(unit, exif_data_get_byte_order(data), INCHES);
    }
    if (metadata->has_location) {
        put_angle(gps, EXIF_TAG_GPS_LATITUDE, metadata->latitude, (const char *[]){"N", "S"});
        put_angle(gps, EXIF_TAG_GPS_LONGITUDE, metadata->longitude, (const char *[]){"E", "W"});
    }
}

umbra_status umbra_write_exif(const umbra_metadata *metadata, umbra_text *out)
{
    ExifData *data = load(metadata->exif, metadata->exif ? metadata->exif_bytes : 0);
    if (!data)
        return UMBRA_NO_MEMORY();
    forget_the_picture(data);
    put_all(data, metadata);
    uint8_t *record = NULL;
    unsigned length = 0;
    exif_data_save_data(data, &record, &length);
    exif_data_unref(data);
    if (!record)
        return UMBRA_NO_MEMORY();
    umbra_text_add(out, record, length);
    free(record);
    return length <= MOST_BYTES
               ? umbra_text_status(out)
               : UMBRA_UNSUPPORTED("its metadata is past EXIF's limit of %d bytes", MOST_BYTES);
}
