/* Converting between XMP's properties and the fields of umbra_metadata. */
#include "base/array.h"
#include "codec/xmp.h"

#include <math.h>
#include <string.h>

/* Parses an angle like "51,30.25N", or one with seconds after another comma. Returns NaN for
 * anything else. */
static double degrees_of(const char *text)
{
    double degrees = 0, unit = 1, part = NAN;
    do {
        text = umbra_parse_number(text + (unit < 1), &part);
        degrees += part * unit;
        unit /= 60;
    } while (*text == ',' && unit > 1e-4);
    return *text == 'N' || *text == 'E' ? degrees : *text == 'S' || *text == 'W' ? -degrees : NAN;
}

void umbra_note_xmp(umbra_notes *notes, const void *record, size_t length)
{
    umbra_metadata *fields = &notes->values;
    if (fields->xmp || !length)
        return;
    fields->xmp = umbra_arena_copy(&notes->arena, record, length);
    fields->xmp_bytes = length;
    /* A damaged packet does not stop a picture from loading. */
    umbra_xmp_packet packet = {0};
    (void)umbra_xmp_parse(record, length, &packet);
    const umbra_text *values = packet.values;
    const char **texts[] = {[UMBRA_XMP_RIGHTS] = &fields->copyright,
                            [UMBRA_XMP_CREATOR] = &fields->author,
                            [UMBRA_XMP_DESCRIPTION] = &fields->description};
    for (size_t i = 0; i < UMBRA_COUNT(texts); i++)
        umbra_note_text(notes, texts[i], values[i].bytes, values[i].length);
    for (int i = UMBRA_XMP_TAKEN; i <= UMBRA_XMP_DIGITIZED; i++)
        umbra_note_date(notes, values[i].bytes, values[i].length);
    umbra_note_location(notes, degrees_of(umbra_text_string(&values[UMBRA_XMP_LATITUDE])),
                        degrees_of(umbra_text_string(&values[UMBRA_XMP_LONGITUDE])));
    umbra_xmp_packet_free(&packet);
}

/* Only a Bag or a Seq gets all `count` texts. Any other property gets the first. */
static void add_property(umbra_text *out, const umbra_xmp_property *property,
                         const char *const *texts, size_t count)
{
    const char *list = property->list;
    bool has_languages = list && strcmp(list, "Alt") == 0;
    umbra_text_print(out, "<%s>", property->name);
    if (list)
        umbra_text_print(out, "<rdf:%s>", list);
    for (size_t i = 0; i < (list && !has_languages ? count : 1); i++) {
        if (list)
            umbra_text_print(out, "<rdf:li%s>", has_languages ? " xml:lang=\"x-default\"" : "");
        umbra_xml_escape(out, texts[i], strlen(texts[i]), false);
        if (list)
            umbra_text_print(out, "</rdf:li>");
    }
    if (list)
        umbra_text_print(out, "</rdf:%s>", list);
    umbra_text_print(out, "</%s>", property->name);
}

static void add_angle(umbra_text *out, const char *name, double angle, const char *sides)
{
    const long long parts = 1000000, minutes = llround(fabs(angle) * 60 * (double)parts);
    umbra_text_print(out, "<%s>%lld,%lld.%06lld%c</%s>", name, minutes / parts / 60,
                     minutes / parts % 60, minutes % parts, sides[angle < 0], name);
}

static void add_from_iptc(umbra_text *out, const umbra_xmp_property *property,
                          const umbra_metadata *metadata)
{
    UMBRA_ARRAY(const char *) texts = {0};
    umbra_notes decoded = {0};
    umbra_cursor in = {.bytes = metadata->iptc, .length = metadata->iptc_bytes};
    for (umbra_iptc_dataset each; umbra_iptc_next(&in, &each);) {
        const char *text = NULL;
        if (each.record == UMBRA_IPTC_APPLICATION && each.number == property->dataset)
            umbra_note_text(&decoded, &text, each.bytes, each.length);
        out->failed |= text && UMBRA_PUSH(texts, text) != UMBRA_OK;
    }
    if (texts.count)
        add_property(out, property, texts.items, texts.count);
    free((void *)texts.items);
    umbra_arena_free(&decoded.arena);
}

/* Appends a description with every field of `metadata` that the source's own packet lacks. */
static void add_description(umbra_text *out, const umbra_metadata *metadata,
                            const umbra_xmp_packet *source)
{
    const char *texts[UMBRA_XMP_PROPERTY_COUNT] = {[UMBRA_XMP_RIGHTS] = metadata->copyright,
                                                   [UMBRA_XMP_CREATOR] = metadata->author,
                                                   [UMBRA_XMP_DESCRIPTION] = metadata->description,
                                                   [UMBRA_XMP_TAKEN] = metadata->date};
    umbra_text_print(out, "<rdf:Description rdf:about=\"\"");
    umbra_xmp_declare_namespaces(out);
    umbra_text_print(out, ">");
    for (int i = 0; i < UMBRA_XMP_PROPERTY_COUNT; i++) {
        const umbra_xmp_property *property = &umbra_xmp_properties[i];
        if (source->values[i].length)
            continue;
        if (texts[i])
            add_property(out, property, &texts[i], 1);
        else if (property->dataset && metadata->iptc)
            add_from_iptc(out, property, metadata);
        else if (i == UMBRA_XMP_LATITUDE && metadata->has_location)
            add_angle(out, property->name, metadata->latitude, "NS");
        else if (i == UMBRA_XMP_LONGITUDE && metadata->has_location)
            add_angle(out, property->name, metadata->longitude, "EW");
    }
    umbra_text_print(out, "</rdf:Description>");
}

static void make_empty(umbra_xmp_packet *packet)
{
    umbra_text_print(&packet->xml, "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF");
    umbra_xmp_declare_namespaces(&packet->xml);
    umbra_text_print(&packet->xml, ">");
    packet->end_of_rdf = packet->xml.length;
    umbra_text_print(&packet->xml, "</rdf:RDF></x:xmpmeta>");
}

/* The optional xpacket wrapper is left out, because libvips finds no XMP in a HEIF that has it. */
umbra_status umbra_write_xmp(const umbra_metadata *metadata, umbra_text *out)
{
    umbra_xmp_packet source = {0};
    if (!metadata->xmp)
        make_empty(&source);
    umbra_status status = metadata->xmp
                              ? umbra_xmp_parse(metadata->xmp, metadata->xmp_bytes, &source)
                              : umbra_text_status(&source.xml);
    if (status == UMBRA_OK) {
        umbra_text_add(out, source.xml.bytes, source.end_of_rdf);
        add_description(out, metadata, &source);
        umbra_text_print(out, "%s", source.xml.bytes + source.end_of_rdf);
        status = umbra_text_status(out);
    }
    umbra_xmp_packet_free(&source);
    return umbra_about("cannot keep all of the metadata", status);
}
