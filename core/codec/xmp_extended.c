/* A JPEG segment holds at most 64 KiB, so part 3 of the XMP specification moves the rest of a
 * larger packet into a second, extended one. The main packet names the extended one by its MD5
 * digest. Everywhere else in umbra the two are one packet. */
#include "codec/xmp.h"

#include <string.h>

#define NOTE_NAME "HasExtendedXMP"
#define NOTE_FORMAT                                                                     \
    "<rdf:Description xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\" "       \
    "rdf:about=\"\" xmlns:xmpNote=\"http://ns.adobe.com/xmp/note/\" xmpNote:" NOTE_NAME \
    "=\"%s\"/>"

const char *umbra_extended_xmp_name(const umbra_metadata *metadata)
{
    const char *at = metadata->xmp ? strstr(metadata->xmp, NOTE_NAME) : NULL;
    if (!at)
        return NULL;
    at += strlen(NOTE_NAME);
    at += strspn(at, "=>'\" \t\r\n");
    return strnlen(at, UMBRA_MD5_DIGITS) == UMBRA_MD5_DIGITS ? at : NULL;
}

static void add_range(umbra_text *out, const umbra_xmp_packet *packet, size_t start, size_t end)
{
    umbra_text_add(out, packet->xml.bytes + start, end - start);
}

void umbra_note_extended_xmp(umbra_notes *notes, const void *record, size_t length)
{
    umbra_xmp_packet first = {0}, second = {.stands_apart = true};
    umbra_text both = {0};
    if (umbra_xmp_parse(notes->values.xmp, notes->values.xmp_bytes, &first) == UMBRA_OK &&
        umbra_xmp_parse(record, length, &second) == UMBRA_OK) {
        add_range(&both, &first, 0, first.end_of_rdf);
        add_range(&both, &second, second.start_of_rdf, second.end_of_rdf);
        add_range(&both, &first, first.end_of_rdf, first.xml.length);
    }
    if (both.length && !both.failed) {
        notes->values.xmp = NULL;
        umbra_note_xmp(notes, both.bytes, both.length);
    }
    umbra_text_free(&both);
    umbra_xmp_packet_free(&first);
    umbra_xmp_packet_free(&second);
}

/* Each description stays in the main packet if there is still room for it. */
static umbra_status split(const umbra_xmp_packet *whole, size_t most, umbra_jpeg_xmp *out)
{
    size_t closing = whole->xml.length - whole->end_of_rdf;
    size_t reserved = closing + sizeof NOTE_FORMAT + UMBRA_MD5_DIGITS;
    if (whole->start_of_rdf + reserved > most)
        return UMBRA_UNSUPPORTED(
            "cannot keep all of the metadata: the XMP outside its descriptions "
            "is past JPEG's limit of %zu bytes",
            most);
    add_range(&out->main, whole, 0, whole->start_of_rdf);
    add_range(&out->extended, whole, 0, whole->start_of_rdf);
    for (size_t i = 0, start = whole->start_of_rdf; i < whole->description_ends.count; i++) {
        size_t end = whole->description_ends.items[i];
        bool fits = out->main.length + (end - start) + reserved <= most;
        add_range(fits ? &out->main : &out->extended, whole, start, end);
        start = end;
    }
    add_range(&out->extended, whole, whole->end_of_rdf, whole->xml.length);
    UMBRA_TRY(umbra_text_status(&out->extended));
    umbra_md5(out->extended.bytes, out->extended.length, out->name);
    umbra_text_print(&out->main, NOTE_FORMAT, out->name);
    add_range(&out->main, whole, whole->end_of_rdf, whole->xml.length);
    return umbra_text_status(&out->main);
}

umbra_status umbra_write_jpeg_xmp(const umbra_metadata *metadata, size_t most, umbra_jpeg_xmp *out)
{
    UMBRA_TRY(umbra_write_xmp(metadata, &out->main));
    if (out->main.length <= most)
        return UMBRA_OK;
    umbra_xmp_packet whole = {0};
    umbra_status status = umbra_xmp_parse(out->main.bytes, out->main.length, &whole);
    umbra_text_free(&out->main);
    if (status == UMBRA_OK)
        status = split(&whole, most, out);
    umbra_xmp_packet_free(&whole);
    return status;
}
