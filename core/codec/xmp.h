/* What reading and writing XMP share. */
#ifndef UMBRA_CODEC_XMP_H
#define UMBRA_CODEC_XMP_H

#include "base/array.h"
#include "codec/md5.h"
#include "codec/metadata.h"

/* Indices of the properties that umbra looks for. The ones without a name here are only filled in
 * from IPTC. */
enum {
    UMBRA_XMP_RIGHTS,
    UMBRA_XMP_CREATOR,
    UMBRA_XMP_DESCRIPTION,
    UMBRA_XMP_TAKEN,
    UMBRA_XMP_CREATED,
    UMBRA_XMP_DIGITIZED,
    UMBRA_XMP_LATITUDE,
    UMBRA_XMP_LONGITUDE,
    UMBRA_XMP_PROPERTY_COUNT = 24
};

typedef struct umbra_xmp_property {
    const char *name; /* with its namespace's usual prefix */
    const char *list; /* "Alt", "Seq" or "Bag", or NULL for plain text */
    uint8_t dataset;  /* the number of the same field in IPTC, or 0 */
} umbra_xmp_property;

extern const umbra_xmp_property umbra_xmp_properties[UMBRA_XMP_PROPERTY_COUNT];

typedef struct umbra_xmp_packet {
    /* Empty for the properties that the packet lacks. */
    umbra_text values[UMBRA_XMP_PROPERTY_COUNT];
    /* A copy of the packet, without the properties that only applied to the source's pixels. */
    umbra_text xml;
    size_t end_of_rdf;   /* the offset in `xml` where another rdf:Description may go */
    size_t start_of_rdf; /* the offset in `xml` where the first description starts */
    UMBRA_ARRAY(size_t) description_ends;
    /* If set before parsing, each description declares the namespaces that it inherits, so that it
     * can be moved to another packet. */
    bool stands_apart;
} umbra_xmp_packet;

/* `out` must start zeroed. Free it even after a failure, which leaves the values that were read
 * until then. */
umbra_status umbra_xmp_parse(const void *record, size_t length, umbra_xmp_packet *out);
void umbra_xmp_packet_free(umbra_xmp_packet *packet);

/* Appends a declaration of each namespace that the properties above use. */
void umbra_xmp_declare_namespaces(umbra_text *out);

/* Appends `text`, escaped as XML character data or for an attribute value in double quotes. */
void umbra_xml_escape(umbra_text *out, const char *text, size_t length, bool is_attribute);

/* xmp_extended.c: returns the name by which a JPEG's main packet refers to its extended one, as
 * UMBRA_MD5_DIGITS characters, or NULL. */
const char *umbra_extended_xmp_name(const umbra_metadata *metadata);

/* Merges the extended packet into the main one in `notes`, unless either is damaged. */
void umbra_note_extended_xmp(umbra_notes *notes, const void *record, size_t length);

typedef struct umbra_jpeg_xmp {
    umbra_text main, extended; /* `extended` is empty unless it is needed */
    char name[UMBRA_MD5_DIGITS + 1];
} umbra_jpeg_xmp;

/* Like umbra_write_xmp, with a main packet of at most `most` bytes. Free both packets even after a
 * failure. */
umbra_status umbra_write_jpeg_xmp(const umbra_metadata *metadata, size_t most, umbra_jpeg_xmp *out);

#endif
