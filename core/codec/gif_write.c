/* Each frame gets a palette of its own. In an opaque animation a frame holds only the pixels that
 * changed, so the file is smaller and the dither of a still background does not flicker. */
#include "codec/gif.h"

#ifdef UMBRA_WITH_GIF

#include "base/array.h"

#include <string.h>

enum { LEAST_VISIBLE_ALPHA = 128 };

typedef struct writer {
    umbra_encoder *file;
    GifFileType *gif;
    umbra_text pending; /* giflib writes 255 bytes at a time, so its output is buffered here */
    bool has_alpha;
    void *current, *previous; /* whole frames of RGBA; `previous` only in an opaque animation */

    /* The rectangle of the current frame that is written, and its quantized pixels. */
    int left, top, width, height;
    umbra_rgba *colors;
    uint8_t *indices;
    bool has_holes;
    umbra_palette palette;
} writer;

static umbra_status flush(writer *self)
{
    size_t length = self->pending.length;
    self->pending.length = 0;
    UMBRA_TRY(umbra_text_status(&self->pending));
    return umbra_stream_append(self->file->out, self->pending.bytes, length);
}

static int on_write(GifFileType *gif, const GifByteType *bytes, int length)
{
    umbra_text_add(&((writer *)gif->UserData)->pending, bytes, (size_t)length);
    return length;
}

static umbra_status check(const writer *self, int result)
{
    return result == GIF_OK
               ? UMBRA_OK
               : UMBRA_BAD_FILE("cannot write the GIF (giflib's error %d)", self->gif->Error);
}

static const umbra_rgba *pixel_at(const writer *self, const void *frame, int x, int y)
{
    return (const umbra_rgba *)frame + (size_t)y * self->file->picture->width + x;
}

/* Returns whether the pixel is a hole: one that is left out, because it is transparent or has not
 * changed. */
static bool is_hole(const writer *self, int x, int y)
{
    const umbra_rgba *pixel = pixel_at(self, self->current, x, y);
    return self->previous ? memcmp(pixel, pixel_at(self, self->previous, x, y), sizeof *pixel) == 0
                          : pixel->a < LEAST_VISIBLE_ALPHA;
}

/* A frame with no change still needs one pixel, to carry its delay. */
static void find_changed_part(writer *self)
{
    int width = (int)self->file->picture->width, height = (int)self->file->picture->height;
    int left = self->previous ? width - 1 : 0, right = self->previous ? 0 : width - 1;
    int top = self->previous ? height - 1 : 0, bottom = self->previous ? 0 : height - 1;
    for (int y = 0; self->previous && y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (is_hole(self, x, y))
                continue;
            left = UMBRA_MIN(left, x);
            right = UMBRA_MAX(right, x);
            top = UMBRA_MIN(top, y);
            bottom = y;
        }
    }
    self->left = left;
    self->top = top;
    self->width = UMBRA_MAX(right - left, 0) + 1;
    self->height = UMBRA_MAX(bottom - top, 0) + 1;
}

/* Each hole repeats the colour before it, so that the quantizer sees only the opaque colours that
 * are needed. */
static void gather_colors(writer *self)
{
    size_t count = 0, leading_holes = 0;
    self->has_holes = false;
    for (int y = self->top; y < self->top + self->height; y++) {
        for (int x = self->left; x < self->left + self->width; x++, count++) {
            bool is_left_out = is_hole(self, x, y);
            self->has_holes |= is_left_out;
            leading_holes += is_left_out && leading_holes == count;
            self->colors[count] = is_left_out && count ? self->colors[count - 1]
                                                       : *pixel_at(self, self->current, x, y);
            self->colors[count].a = UINT8_MAX;
        }
    }
    for (size_t i = 0; leading_holes < count && i < leading_holes; i++)
        self->colors[i] = self->colors[leading_holes];
}

/* Holes need a palette index of their own. It counts towards `colors` only if the holes are really
 * transparent, and not just unchanged. */
static umbra_status choose_palette(writer *self)
{
    const umbra_encoding *how = self->file->how;
    uint32_t asked = how->colors ? how->colors : UMBRA_MOST_COLORS;
    uint32_t most = self->has_alpha
                        ? asked - self->has_holes
                        : UMBRA_MIN(asked, (uint32_t)UMBRA_MOST_COLORS - self->has_holes);
    umbra_pixels part = {(uint32_t)self->width, (uint32_t)self->height, UMBRA_RGBA8, self->colors};
    return umbra_quantize(&part, most, how->options[UMBRA_GIF_DITHER], &self->palette,
                          self->indices);
}

static umbra_status put_frame_header(const writer *self, int delay)
{
    GraphicsControlBlock control = {
        .DisposalMode = self->has_alpha ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = UMBRA_MIN(delay / 10, UINT16_MAX),
        .TransparentColor = self->has_holes ? (int)self->palette.count : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    umbra_libgif.EGifGCBToExtension(&control, block);
    UMBRA_TRY(check(self, umbra_libgif.EGifPutExtension(self->gif, GRAPHICS_EXT_FUNC_CODE,
                                                        sizeof block, block)));
    GifColorType colors[UMBRA_MOST_COLORS] = {0};
    for (unsigned i = 0; i < self->palette.count; i++) {
        umbra_rgba color = self->palette.colors[i];
        colors[i] = (GifColorType){color.r, color.g, color.b};
    }
    ColorMapObject map = {.BitsPerPixel = 1, .Colors = colors};
    while (1u << map.BitsPerPixel < self->palette.count + self->has_holes)
        map.BitsPerPixel++;
    map.ColorCount = 1 << map.BitsPerPixel;
    return check(self, umbra_libgif.EGifPutImageDesc(self->gif, self->left, self->top, self->width,
                                                     self->height, false, &map));
}

static umbra_status put_frame(writer *self, int delay)
{
    find_changed_part(self);
    gather_colors(self);
    UMBRA_TRY(choose_palette(self));
    UMBRA_TRY(put_frame_header(self, delay));
    for (int y = 0; y < self->height; y++) {
        uint8_t *row = self->indices + (size_t)y * (size_t)self->width;
        for (int x = 0; self->has_holes && x < self->width; x++)
            if (is_hole(self, self->left + x, self->top + y))
                row[x] = (uint8_t)self->palette.count;
        UMBRA_TRY(check(self, umbra_libgif.EGifPutLine(self->gif, row, self->width)));
    }
    return flush(self);
}

/* The file stores the number of repeats, where 0 means for ever. Without this extension it plays
 * once. */
static umbra_status put_loop(const writer *self, uint32_t plays)
{
    uint32_t repeats = plays ? plays - 1 : 0;
    const uint8_t count[] = {1, (uint8_t)repeats, (uint8_t)(repeats >> 8)};
    UMBRA_TRY(
        check(self, umbra_libgif.EGifPutExtensionLeader(self->gif, APPLICATION_EXT_FUNC_CODE)));
    UMBRA_TRY(check(self, umbra_libgif.EGifPutExtensionBlock(
                              self->gif, sizeof UMBRA_GIF_LOOP_NAME - 1, UMBRA_GIF_LOOP_NAME)));
    UMBRA_TRY(check(self, umbra_libgif.EGifPutExtensionBlock(self->gif, sizeof count, count)));
    return check(self, umbra_libgif.EGifPutExtensionTrailer(self->gif));
}

static umbra_status write_all(writer *self)
{
    const umbra_picture *picture = self->file->picture;
    umbra_libgif.EGifSetGifVersion(self->gif, true);
    UMBRA_TRY(check(self, umbra_libgif.EGifPutScreenDesc(self->gif, (int)picture->width,
                                                         (int)picture->height, 8, 0, NULL)));
    if (picture->delays && picture->plays != 1)
        UMBRA_TRY(put_loop(self, picture->plays));
    for (uint32_t i = 0; i < picture->frames; i++) {
        if (!self->has_alpha) {
            void *spare = self->previous;
            self->previous = self->current;
            self->current = spare;
        }
        UMBRA_TRY(umbra_encoder_gather_frame(self->file, i, &self->current));
        UMBRA_TRY(put_frame(self, picture->delays ? picture->delays[i] : 0));
    }
    return UMBRA_OK;
}

umbra_status umbra_gif_write(umbra_encoder *file)
{
    UMBRA_TRY(umbra_encoder_check_side(file, UINT16_MAX));
    size_t pixels = (size_t)file->picture->width * file->picture->height;
    writer self = {.file = file,
                   .has_alpha = file->samples.channels % 2 == 0,
                   .colors = calloc(pixels, sizeof *self.colors),
                   .indices = malloc(pixels)};
    file->samples.channels = 4;
    self.gif = umbra_libgif.EGifOpen(&self, on_write, NULL);
    umbra_status status =
        self.gif && self.colors && self.indices ? write_all(&self) : UMBRA_NO_MEMORY();
    if (self.gif)
        umbra_libgif.EGifCloseFile(self.gif, NULL);
    if (status == UMBRA_OK)
        status = flush(&self);
    umbra_text_free(&self.pending);
    free(self.current);
    free(self.previous);
    free(self.colors);
    free(self.indices);
    return status;
}

#endif
