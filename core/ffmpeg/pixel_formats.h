/* Converting between FFmpeg's pixel formats and the planes that the device works on. */
#ifndef UMBRA_FFMPEG_PIXEL_FORMATS_H
#define UMBRA_FFMPEG_PIXEL_FORMATS_H

#include "ffmpeg/library.h"
#include "ffmpeg/planes.h"

/* Gives the layout of planes that holds a format without loss. It sets neither the size nor the
 * chroma siting, and `matrix` only tells RGB from YCbCr. Returns false for a format of floats, XYZ
 * or raw sensor data. */
bool umbra_layout_of_format(enum AVPixelFormat format, umbra_frame_layout *out);

/* Sets the chroma siting. If it is unspecified, chroma is sited as in MPEG-2 and its successors. */
void umbra_set_siting(enum AVChromaLocation location, umbra_frame_layout *layout);

/* Returns the matrix that players assume for an untagged video. */
uint8_t umbra_usual_matrix(uint32_t width, uint32_t height);

/* Returns whether a frame of that format is already laid out as the device's planes are. */
bool umbra_is_planar(enum AVPixelFormat format);

/* Returns the index in AVFrame.data of one of umbra's planes, for a planar format. */
int umbra_data_index(enum AVPixelFormat format, int plane);

/* These copy a frame of any format to and from planes as umbra_lay_out_planes places them. */
umbra_status umbra_copy_to_planes(const AVFrame *frame, const umbra_frame_layout *layout,
                                  uint8_t *memory);
void umbra_copy_from_planes(const uint8_t *memory, const umbra_frame_layout *layout,
                            AVFrame *frame);

/* Points a frame of a planar format at the planes in `memory`. */
void umbra_point_at_planes(uint8_t *memory, const umbra_frame_layout *layout, AVFrame *frame);

/* Makes the frame the owner of the slot. On failure the slot is released. */
bool umbra_hand_slot_to_frame(umbra_frame_slot *slot, AVFrame *frame);

#endif
