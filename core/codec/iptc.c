/* IPTC records (IIM), and the Photoshop resources that carry them in JPEG, PSD and TIFF. */
#include "codec/metadata.h"

#include <stdio.h>
#include <string.h>

enum { DATASET_MARK = 0x1c, ENVELOPE = 1, HAS_LONG_LENGTH = 0x8000 };
enum { DATE = 55, TIME = 60, BYLINE = 80, COPYRIGHT = 116, CAPTION = 120, FIRST_PREVIEW = 200 };
enum { RASTERIZED_CAPTION = 125, LAST_PREVIEW = 202 };
enum { IPTC_RESOURCE = 1028, EXIF_RESOURCE = 1058, XMP_RESOURCE = 1060 };

/* A dataset starts with a marker byte, a record number, a dataset number and a length. If the
 * length's top bit is set, the rest of it is the size of the real length, which follows. */
bool umbra_iptc_next(umbra_cursor *in, umbra_iptc_dataset *out)
{
    if (umbra_take_big(in, 1) != DATASET_MARK)
        return false;
    out->record = umbra_take_big(in, 1);
    out->number = umbra_take_big(in, 1);
    out->length = umbra_take_big(in, 2);
    if (out->length > HAS_LONG_LENGTH + 4)
        return false;
    if (out->length & HAS_LONG_LENGTH)
        out->length = umbra_take_big(in, (int)out->length - HAS_LONG_LENGTH);
    out->bytes = umbra_take(in, out->length);
    return out->bytes;
}

/* Previews, and the records after number 2, are dropped because they may hold the source's own
 * pixels. */
static bool is_kept(const umbra_iptc_dataset *dataset)
{
    bool is_preview = dataset->number >= FIRST_PREVIEW && dataset->number <= LAST_PREVIEW;
    return dataset->record == ENVELOPE || (dataset->record == UMBRA_IPTC_APPLICATION &&
                                           !is_preview && dataset->number != RASTERIZED_CAPTION);
}

/* `day` is like "20240501", and `time` is like "123000" followed by a time zone. */
static void note_date(umbra_notes *notes, const char *day, const char *time)
{
    char date[sizeof "0000-00-00T00:00:00"];
    snprintf(date, sizeof date, "%.4s-%.2s-%.2sT%.2s:%.2s:%.2s", day, day + 4, day + 6, time,
             time + 2, time + 4);
    umbra_note_date(notes, date, strlen(date));
}

void umbra_note_iptc(umbra_notes *notes, const void *record, size_t length)
{
    umbra_metadata *values = &notes->values;
    uint8_t *kept = values->iptc ? NULL : umbra_arena_take(&notes->arena, length + 1);
    const char *day = NULL, *time = "000000";
    umbra_cursor in = {.bytes = record, .length = length};
    umbra_iptc_dataset each;
    for (uint64_t start = 0; kept && umbra_iptc_next(&in, &each); start = in.at) {
        if (!is_kept(&each))
            continue;
        memcpy(kept + values->iptc_bytes, in.bytes + start, in.at - start);
        values->iptc = kept;
        values->iptc_bytes += in.at - start;
        if (each.record != UMBRA_IPTC_APPLICATION)
            continue;
        if (each.number == COPYRIGHT)
            umbra_note_text(notes, &values->copyright, each.bytes, each.length);
        else if (each.number == BYLINE)
            umbra_note_text(notes, &values->author, each.bytes, each.length);
        else if (each.number == CAPTION)
            umbra_note_text(notes, &values->description, each.bytes, each.length);
        else if (each.number == DATE && each.length >= 8)
            day = (const char *)each.bytes;
        else if (each.number == TIME && each.length >= 6)
            time = (const char *)each.bytes;
    }
    if (day)
        note_date(notes, day, time);
}

/* A resource is "8BIM", a number, a name and data. The last two are preceded by their lengths, and
 * padded to an even size. */
bool umbra_photoshop_next(umbra_cursor *in, uint32_t *number, umbra_cursor *data)
{
    umbra_take(in, 4);
    *number = umbra_take_big(in, 2);
    umbra_take(in, umbra_take_big(in, 1) | 1);
    uint32_t length = umbra_take_big(in, 4);
    *data = (umbra_cursor){.bytes = umbra_take(in, length), .length = length};
    in->at += length % 2;
    return data->bytes;
}

/* IPTC is read last, so that EXIF and XMP take priority. Its texts are often truncated. */
void umbra_note_photoshop(umbra_notes *notes, const void *resources, size_t length)
{
    umbra_cursor in = {.bytes = resources, .length = length}, data, iptc = {0};
    for (uint32_t number; umbra_photoshop_next(&in, &number, &data);) {
        if (number == EXIF_RESOURCE)
            umbra_note_exif(notes, data.bytes, data.length);
        else if (number == XMP_RESOURCE)
            umbra_note_xmp(notes, data.bytes, data.length);
        else if (number == IPTC_RESOURCE && !iptc.bytes)
            iptc = data;
    }
    if (iptc.bytes)
        umbra_note_iptc(notes, iptc.bytes, iptc.length);
}

umbra_status umbra_write_photoshop(const umbra_metadata *metadata, umbra_text *out)
{
    uint8_t head[12] = {'8', 'B', 'I', 'M', IPTC_RESOURCE >> 8, IPTC_RESOURCE & 255};
    umbra_put_big_endian(head + 8, (uint32_t)metadata->iptc_bytes);
    umbra_text_add(out, head, sizeof head);
    umbra_text_add(out, metadata->iptc, metadata->iptc_bytes);
    umbra_text_add(out, "", metadata->iptc_bytes % 2);
    return umbra_text_status(out);
}
