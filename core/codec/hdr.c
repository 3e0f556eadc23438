/* Reading Radiance HDR, in any of its eight row orders. */
#include "codec/decode.h"
#include "codec/encode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 128 };

/* Reads a line, and keeps as much of its start as fits. */
static const char *read_line(umbra_cursor *in, char line[LINE_BYTES])
{
    size_t length = 0;
    for (uint32_t byte; (byte = umbra_take_big(in, 1)) != '\n' && !in->ran_out;)
        if (length + 1 < LINE_BYTES && byte != '\r')
            line[length++] = (char)byte;
    line[length] = '\0';
    return line;
}

/* The line is like "-Y 480 +X 640": the direction and number of the rows, and then those of the
 * pixels in a row. */
static umbra_status read_size(const char *line, umbra_decoder *file)
{
    static const char *const orders[] = {"-Y+X", "-Y-X", "+Y-X", "+Y+X",
                                         "+X-Y", "-X-Y", "-X+Y", "+X+Y"};
    char axes[5] = "", *end;
    unsigned long counts[2] = {0};
    for (size_t i = 0; i < 2 && strlen(line) > 2; i++, line = end + strspn(end, " ")) {
        memcpy(axes + 2 * i, line, 2);
        counts[i] = strtoul(line + 2, &end, 10);
    }
    for (int i = 0; i < UMBRA_LAST_ORIENTATION; i++)
        file->row_order = strcmp(axes, orders[i]) == 0 ? i + 1 : file->row_order;
    if (!file->row_order || counts[0] > UINT32_MAX || counts[1] > UINT32_MAX)
        return UMBRA_BAD_FILE("the HDR is damaged (its header gives no size)");
    file->stored = (umbra_pixels){(uint32_t)counts[1], (uint32_t)counts[0], UMBRA_RGBA32F, NULL};
    file->notes.values.lacks_alpha = true;
    return UMBRA_OK;
}

static umbra_status open_hdr(umbra_decoder *file)
{
    umbra_cursor *in = umbra_decoder_state(file, sizeof *in);
    char line[LINE_BYTES];
    if (!in)
        return UMBRA_NO_MEMORY();
    UMBRA_TRY(umbra_decoder_cursor(file, in));
    while (*read_line(in, line))
        if (strncmp(line, "FORMAT=", 7) == 0 && strstr(line, "xyze"))
            return UMBRA_UNSUPPORTED("an HDR in XYZ is not supported");
    read_line(in, line);
    return in->ran_out ? UMBRA_TRUNCATED("HDR") : read_size(line, file);
}

/* Reads a run-length encoded row, which stores each of the four channels in turn. Returns false if
 * a run passes the row's end. */
static bool read_runs(umbra_cursor *in, size_t width, uint8_t (*row)[4])
{
    for (int channel = 0; channel < 4; channel++) {
        for (size_t x = 0; x < width && !in->ran_out;) {
            uint32_t code = umbra_take_big(in, 1), count = code > 128 ? code - 128 : code;
            const uint8_t *from = umbra_take(in, code > 128 ? 1 : count);
            if (count > width - x)
                return false;
            for (uint32_t i = 0; from && i < count; i++)
                row[x++][channel] = from[code > 128 ? 0 : i];
        }
    }
    return true;
}

/* Reads a row in the old encoding. A pixel of (1, 1, 1, n) repeats the previous pixel n times, and
 * consecutive such pixels are the bytes of one larger count. */
static bool read_pixels(umbra_cursor *in, size_t width, uint8_t (*row)[4])
{
    const uint8_t *from;
    for (size_t x = 0, shift = 0; x < width && (from = umbra_take(in, 4));) {
        bool repeats = x > 0 && shift < 24 && memcmp(from, "\1\1\1", 3) == 0;
        size_t count = repeats ? (size_t)from[3] << shift : 1;
        if (count > width - x)
            return false;
        for (; count > 0; count--, x++)
            memcpy(row[x], repeats ? row[x - 1] : from, 4);
        shift = repeats ? shift + 8 : 0;
    }
    return true;
}

static umbra_status read_hdr(umbra_decoder *file, const umbra_pixels *rows)
{
    umbra_cursor *in = file->state;
    size_t width = rows->width;
    for (uint32_t y = 0; y < rows->height; y++) {
        /* The RGBE bytes are read into the last quarter of the output row, and expanded in
         * place. */
        float(*to)[4] = (float(*)[4])umbra_row(rows, y);
        uint8_t(*stored)[4] = (uint8_t(*)[4])to + 3 * width;
        bool has_runs =
            width >= 8 && width < 0x8000 && umbra_take_big(in, 4) == (0x2020000 | width);
        in->at -= !has_runs && width >= 8 && width < 0x8000 ? 4 : 0;
        if (!(has_runs ? read_runs(in, width, stored) : read_pixels(in, width, stored)))
            return UMBRA_BAD_FILE("the HDR is damaged (a run is longer than its row)");
        if (in->ran_out)
            return UMBRA_TRUNCATED("HDR");
        for (size_t x = 0; x < width; x++) {
            const uint8_t *from = stored[x];
            float unit = from[3] ? ldexpf(1, from[3] - 136) : 0;
            float pixel[] = {unit * (float)from[0], unit * (float)from[1], unit * (float)from[2],
                             1};
            memcpy(to[x], pixel, sizeof pixel);
        }
    }
    return UMBRA_OK;
}

const umbra_codec umbra_hdr = {.name = "Radiance HDR",
                               .extensions = UMBRA_LIST("hdr"),
                               .signatures = UMBRA_LIST("233f52414449414e4345", "233f52474245"),
                               .open = open_hdr,
                               .read = read_hdr,
                               .write = umbra_write_hdr,
                               .float_depth = 32,
                               .is_linear = true};
