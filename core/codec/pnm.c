/* Netpbm files: P1 to P3 are text, P4 to P6 are binary, and P7 may have alpha. */
#include "codec/decode.h"
#include "codec/encode.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_BITS = 1, LAST_TEXT = 3, BITS, GREY, COLOR, ANY, WORD_BYTES = 16 };

typedef struct reader {
    const umbra_stream *stream;
    uint64_t at;
    umbra_cursor in;
    uint32_t kind, channels, top;
    uint8_t input[1 << 16];
} reader;

/* Returns EOF at the end of the file. */
static int next_byte(reader *self)
{
    if (self->in.at == self->in.length) {
        size_t length = umbra_stream_left(self->stream, self->at, sizeof self->input);
        if (!length ||
            umbra_stream_read(self->stream, "PNM", self->at, self->input, length) != UMBRA_OK)
            return EOF;
        self->at += length;
        self->in = (umbra_cursor){.bytes = self->input, .length = length};
    }
    return self->input[self->in.at++];
}

/* Also consumes the white space character after the word, unless it stops at `most` characters. */
static const char *read_word(reader *self, size_t most, char word[WORD_BYTES])
{
    size_t length = 0;
    for (int byte; length < most && (byte = next_byte(self)) != EOF;) {
        if (byte == '#')
            while (byte != '\n' && byte != '\r' && byte != EOF)
                byte = next_byte(self);
        if (byte > ' ')
            word[length++] = (char)byte;
        else if (length)
            break;
    }
    word[length] = '\0';
    return word;
}

static umbra_status read_number(reader *self, size_t most_digits, uint32_t *out)
{
    char word[WORD_BYTES], *end;
    if (!*read_word(self, most_digits, word))
        return UMBRA_TRUNCATED("PNM");
    unsigned long long value = strtoull(word, &end, 10);
    *out = (uint32_t)value;
    return *end || value > UINT32_MAX
               ? UMBRA_BAD_FILE("the PNM is damaged (expected a number, got '%s')", word)
               : UMBRA_OK;
}

static umbra_status read_named_header(reader *self, umbra_pixels *size)
{
    static const char *const names[] = {"WIDTH", "HEIGHT", "DEPTH", "MAXVAL"};
    uint32_t *fields[] = {&size->width, &size->height, &self->channels, &self->top};
    for (char word[WORD_BYTES]; strcmp(read_word(self, WORD_BYTES - 1, word), "ENDHDR") != 0;) {
        if (!*word)
            return UMBRA_TRUNCATED("PNM");
        if (strcmp(word, "CMYK") == 0)
            return UMBRA_UNSUPPORTED("a PNM in CMYK is not supported");
        for (int i = 0; i < 4; i++)
            if (strcmp(word, names[i]) == 0)
                UMBRA_TRY(read_number(self, WORD_BYTES - 1, fields[i]));
    }
    return UMBRA_OK;
}

static bool has_bits(const reader *self)
{
    return self->kind == TEXT_BITS || self->kind == BITS;
}

static size_t stored_row_bytes(const reader *self, size_t width)
{
    return has_bits(self) ? (width + 7) / 8 : width * self->channels * (self->top > 255 ? 2 : 1);
}

/* A header that was typed on Windows ends in CR LF. The LF is skipped if the file would otherwise
 * have a byte too many. */
static void pass_line_feed(reader *self, const umbra_pixels *size)
{
    uint64_t left = self->stream->length - self->at + self->in.length - self->in.at;
    if (self->in.at && self->input[self->in.at - 1] == '\r' &&
        left > (uint64_t)size->height * stored_row_bytes(self, size->width) &&
        next_byte(self) != '\n')
        self->in.at--;
}

static umbra_status open_pnm(umbra_decoder *file)
{
    reader *self = umbra_decoder_state(file, sizeof *self);
    if (!self)
        return UMBRA_NO_MEMORY();
    self->stream = &file->stream;
    self->at = 1;
    self->kind = (uint32_t)next_byte(self) - '0';
    self->channels = self->kind % 3 == 0 ? 3 : 1;
    self->top = 1;
    if (self->kind == ANY) {
        UMBRA_TRY(read_named_header(self, &file->stored));
    } else {
        UMBRA_TRY(read_number(self, WORD_BYTES - 1, &file->stored.width));
        UMBRA_TRY(read_number(self, WORD_BYTES - 1, &file->stored.height));
        if (!has_bits(self))
            UMBRA_TRY(read_number(self, WORD_BYTES - 1, &self->top));
    }
    if (self->top < 1 || self->top > UINT16_MAX || self->channels < 1 || self->channels > 4)
        return UMBRA_BAD_FILE("the PNM is damaged (%u channels, of levels up to %u)",
                              self->channels, self->top);
    pass_line_feed(self, &file->stored);
    file->stored.format = self->top > 255 ? UMBRA_RGBA16 : UMBRA_RGBA8;
    file->is_streamed = true;
    return UMBRA_OK;
}

static umbra_status read_bytes(reader *self, uint8_t *to, size_t length)
{
    uint64_t at = self->at - (self->in.length - self->in.at);
    self->at = at + length;
    self->in = (umbra_cursor){0};
    return umbra_stream_read(self->stream, "PNM", at, to, length);
}

/* Gives big-endian samples that span the full range. Packed bits are first read into the second
 * half of `row`. */
static umbra_status read_row(reader *self, size_t width, uint8_t *row)
{
    size_t count = width * self->channels, size = self->top > 255 ? 2 : 1;
    uint32_t full = size == 2 ? UINT16_MAX : 255;
    uint8_t *stored = self->kind == BITS ? row + count : row;
    if (self->kind > LAST_TEXT)
        UMBRA_TRY(read_bytes(self, stored, stored_row_bytes(self, width)));
    for (size_t i = 0; (self->kind <= BITS || self->top != full) && i < count; i++) {
        uint32_t value = 0;
        if (self->kind <= LAST_TEXT)
            UMBRA_TRY(read_number(self, has_bits(self) ? 1 : WORD_BYTES - 1, &value));
        else
            value = self->kind == BITS ? stored[i / 8] >> (7 - i % 8) & 1
                                       : umbra_big_endian(row + i * size, (int)size);
        if (value > self->top)
            return UMBRA_BAD_FILE("the PNM is damaged (a level of %u is past %u)", value,
                                  self->top);
        value = has_bits(self) ? 255 * !value : (value * full + self->top / 2) / self->top;
        row[i * size] = (uint8_t)(value >> 8);
        row[i * size + size - 1] = (uint8_t)value;
    }
    return UMBRA_OK;
}

static umbra_status read_pnm(umbra_decoder *file, const umbra_pixels *rows)
{
    reader *self = file->state;
    umbra_samples samples = {
        .channels = self->channels, .depth = self->top > 255 ? 16 : 8, .is_big_endian = true};
    uint8_t *row = calloc(rows->width, 2 * (size_t)self->channels);
    umbra_status status = row ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (uint32_t y = 0; status == UMBRA_OK && y < rows->height; y++) {
        status = read_row(self, rows->width, row);
        if (status == UMBRA_OK)
            umbra_samples_widen(row, samples, samples.channels, rows->width, umbra_row(rows, y));
    }
    free(row);
    return status;
}

static umbra_status write_pnm(umbra_encoder *file)
{
    uint32_t width = file->picture->width, height = file->picture->height;
    if (strcmp(file->how->type, "pgm") == 0 && file->samples.channels > 1)
        return UMBRA_BAD_ARGUMENT("a PGM has no colour: give channels = \"gray\", or use ppm");
    if (strcmp(file->how->type, "ppm") == 0)
        file->samples.channels = 3;
    file->samples.is_big_endian = true;
    char header[64];
    int length = snprintf(header, sizeof header, "P%d\n%u %u\n%u\n",
                          file->samples.channels == 1 ? GREY : COLOR, width, height,
                          (1u << file->samples.depth) - 1);
    UMBRA_TRY(umbra_stream_append(file->out, header, (size_t)length));
    size_t row_bytes = umbra_samples_bytes(file->samples, width);
    void *row = calloc(width, sizeof(uint16_t[3]));
    umbra_status status = row ? UMBRA_OK : UMBRA_NO_MEMORY();
    for (uint32_t y = 0; status == UMBRA_OK && y < height; y++) {
        status = umbra_encoder_gather(file, y, 1, row);
        if (status == UMBRA_OK)
            status = umbra_stream_append(file->out, row, row_bytes);
    }
    free(row);
    return status;
}

static bool looks_like_pnm(const uint8_t *head, size_t length)
{
    return length > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '0' + ANY &&
           (isspace(head[2]) || head[2] == '#');
}

const umbra_codec umbra_pnm = {.name = "PNM",
                               .extensions = UMBRA_LIST("ppm", "pgm", "pnm"),
                               .guess = looks_like_pnm,
                               .open = open_pnm,
                               .read = read_pnm,
                               .write = write_pnm,
                               .depths = {8, 16}};
