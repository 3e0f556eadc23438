/* Colour tables in the .cube text of Adobe and DaVinci Resolve: a 1D curve, a 3D lattice, or the
 * one as a shaper before the other. They become an image, which kernels/color/lut.glsl reads pixel
 * after pixel:
 *
 *   0       the mark, and the sizes of the curve and the lattice (0 for none)
 *   1, 2    the lowest and highest input of the curve
 *   3, 4    the same of the lattice
 *   5...    the curve's entries and then the lattice's, red changing fastest */
#include "base/array.h"
#include "codec/decode.h"

#include <float.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MARK = -1234567, HEADER_PIXELS = 5, NARROW = 256, WIDE = 4096, MOST_WORD_BYTES = 63 };

typedef struct stage {
    uint32_t size;
    float low[3], high[3];
} stage;

typedef struct parser {
    const char *next, *end;
    size_t line;
    char word[MOST_WORD_BYTES + 1];
    stage curve, lattice;
    stage domain; /* from DOMAIN_MIN and DOMAIN_MAX; it applies to the first stage */
    size_t domain_line;
    bool takes_video, gives_video;
} parser;

#define BAD_LINE(self, format, ...) UMBRA_BAD_FILE("line %zu: " format, (self)->line, __VA_ARGS__)

static bool is_one_of(const parser *self, const char *characters)
{
    return self->next < self->end && *self->next && strchr(characters, *self->next);
}

static bool is_line_over(parser *self)
{
    while (is_one_of(self, " \t"))
        self->next++;
    return self->next == self->end || is_one_of(self, "#\r\n");
}

/* Returns "" at the end of the line. A word that is too long or contains a NUL gets a '?', so that
 * it matches nothing. */
static const char *read_word(parser *self)
{
    size_t length = 0;
    for (is_line_over(self); self->next < self->end && !is_one_of(self, " \t#\r\n"); self->next++) {
        if (length == MOST_WORD_BYTES)
            self->word[length - 1] = '?';
        else
            self->word[length++] = (char)(*self->next ? *self->next : '?');
    }
    self->word[length] = '\0';
    return self->word;
}

static void skip_rest_of_line(parser *self)
{
    while (self->next < self->end && !is_one_of(self, "\r\n"))
        self->next++;
}

/* Skips blank lines and comments. Returns false at the end of the file. */
static bool find_content(parser *self)
{
    while (is_line_over(self)) {
        skip_rest_of_line(self);
        if (self->next == self->end)
            return false;
        if (*self->next++ == '\r' && is_one_of(self, "\n"))
            self->next++;
        self->line += self->next < self->end;
    }
    return true;
}

static bool is_at_number(const parser *self)
{
    return is_one_of(self, "+-.0123456789");
}

/* The rest of the line must be `count` numbers. */
static umbra_status read_numbers(parser *self, int count, float *out)
{
    const char *plural = count == 1 ? "" : "s";
    for (int i = 0; i < count; i++) {
        double value;
        if (!*read_word(self))
            return BAD_LINE(self, "expected %d number%s, got %d", count, plural, i);
        if (*umbra_parse_number(self->word, &value) || !(fabs(value) <= FLT_MAX))
            return BAD_LINE(self, "expected a number such as 0.5, got '%s'", self->word);
        out[i] = (float)value;
    }
    if (*read_word(self))
        return BAD_LINE(self, "expected %d number%s, but '%s' follows", count, plural, self->word);
    return UMBRA_OK;
}

static umbra_status read_size(parser *self, stage *into, int most)
{
    float size;
    if (into->size)
        return BAD_LINE(self, "%s is given twice", self->word);
    UMBRA_TRY(read_numbers(self, 1, &size));
    if (size < 2 || size > (float)most || size != floorf(size))
        return BAD_LINE(self, "the size must be a whole number from 2 to %d, got %g", most,
                        (double)size);
    into->size = (uint32_t)size;
    return UMBRA_OK;
}

static umbra_status check_range(size_t line, const stage *range)
{
    for (int i = 0; i < 3; i++)
        if (range->low[i] >= range->high[i])
            return UMBRA_BAD_FILE("line %zu: the lowest input, %g, must be below the highest, %g",
                                  line, (double)range->low[i], (double)range->high[i]);
    return UMBRA_OK;
}

static umbra_status read_range(parser *self, stage *into)
{
    float ends[2];
    UMBRA_TRY(read_numbers(self, 2, ends));
    for (int i = 0; i < 3; i++) {
        into->low[i] = ends[0];
        into->high[i] = ends[1];
    }
    return check_range(self->line, into);
}

static umbra_status read_keyword(parser *self)
{
    const char *keyword = read_word(self);
    bool takes_video = strcasecmp(keyword, "LUT_IN_VIDEO_RANGE") == 0;
    bool gives_video = strcasecmp(keyword, "LUT_OUT_VIDEO_RANGE") == 0;
    self->takes_video |= takes_video;
    self->gives_video |= gives_video;
    if (takes_video || gives_video)
        return *read_word(self)
                   ? BAD_LINE(self, "expected the end of the line, got '%s'", self->word)
                   : UMBRA_OK;
    if (strcasecmp(keyword, "TITLE") == 0) {
        skip_rest_of_line(self);
        return UMBRA_OK;
    }
    if (strcasecmp(keyword, "LUT_1D_SIZE") == 0)
        return read_size(self, &self->curve, 65536);
    if (strcasecmp(keyword, "LUT_3D_SIZE") == 0)
        return read_size(self, &self->lattice, 256);
    if (strcasecmp(keyword, "LUT_1D_INPUT_RANGE") == 0)
        return read_range(self, &self->curve);
    if (strcasecmp(keyword, "LUT_3D_INPUT_RANGE") == 0)
        return read_range(self, &self->lattice);
    bool is_low = strcasecmp(keyword, "DOMAIN_MIN") == 0;
    if (!is_low && strcasecmp(keyword, "DOMAIN_MAX") != 0)
        return BAD_LINE(self,
                        "unknown keyword '%s' (a .cube file has TITLE, LUT_1D_SIZE, LUT_3D_SIZE, "
                        "LUT_1D_INPUT_RANGE, LUT_3D_INPUT_RANGE, DOMAIN_MIN and DOMAIN_MAX)",
                        keyword);
    self->domain_line = self->line;
    return read_numbers(self, 3, is_low ? self->domain.low : self->domain.high);
}

static umbra_status read_header(parser *self)
{
    while (find_content(self) && !is_at_number(self))
        UMBRA_TRY(read_keyword(self));
    if (!self->curve.size && !self->lattice.size)
        return BAD_LINE(self, "expected %s before the entries", "LUT_1D_SIZE or LUT_3D_SIZE");
    if (!self->domain_line)
        return UMBRA_OK;
    stage *first = self->curve.size ? &self->curve : &self->lattice;
    self->domain.size = first->size;
    *first = self->domain;
    return check_range(self->domain_line, first);
}

static umbra_status read_entries(parser *self, uint32_t count, float (*out)[4])
{
    for (uint32_t i = 0; i < count; i++) {
        if (!find_content(self))
            return BAD_LINE(self, "the file ends after %u of its %u entries", i, count);
        UMBRA_TRY(read_numbers(self, 3, out[i]));
    }
    return find_content(self) ? BAD_LINE(self, "expected the end, after all %u entries", count)
                              : UMBRA_OK;
}

static parser start(const uint8_t *bytes, size_t length)
{
    const char *text = (const char *)bytes;
    bool has_mark = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0;
    stage unit = {.high = {1, 1, 1}};
    return (parser){.next = text + (has_mark ? 3 : 0),
                    .end = text + length,
                    .line = 1,
                    .curve = unit,
                    .lattice = unit,
                    .domain = unit};
}

/* This is lenient, so that a table with a broken header gets an error that says what is wrong. */
static bool looks_like_cube(const uint8_t *head, size_t length)
{
    parser self = start(head, length);
    for (int i = 0; i < 16 && find_content(&self); i++) {
        float entry[3];
        if (is_at_number(&self) ? read_numbers(&self, 3, entry) == UMBRA_OK
                                : strncasecmp(read_word(&self), "LUT_", 4) == 0 ||
                                      strcasecmp(self.word, "TITLE") == 0)
            return true;
        skip_rest_of_line(&self);
    }
    return false;
}

/* In video range, black is 64 and white is 940 of 1023. Images are always in full range. */
static void from_video_range(float color[3])
{
    for (int i = 0; i < 3; i++)
        color[i] = (float)((color[i] * 1023.0 - 64) / (940 - 64));
}

bool umbra_is_color_table(const umbra_pixels *pixels)
{
    float first = 0;
    if (pixels->format == UMBRA_RGBA32F && (pixels->width == NARROW || pixels->width == WIDE))
        memcpy(&first, pixels->data, sizeof first);
    return first == MARK;
}

static uint32_t count_entries(const parser *self)
{
    return self->curve.size + self->lattice.size * self->lattice.size * self->lattice.size;
}

static umbra_status open_cube(umbra_decoder *file)
{
    UMBRA_TRY(umbra_stream_load(&file->stream));
    parser *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    *self = start(file->stream.bytes, file->stream.length);
    UMBRA_TRY(read_header(self));
    if (self->takes_video) {
        stage *first = self->curve.size ? &self->curve : &self->lattice;
        from_video_range(first->low);
        from_video_range(first->high);
    }
    uint32_t count = HEADER_PIXELS + count_entries(self);
    uint32_t width = count <= NARROW * WIDE ? NARROW : WIDE;
    file->stored =
        (umbra_pixels){width, (uint32_t)umbra_divide_up(count, width), UMBRA_RGBA32F, NULL};
    return file->options.format || file->options.fit[0]
               ? UMBRA_BAD_ARGUMENT("a colour table takes no 'format' or 'fit'")
               : UMBRA_OK;
}

static umbra_status read_cube(umbra_decoder *file, const umbra_pixels *rows)
{
    parser self = *(parser *)file->state;
    uint32_t side = self.lattice.size, entries = count_entries(&self);
    float(*pixels)[4] = rows->data;
    for (uint32_t i = 0; i < rows->width * rows->height; i++)
        memcpy(pixels[i], (float[4]){0, 0, 0, 1}, sizeof pixels[i]);
    const float *header[HEADER_PIXELS] = {(float[]){MARK, (float)self.curve.size, (float)side},
                                          self.curve.low, self.curve.high, self.lattice.low,
                                          self.lattice.high};
    for (int i = 0; i < HEADER_PIXELS; i++)
        memcpy(pixels[i], header[i], 3 * sizeof(float));
    UMBRA_TRY(read_entries(&self, entries, pixels + HEADER_PIXELS));
    for (uint32_t i = side ? self.curve.size : 0; self.gives_video && i < entries; i++)
        from_video_range(pixels[HEADER_PIXELS + i]);
    return UMBRA_OK;
}

const umbra_codec umbra_cube = {.name = ".cube",
                                .extensions = UMBRA_LIST("cube"),
                                .guess = looks_like_cube,
                                .is_hardened = true,
                                .open = open_cube,
                                .read = read_cube};
