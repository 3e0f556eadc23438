/* Writing a video file. A thread encodes the frames, and interleaves them with the sound and the
 * subtitles of other files. An error message gives only the cause, and the caller adds the path. */
#ifndef UMBRA_FFMPEG_WRITER_H
#define UMBRA_FFMPEG_WRITER_H

#include "ffmpeg/request.h"

/* Whether the writer can use alpha and cover art. If it cannot, the caller skips the work of
 * preparing them. */
typedef struct umbra_writer_wants {
    bool alpha, cover;
} umbra_writer_wants;

typedef struct umbra_video_writer umbra_video_writer;

/* Chooses the codec. Everything that the settings point to must outlive `*out`. Close `*out` even
 * after a failure. */
umbra_status umbra_video_writer_open(const umbra_video_settings *settings,
                                     umbra_writer_wants *wants, umbra_video_writer **out);

/* Writes the header, and gives the layout that frames must have. The layout may be one pixel larger
 * than the frames, for a codec that needs even sizes. */
umbra_status umbra_video_writer_start(umbra_video_writer *writer, const umbra_first_frame *first,
                                      umbra_stream *file, umbra_frame_layout *layout);

/* Takes ownership of a slot that holds the next frame, even if it fails. It waits while the encoder
 * is several frames behind, and it may report the failure of an earlier frame. */
umbra_status umbra_video_writer_add(umbra_video_writer *writer, umbra_frame_slot *slot,
                                    double seconds);

/* Waits until the whole file has been written to its stream. */
umbra_status umbra_video_writer_finish(umbra_video_writer *writer);

/* Returns one line of text for each stream of the source that is left out. */
const char *umbra_video_writer_omissions(const umbra_video_writer *writer);

/* Releases all the slots that the writer holds. */
void umbra_video_writer_close(umbra_video_writer *writer);

#endif
