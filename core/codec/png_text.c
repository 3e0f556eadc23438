/* Reading a PNG's text chunks. ImageMagick and ExifTool also store whole records in them, as "raw
 * profiles": a line with a name, a line with a length, and then the bytes in hexadecimal. */
#include "base/names.h"
#include "codec/png.h"

#include <ctype.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { COPYRIGHT, AUTHOR, DESCRIPTION, DATE, XMP, RAW_XMP, RAW_EXIF, RAW_APP1, RAW_IPTC, RAW_8BIM };

static const char *const keywords[] = {"Copyright",
                                       "Author",
                                       "Description",
                                       "Creation Time",
                                       UMBRA_PNG_XMP_KEYWORD,
                                       "Raw profile type xmp",
                                       "Raw profile type exif",
                                       "Raw profile type APP1",
                                       UMBRA_PNG_IPTC_KEYWORD,
                                       "Raw profile type 8bim",
                                       NULL};

static void pass_until(umbra_cursor *in, uint32_t last)
{
    while (umbra_take_big(in, 1) != last && !in->ran_out)
        continue;
}

static void decode_raw_profile(umbra_cursor in, umbra_text *out)
{
    for (int line = 0; line < 3; line++)
        pass_until(&in, '\n');
    unsigned digits = 1; /* a leading 1 marks how many digits have been read */
    for (const uint8_t *at; (at = umbra_take(&in, 1));) {
        if (isxdigit(*at))
            digits = digits << 4 | (isdigit(*at) ? *at - '0' : (*at | 0x20) - 'a' + 10);
        if (digits >= 0x100) {
            umbra_text_add(out, &(uint8_t){(uint8_t)digits}, 1);
            digits = 1;
        }
    }
}

static void note_raw_profile(umbra_notes *notes, int keyword, umbra_cursor in)
{
    umbra_text record = {0};
    decode_raw_profile(in, &record);
    const char *bytes = umbra_text_string(&record);
    if (keyword == RAW_XMP)
        umbra_note_xmp(notes, bytes, record.length);
    else if (keyword == RAW_EXIF || (keyword == RAW_APP1 && strcmp(bytes, "Exif") == 0))
        umbra_note_exif(notes, bytes, record.length);
    else if (strncmp(bytes, "8BIM", 4) == 0)
        umbra_note_photoshop(notes, bytes, record.length);
    else if (keyword == RAW_IPTC)
        umbra_note_iptc(notes, bytes, record.length);
    umbra_text_free(&record);
}

static void note_keyword(umbra_notes *notes, int keyword, const void *text, size_t length)
{
    switch (keyword) {
    case COPYRIGHT: umbra_note_text(notes, &notes->values.copyright, text, length); break;
    case AUTHOR: umbra_note_text(notes, &notes->values.author, text, length); break;
    case DESCRIPTION: umbra_note_text(notes, &notes->values.description, text, length); break;
    case DATE: umbra_note_date(notes, text, length); break;
    case XMP: umbra_note_xmp(notes, text, length); break;
    default: note_raw_profile(notes, keyword, (umbra_cursor){.bytes = text, .length = length});
    }
}

/* Returns false if the data is damaged, or larger than the limit for a record. */
static bool unpack(const uint8_t *bytes, size_t length, umbra_text *out)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)length};
    int result = inflateInit(&stream);
    while (result == Z_OK && stream.total_out <= UMBRA_MOST_RECORD_BYTES) {
        uint8_t piece[1 << 14];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        result = inflate(&stream, Z_NO_FLUSH);
        umbra_text_add(out, piece, sizeof piece - stream.avail_out);
    }
    inflateEnd(&stream);
    return result == Z_STREAM_END && !out->failed;
}

/* After the keyword, zTXt has a compression method. iTXt has a compression flag, a method, a
 * language and a translated keyword. */
void umbra_png_note_text(umbra_notes *notes, char kind, umbra_cursor in, unsigned *seen)
{
    pass_until(&in, 0);
    bool is_packed = kind == 'z' || (kind == 'i' && umbra_take_big(&in, 1));
    umbra_take(&in, kind != 't');
    for (int i = 0; kind == 'i' && i < 2; i++)
        pass_until(&in, 0);
    int keyword = in.ran_out ? -1 : umbra_names_find(keywords, (const char *)in.bytes);
    if (keyword < 0 || *seen & 1u << keyword)
        return;
    *seen |= 1u << keyword;
    umbra_text unpacked = {0};
    if (!is_packed)
        note_keyword(notes, keyword, in.bytes + in.at, in.length - in.at);
    else if (unpack(in.bytes + in.at, in.length - in.at, &unpacked))
        note_keyword(notes, keyword, unpacked.bytes, unpacked.length);
    umbra_text_free(&unpacked);
}
