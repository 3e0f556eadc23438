/* Writing a video file. A thread encodes the frames, and passes on the sound and the subtitles of
 * other files beside them. Errors give the cause; the caller adds the path. */
#ifndef UMBRA_FFMPEG_WRITER_H
#define UMBRA_FFMPEG_WRITER_H

#include "ffmpeg/request.h"

/* What the writer would make use of, so that the caller need not find out otherwise. */
typedef struct umbra_writer_wants {
    bool alpha, cover;
} umbra_writer_wants;

typedef struct umbra_video_writer umbra_video_writer;

/* Chooses the codec. All that the settings point to must outlast `*out`. Close that even after a
 * failure. */
umbra_status umbra_video_writer_open(const umbra_video_settings *settings,
                                     umbra_writer_wants *wants, umbra_video_writer **out);

/* Writes the header, and gives the layout that frames must have. That may be a pixel larger. */
umbra_status umbra_video_writer_start(umbra_video_writer *writer, const umbra_first_frame *first,
                                      umbra_stream *file, umbra_frame_layout *layout);

/* Takes over a slot that holds the next frame, even after a failure. It waits while the encoder is
 * several frames behind, and it may report the failure of an earlier frame. */
umbra_status umbra_video_writer_add(umbra_video_writer *writer, umbra_frame_slot *slot,
                                    double seconds);

/* Waits until all of the file is in its stream. */
umbra_status umbra_video_writer_finish(umbra_video_writer *writer);

/* A sentence for each stream of the source that is left out, each ending in a line feed. */
const char *umbra_video_writer_omissions(const umbra_video_writer *writer);

/* It gives back all of its slots. */
void umbra_video_writer_close(umbra_video_writer *writer);

#endif
