#include "ffmpeg/tags.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

static void note_text(const AVDictionary *tags, const char *key, umbra_notes *notes,
                      const char **field)
{
    const char *text = umbra_av_entry(tags, key);
    umbra_note_text(notes, field, text, text ? strlen(text) : 0);
}

/* ISO 6709 writes a place as "+48.8584+002.2945/". */
static void note_location(const char *text, umbra_notes *notes)
{
    double latitude, longitude;
    const char *rest = text ? umbra_parse_number(text, &latitude) : NULL;
    if (rest != text && (*rest == '+' || *rest == '-') &&
        umbra_parse_number(rest, &longitude) != rest)
        umbra_note_location(notes, latitude, longitude);
}

void umbra_note_video_tags(const AVDictionary *tags, umbra_notes *notes)
{
    note_text(tags, "copyright", notes, &notes->values.copyright);
    note_text(tags, "artist", notes, &notes->values.author);
    note_text(tags, "description", notes, &notes->values.description);
    note_text(tags, "comment", notes, &notes->values.description);
    const char *date = umbra_av_entry(tags, "creation_time");
    umbra_note_date(notes, date, date ? strlen(date) : 0);
    note_location(umbra_av_entry(tags, "location"), notes);
    note_location(umbra_av_entry(tags, "com.apple.quicktime.location.ISO6709"), notes);
}

/* This prints integers, because the host's locale may have a decimal comma. */
static void print_degrees(double degrees, int digits, umbra_text *out)
{
    long steps = lround(fabs(degrees) * 10000);
    umbra_text_print(out, "%c%0*ld.%04ld", degrees < 0 ? '-' : '+', digits, steps / 10000,
                     steps % 10000);
}

umbra_status umbra_write_video_tags(const umbra_metadata *metadata, AVDictionary **tags)
{
    umbra_text date = {0}, place = {0};
    if (metadata->date)
        umbra_text_print(&date, "%s%s", metadata->date, strchr(metadata->date, ':') ? "Z" : "");
    if (metadata->has_location) {
        print_degrees(metadata->latitude, 2, &place);
        print_degrees(metadata->longitude, 3, &place);
        umbra_text_print(&place, "/");
    }
    const char *const entries[][2] = {{"copyright", metadata->copyright},
                                      {"artist", metadata->author},
                                      {"description", metadata->description},
                                      {"creation_time", date.bytes},
                                      {"location", place.bytes}};
    umbra_status status = date.failed || place.failed ? UMBRA_NO_MEMORY() : UMBRA_OK;
    for (size_t i = 0; status == UMBRA_OK && i < UMBRA_COUNT(entries); i++)
        if (entries[i][1])
            status = umbra_av_set_entry(tags, entries[i][0], entries[i][1]);
    umbra_text_free(&date);
    umbra_text_free(&place);
    return status;
}

static bool describes_encoding(const char *key)
{
    return umbra_av.av_match_name(key, "encoder,alpha_mode,rotate,major_brand,minor_version,"
                                       "compatible_brands,vendor_id,duration,bps") ||
           strncmp(key, "DURATION-", 9) == 0 || strncmp(key, "BPS-", 4) == 0 ||
           strncmp(key, "NUMBER_OF_", 10) == 0 || strncmp(key, "_STATISTICS_", 12) == 0;
}

umbra_status umbra_copy_all_tags(const AVDictionary *from, AVDictionary **to)
{
    UMBRA_EACH_ENTRY (tag, from)
        if (!describes_encoding(tag->key))
            UMBRA_TRY(umbra_av_set_entry(to, tag->key, tag->value));
    return UMBRA_OK;
}

static umbra_status copy_tag(const AVDictionary *from, const char *key, AVDictionary **to)
{
    return umbra_av_set_entry(to, key, umbra_av_entry(from, key));
}

umbra_status umbra_copy_stream_tags(const AVStream *from, umbra_kept_tags kept, AVStream *to)
{
    enum { NEEDED_TO_PLAY = 4 };
    static const char *const keys[] = {"language", "stereo_mode", "filename",
                                       "mimetype", "title",       "timecode"};
    to->disposition = from->disposition;
    if (kept == UMBRA_ALL_TAGS)
        return umbra_copy_all_tags(from->metadata, &to->metadata);
    for (size_t i = 0; i < (kept == UMBRA_USUAL_TAGS ? UMBRA_COUNT(keys) : NEEDED_TO_PLAY); i++)
        UMBRA_TRY(copy_tag(from->metadata, keys[i], &to->metadata));
    return UMBRA_OK;
}

umbra_status umbra_copy_chapters(const AVFormatContext *from, umbra_kept_tags kept, double shift,
                                 double limit, AVFormatContext *to)
{
    for (unsigned i = 0; i < from->nb_chapters; i++) {
        const AVChapter *own = from->chapters[i];
        double start = umbra_av_seconds(own->start, own->time_base) + shift,
               end = umbra_av_seconds(own->end, own->time_base) + shift;
        if (end < 0 || (end == 0 && start < 0) || start >= limit)
            continue;
        AVChapter *copy = umbra_av.av_mallocz(sizeof *copy);
        if (!copy || umbra_av.av_dynarray_add_nofree((void *)&to->chapters, (int *)&to->nb_chapters,
                                                     copy) < 0) {
            umbra_av.av_free(copy);
            return UMBRA_NO_MEMORY();
        }
        *copy = (AVChapter){own->id, own->time_base, umbra_av_ticks(fmax(start, 0), own->time_base),
                            .end = umbra_av_ticks(fmin(end, limit), own->time_base)};
        UMBRA_TRY(kept == UMBRA_ALL_TAGS ? umbra_copy_all_tags(own->metadata, &copy->metadata)
                                         : copy_tag(own->metadata, "title", &copy->metadata));
    }
    return UMBRA_OK;
}
