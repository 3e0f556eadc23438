/* The tags of a video file, of its streams and of its chapters. A tag of any name may hold a
 * location, so only known tags are copied unless the user asks for all. */
#ifndef UMBRA_FFMPEG_TAGS_H
#define UMBRA_FFMPEG_TAGS_H

#include "codec/metadata.h"
#include "ffmpeg/library.h"
#include "ffmpeg/request.h"

void umbra_note_video_tags(const AVDictionary *tags, umbra_notes *notes);
umbra_status umbra_write_video_tags(const umbra_metadata *metadata, AVDictionary **tags);

/* Copies every tag except those that describe how the source was encoded. */
umbra_status umbra_copy_all_tags(const AVDictionary *from, AVDictionary **to);

/* Also copies the stream's disposition. */
umbra_status umbra_copy_stream_tags(const AVStream *from, umbra_kept_tags kept, AVStream *to);

/* `shift` is added to the chapters' times, in seconds. They are then cut to lie between 0 and
 * `limit`, which may be infinite. */
umbra_status umbra_copy_chapters(const AVFormatContext *from, umbra_kept_tags kept, double shift,
                                 double limit, AVFormatContext *to);

#endif
