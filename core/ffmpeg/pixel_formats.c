#include "ffmpeg/pixel_formats.h"

#include "base/array.h"

#include <string.h>

static const AVPixFmtDescriptor *facts_of(enum AVPixelFormat format)
{
    return umbra_av.av_pix_fmt_desc_get(format);
}

static int component_of(const AVPixFmtDescriptor *facts, int plane)
{
    return plane == UMBRA_ALPHA_PLANE ? facts->nb_components - 1 : plane;
}

bool umbra_layout_of_format(enum AVPixelFormat format, umbra_frame_layout *out)
{
    const AVPixFmtDescriptor *facts = facts_of(format);
    if (!facts || !facts->nb_components || strncmp(facts->name, "xyz", 3) == 0 ||
        facts->flags & (AV_PIX_FMT_FLAG_FLOAT | AV_PIX_FMT_FLAG_BAYER | AV_PIX_FMT_FLAG_HWACCEL))
        return false;
    bool has_palette = facts->flags & AV_PIX_FMT_FLAG_PAL;
    bool is_rgb = has_palette || facts->flags & AV_PIX_FMT_FLAG_RGB;
    bool is_gray = !has_palette && facts->nb_components < 3;
    int bits = 8;
    for (int i = 0; i < facts->nb_components; i++)
        bits = UMBRA_MAX(bits, facts->comp[i].depth);
    *out = (umbra_frame_layout){
        .bits = (uint8_t)bits,
        .chroma_step = {(uint8_t)(1 << facts->log2_chroma_w), (uint8_t)(1 << facts->log2_chroma_h)},
        .matrix = is_rgb ? UMBRA_MATRIX_RGB : UMBRA_MATRIX_709,
        .is_full_range = is_rgb || strncmp(facts->name, "yuvj", 4) == 0,
        .is_gray = is_gray,
        .has_alpha = facts->flags & AV_PIX_FMT_FLAG_ALPHA};
    return bits <= 16;
}

void umbra_set_siting(enum AVChromaLocation location, umbra_frame_layout *layout)
{
    layout->is_cosited[0] = location != AVCHROMA_LOC_CENTER && location != AVCHROMA_LOC_TOP &&
                            location != AVCHROMA_LOC_BOTTOM;
    layout->is_cosited[1] = location == AVCHROMA_LOC_TOPLEFT || location == AVCHROMA_LOC_TOP;
}

uint8_t umbra_usual_matrix(uint32_t width, uint32_t height)
{
    bool is_hd = UMBRA_MAX(width, height) >= 1280 || UMBRA_MIN(width, height) > 576;
    return is_hd ? UMBRA_MATRIX_709 : UMBRA_MATRIX_601;
}

/* Returns whether a component fills a plane of its own, in the host's byte order. */
static bool has_own_plane(const AVPixFmtDescriptor *facts, int component)
{
    const AVComponentDescriptor *own = &facts->comp[component];
    bool is_big_endian = facts->flags & AV_PIX_FMT_FLAG_BE;
    return !(facts->flags & (AV_PIX_FMT_FLAG_PAL | AV_PIX_FMT_FLAG_BITSTREAM)) && own->depth >= 8 &&
           own->step == (own->depth > 8 ? 2 : 1) && !own->shift &&
           (own->step == 1 || is_big_endian == AV_HAVE_BIGENDIAN);
}

bool umbra_is_planar(enum AVPixelFormat format)
{
    const AVPixFmtDescriptor *facts = facts_of(format);
    for (int i = 0; i < facts->nb_components; i++)
        if (!has_own_plane(facts, i))
            return false;
    return true;
}

int umbra_data_index(enum AVPixelFormat format, int plane)
{
    return facts_of(format)->comp[component_of(facts_of(format), plane)].plane;
}

/* Returns whether each of a component's samples is one whole byte. */
static bool is_bytes(const AVPixFmtDescriptor *facts, int component)
{
    return facts->comp[component].depth == 8 && !facts->comp[component].shift &&
           !(facts->flags & (AV_PIX_FMT_FLAG_PAL | AV_PIX_FMT_FLAG_BE));
}

static uint8_t *row_of(const AVFrame *frame, const AVComponentDescriptor *component, uint32_t y)
{
    return frame->data[component->plane] + (ptrdiff_t)y * frame->linesize[component->plane] +
           component->offset;
}

/* A palette's entries are 0xAARRGGBB words in the host's byte order. */
static void read_palette_row(const AVFrame *frame, int plane, uint32_t y, uint8_t *to)
{
    const uint32_t *palette = (const uint32_t *)frame->data[1];
    const uint8_t *from = frame->data[0] + (ptrdiff_t)y * frame->linesize[0];
    int shift = plane == UMBRA_ALPHA_PLANE ? 24 : 16 - 8 * plane;
    for (int x = 0; x < frame->width; x++)
        to[x] = (uint8_t)(palette[from[x]] >> shift);
}

/* The slow path, which reads any format. Components with fewer bits are scaled up to `bits`. */
static void read_any_row(const AVFrame *frame, int component, uint32_t y, uint32_t width, int bits,
                         uint16_t *samples, uint8_t *to)
{
    const AVPixFmtDescriptor *facts = facts_of(frame->format);
    umbra_av.av_read_image_line2(samples, (const uint8_t **)frame->data, frame->linesize, facts, 0,
                                 (int)y, component, (int)width, 0, sizeof *samples);
    uint32_t own_top = (1u << facts->comp[component].depth) - 1, top = (1u << bits) - 1;
    uint32_t inverse = frame->format == AV_PIX_FMT_MONOWHITE;
    for (uint32_t x = 0; x < width; x++) {
        uint32_t value =
            top == own_top ? samples[x] : ((samples[x] ^ inverse) * top + own_top / 2) / own_top;
        if (bits > 8)
            ((uint16_t *)to)[x] = (uint16_t)value;
        else
            to[x] = (uint8_t)value;
    }
}

static void read_plane(const AVFrame *frame, const umbra_frame_layout *layout, int index,
                       umbra_plane plane, uint16_t *samples, uint8_t *to)
{
    const AVPixFmtDescriptor *facts = facts_of(frame->format);
    int component = component_of(facts, index);
    const AVComponentDescriptor *own = &facts->comp[component];
    size_t row_bytes = plane.width * umbra_sample_bytes(layout), step = (size_t)own->step;
    for (uint32_t y = 0; y < plane.height; y++, to += row_bytes) {
        if (facts->flags & AV_PIX_FMT_FLAG_PAL) {
            read_palette_row(frame, index, y, to);
        } else if (has_own_plane(facts, component)) {
            memcpy(to, row_of(frame, own, y), row_bytes);
        } else if (is_bytes(facts, component) && layout->bits == 8) {
            const uint8_t *from = row_of(frame, own, y);
            for (size_t x = 0; x < plane.width; x++)
                to[x] = from[x * step];
        } else {
            read_any_row(frame, component, y, plane.width, layout->bits, samples, to);
        }
    }
}

umbra_status umbra_copy_to_planes(const AVFrame *frame, const umbra_frame_layout *layout,
                                  uint8_t *memory)
{
    umbra_plane planes[UMBRA_PLANE_COUNT];
    umbra_lay_out_planes(layout, planes);
    uint16_t *samples = malloc(layout->width * sizeof *samples);
    if (!samples)
        return UMBRA_NO_MEMORY();
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++)
        if (planes[i].width)
            read_plane(frame, layout, i, planes[i], samples, memory + planes[i].offset);
    free(samples);
    return UMBRA_OK;
}

/* Each of the frame's components must have as many bits as the planes. */
void umbra_copy_from_planes(const uint8_t *memory, const umbra_frame_layout *layout, AVFrame *frame)
{
    const AVPixFmtDescriptor *facts = facts_of(frame->format);
    umbra_plane planes[UMBRA_PLANE_COUNT];
    umbra_lay_out_planes(layout, planes);
    /* av_write_image_line2 only ORs bits in, so the frame must start as zeros. */
    for (int i = 0; i < AV_NUM_DATA_POINTERS && frame->buf[i]; i++)
        memset(frame->buf[i]->data, 0, frame->buf[i]->size);
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        int component = component_of(facts, i);
        size_t width = planes[i].width, step = (size_t)facts->comp[component].step;
        for (uint32_t y = 0; y < planes[i].height; y++) {
            const uint8_t *from =
                memory + planes[i].offset + y * width * umbra_sample_bytes(layout);
            uint8_t *to = row_of(frame, &facts->comp[component], y);
            if (layout->bits > 8)
                umbra_av.av_write_image_line2(from, frame->data, frame->linesize, facts, 0, (int)y,
                                              component, (int)width, sizeof(uint16_t));
            else
                for (size_t x = 0; x < width; x++)
                    to[x * step] = from[x];
        }
    }
}

void umbra_point_at_planes(uint8_t *memory, const umbra_frame_layout *layout, AVFrame *frame)
{
    umbra_plane planes[UMBRA_PLANE_COUNT];
    umbra_lay_out_planes(layout, planes);
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        if (!planes[i].width)
            continue;
        int index = umbra_data_index(frame->format, i);
        frame->data[index] = memory + planes[i].offset;
        frame->linesize[index] = (int)(planes[i].width * umbra_sample_bytes(layout));
    }
    frame->extended_data = frame->data;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): FFmpeg sets the type. */
static void release_slot(void *slot, uint8_t *memory)
{
    (void)memory;
    umbra_release_slot(slot);
}

bool umbra_hand_slot_to_frame(umbra_frame_slot *slot, AVFrame *frame)
{
    frame->buf[0] = umbra_av.av_buffer_create(slot->memory, slot->bytes, release_slot, slot, 0);
    if (!frame->buf[0])
        umbra_release_slot(slot);
    return frame->buf[0];
}
