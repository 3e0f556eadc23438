#include "ffmpeg/describe.h"

#include "ffmpeg/pixel_formats.h"

enum { MATRIX_BYTES = 9 * sizeof(int32_t) };

/* A display matrix maps the x axis to (a, b), and the y axis to (c, d). */
static void read_display_matrix(const int32_t *matrix, umbra_presentation *out)
{
    if (!matrix)
        return;
    double a = matrix[0], b = matrix[1], c = matrix[3], d = matrix[4];
    out->is_mirrored = a * d < b * c;
    double sign = out->is_mirrored ? -1 : 1;
    out->angle = a == 0 && b == 0 ? 0 : atan2(sign * b, sign * a) * 180 / M_PI;
}

static void read_mastering(const AVMasteringDisplayMetadata *display,
                           const AVContentLightMetadata *light, umbra_mastering *out)
{
    for (int i = 0; display && display->has_primaries && i < 8; i++)
        out->chromaticities[i / 2][i % 2] =
            av_q2d(i < 6 ? display->display_primaries[i / 2][i % 2] : display->white_point[i % 2]);
    if (display && display->has_luminance) {
        out->min_nits = av_q2d(display->min_luminance);
        out->max_nits = av_q2d(display->max_luminance);
    }
    if (light) {
        out->max_cll = light->MaxCLL;
        out->max_fall = light->MaxFALL;
    }
}

umbra_presentation umbra_read_presentation(const umbra_demuxer *demuxer, const AVStream *stream)
{
    umbra_presentation out = {
        .view = umbra_read_container_view(demuxer->file, demuxer->format->iformat->name,
                                          stream->index, (uint32_t)stream->codecpar->width,
                                          (uint32_t)stream->codecpar->height)};
    out.angle = remainder(out.view.angle, 360);
    read_display_matrix(umbra_av_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, MATRIX_BYTES), &out);
    read_mastering(
        umbra_av_side_data(stream, AV_PKT_DATA_MASTERING_DISPLAY_METADATA,
                           sizeof(AVMasteringDisplayMetadata)),
        umbra_av_side_data(stream, AV_PKT_DATA_CONTENT_LIGHT_LEVEL, sizeof(AVContentLightMetadata)),
        &out.mastering);
    return out;
}

static const void *side_data_of(const AVFrame *frame, enum AVFrameSideDataType type, size_t bytes)
{
    const AVFrameSideData *found = umbra_av.av_frame_get_side_data(frame, type);
    return found && found->size >= bytes ? found->data : NULL;
}

/* The container's crop applies after the codec's. A crop that would leave nothing is ignored. */
static void find_shown_part(const umbra_container_view *view, umbra_decoded_frame *frame)
{
    const AVFrame *own = frame->own;
    const uint64_t crops[2][2][2] = {
        {{own->crop_left, own->crop_right}, {own->crop_top, own->crop_bottom}},
        {{view->crop[0][0], view->crop[0][1]}, {view->crop[1][0], view->crop[1][1]}}};
    frame->size[0] = frame->layout.width;
    frame->size[1] = frame->layout.height;
    for (int i = 0; i < 4; i++) {
        const uint64_t *crop = crops[i / 2][i % 2];
        if (crop[0] + crop[1] < frame->size[i % 2]) {
            frame->origin[i % 2] += (uint32_t)crop[0];
            frame->size[i % 2] -= (uint32_t)(crop[0] + crop[1]);
        }
    }
}

static umbra_status read_matrix(const AVFrame *own, umbra_decoded_frame *frame)
{
    umbra_frame_layout *layout = &frame->layout;
    if (layout->matrix == UMBRA_MATRIX_RGB)
        return UMBRA_OK;
    if (own->colorspace > AVCOL_SPC_BT2020_NCL && !layout->is_gray)
        return UMBRA_UNSUPPORTED("its colours are in a matrix that is not supported (number %d in "
                                 "ITU-T H.273)",
                                 own->colorspace);
    bool is_tagged = own->colorspace == AVCOL_SPC_BT709 ||
                     (own->colorspace >= AVCOL_SPC_FCC && own->colorspace <= AVCOL_SPC_BT2020_NCL);
    layout->matrix = is_tagged ? (uint8_t)own->colorspace
                     : own->color_primaries == AVCOL_PRI_BT2020
                         ? UMBRA_MATRIX_2020
                         : umbra_usual_matrix(frame->size[0], frame->size[1]);
    /* Untagged grey is full range, as FFmpeg assumes. */
    layout->is_full_range |= own->color_range == AVCOL_RANGE_JPEG ||
                             (layout->is_gray && own->color_range != AVCOL_RANGE_MPEG);
    return UMBRA_OK;
}

/* Before version 7.1, FFmpeg takes Matroska's display size to be that of the uncropped picture. */
static double pixel_aspect_of(const umbra_demuxer *demuxer, AVStream *stream,
                              const umbra_container_view *view, const umbra_decoded_frame *frame)
{
    AVRational ratio = umbra_av.av_guess_sample_aspect_ratio(demuxer->format, stream, frame->own);
    bool is_cropped = view->crop[0][0] || view->crop[0][1] || view->crop[1][0] || view->crop[1][1];
    if (is_cropped && view->display_aspect > 0)
        return view->display_aspect * frame->size[1] / frame->size[0];
    return ratio.num > 0 && ratio.den > 0 ? av_q2d(ratio) : 1;
}

umbra_status umbra_describe_frame(const umbra_demuxer *demuxer, AVStream *stream,
                                  umbra_presentation *presentation, umbra_decoded_frame *frame)
{
    const AVFrame *own = frame->own;
    if (!umbra_layout_of_format(own->format, &frame->layout)) {
        const AVPixFmtDescriptor *format = umbra_av.av_pix_fmt_desc_get(own->format);
        return UMBRA_UNSUPPORTED("its pixel format, %s, is not supported",
                                 format ? format->name : "which is unknown");
    }
    frame->layout.width = (uint32_t)own->width;
    frame->layout.height = (uint32_t)own->height;
    umbra_set_siting(own->chroma_location, &frame->layout);
    find_shown_part(&presentation->view, frame);
    frame->fields = !UMBRA_AV_IS_INTERLACED(own)       ? UMBRA_PROGRESSIVE
                    : UMBRA_AV_IS_TOP_FIELD_FIRST(own) ? UMBRA_TOP_FIELD_FIRST
                                                       : UMBRA_BOTTOM_FIELD_FIRST;
    frame->pixel_aspect = pixel_aspect_of(demuxer, stream, &presentation->view, frame);
    frame->primaries = (uint8_t)own->color_primaries;
    frame->transfer = (uint8_t)own->color_trc;

    read_display_matrix(side_data_of(own, AV_FRAME_DATA_DISPLAYMATRIX, MATRIX_BYTES), presentation);
    read_mastering(
        side_data_of(own, AV_FRAME_DATA_MASTERING_DISPLAY_METADATA,
                     sizeof(AVMasteringDisplayMetadata)),
        side_data_of(own, AV_FRAME_DATA_CONTENT_LIGHT_LEVEL, sizeof(AVContentLightMetadata)),
        &presentation->mastering);
    frame->is_mirrored = presentation->is_mirrored;
    frame->angle = round(presentation->angle * 100) / 100;
    frame->mastering = presentation->mastering;
    return read_matrix(own, frame);
}
