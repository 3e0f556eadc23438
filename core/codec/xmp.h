/* What reading and writing XMP share. */
#ifndef UMBRA_CODEC_XMP_H
#define UMBRA_CODEC_XMP_H

#include "codec/metadata.h"

/* The properties that umbra looks for. Those that have no name here are only filled from IPTC. */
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
    umbra_text values[UMBRA_XMP_PROPERTY_COUNT]; /* empty for those that it lacks */
    umbra_text xml;    /* a copy, without the properties that only held for the source's pixels */
    size_t end_of_rdf; /* the place in `xml` where another rdf:Description may go */
} umbra_xmp_packet;

/* `out` starts as zeros. Free it even after a failure, which leaves the values read until then. */
umbra_status umbra_xmp_parse(const void *record, size_t length, umbra_xmp_packet *out);
void umbra_xmp_packet_free(umbra_xmp_packet *packet);

/* Adds a declaration of each namespace that the properties above use. */
void umbra_xmp_declare_namespaces(umbra_text *out);

/* Adds `text` as XML character data, or as an attribute's value between double quotes. */
void umbra_xml_escape(umbra_text *out, const char *text, size_t length, bool is_attribute);

#endif
