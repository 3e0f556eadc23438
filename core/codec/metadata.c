#include "codec/metadata.h"

#include "base/array.h"
#include "base/names.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const double most_dpi = 65535;

static bool is_continuation(uint8_t byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Overlong forms, surrogates and code points past U+10FFFF can all be recognised from the first two
 * bytes. */
static bool opens_a_character(uint8_t first, uint8_t second)
{
    return first >= 0xc2 && first <= 0xf4 && !(first == 0xe0 && second < 0xa0) &&
           !(first == 0xed && second >= 0xa0) && !(first == 0xf0 && second < 0x90) &&
           !(first == 0xf4 && second >= 0x90);
}

static bool is_utf8(const uint8_t *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint8_t first = text[at++];
        if (first >= 0x80 && (at == length || !opens_a_character(first, text[at])))
            return false;
        for (int more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0); more > 0; more--)
            if (at == length || !is_continuation(text[at++]))
                return false;
    }
    return true;
}

void umbra_note_text(umbra_notes *notes, const char **field, const void *text, size_t length)
{
    const uint8_t *from = text;
    length = *field || !text ? 0 : strnlen(text, length);
    while (length && from[length - 1] <= ' ')
        length--;
    size_t most = UMBRA_MIN(2 * length, UMBRA_MOST_NOTE_BYTES);
    char *to = length ? umbra_arena_take(&notes->arena, most + 1) : NULL;
    if (!to)
        return;
    *field = to;
    bool is_latin = !is_utf8(from, length);
    for (size_t i = 0; i < length; i++) {
        if (to - *field > UMBRA_MOST_NOTE_BYTES - 4 && (is_latin || !is_continuation(from[i])))
            break;
        bool is_wide = is_latin && from[i] >= 0x80;
        if (is_wide)
            *to++ = (char)(0xc0 | from[i] >> 6);
        *to++ = (char)(is_wide ? from[i] & 0xbf : from[i]);
    }
}

static const char date_pattern[] = "0000-00-00T00:00:00";

/* Accepts a date, or a date and a time, with any separators. */
static bool read_date(const char *text, size_t length, char date[sizeof date_pattern])
{
    size_t count = 0;
    memcpy(date, date_pattern, sizeof date_pattern);
    for (; count < length && date_pattern[count]; count++) {
        if ((date_pattern[count] == '0') != (isdigit((uint8_t)text[count]) != 0))
            break;
        if (date_pattern[count] == '0')
            date[count] = text[count];
    }
    return count >= strlen("0000-00-00") && strncmp(date, "0000", 4) != 0;
}

void umbra_note_date(umbra_notes *notes, const void *text, size_t length)
{
    char date[sizeof date_pattern];
    if (text && read_date(text, length, date))
        umbra_note_text(notes, &notes->values.date, date, sizeof date);
}

void umbra_note_dpi(umbra_notes *notes, double across, double down)
{
    if (notes->values.dpi[0] ||
        !(across >= 1 && across <= most_dpi && down >= 1 && down <= most_dpi))
        return;
    /* A file that stores whole pixels per metre holds 300 DPI as 299.9994. */
    for (int i = 0; i < 2; i++) {
        double dpi = i ? down : across;
        notes->values.dpi[i] = fabs(dpi - round(dpi)) < 0.02 ? round(dpi) : dpi;
    }
}

static bool set_location(umbra_metadata *metadata, double latitude, double longitude)
{
    metadata->has_location = fabs(latitude) <= 90 && fabs(longitude) <= 180;
    metadata->latitude = metadata->has_location ? latitude : 0;
    metadata->longitude = metadata->has_location ? longitude : 0;
    return metadata->has_location;
}

void umbra_note_location(umbra_notes *notes, double latitude, double longitude)
{
    if (!notes->values.has_location)
        set_location(&notes->values, latitude, longitude);
}

static umbra_status read_text(const umbra_arg *arg, const char **out)
{
    size_t length = arg->type == UMBRA_ARG_TEXT ? strlen(arg->as.text) : SIZE_MAX;
    if (length > UMBRA_MOST_NOTE_BYTES || !is_utf8((const uint8_t *)arg->as.text, length))
        return UMBRA_BAD_ARGUMENT("'%s' must be UTF-8 text of at most %d bytes", arg->name,
                                  UMBRA_MOST_NOTE_BYTES);
    *out = length ? arg->as.text : NULL;
    return UMBRA_OK;
}

/* Reads two numbers, given as a list or under these names. A missing one is NaN. */
static void read_pair(const umbra_arg *arg, const char *const *names, double pair[2])
{
    pair[0] = pair[1] = NAN;
    if (arg->type == UMBRA_ARG_NUMBERS && arg->count == 2)
        memcpy(pair, arg->as.numbers, sizeof(double[2]));
    for (size_t i = 0; arg->type == UMBRA_ARG_ITEMS && arg->count == 2 && i < 2; i++) {
        const umbra_arg *item = &arg->as.items[i];
        int index = item->name ? umbra_names_find(names, item->name) : (int)i;
        if (index >= 0 && item->type == UMBRA_ARG_NUMBER)
            pair[index] = item->as.number;
    }
}

static umbra_status read_dpi(const umbra_arg *arg, double dpi[2])
{
    read_pair(arg, (const char *const[]){NULL}, dpi);
    if (arg->type == UMBRA_ARG_NUMBER)
        dpi[0] = dpi[1] = arg->as.number;
    if (dpi[0] >= 1 && dpi[0] <= most_dpi && dpi[1] >= 1 && dpi[1] <= most_dpi)
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("'dpi' must be one number or two, from 1 to %.0f", most_dpi);
}

static umbra_status read_location(const umbra_arg *arg, umbra_metadata *out)
{
    double place[2];
    read_pair(arg, (const char *const[]){"latitude", "longitude", NULL}, place);
    return set_location(out, place[0], place[1])
               ? UMBRA_OK
               : UMBRA_BAD_ARGUMENT("'location' must be {latitude, longitude}, in degrees");
}

static umbra_status read_field(const umbra_arg *arg, umbra_metadata *out)
{
    enum { COPYRIGHT, AUTHOR, DESCRIPTION, DATE, DPI, LOCATION };
    /* The names after "location" describe the file. They are accepted and ignored, so that an
     * image's `.metadata` can be passed back. */
    static const char *const names[] = {"copyright", "author",   "description",  "date",
                                        "dpi",       "location", "frames",       "plays",
                                        "layers",    "layer",    "omitted",      "texture",
                                        "profile",   "peak",     "pixel_aspect", NULL};
    int field;
    UMBRA_TRY(umbra_names_choose(names, arg->name ? arg->name : "", "a key", &field));
    switch (field) {
    case COPYRIGHT: return read_text(arg, &out->copyright);
    case AUTHOR: return read_text(arg, &out->author);
    case DESCRIPTION: return read_text(arg, &out->description);
    case DPI: return read_dpi(arg, out->dpi);
    case LOCATION: return read_location(arg, out);
    case DATE:
        UMBRA_TRY(read_text(arg, &out->date));
        return !out->date || read_date(out->date, strlen(out->date), (char[sizeof date_pattern]){0})
                   ? UMBRA_OK
                   : UMBRA_BAD_ARGUMENT("'date' must be like \"2024-05-01T12:30:00\"");
    default: return UMBRA_OK;
    }
}

umbra_status umbra_metadata_choose(const umbra_arg *option, const umbra_metadata *own,
                                   umbra_metadata *out)
{
    *out = (umbra_metadata){0};
    if (!option) {
        if (own)
            *out = (umbra_metadata){.copyright = own->copyright, .dpi = {own->dpi[0], own->dpi[1]}};
        return UMBRA_OK;
    }
    if (option->type == UMBRA_ARG_ITEMS || (option->type == UMBRA_ARG_NUMBERS && !option->count)) {
        for (size_t i = 0; i < option->count; i++)
            UMBRA_TRY(umbra_about("metadata", read_field(&option->as.items[i], out)));
        return UMBRA_OK;
    }
    const char *choice = option->type == UMBRA_ARG_TEXT ? option->as.text : "";
    if (!umbra_chooses_all(option) && strcmp(choice, "none") != 0)
        return UMBRA_BAD_ARGUMENT("'metadata' must be \"all\", \"none\" or a table");
    if (own && umbra_chooses_all(option))
        *out = *own;
    return UMBRA_OK;
}
