/* What the fuzzers of pictures and of their metadata share. */
#ifndef UMBRA_FUZZ_PICTURES_H
#define UMBRA_FUZZ_PICTURES_H

#include "codec/decode.h"
#include "codec/xmp.h"
#include "input.h"

/* Whatever was read can be written again or is refused, and what is written is well formed. */
static inline void rewrite_metadata(const umbra_metadata *metadata)
{
    const char *texts[] = {metadata->copyright, metadata->author, metadata->description};
    for (size_t i = 0; i < 3; i++)
        EXPECT(!texts[i] || strlen(texts[i]) <= UMBRA_MOST_NOTE_BYTES);
    if (!umbra_has_metadata(metadata))
        return;
    umbra_metadata *copy = umbra_metadata_copy(metadata);
    umbra_text exif = {0}, xmp = {0};
    umbra_xmp_packet again = {0};
    umbra_write_exif(copy, &exif);
    if (umbra_write_xmp(copy, &xmp) == UMBRA_OK)
        EXPECT(umbra_xmp_parse(xmp.bytes, xmp.length, &again) == UMBRA_OK);
    umbra_xmp_packet_free(&again);
    umbra_text_free(&xmp);
    umbra_text_free(&exif);
    free(copy);
}

static inline void note_record(void (*note)(umbra_notes *notes, const void *record, size_t length),
                               const uint8_t *data, size_t size)
{
    umbra_notes notes = {0};
    note(&notes, data, size);
    rewrite_metadata(&notes.values);
    umbra_arena_free(&notes.arena);
}

/* Large pictures only have their headers read, as they would slow the search and add no paths. */
static inline void decode_picture(const uint8_t *data, size_t size, bool is_untrusted,
                                  uint32_t shrink)
{
    enum { MOST_PIXELS = 1 << 16 };
    umbra_decoder file = {.stream = {.bytes = data, .length = size},
                          .options = {.untrusted = is_untrusted},
                          .shrink = shrink};
    if (umbra_decoder_open(&file) == UMBRA_OK) {
        umbra_pixels pixels = file.shape;
        rewrite_metadata(&file.notes.values);
        if ((uint64_t)pixels.width * pixels.height <= MOST_PIXELS &&
            umbra_pixels_allocate(&pixels) == UMBRA_OK)
            umbra_decoder_read(&file, &pixels);
        free(pixels.data);
    }
    umbra_decoder_close(&file);
}

#endif
