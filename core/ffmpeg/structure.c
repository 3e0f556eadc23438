#include "ffmpeg/structure.h"

#include "base/array.h"

#include <math.h>
#include <string.h>

/* A box of a QuickTime file or an element of a Matroska one. `end` may lie past the file's end. */
typedef struct element {
    uint32_t id;
    uint64_t start, end; /* the offsets of its contents */
    bool is_unsized;
} element;

typedef bool (*element_reader)(const umbra_stream *file, uint64_t at, element *out);

#define FOURCC(name) umbra_big_endian((const uint8_t *)(name), 4)

/* Reads a big-endian number of up to 8 bytes. Returns 0 past the end of the file. */
static uint64_t number_at(const umbra_stream *file, uint64_t at, uint64_t length)
{
    uint8_t bytes[8];
    uint64_t value = 0;
    if (length > sizeof bytes || umbra_stream_read(file, "video", at, bytes, length) != UMBRA_OK)
        return 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | bytes[i];
    return value;
}

static uint64_t little_endian_at(const umbra_stream *file, uint64_t at, unsigned length)
{
    uint64_t value = 0;
    for (unsigned i = 0; i < length; i++)
        value |= number_at(file, at + i, 1) << 8 * i;
    return value;
}

static bool read_box(const umbra_stream *file, uint64_t at, element *out)
{
    uint64_t size = number_at(file, at, 4), header = size == 1 ? 16 : 8;
    size = size == 1 ? number_at(file, at + 8, 8) : size;
    *out = (element){(uint32_t)number_at(file, at + 4, 4), at + header, .end = at + size};
    return size >= header && size < (uint64_t)1 << 62;
}

/* The leading zeros of an EBML number's first byte give its length. */
static unsigned ebml_length(const umbra_stream *file, uint64_t at)
{
    unsigned length = 1;
    for (uint64_t first = number_at(file, at, 1); length <= 8 && !(first & 0x100 >> length);)
        length++;
    return length;
}

static bool read_ebml(const umbra_stream *file, uint64_t at, element *out)
{
    unsigned id_length = ebml_length(file, at), size_length = ebml_length(file, at + id_length);
    if (id_length > 4 || size_length > 8)
        return false;
    uint64_t all_ones = ((uint64_t)1 << 7 * size_length) - 1, start = at + id_length + size_length;
    uint64_t size = number_at(file, at + id_length, size_length) & all_ones;
    *out =
        (element){(uint32_t)number_at(file, at, id_length), start, start + size, size == all_ones};
    return true;
}

/* Returns the child with that ID, after skipping `skipped` earlier ones. If there is none, the
 * result is zeroed. */
static element find(const umbra_stream *file, element_reader read, element parent, uint32_t id,
                    int skipped)
{
    element child;
    uint64_t end = UMBRA_MIN(parent.end, file->length);
    for (uint64_t at = parent.start; at < end && read(file, at, &child); at = child.end)
        if (child.id == id && skipped-- == 0)
            return child;
    return (element){0};
}

static element whole(const umbra_stream *file)
{
    return (element){.end = file->length};
}

enum {
    SEGMENT = 0x18538067,
    TRACKS = 0x1654ae6b,
    TRACK_ENTRY = 0xae,
    VIDEO = 0xe0,
    CROP_BOTTOM = 0x54aa,
    CROP_TOP = 0x54bb,
    CROP_LEFT = 0x54cc,
    CROP_RIGHT = 0x54dd,
    DISPLAY_WIDTH = 0x54b0,
    DISPLAY_HEIGHT = 0x54ba,
    PROJECTION = 0x7670,
    PROJECTION_TYPE = 0x7671,
    POSE_ROLL = 0x7675
};

/* A file that was written as a stream has unknown sizes, which are stored as all ones. */
static bool is_riff_truncated(const umbra_stream *file)
{
    for (uint64_t at = 0, size; number_at(file, at, 4) == FOURCC("RIFF");
         at += 8 + size + size % 2) {
        size = little_endian_at(file, at + 4, 4);
        if (size != UINT32_MAX && at + 8 + size > file->length)
            return true;
    }
    return false;
}

/* Packets have 188 bytes, and on Blu-ray discs 4 more before them. Each starts with 0x47. */
static bool is_transport_stream_truncated(const umbra_stream *file)
{
    enum { PACKET_BYTES = 188, SYNC_BYTE = 0x47 };
    for (uint64_t prefix = 0; prefix <= 4; prefix += 4) {
        uint64_t step = PACKET_BYTES + prefix, last = file->length - file->length % step;
        if (number_at(file, prefix, 1) == SYNC_BYTE &&
            number_at(file, step + prefix, 1) == SYNC_BYTE)
            return number_at(file, last + prefix, 1) == SYNC_BYTE;
    }
    return false;
}

/* The data object follows the header object. Each starts with a GUID and its size. */
static bool is_asf_truncated(const umbra_stream *file)
{
    uint64_t header = little_endian_at(file, 16, 8), data = little_endian_at(file, header + 16, 8);
    return header > file->length || data > file->length - header;
}

/* The header partition gives the offset of the footer partition, unless the file was never
 * finalised. */
static bool is_mxf_truncated(const umbra_stream *file)
{
    enum { KEY_BYTES = 16, FOOTER_OFFSET = 24, PARTITION_KEY = 0x060e2b34 };
    uint64_t length = number_at(file, KEY_BYTES, 1);
    uint64_t pack = KEY_BYTES + 1 + (length & 0x80 ? length & 0x7f : 0);
    return number_at(file, 0, 4) == PARTITION_KEY &&
           number_at(file, pack + FOOTER_OFFSET, 8) >= file->length;
}

/* Pages follow one another, and each lists the sizes of its segments. */
static bool is_ogg_truncated(const umbra_stream *file)
{
    enum { HEADER_BYTES = 27, LONGEST_PAGE = HEADER_BYTES + 255 * 256 };
    uint8_t tail[LONGEST_PAGE];
    size_t length = umbra_stream_left(file, 0, sizeof tail);
    if (umbra_stream_read(file, "video", file->length - length, tail, length) != UMBRA_OK)
        return false;
    for (size_t at = length; at-- > 0;) {
        if (length - at < 5 || memcmp(tail + at, "OggS", 5) != 0)
            continue;
        umbra_cursor page = {tail, length, .at = at + HEADER_BYTES - 1};
        uint64_t body = 0;
        for (uint32_t segments = umbra_take_big(&page, 1); segments > 0; segments--)
            body += umbra_take_big(&page, 1);
        return !umbra_take(&page, body);
    }
    return false;
}

static bool is_named(const char *demuxer, const char *name)
{
    return strncmp(demuxer, name, strlen(name)) == 0;
}

bool umbra_container_is_truncated(const umbra_stream *file, const char *demuxer)
{
    if (is_named(demuxer, "matroska")) {
        element segment = find(file, read_ebml, whole(file), SEGMENT, 0);
        return !segment.is_unsized && segment.end > file->length;
    }
    if (is_named(demuxer, "mov"))
        return find(file, read_box, whole(file), FOURCC("mdat"), 0).end > file->length ||
               find(file, read_box, whole(file), FOURCC("moov"), 0).end > file->length;
    return is_named(demuxer, "avi")      ? is_riff_truncated(file)
           : is_named(demuxer, "mpegts") ? is_transport_stream_truncated(file)
           : is_named(demuxer, "asf")    ? is_asf_truncated(file)
           : is_named(demuxer, "mxf")    ? is_mxf_truncated(file)
                                         : is_named(demuxer, "ogg") && is_ogg_truncated(file);
}

static uint64_t ebml_number(const umbra_stream *file, element parent, uint32_t id)
{
    element found = find(file, read_ebml, parent, id, 0);
    return number_at(file, found.start, found.end - found.start);
}

static double ebml_float(const umbra_stream *file, element parent, uint32_t id)
{
    element found = find(file, read_ebml, parent, id, 0);
    union {
        uint64_t bits;
        double value;
    } wide = {ebml_number(file, parent, id)};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)wide.bits};
    return found.end - found.start == sizeof narrow ? narrow.value : wide.value;
}

/* FFmpeg drops tracks of unknown kinds, so its stream numbers may not match the file's. This uses
 * the first video track instead. */
static umbra_container_view read_matroska_view(const umbra_stream *file)
{
    static const uint32_t sides[2][2] = {{CROP_LEFT, CROP_RIGHT}, {CROP_TOP, CROP_BOTTOM}};
    enum { MOST_TRACKS = 127 };
    element segment = find(file, read_ebml, whole(file), SEGMENT, 0);
    element tracks = find(file, read_ebml, segment, TRACKS, 0), video = {0};
    for (int i = 0; i < MOST_TRACKS && !video.id; i++)
        video = find(file, read_ebml, find(file, read_ebml, tracks, TRACK_ENTRY, i), VIDEO, 0);
    umbra_container_view view = {0};
    for (int i = 0; i < 4; i++)
        view.crop[i / 2][i % 2] = (uint32_t)ebml_number(file, video, sides[i / 2][i % 2]);
    double height = (double)ebml_number(file, video, DISPLAY_HEIGHT);
    view.display_aspect = height > 0 ? (double)ebml_number(file, video, DISPLAY_WIDTH) / height : 0;
    element projection = find(file, read_ebml, video, PROJECTION, 0);
    double roll = ebml_float(file, projection, POSE_ROLL);
    view.angle = ebml_number(file, projection, PROJECTION_TYPE) == 0 && isfinite(roll) ? -roll : 0;
    return view;
}

static double fraction_at(const umbra_stream *file, uint64_t at)
{
    uint64_t denominator = number_at(file, at + 4, 4);
    return denominator ? (int32_t)number_at(file, at, 4) / (double)denominator : 0;
}

/* The clean aperture is a width, a height, and the offset of its centre from the picture's. */
static umbra_container_view read_quicktime_view(const umbra_stream *file, int stream,
                                                const uint32_t size[2])
{
    enum { DESCRIPTIONS_HEADER = 8, VISUAL_ENTRY_HEADER = 78 };
    static const char *const path[] = {"mdia", "minf", "stbl", "stsd"};
    element box = find(file, read_box, find(file, read_box, whole(file), FOURCC("moov"), 0),
                       FOURCC("trak"), stream);
    for (size_t i = 0; i < UMBRA_COUNT(path); i++)
        box = find(file, read_box, box, FOURCC(path[i]), 0);
    umbra_container_view view = {0};
    if (!box.id || !read_box(file, box.start + DESCRIPTIONS_HEADER, &box))
        return view;
    box.start += VISUAL_ENTRY_HEADER;
    element aperture = find(file, read_box, box, FOURCC("clap"), 0);
    for (size_t axis = 0; aperture.id && axis < 2; axis++) {
        double shown = round(fraction_at(file, aperture.start + 8 * axis));
        double before = floor((size[axis] - shown) / 2 +
                              fraction_at(file, aperture.start + 16 + 8 * axis) + 0.25);
        if (shown < 1 || before < 0 || before + shown > size[axis])
            return (umbra_container_view){0};
        view.crop[axis][0] = (uint32_t)before;
        view.crop[axis][1] = size[axis] - (uint32_t)(before + shown);
    }
    return view;
}

umbra_container_view umbra_read_container_view(const umbra_stream *file, const char *demuxer,
                                               int stream, uint32_t width, uint32_t height)
{
    return is_named(demuxer, "matroska") ? read_matroska_view(file)
           : is_named(demuxer, "mov")
               ? read_quicktime_view(file, stream, (uint32_t[]){width, height})
               : (umbra_container_view){0};
}
