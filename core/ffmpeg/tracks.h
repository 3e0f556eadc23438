/* Passing on the sound, the subtitles and the fonts of another file. They are copied where the
 * output can hold them, and else converted. */
#ifndef UMBRA_FFMPEG_TRACKS_H
#define UMBRA_FFMPEG_TRACKS_H

#include "ffmpeg/codecs.h"
#include "ffmpeg/sound.h"
#include "ffmpeg/subtitles.h"

typedef struct umbra_track {
    AVStream *to; /* NULL if it is left out */
    umbra_sound_converter *sound;
    umbra_subtitle_converter subtitles;
    int64_t last_tick; /* of the last packet that was written */
} umbra_track;

/* Zero is one with no file. Open its demuxer, and set the four fields after that. */
typedef struct umbra_track_copier {
    umbra_demuxer demuxer;
    double shift; /* the seconds to add to the file's times */
    bool takes_sound, takes_others;
    bool is_like_output; /* it has the same container, so its codecs are sure to fit */

    AVFormatContext *muxer;
    UMBRA_ARRAY(umbra_track) tracks; /* by the number of the input's stream */
    AVPacket *packet;                /* the next one, if it has data */
    bool has_ended;
} umbra_track_copier;

/* Adds the streams to the muxer. `omissions` gains a line for each that a viewer would miss. */
umbra_status umbra_add_tracks(umbra_track_copier *copier, const umbra_video_plan *plan,
                              AVFormatContext *muxer, umbra_text *omissions);

/* Writes the packets up to a time of the output. */
umbra_status umbra_copy_tracks_until(umbra_track_copier *copier, double time);

/* Writes the rest, up to `end`, which may be infinite. */
umbra_status umbra_finish_tracks(umbra_track_copier *copier, double end);

void umbra_track_copier_close(umbra_track_copier *copier);

#endif
