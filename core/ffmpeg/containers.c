#include "ffmpeg/containers.h"

#include "base/array.h"

#include <strings.h>

#define QUICKTIME                                                                        \
    "mov", .encoder = "libx264", .sound_encoder = "aac", .subtitle_encoder = "mov_text", \
           .is_quicktime = true
#define MP4_SOUND "aac,mp3,ac3,eac3,alac"
#define TRANSPORT_STREAM "mpegts", "mpegts", UMBRA_START_TIMES, "libx264"
#define PROGRAM_STREAM                                                         \
    "mpeg", "mpeg", UMBRA_CONSTANT_RATE, "mpeg2video", .sound_encoder = "mp2", \
                                                       .copied_sound = "mp2,mp3,ac3"

static const umbra_container containers[] = {
    {"mp4", "mp4", QUICKTIME, .copied_sound = MP4_SOUND, .holds_cover = true},
    {"m4v", "mp4", QUICKTIME, .copied_sound = MP4_SOUND, .holds_cover = true},
    {"mov", "mov", QUICKTIME, .alpha_encoder = "prores_ks", .lossless_encoder = "png",
     .copied_sound = MP4_SOUND ",pcm_s16le,pcm_s16be,pcm_s24le,pcm_s24be"},
    {"3gp", "3gp", QUICKTIME, .copied_sound = "aac,amr_nb,amr_wb"},
    {"mkv", "matroska", "matroska", UMBRA_ANY_TIMES, "libx264", "libvpx-vp9", "ffv1", "aac", "ass",
     "all", .holds_cover = true},
    {"webm", "webm", "webm", UMBRA_ANY_TIMES, "libvpx-vp9", "libvpx-vp9", NULL, "libopus", "webvtt",
     .copied_sound = "opus,vorbis"},
    {"avi", "avi", "avi", UMBRA_CONSTANT_RATE, "libx264", "ffv1", "ffv1", "ac3",
     .copied_sound = "mp2,mp3,ac3,pcm_s16le"},
    {"ts", TRANSPORT_STREAM, .sound_encoder = "aac", .copied_sound = "aac,mp2,mp3,ac3,eac3"},
    {"mts", TRANSPORT_STREAM, .sound_encoder = "ac3", .copied_sound = "ac3,eac3"},
    {"m2ts", TRANSPORT_STREAM, .sound_encoder = "ac3", .copied_sound = "ac3,eac3"},
    {"mpg", PROGRAM_STREAM},
    {"mpeg", PROGRAM_STREAM},
    {"wmv", "asf", "asf", UMBRA_START_TIMES, "wmv2", .sound_encoder = "wmav2",
     .copied_sound = "wmav2", .sample_rate = 48000, .most_channels = 2},
    {"flv", "flv", "flv", UMBRA_START_TIMES, "libx264", .sound_encoder = "aac",
     .copied_sound = "aac"},
    {"mxf", "mxf", "mxf", UMBRA_CONSTANT_RATE, "mpeg2video", .sound_encoder = "pcm_s24le",
     .sample_rate = 48000},
    {"y4m", "yuv4mpegpipe", "yuv4mpegpipe", UMBRA_CONSTANT_RATE, .encoder = "wrapped_avframe"},
    {"ogv", "ogv", "ogg", UMBRA_CONSTANT_RATE, "libtheora", .sound_encoder = "libvorbis",
     .copied_sound = "vorbis,opus,flac"},
};

const umbra_container *umbra_container_at(size_t index)
{
    return index < UMBRA_COUNT(containers) ? &containers[index] : NULL;
}

const umbra_container *umbra_container_of(const char *extension)
{
    for (size_t i = 0; i < UMBRA_COUNT(containers); i++)
        if (strcasecmp(extension, containers[i].extension) == 0)
            return &containers[i];
    return NULL;
}
