/* Reading and writing image metadata, and the records that several formats store it in: EXIF, XMP
 * and IPTC. */
#ifndef UMBRA_CODEC_METADATA_H
#define UMBRA_CODEC_METADATA_H

#include "base/arena.h"
#include "codec/stream.h"
#include "umbra/files.h"

#include <string.h>

enum { UMBRA_MOST_NOTE_BYTES = 8000, UMBRA_MOST_RECORD_BYTES = 1 << 24 };

/* Notes are the metadata that a reader has collected from a file, with an arena that owns the
 * strings. A zeroed struct is empty. The umbra_note_ functions each set a value only if it has not
 * been set yet, so the first source wins. */
typedef struct umbra_notes {
    umbra_metadata values;
    int orientation; /* the EXIF orientation, or 0 */
    umbra_arena arena;
} umbra_notes;

/* `field` points into `notes->values`. Text that is not valid UTF-8 is read as Latin-1. */
void umbra_note_text(umbra_notes *notes, const char **field, const void *text, size_t length);
void umbra_note_date(umbra_notes *notes, const void *text, size_t length);
void umbra_note_dpi(umbra_notes *notes, double across, double down);
void umbra_note_location(umbra_notes *notes, double latitude, double longitude);

/* Returns a deep copy in one block, which the caller frees with free(), or NULL if memory has run
 * out. */
umbra_metadata *umbra_metadata_copy(const umbra_metadata *metadata);

/* Selects what to write from the picture's metadata `own`, according to the save option `metadata`.
 * Either may be NULL. `out` borrows strings from both. */
umbra_status umbra_metadata_choose(const umbra_arg *option, const umbra_metadata *own,
                                   umbra_metadata *out);

static inline bool umbra_chooses_all(const umbra_arg *option)
{
    return option && option->type == UMBRA_ARG_TEXT && strcmp(option->as.text, "all") == 0;
}

/* Returns whether there is any metadata to write besides the resolution. */
static inline bool umbra_has_metadata(const umbra_metadata *metadata)
{
    return metadata->copyright || metadata->author || metadata->description || metadata->date ||
           metadata->has_location || metadata->exif || metadata->xmp || metadata->iptc;
}

/* exif.c: a record that is read may start with "Exif\0\0", and one that is written always does. */
enum { UMBRA_EXIF_MARK_BYTES = 6 };
void umbra_note_exif(umbra_notes *notes, const void *record, size_t length);
umbra_status umbra_write_exif(const umbra_metadata *metadata, umbra_text *out);

/* xmp_fields.c: umbra_write_xmp writes the source's packet, if there is one, and adds the fields
 * and IPTC datasets that it lacks. */
void umbra_note_xmp(umbra_notes *notes, const void *record, size_t length);
umbra_status umbra_write_xmp(const umbra_metadata *metadata, umbra_text *out);

/* iptc.c: an IPTC record is a list of datasets. Photoshop wraps it in one of a list of
 * resources. */
enum { UMBRA_IPTC_APPLICATION = 2 }; /* the `record` of the datasets that describe the picture */
typedef struct umbra_iptc_dataset {
    uint32_t record, number, length;
    const uint8_t *bytes;
} umbra_iptc_dataset;

/* Each gives the next item, and returns false after the last complete one. */
bool umbra_iptc_next(umbra_cursor *in, umbra_iptc_dataset *out);
bool umbra_photoshop_next(umbra_cursor *in, uint32_t *number, umbra_cursor *data);

void umbra_note_iptc(umbra_notes *notes, const void *record, size_t length);
void umbra_note_photoshop(umbra_notes *notes, const void *resources, size_t length);

/* Appends a Photoshop resource that holds `metadata->iptc`. */
umbra_status umbra_write_photoshop(const umbra_metadata *metadata, umbra_text *out);

#endif
