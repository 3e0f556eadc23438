/* XMP packets: the namespaces and properties that umbra knows, and parsing through expat. */
#include "codec/xmp.h"

#include "base/array.h"
#include "codec/codec.h"

#include <string.h>

const umbra_xmp_property umbra_xmp_properties[UMBRA_XMP_PROPERTY_COUNT] = {
    [UMBRA_XMP_RIGHTS] = {"dc:rights", "Alt", 0},
    [UMBRA_XMP_CREATOR] = {"dc:creator", "Seq", 0},
    [UMBRA_XMP_DESCRIPTION] = {"dc:description", "Alt", 0},
    [UMBRA_XMP_TAKEN] = {"exif:DateTimeOriginal", NULL, 0},
    [UMBRA_XMP_CREATED] = {"photoshop:DateCreated", NULL, 0},
    [UMBRA_XMP_DIGITIZED] = {"xmp:CreateDate", NULL, 0},
    [UMBRA_XMP_LATITUDE] = {"exif:GPSLatitude", NULL, 0},
    [UMBRA_XMP_LONGITUDE] = {"exif:GPSLongitude", NULL, 0},
    {"dc:title", "Alt", 5},
    {"photoshop:Category", NULL, 15},
    {"photoshop:SupplementalCategories", "Bag", 20},
    {"dc:subject", "Bag", 25},
    {"photoshop:Instructions", NULL, 40},
    {"photoshop:AuthorsPosition", NULL, 85},
    {"photoshop:City", NULL, 90},
    {"Iptc4xmpCore:Location", NULL, 92},
    {"photoshop:State", NULL, 95},
    {"Iptc4xmpCore:CountryCode", NULL, 100},
    {"photoshop:Country", NULL, 101},
    {"photoshop:TransmissionReference", NULL, 103},
    {"photoshop:Headline", NULL, 105},
    {"photoshop:Credit", NULL, 110},
    {"photoshop:Source", NULL, 115},
    {"photoshop:CaptionWriter", NULL, 122},
};

/* The first few are the ones that umbra writes. */
enum { WRITTEN_NAMESPACES = 5 };
static const struct {
    const char *prefix, *uri;
} namespaces[] = {
    {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
    {"dc", "http://purl.org/dc/elements/1.1/"},
    {"exif", "http://ns.adobe.com/exif/1.0/"},
    {"photoshop", "http://ns.adobe.com/photoshop/1.0/"},
    {"Iptc4xmpCore", "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"},
    {"xmp", "http://ns.adobe.com/xap/1.0/"},
    {"tiff", "http://ns.adobe.com/tiff/1.0/"},
    {"xmpNote", "http://ns.adobe.com/xmp/note/"},
    {"hdrgm", "http://ns.adobe.com/hdr-gain-map/1.0/"},
    {"Container", "http://ns.google.com/photos/1.0/container/"},
    {"GCamera", "http://ns.google.com/photos/1.0/camera/"},
    {"GDepth", "http://ns.google.com/photos/1.0/depthmap/"},
    {"GImage", "http://ns.google.com/photos/1.0/image/"},
};

void umbra_xmp_declare_namespaces(umbra_text *out)
{
    for (size_t i = 0; i < WRITTEN_NAMESPACES; i++)
        umbra_text_print(out, " xmlns:%s=\"%s\"", namespaces[i].prefix, namespaces[i].uri);
}

/* XML cannot hold U+FFFE, U+FFFF or control characters other than white space, so those are
 * dropped. A parser turns a line end in an attribute into a space, unless it is written as a
 * character reference. */
void umbra_xml_escape(umbra_text *out, const char *text, size_t length, bool is_attribute)
{
    for (size_t i = 0; i < length; i++) {
        char c = text[i];
        bool is_space = c == '\t' || c == '\n' || c == '\r';
        if (length - i >= 3 && memcmp(text + i, "\xef\xbf", 2) == 0 && (uint8_t)text[i + 2] >= 0xbe)
            i += 2;
        else if (c == '&' || c == '<' || c == '>')
            umbra_text_print(out, "&%s;", c == '&' ? "amp" : c == '<' ? "lt" : "gt");
        else if (is_attribute && (is_space || c == '"'))
            umbra_text_print(out, "&#%d;", c);
        else if (is_space || (uint8_t)c >= ' ')
            umbra_text_add(out, &c, 1);
    }
}

void umbra_xmp_packet_free(umbra_xmp_packet *packet)
{
    for (int i = 0; i < UMBRA_XMP_PROPERTY_COUNT; i++)
        umbra_text_free(&packet->values[i]);
    umbra_text_free(&packet->xml);
    free(packet->description_ends.items);
}

#ifdef UMBRA_WITH_EXPAT

#include <expat.h>
#include <stdio.h>

enum { MOST_BINDINGS = 256, MOST_NAME_BYTES = 64, MOST_URI_BYTES = 192, NO_PROPERTY = -1 };

/* umbra resolves namespace prefixes itself. Expat would copy a namespace's URI into each name that
 * uses it, so a hostile packet could take quadratic time and memory. */
typedef struct binding {
    char prefix[MOST_NAME_BYTES];
    const char *usual_prefix; /* "" for a namespace that umbra does not know */
    char uri[MOST_URI_BYTES];
    size_t depth;
} binding;

/* The children of rdf:RDF are descriptions, whose attributes and children are the properties. */
typedef struct parser {
    XML_Parser expat;
    umbra_xmp_packet *packet;
    binding bindings[MOST_BINDINGS];
    size_t binding_count;
    size_t depth, rdf_depth;
    size_t skipped_depth; /* the depth of the stale element that is being skipped, or 0 */
    int property;         /* the property whose value is being read */
    bool takes_text, is_finished;
    const char *problem;
} parser;

static void stop(parser *self, const char *problem)
{
    self->problem = problem;
    XML_StopParser(self->expat, XML_FALSE);
}

static void bind_prefix(parser *self, const char *prefix, const char *uri)
{
    if (self->binding_count == MOST_BINDINGS) {
        stop(self, "it declares too many namespaces");
        return;
    }
    binding *added = &self->bindings[self->binding_count++];
    *added = (binding){.usual_prefix = "", .depth = self->depth};
    snprintf(added->uri, sizeof added->uri, "%s", uri);
    snprintf(added->prefix, sizeof added->prefix, "%s", prefix);
    for (size_t i = 0; i < UMBRA_COUNT(namespaces); i++)
        if (strcmp(uri, namespaces[i].uri) == 0)
            added->usual_prefix = namespaces[i].prefix;
}

/* Rewrites `name` with its namespace's usual prefix. An undeclared prefix is left as it is. */
static const char *resolve(const parser *self, const char *name, char spelling[MOST_NAME_BYTES])
{
    const char *colon = strchr(name, ':');
    size_t length = colon ? (size_t)(colon - name) : 0;
    for (size_t i = self->binding_count; i-- > 0;) {
        const binding *each = &self->bindings[i];
        if (strlen(each->prefix) == length && memcmp(each->prefix, name, length) == 0) {
            snprintf(spelling, MOST_NAME_BYTES, "%.16s:%.40s", each->usual_prefix,
                     colon ? colon + 1 : name);
            return spelling;
        }
    }
    return name;
}

/* These properties are dropped. They describe the source's pixels, hold an unprocessed copy of
 * them, or point at data that followed them in the source. An entry that ends in a colon stands for
 * its whole namespace. */
static bool is_stale(const char *name)
{
    static const char *const stale[] = {"tiff:Orientation",
                                        "tiff:ImageWidth",
                                        "tiff:ImageLength",
                                        "exif:PixelXDimension",
                                        "exif:PixelYDimension",
                                        "exif:ColorSpace",
                                        "exif:MakerNote",
                                        "photoshop:ColorMode",
                                        "photoshop:ICCProfile",
                                        "xmp:Thumbnails",
                                        "xmp:PageInfo",
                                        "xmpNote:",
                                        "hdrgm:",
                                        "Container:",
                                        "GCamera:",
                                        "GDepth:",
                                        "GImage:"};
    for (size_t i = 0; i < UMBRA_COUNT(stale); i++)
        if (strncmp(name, stale[i], strlen(stale[i])) == 0)
            return true;
    return false;
}

/* If a packet repeats a property, the first value is kept. */
static int find_unread_property(const parser *self, const char *name)
{
    for (int i = 0; i < UMBRA_XMP_PROPERTY_COUNT; i++)
        if (strcmp(name, umbra_xmp_properties[i].name) == 0 && !self->packet->values[i].length)
            return i;
    return NO_PROPERTY;
}

/* Repeating the inherited declarations in each of many descriptions could make the copy huge, so
 * its size is limited too. */
static void declare_inherited(parser *self)
{
    umbra_text *xml = &self->packet->xml;
    if (xml->length > UMBRA_MOST_RECORD_BYTES) {
        stop(self, "it is too large");
        return;
    }
    for (size_t i = 0; i < self->binding_count && self->bindings[i].depth < self->depth; i++) {
        const binding *each = &self->bindings[i];
        bool is_hidden = false;
        for (size_t later = i + 1; later < self->binding_count && !is_hidden; later++)
            is_hidden = strcmp(self->bindings[later].prefix, each->prefix) == 0;
        if (is_hidden)
            continue;
        umbra_text_print(xml, " xmlns%s%s=\"", *each->prefix ? ":" : "", each->prefix);
        umbra_xml_escape(xml, each->uri, strlen(each->uri), true);
        umbra_text_print(xml, "\"");
    }
}

static void copy_start_tag(parser *self, const char *name, const char **attributes)
{
    umbra_text *xml = &self->packet->xml;
    bool is_description = self->rdf_depth && self->depth == self->rdf_depth + 1;
    umbra_text_print(xml, "<%s", name);
    if (is_description && self->packet->stands_apart)
        declare_inherited(self);
    for (; *attributes; attributes += 2) {
        char spelling[MOST_NAME_BYTES];
        const char *key = resolve(self, attributes[0], spelling), *value = attributes[1];
        if (is_stale(key))
            continue;
        int property = is_description ? find_unread_property(self, key) : NO_PROPERTY;
        if (property != NO_PROPERTY)
            umbra_text_add(&self->packet->values[property], value, strlen(value));
        umbra_text_print(xml, " %s=\"", attributes[0]);
        umbra_xml_escape(xml, value, strlen(value), true);
        umbra_text_print(xml, "\"");
    }
    umbra_text_print(xml, ">");
}

/* For a text in several languages, the value is the default language's, or else the first. The
 * items of other lists are joined, as EXIF joins several artists. */
static void start_item(parser *self, const char **attributes)
{
    const char *list = umbra_xmp_properties[self->property].list;
    umbra_text *value = &self->packet->values[self->property];
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "xml:lang") == 0 && strcmp(attributes[1], "x-default") == 0)
            value->length = 0;
    self->takes_text = !value->length || (list && strcmp(list, "Alt") != 0);
    if (self->takes_text && value->length)
        umbra_text_print(value, "; ");
}

static void XMLCALL start_element(void *user, const char *name, const char **attributes)
{
    parser *self = user;
    self->depth++;
    if (self->skipped_depth)
        return;
    for (const char **each = attributes; *each; each += 2)
        if (strcmp(*each, "xmlns") == 0 || strncmp(*each, "xmlns:", 6) == 0)
            bind_prefix(self, *each + ((*each)[5] ? 6 : 5), each[1]);
    char spelling[MOST_NAME_BYTES];
    const char *usual = resolve(self, name, spelling);
    self->takes_text = false;
    if (is_stale(usual)) {
        self->skipped_depth = self->depth;
        return;
    }
    if (!self->rdf_depth && strcmp(usual, "rdf:RDF") == 0) {
        self->rdf_depth = self->depth;
    } else if (self->rdf_depth && self->depth == self->rdf_depth + 2) {
        self->property = find_unread_property(self, usual);
        self->takes_text = self->property != NO_PROPERTY;
    } else if (self->property != NO_PROPERTY && strcmp(usual, "rdf:li") == 0) {
        start_item(self, attributes);
    }
    copy_start_tag(self, name, attributes);
    if (self->depth == self->rdf_depth) {
        self->packet->start_of_rdf = self->packet->xml.length;
        self->packet->description_ends.count = 0;
    }
}

static void XMLCALL end_element(void *user, const char *name)
{
    parser *self = user;
    if (self->depth == self->rdf_depth) {
        self->packet->end_of_rdf = self->packet->xml.length;
        self->rdf_depth = 0;
    }
    if (self->depth == self->rdf_depth + 2)
        self->property = NO_PROPERTY;
    if (!self->skipped_depth)
        umbra_text_print(&self->packet->xml, "</%s>", name);
    if (self->rdf_depth && self->depth == self->rdf_depth + 1)
        self->packet->xml.failed |=
            UMBRA_PUSH(self->packet->description_ends, self->packet->xml.length) != UMBRA_OK;
    if (self->depth == self->skipped_depth)
        self->skipped_depth = 0;
    while (self->binding_count && self->bindings[self->binding_count - 1].depth == self->depth)
        self->binding_count--;
    self->takes_text = false;
    self->is_finished = --self->depth == 0;
}

static void XMLCALL add_text(void *user, const char *text, int length)
{
    parser *self = user;
    if (self->skipped_depth)
        return;
    umbra_xml_escape(&self->packet->xml, text, (size_t)length, false);
    if (!self->takes_text)
        return;
    umbra_text *value = &self->packet->values[self->property];
    for (; !value->length && length > 0 && (uint8_t)*text <= ' '; length--)
        text++;
    umbra_text_add(value, text, (size_t)length);
}

/* XMP needs no DOCTYPE, and without one there are no entities to expand. */
static void XMLCALL refuse_doctype(void *user, const char *name, const char *system_id,
                                   const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    stop(user, "it has a DOCTYPE");
}

/* Writers leave padding and NUL bytes after the root element, so an error there does not count. */
static umbra_status run(parser *self, const void *record, size_t length)
{
    XML_SetUserData(self->expat, self);
    XML_SetElementHandler(self->expat, start_element, end_element);
    XML_SetCharacterDataHandler(self->expat, add_text);
    XML_SetStartDoctypeDeclHandler(self->expat, refuse_doctype);
    XML_Parse(self->expat, record, (int)length, XML_TRUE);
    enum XML_Error error = XML_GetErrorCode(self->expat);
    if (error == XML_ERROR_NO_MEMORY)
        return UMBRA_NO_MEMORY();
    if (self->is_finished && self->packet->end_of_rdf && !self->problem)
        return umbra_text_status(&self->packet->xml);
    return UMBRA_BAD_FILE("the source's XMP is damaged (%s)", self->problem ? self->problem
                                                              : self->is_finished
                                                                  ? "it has no rdf:RDF element"
                                                                  : XML_ErrorString(error));
}

umbra_status umbra_xmp_parse(const void *record, size_t length, umbra_xmp_packet *out)
{
    if (length > UMBRA_MOST_RECORD_BYTES)
        return UMBRA_UNSUPPORTED("the source's XMP is past the limit of %d MiB",
                                 UMBRA_MOST_RECORD_BYTES >> 20);
    parser self = {.expat = XML_ParserCreate(NULL), .packet = out, .property = NO_PROPERTY};
    if (!self.expat)
        return UMBRA_NO_MEMORY();
    umbra_status status = run(&self, record, length);
    XML_ParserFree(self.expat);
    return status;
}

#else

umbra_status umbra_xmp_parse(const void *record, size_t length, umbra_xmp_packet *out)
{
    (void)record, (void)length, (void)out;
    return UMBRA_UNSUPPORTED("umbra was built without expat, which XMP needs (install Debian's "
                             "libexpat1-dev, and build again)");
}

#endif
