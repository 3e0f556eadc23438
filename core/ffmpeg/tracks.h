/* Carrying over the sound, the subtitles and the fonts of another file. They are copied if the
 * output can hold them, and otherwise transcoded. */
#ifndef UMBRA_FFMPEG_TRACKS_H
#define UMBRA_FFMPEG_TRACKS_H

#include "ffmpeg/codecs.h"
#include "ffmpeg/sound.h"
#include "ffmpeg/subtitles.h"

typedef struct umbra_track {
    AVStream *to; /* NULL if it is left out */
    umbra_sound_converter *sound;
    umbra_subtitle_converter subtitles;
    int64_t last_tick; /* the timestamp of the last packet that was written */
} umbra_track;

/* A zeroed struct is a copier with no file. To use one, open `demuxer`, and set the four fields
 * that follow it. */
typedef struct umbra_track_copier {
    umbra_demuxer demuxer;
    double shift; /* the seconds to add to the file's times */
    bool takes_sound, takes_others;
    bool is_like_output; /* the file has the output's container, so its codecs will fit */

    AVFormatContext *muxer;
    UMBRA_ARRAY(umbra_track) tracks; /* indexed by the input's stream number */
    AVPacket *packet;                /* the next packet to write, if it has data */
    bool has_ended;
} umbra_track_copier;

/* Adds the streams to the muxer. A line is appended to `omissions` for each stream that is left out
 * and that a viewer would miss. */
umbra_status umbra_add_tracks(umbra_track_copier *copier, const umbra_video_plan *plan,
                              AVFormatContext *muxer, umbra_text *omissions);

/* Writes the packets up to `time`, on the output's clock. */
umbra_status umbra_copy_tracks_until(umbra_track_copier *copier, double time);

/* Writes the remaining packets up to `end`, which may be infinite. */
umbra_status umbra_finish_tracks(umbra_track_copier *copier, double end);

void umbra_track_copier_close(umbra_track_copier *copier);

#endif
