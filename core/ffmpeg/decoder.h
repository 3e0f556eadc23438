/* Decoding a video's frames, in presentation order. Times are in seconds from the start of the
 * file. An error message gives only the cause, and the caller adds the path. */
#ifndef UMBRA_FFMPEG_DECODER_H
#define UMBRA_FFMPEG_DECODER_H

#include "ffmpeg/frame.h"

typedef struct umbra_video_decoder umbra_video_decoder;

/* The file and the pool must outlive `*out`. Close `*out` even after a failure. */
umbra_status umbra_video_decoder_open(const umbra_stream *file, umbra_frame_pool *pool,
                                      umbra_video_decoder **out);
void umbra_video_decoder_close(umbra_video_decoder *decoder);
const umbra_video_facts *umbra_video_decoder_facts(const umbra_video_decoder *decoder);

/* After the last frame, `out->own` is NULL. Free `out` even after a failure. */
umbra_status umbra_video_decoder_next(umbra_video_decoder *decoder, umbra_decoded_frame *out);

/* Returns whether a later time is best reached by decoding onwards, because a seek would save
 * little or nothing. */
bool umbra_video_decoder_is_near(umbra_video_decoder *decoder, double time);

/* After a seek, the next frame is one that starts no later than `time`, or else the first frame. */
umbra_status umbra_video_decoder_seek(umbra_video_decoder *decoder, double time);

/* Returns the time at which the last frame ends, or 0 if the container does not store that
 * exactly. */
double umbra_video_decoder_stated_end(const umbra_video_decoder *decoder);

/* Gives the time at which the last frame ends. If the container does not store that, the first call
 * reads the whole file. */
umbra_status umbra_video_decoder_measure(umbra_video_decoder *decoder, double *end);

#endif
