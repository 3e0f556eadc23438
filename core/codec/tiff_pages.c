/* Finding a TIFF's pages among its directories, which also hold previews and masks. This file
 * parses the directories itself, because libtiff cannot open those of many camera raw files, and
 * treats a truncated chain of directories as complete. */
#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

#include "base/array.h"
#include "base/index.h"

enum {
    MOST_DIRECTORIES = 16 * UMBRA_MOST_FRAMES,
    MOST_ENTRIES = 4096,
    MOST_CHILDREN = 8,
    MOST_ENTRY_BYTES = 20
};

typedef struct walker {
    const umbra_stream *stream;
    bool is_big_endian;
    size_t word;      /* the size of an offset: 4 bytes, or 8 in BigTIFF */
    umbra_index seen; /* the offsets of the directories so far */
    uint32_t pages;
} walker;

typedef struct directory {
    bool has_picture, is_auxiliary;
    uint64_t next;
    uint64_t child_count, children; /* its SubIFDs, and where their offsets are listed */
} directory;

static uint64_t number_at(const walker *self, const uint8_t *bytes, size_t count)
{
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++)
        value = value << 8 | bytes[self->is_big_endian ? i : count - 1 - i];
    return value;
}

static umbra_status read_number(const walker *self, uint64_t at, size_t count, uint64_t *out)
{
    uint8_t bytes[8];
    UMBRA_TRY(umbra_stream_read(self->stream, "TIFF", at, bytes, count));
    *out = number_at(self, bytes, count);
    return UMBRA_OK;
}

/* Returns the name of the camera raw format that a tag reveals, or NULL. */
static const char *raw_format_of(uint64_t tag, uint64_t value)
{
    enum {
        LINEAR_RAW = 34892,
        SONY = 32767,
        EPSON = 32769,
        SAMSUNG = 32770,
        NIKON = 34713,
        KODAK = 65000,
        PENTAX = 65535
    };
    if (tag == TIFFTAG_DNGVERSION)
        return "DNG";
    if (tag == TIFFTAG_PHOTOMETRIC && (value == PHOTOMETRIC_CFA || value == LINEAR_RAW))
        return "NEF, ARW or the like";
    switch (tag == TIFFTAG_COMPRESSION ? value : 0) {
    case SONY: return "ARW";
    case EPSON: return "ERF";
    case SAMSUNG: return "SRW";
    case NIKON: return "NEF";
    case KODAK: return "DCR";
    case PENTAX: return "PEF";
    default: return NULL;
    }
}

/* An entry is a tag, a type, a count, and the values if they fit in a word, or else their offset.
 */
static umbra_status read_entry(const walker *self, const uint8_t *entry, uint64_t at,
                               directory *out, const char **raw_format)
{
    enum { FIRST_PRIVATE_TAG = 32768 };
    static const uint8_t type_bytes[] = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};
    uint64_t tag = number_at(self, entry, 2), type = number_at(self, entry + 2, 2);
    uint64_t count = number_at(self, entry + 4, self->word), length = self->stream->length;
    size_t size = type < UMBRA_COUNT(type_bytes) ? type_bytes[type] : 0, field = 4 + self->word;
    bool is_inline = count <= self->word && count * size <= self->word;
    uint64_t place = is_inline ? at + field : number_at(self, entry + field, self->word);
    uint64_t value = is_inline ? number_at(self, entry + field, UMBRA_MIN(size, self->word)) : 0;
    /* libtiff would silently go on without a truncated tag. Private tags are not checked, because
     * editors often leave them dangling. */
    if (size && (tag < FIRST_PRIVATE_TAG || tag == TIFFTAG_ICCPROFILE) &&
        (place > length || count > (length - place) / size))
        return UMBRA_TRUNCATED("TIFF");
    out->has_picture |= tag == TIFFTAG_IMAGEWIDTH;
    out->is_auxiliary |=
        (tag == TIFFTAG_SUBFILETYPE && value & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) ||
        (tag == TIFFTAG_OSUBFILETYPE && value == OFILETYPE_REDUCEDIMAGE);
    if (tag == TIFFTAG_SUBIFD && size == self->word) {
        out->child_count = count;
        out->children = place;
    }
    if (!*raw_format || tag == TIFFTAG_DNGVERSION)
        *raw_format = raw_format_of(tag, value);
    return UMBRA_OK;
}

static umbra_status read_directory(const walker *self, uint64_t at, directory *out)
{
    enum { BATCH = 32 };
    size_t count_bytes = self->word == 4 ? 2 : 8, entry_bytes = 4 + 2 * self->word;
    const char *raw_format = NULL;
    uint64_t count;
    *out = (directory){0};
    UMBRA_TRY(read_number(self, at, count_bytes, &count));
    if (count > MOST_ENTRIES)
        return UMBRA_BAD_FILE("the TIFF is damaged: a directory has over %d tags", MOST_ENTRIES);
    at += count_bytes;
    uint8_t entries[BATCH * MOST_ENTRY_BYTES];
    for (uint64_t i = 0; i < count; i++, at += entry_bytes) {
        if (i % BATCH == 0)
            UMBRA_TRY(umbra_stream_read(self->stream, "TIFF", at, entries,
                                        (size_t)UMBRA_MIN(BATCH, count - i) * entry_bytes));
        UMBRA_TRY(read_entry(self, entries + i % BATCH * entry_bytes, at, out, &raw_format));
    }
    if (raw_format)
        return UMBRA_UNSUPPORTED(
            "a camera raw file (%s) is not supported: develop it into a TIFF or JPEG first",
            raw_format);
    return read_number(self, at, self->word, &out->next);
}

/* Gives the offset of the page that a directory represents, or 0. A preview may come first and keep
 * the full picture in a SubIFD, which is also where raw files keep their sensor data. */
static umbra_status find_picture(const walker *self, uint64_t at, const directory *parent,
                                 uint64_t *out)
{
    *out = parent->has_picture && !parent->is_auxiliary ? at : 0;
    for (uint64_t i = 0; i < parent->child_count && i < MOST_CHILDREN; i++) {
        directory child = {0};
        UMBRA_TRY(read_number(self, parent->children + i * self->word, self->word, &at));
        umbra_status status = at ? read_directory(self, at, &child) : UMBRA_OK;
        /* A page does not depend on its SubIFDs, which editors often leave dangling. */
        if (status == UMBRA_ERROR_UNSUPPORTED || (status != UMBRA_OK && !*out))
            return status;
        if (!*out && child.has_picture && !child.is_auxiliary)
            *out = at;
    }
    return UMBRA_OK;
}

/* Walks the chain of directories from `at`. `self->pages` is the number of pages before it. Some
 * writers end the chain by pointing back into it. */
static umbra_status walk(walker *self, umbra_decoder *file, uint64_t at, bool counts_all,
                         uint64_t *offset)
{
    for (uint32_t unused; at && (counts_all || !*offset) &&
                          !umbra_index_find(&self->seen, (umbra_key){at, 0}, &unused);) {
        if (self->seen.count == MOST_DIRECTORIES)
            return UMBRA_UNSUPPORTED("it is past the limit of %d frames", UMBRA_MOST_FRAMES);
        UMBRA_TRY(umbra_index_set(&self->seen, (umbra_key){at, 0}, 0));
        directory found;
        uint64_t picture;
        UMBRA_TRY(read_directory(self, at, &found));
        UMBRA_TRY(find_picture(self, at, &found, &picture));
        if (picture && self->pages++ == file->options.frame) {
            *offset = picture;
            file->next_page.offset = found.next;
            file->next_page.frame = self->pages;
        }
        at = found.next;
    }
    return UMBRA_OK;
}

static umbra_status find_next_page(walker *self, umbra_decoder *file, uint64_t *offset)
{
    self->pages = file->next_page.frame;
    file->notes.values.frames = file->next_page.frames;
    UMBRA_TRY(walk(self, file, file->next_page.offset, false, offset));
    return *offset ? UMBRA_OK : UMBRA_TRUNCATED("TIFF");
}

static umbra_status find_from_start(walker *self, umbra_decoder *file, uint64_t *offset)
{
    uint64_t first;
    UMBRA_TRY(read_number(self, self->word, self->word, &first));
    if (!first)
        return UMBRA_BAD_FILE("the TIFF has no picture: it may not have been written to the end");
    UMBRA_TRY(walk(self, file, first, true, offset));
    /* A file that has only previews, such as one extracted from a pyramid, gives the first of
     * them. */
    if (self->pages == 0 && file->options.frame == 0)
        *offset = first;
    file->notes.values.frames = file->next_page.frames = UMBRA_MAX(self->pages, 1);
    return UMBRA_OK;
}

umbra_status umbra_tiff_find_page(umbra_decoder *file, uint64_t *offset)
{
    uint8_t header[4];
    UMBRA_TRY(umbra_stream_read(&file->stream, "TIFF", 0, header, sizeof header));
    walker self = {.stream = &file->stream, .is_big_endian = header[0] == 'M'};
    self.word = number_at(&self, header + 2, 2) == TIFF_VERSION_BIG ? 8 : 4;
    *offset = 0;
    bool is_next = file->next_page.offset && file->next_page.frame == file->options.frame;
    umbra_status status = (is_next ? find_next_page : find_from_start)(&self, file, offset);
    umbra_index_free(&self.seen);
    return status;
}

#endif
