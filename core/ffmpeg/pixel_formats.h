/* Between FFmpeg's pixel formats and the planes that the device works on. */
#ifndef UMBRA_FFMPEG_PIXEL_FORMATS_H
#define UMBRA_FFMPEG_PIXEL_FORMATS_H

#include "ffmpeg/library.h"
#include "ffmpeg/planes.h"

/* The planes that lose nothing of a format. It sets neither the size nor the siting, and of the
 * matrix only whether it is RGB. False for a format of floats, XYZ or raw sensor data. */
bool umbra_layout_of_format(enum AVPixelFormat format, umbra_frame_layout *out);

/* Sets the siting. With none given, chroma lies as in MPEG-2 and its successors. */
void umbra_set_siting(enum AVChromaLocation location, umbra_frame_layout *layout);

/* The matrix that players assume for a video with no tag. */
uint8_t umbra_usual_matrix(uint32_t width, uint32_t height);

/* Whether a frame of that format is already in such planes. */
bool umbra_is_planar(enum AVPixelFormat format);

/* The number in AVFrame.data of one of the planes, in such a format. */
int umbra_data_index(enum AVPixelFormat format, int plane);

/* These copy a frame of any format to and from planes as umbra_lay_out_planes places them. */
umbra_status umbra_copy_to_planes(const AVFrame *frame, const umbra_frame_layout *layout,
                                  uint8_t *memory);
void umbra_copy_from_planes(const uint8_t *memory, const umbra_frame_layout *layout,
                            AVFrame *frame);

/* Makes the frame's pointers those of the planes in `memory`, in a planar format. */
void umbra_point_at_planes(uint8_t *memory, const umbra_frame_layout *layout, AVFrame *frame);

/* Makes the frame the owner of the slot, which is given back even after a failure. */
bool umbra_hand_slot_to_frame(umbra_frame_slot *slot, AVFrame *frame);

#endif
