/* giflib decodes each frame's palette indices, and this file composes the frames as browsers do. A
 * GIF does not say how many frames it has, so opening it scans the file without decoding them. */
#include "codec/gif.h"

#ifdef UMBRA_WITH_GIF

#include "base/array.h"

#include <string.h>

typedef struct frame {
    uint64_t offset; /* of its image descriptor */
    GraphicsControlBlock control;
} frame;

typedef struct area {
    uint32_t left, top, width, height;
} area;

typedef struct reader {
    GifFileType *gif;
    umbra_cursor input;
    UMBRA_ARRAY(frame) frames;
    bool has_loop;
    uint32_t drawn, wanted;
    umbra_pixels canvas, saved; /* `saved` holds the pixels under a frame with DISPOSE_PREVIOUS */
    /* The area of the last frame that was drawn, clipped to the canvas. */
    area last;
} reader;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int on_read(GifFileType *gif, GifByteType *out, int length)
{
    const uint8_t *bytes = umbra_take(gif->UserData, (uint64_t)length);
    if (bytes)
        memcpy(out, bytes, (size_t)length);
    return bytes ? length : 0;
}

static umbra_status failure(const reader *self, int code)
{
    /* giflib also reports a failed read when a frame has an invalid LZW code size. */
    const char *cause = code == D_GIF_ERR_READ_FAILED ? NULL : umbra_libgif.GifErrorString(code);
    return self->input.ran_out
               ? UMBRA_TRUNCATED("GIF")
               : UMBRA_BAD_FILE("the GIF is damaged (%s)", cause ? cause : "bad image data");
}

static umbra_status check(const reader *self, int result)
{
    return result == GIF_OK ? UMBRA_OK : failure(self, self->gif->Error);
}

/* Each block starts with its length. */
static umbra_status read_extension(umbra_decoder *file, reader *self, GraphicsControlBlock *control)
{
    enum { NAME_BYTES = sizeof UMBRA_GIF_LOOP_NAME - 1, LOOP_BLOCK = 1 };
    int code;
    GifByteType *block;
    UMBRA_TRY(check(self, umbra_libgif.DGifGetExtension(self->gif, &code, &block)));
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        umbra_libgif.DGifExtensionToGCB(block[0], block + 1, control);
    bool is_loop = block && code == APPLICATION_EXT_FUNC_CODE && block[0] == NAME_BYTES &&
                   memcmp(block + 1, UMBRA_GIF_LOOP_NAME, NAME_BYTES) == 0;
    while (block) {
        UMBRA_TRY(check(self, umbra_libgif.DGifGetExtensionNext(self->gif, &block)));
        if (is_loop && block && block[0] >= 3 && block[1] == LOOP_BLOCK) {
            uint32_t repeats = umbra_little_endian(block + 2, 2);
            file->notes.values.plays = repeats ? repeats + 1 : 0;
            self->has_loop = true;
        }
    }
    return UMBRA_OK;
}

static umbra_status skip_frame(umbra_decoder *file, reader *self, GraphicsControlBlock *control)
{
    UMBRA_TRY(UMBRA_PUSH(self->frames, (frame){self->input.at, *control}));
    *control = no_control;
    UMBRA_TRY(check(self, umbra_libgif.DGifGetImageHeader(self->gif)));
    /* Some files declare a screen that is too small, and viewers enlarge it for the first frame. */
    const GifImageDesc *image = &self->gif->Image;
    if (self->frames.count == 1) {
        file->stored.width = (uint32_t)UMBRA_MAX(self->gif->SWidth, image->Left + image->Width);
        file->stored.height = (uint32_t)UMBRA_MAX(self->gif->SHeight, image->Top + image->Height);
    }
    GifByteType *block;
    do
        UMBRA_TRY(check(self, umbra_libgif.DGifGetCodeNext(self->gif, &block)));
    while (block);
    return UMBRA_OK;
}

/* Old programs wrote still pictures with no trailer. An animation without a trailer is
 * truncated. */
static bool is_whole_still(const reader *self)
{
    return self->frames.count == 1 && !self->has_loop && !self->frames.items[0].control.DelayTime;
}

static umbra_status scan(umbra_decoder *file, reader *self)
{
    GraphicsControlBlock control = no_control;
    for (GifRecordType type;;) {
        while (self->input.at < self->input.length && self->input.bytes[self->input.at] == 0)
            self->input.at++; /* padding between records */
        if (umbra_libgif.DGifGetRecordType(self->gif, &type) != GIF_OK)
            return is_whole_still(self) ? UMBRA_OK : failure(self, self->gif->Error);
        if (type == TERMINATE_RECORD_TYPE)
            return self->frames.count ? UMBRA_OK : UMBRA_BAD_FILE("the GIF has no picture");
        UMBRA_TRY(type == EXTENSION_RECORD_TYPE ? read_extension(file, self, &control)
                                                : skip_frame(file, self, &control));
    }
}

umbra_status umbra_gif_open(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_decoder_cursor(file, &self->input));
    int code = 0, *delays;
    self->gif = umbra_libgif.DGifOpen(&self->input, on_read, &code);
    if (!self->gif)
        return failure(self, code);
    file->stored.format = UMBRA_RGBA8;
    file->notes.values.plays = 1;
    UMBRA_TRY(scan(file, self));
    self->input.ran_out = false;
    self->wanted = file->options.frame;
    if (self->frames.count == 1)
        return UMBRA_OK;
    UMBRA_TRY(umbra_decoder_animate(file, (uint32_t)self->frames.count, &delays));
    for (size_t i = 0; i < self->frames.count; i++)
        delays[i] = 10 * self->frames.items[i].control.DelayTime;
    return UMBRA_OK;
}

/* If `from` is NULL, the area is made transparent. */
static void copy_area(const umbra_pixels *from, const umbra_pixels *to, area part)
{
    size_t skipped = (size_t)part.left * 4, bytes = (size_t)part.width * 4;
    for (uint32_t y = part.top; y < part.top + part.height; y++) {
        if (from)
            memcpy(umbra_row(to, y) + skipped, umbra_row(from, y) + skipped, bytes);
        else
            memset(umbra_row(to, y) + skipped, 0, bytes);
    }
}

/* An index past the palette is black. A file with no palette is black and white. */
static void read_palette(const GifFileType *gif, uint8_t palette[256][4])
{
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    for (int i = 0; i < 256; i++) {
        uint8_t grey = !map && i == 1 ? UINT8_MAX : 0;
        GifColorType color =
            map && i < map->ColorCount ? map->Colors[i] : (GifColorType){grey, grey, grey};
        memcpy(palette[i], (uint8_t[]){color.Red, color.Green, color.Blue, UINT8_MAX}, 4);
    }
}

static umbra_status draw_rows(reader *self, const umbra_pixels *canvas, int transparent)
{
    static const struct pass {
        uint32_t first, step;
    } in_order[] = {{0, 1}, {0}}, interlaced[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};
    const GifImageDesc *image = &self->gif->Image;
    area part = self->last;
    uint8_t palette[256][4], indices[UINT16_MAX];
    read_palette(self->gif, palette);
    for (const struct pass *pass = image->Interlace ? interlaced : in_order; pass->step; pass++) {
        for (uint32_t y = pass->first; y < (uint32_t)image->Height && part.width; y += pass->step) {
            UMBRA_TRY(check(self, umbra_libgif.DGifGetLine(self->gif, indices, image->Width)));
            if (y >= part.height)
                continue;
            uint8_t *to = umbra_row(canvas, part.top + y) + (size_t)part.left * 4;
            for (size_t x = 0; x < part.width; x++)
                if (indices[x] != transparent)
                    memcpy(to + 4 * x, palette[indices[x]], 4);
        }
    }
    return UMBRA_OK;
}

static umbra_status draw_next(reader *self, const umbra_pixels *canvas)
{
    const frame *next = &self->frames.items[self->drawn];
    int disposal = self->drawn++ ? next[-1].control.DisposalMode : DISPOSAL_UNSPECIFIED;
    if (disposal == DISPOSE_BACKGROUND || disposal == DISPOSE_PREVIOUS)
        copy_area(disposal == DISPOSE_PREVIOUS ? &self->saved : NULL, canvas, self->last);
    self->input.at = next->offset;
    UMBRA_TRY(check(self, umbra_libgif.DGifGetImageHeader(self->gif)));
    const GifImageDesc *image = &self->gif->Image;
    uint32_t left = UMBRA_MIN((uint32_t)image->Left, canvas->width),
             top = UMBRA_MIN((uint32_t)image->Top, canvas->height);
    self->last = (area){left, top, UMBRA_MIN((uint32_t)image->Width, canvas->width - left),
                        UMBRA_MIN((uint32_t)image->Height, canvas->height - top)};
    if (next->control.DisposalMode == DISPOSE_PREVIOUS) {
        if (!self->saved.data) {
            self->saved = *canvas;
            UMBRA_TRY(umbra_pixels_allocate(&self->saved));
        }
        copy_area(canvas, &self->saved, self->last);
    }
    return draw_rows(self, canvas, next->control.TransparentColor);
}

umbra_status umbra_gif_read(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    area all = {0, 0, rows->width, rows->height};
    if (self->frames.count == 1) {
        copy_area(NULL, rows, all);
        return draw_next(self, rows);
    }
    if (!self->canvas.data) {
        self->canvas = *rows;
        UMBRA_TRY(umbra_pixels_allocate(&self->canvas));
        copy_area(NULL, &self->canvas, all);
    }
    while (self->drawn <= self->wanted)
        UMBRA_TRY(draw_next(self, &self->canvas));
    self->wanted++;
    copy_area(&self->canvas, rows, all);
    return UMBRA_OK;
}

void umbra_gif_close(umbra_decoder *file)
{
    reader *self = file->state;
    if (self->gif)
        umbra_libgif.DGifCloseFile(self->gif, NULL);
    free(self->frames.items);
    free(self->canvas.data);
    free(self->saved.data);
}

#endif
