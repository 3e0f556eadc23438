/* Decoding a video's frames, in the order in which they are shown. Times are in seconds from the
 * start of the file. Errors give the cause; the caller adds the path. */
#ifndef UMBRA_FFMPEG_DECODER_H
#define UMBRA_FFMPEG_DECODER_H

#include "ffmpeg/frame.h"

typedef struct umbra_video_decoder umbra_video_decoder;

/* The file and the pool must outlast `*out`. Close that even after a failure. */
umbra_status umbra_video_decoder_open(const umbra_stream *file, umbra_frame_pool *pool,
                                      umbra_video_decoder **out);
void umbra_video_decoder_close(umbra_video_decoder *decoder);
const umbra_video_facts *umbra_video_decoder_facts(const umbra_video_decoder *decoder);

/* After the last frame it gives none. Free `out` even after a failure. */
umbra_status umbra_video_decoder_next(umbra_video_decoder *decoder, umbra_decoded_frame *out);

/* Whether to reach a later time by decoding on, as a seek would save little or nothing. */
bool umbra_video_decoder_is_near(umbra_video_decoder *decoder, double time);

/* The next frame is then one that starts no later than `time`, or the first. */
umbra_status umbra_video_decoder_seek(umbra_video_decoder *decoder, double time);

/* When the last frame ends, where the container stores that exactly; else 0. */
double umbra_video_decoder_stated_end(const umbra_video_decoder *decoder);

/* When the last frame ends. If the container does not say, this reads all of the file, once. */
umbra_status umbra_video_decoder_measure(umbra_video_decoder *decoder, double *end);

#endif
