/* SVG, drawn by librsvg. The document is given no base URL, and without one librsvg refuses every
 * reference except a `data:` URL. So an SVG never opens another file or a network address. */
#include "base/array.h"
#include "codec/decode.h"
#include "codec/library.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

enum { GUESS_BYTES = 1 << 15 };

/* Gives the start of a file as text. It decompresses gzip, and drops the zero bytes of UTF-16. */
static void read_opening(const uint8_t *head, size_t length, char text[GUESS_BYTES + 1])
{
    z_stream gzip = {.next_in = (Bytef *)head,
                     .avail_in = (uInt)length,
                     .next_out = (Bytef *)text,
                     .avail_out = GUESS_BYTES};
    if (length > 2 && head[0] == 0x1f && head[1] == 0x8b &&
        inflateInit2(&gzip, MAX_WBITS + 16) == Z_OK) {
        inflate(&gzip, Z_SYNC_FLUSH);
        inflateEnd(&gzip);
        head = (const uint8_t *)text;
        length = gzip.total_out;
    }
    size_t kept = 0;
    for (size_t i = 0; i < length && kept < GUESS_BYTES; i++)
        if (head[i])
            text[kept++] = (char)head[i];
    text[kept] = 0;
}

/* Returns whether the file is XML whose root element is `svg`, with any namespace prefix. */
static bool looks_like_svg(const uint8_t *head, size_t length)
{
    char text[GUESS_BYTES + 1];
    read_opening(head, length, text);
    const char *at = text + strspn(text, "\xef\xbb\xbf\xfe\xff \t\r\n");
    while (at && at[0] == '<' && (at[1] == '?' || at[1] == '!')) {
        at = strncmp(at, "<!--", 4) == 0 ? strstr(at, "-->") : at + 1;
        at = at ? strchr(at, '<') : NULL;
    }
    if (!at || *at != '<')
        return false;
    size_t end = strcspn(at, " \t\r\n/>");
    return end >= 4 && strncmp(at + end - 3, "svg", 3) == 0 && strchr("<:", at[end - 4]);
}

#ifdef UMBRA_WITH_SVG

/* These few functions are part of the libraries' stable ABI. They are declared here so that the
 * build does not need the headers of librsvg, Cairo, GdkPixbuf and GLib. */
typedef struct glib_error {
    uint32_t domain;
    int code;
    char *message;
} glib_error;

typedef struct svg_size {
    int rounded[2];
    double exact[2];
} svg_size;

typedef struct svg_viewport {
    double x, y, width, height;
} svg_viewport;

static struct {
    void *(*rsvg_handle_new_from_data)(const uint8_t *data, size_t length, glib_error **error);
    void (*rsvg_handle_set_dpi)(void *handle, double dpi);
    void (*rsvg_handle_get_dimensions)(void *handle, svg_size *size);
    int (*rsvg_handle_render_document)(void *handle, void *cairo, const svg_viewport *viewport,
                                       glib_error **error);
    void *(*cairo_image_surface_create_for_data)(uint8_t *data, int format, int width, int height,
                                                 int stride);
    void (*cairo_surface_destroy)(void *surface);
    void *(*cairo_create)(void *surface);
    void (*cairo_scale)(void *cairo, double x, double y);
    void (*cairo_destroy)(void *cairo);
    void (*g_object_unref)(void *object);
    void (*g_error_free)(glib_error *error);
} lib;

#define SYMBOL(file, version, name)                            \
    {                                                          \
        UMBRA_LIBRARY(file, version), #name, (void *)&lib.name \
    }

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {
        SYMBOL("rsvg-2", "2", rsvg_handle_new_from_data),
        SYMBOL("rsvg-2", "2", rsvg_handle_set_dpi),
        SYMBOL("rsvg-2", "2", rsvg_handle_get_dimensions),
        SYMBOL("rsvg-2", "2", rsvg_handle_render_document),
        SYMBOL("cairo", "2", cairo_image_surface_create_for_data),
        SYMBOL("cairo", "2", cairo_surface_destroy),
        SYMBOL("cairo", "2", cairo_create),
        SYMBOL("cairo", "2", cairo_scale),
        SYMBOL("cairo", "2", cairo_destroy),
        SYMBOL("gobject-2.0", "0", g_object_unref),
        SYMBOL("glib-2.0", "0", g_error_free),
        {0}};
    static umbra_library library = {.packages = "librsvg2-2", .symbols = symbols};
    return umbra_library_load(&library);
}

typedef struct reader {
    void *handle;
    svg_size size; /* its intrinsic size, in CSS pixels */
} reader;

static umbra_status failure(glib_error *error)
{
    const char *message = error ? error->message : "no reason was given";
    umbra_status status =
        UMBRA_BAD_FILE("cannot read the SVG (%.*s)", (int)strcspn(message, "\n"), message);
    if (error)
        lib.g_error_free(error);
    return status;
}

/* XML allows nothing before its declaration, and no NUL after its end, but people's files have
 * both.
 */
static void trim_spare_bytes(umbra_cursor *in)
{
    while (in->length > 1 && isspace(in->bytes[0]) && in->bytes[1]) {
        in->bytes++;
        in->length--;
    }
    bool is_plain_text =
        in->length > 1 && (in->bytes[0] == '<' || in->bytes[0] == 0xef) && in->bytes[1];
    while (is_plain_text && !in->bytes[in->length - 1])
        in->length--;
}

/* A vector drawing has no resolution of its own, so `fit` enlarges it as well as shrinking it. */
static umbra_status choose_size(umbra_decoder *file, const double own[2])
{
    enum { MOST_SIDE = 32767 }; /* Cairo's limit */
    const uint32_t *fit = file->options.fit;
    if (!(own[0] > 0 && own[1] > 0))
        return UMBRA_BAD_FILE("the SVG has no size, and draws nothing");
    double scale = fit[0] ? fmin(fit[0] / own[0], fit[1] / own[1]) : 1;
    double width = fmax(round(own[0] * scale), 1), height = fmax(round(own[1] * scale), 1);
    if (!(width <= MOST_SIDE && height <= MOST_SIDE))
        return UMBRA_UNSUPPORTED(
            "%.0f x %.0f is past the limit of %d pixels a side for an SVG: give "
            "a smaller 'fit'",
            width, height, MOST_SIDE);
    file->stored = (umbra_pixels){(uint32_t)width, (uint32_t)height, UMBRA_RGBA8, NULL};
    return UMBRA_OK;
}

/* librsvg and Pango keep threads, which a forked child would wait for for ever. */
static umbra_status check_process(void)
{
    static umbra_mutex mutex = UMBRA_UNLOCKED;
    static bool was_used;
    static unsigned forks; /* umbra_fork_count() at the first use */
    umbra_mutex_lock(&mutex);
    forks = was_used ? forks : umbra_fork_count();
    was_used = true;
    bool is_same = forks == umbra_fork_count();
    umbra_mutex_unlock(&mutex);
    return is_same ? UMBRA_OK
                   : UMBRA_FAIL(UMBRA_ERROR_STATE, "librsvg does not work in a process that was "
                                                   "forked after it had read an SVG");
}

static umbra_status open_svg(umbra_decoder *file)
{
    enum { CSS_DPI = 96 };
    reader *self = umbra_decoder_state(file, sizeof *self);
    umbra_cursor in;
    glib_error *error = NULL;
    UMBRA_TRY(self ? umbra_decoder_cursor(file, &in) : UMBRA_NO_MEMORY());
    UMBRA_TRY(check_process());
    trim_spare_bytes(&in);
    self->handle = lib.rsvg_handle_new_from_data(in.bytes, (size_t)in.length, &error);
    if (!self->handle)
        return failure(error);
    lib.rsvg_handle_set_dpi(self->handle, CSS_DPI);
    lib.rsvg_handle_get_dimensions(self->handle, &self->size);
    return choose_size(file, self->size.exact);
}

/* Cairo's pixels are premultiplied words, with alpha in the highest byte and blue in the lowest. */
static void unpremultiply(const umbra_pixels *pixels)
{
    for (uint8_t *pixel = pixels->data, *end = umbra_row(pixels, pixels->height); pixel < end;
         pixel += 4) {
        uint32_t word;
        memcpy(&word, pixel, sizeof word);
        uint32_t alpha = word >> 24;
        for (int i = 0; i < 3; i++) {
            uint32_t value = word >> (16 - 8 * i) & UINT8_MAX;
            bool is_partial = alpha && alpha < UINT8_MAX;
            pixel[i] =
                (uint8_t)(is_partial ? UMBRA_MIN((value * 255 + alpha / 2) / alpha, 255) : value);
        }
        pixel[3] = (uint8_t)alpha;
    }
}

/* `rows` may be mapped device memory, which is slow to read, so Cairo draws into a separate
 * buffer. */
static umbra_status read_svg(umbra_decoder *file, const umbra_pixels *rows)
{
    enum { ARGB32 = 0 };
    const reader *self = file->state;
    const double *own = self->size.exact;
    umbra_pixels canvas = *rows;
    if (!(canvas.data = calloc(rows->height, umbra_row_bytes(rows))))
        return UMBRA_NO_MEMORY();
    void *surface = lib.cairo_image_surface_create_for_data(
        canvas.data, ARGB32, (int)rows->width, (int)rows->height, (int)umbra_row_bytes(rows));
    void *cairo = lib.cairo_create(surface);
    glib_error *error = NULL;
    lib.cairo_scale(cairo, rows->width / own[0], rows->height / own[1]);
    bool is_drawn = lib.rsvg_handle_render_document(self->handle, cairo,
                                                    &(svg_viewport){0, 0, own[0], own[1]}, &error);
    lib.cairo_destroy(cairo);
    lib.cairo_surface_destroy(surface);
    unpremultiply(&canvas);
    memcpy(rows->data, canvas.data, rows->height * umbra_row_bytes(rows));
    free(canvas.data);
    return is_drawn ? UMBRA_OK : failure(error);
}

static void close_svg(umbra_decoder *file)
{
    const reader *self = file->state;
    if (self->handle)
        lib.g_object_unref(self->handle);
}

#else

static umbra_status load_library(void)
{
    return UMBRA_UNSUPPORTED(
        "umbra was built without SVG support: build again with UMBRA_WITH_SVG on, and "
        "install librsvg (Debian: librsvg2-2)");
}

#endif

const umbra_codec umbra_svg = {.name = "SVG",
                               .extensions = UMBRA_LIST("svg", "svgz"),
                               .guess = looks_like_svg,
#ifdef UMBRA_WITH_SVG
                               .open = open_svg,
                               .read = read_svg,
                               .close = close_svg,
#endif
                               .load_library = load_library};
