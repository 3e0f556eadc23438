#include "codec/palette.h"

#include "codec/library.h"

#ifdef UMBRA_WITH_GIF

#include "base/array.h"
#include "codec/parallel.h"

#include <libimagequant.h>
#include <string.h>

/* clang-format off */
#define FUNCTIONS(F) \
    F(liq_attr_create) F(liq_attr_destroy) F(liq_get_palette) F(liq_image_create_rgba) \
    F(liq_image_destroy) F(liq_image_quantize) F(liq_result_destroy) F(liq_set_dithering_level) \
    F(liq_set_max_colors) F(liq_write_remapped_image)
/* clang-format on */

static struct {
    FUNCTIONS(UMBRA_FUNCTION_POINTER)
    void (*omp_set_num_threads)(int count); /* NULL unless libimagequant uses OpenMP */
} liq;

#define FILE_NAME UMBRA_PLAIN_LIBRARY("imagequant", "0")
#define SYMBOL(name) {FILE_NAME, #name, (void *)&liq.name},

static umbra_status find_openmp(void)
{
    void *function = umbra_find_symbol(FILE_NAME, "omp_set_num_threads");
    memcpy((void *)&liq.omp_set_num_threads, (const void *)&function, sizeof function);
    return UMBRA_OK;
}

umbra_status umbra_load_quantizer(void)
{
    static const umbra_symbol symbols[] = {FUNCTIONS(SYMBOL){0}};
    static umbra_library library = {
        .packages = "libimagequant0", .symbols = symbols, .start = find_openmp};
    return umbra_library_load(&library);
}

typedef struct job {
    const umbra_pixels *pixels;
    uint32_t most;
    bool dithers;
    uint8_t *indices;
    liq_palette palette;
    liq_error error;
} job;

static void quantize(void *user)
{
    job *self = user;
    const umbra_pixels *pixels = self->pixels;
    /* OpenMP would start a thread for each core, however small the picture, and its threads spin
     * while they wait. This setting affects only the current thread. */
    if (liq.omp_set_num_threads)
        liq.omp_set_num_threads((int)umbra_threads_for(pixels->width, pixels->height));
    liq_attr *settings = liq.liq_attr_create();
    liq_image *image = settings
                           ? liq.liq_image_create_rgba(settings, pixels->data, (int)pixels->width,
                                                       (int)pixels->height, 0)
                           : NULL;
    liq_result *result = NULL;
    self->error = LIQ_OUT_OF_MEMORY;
    if (image) {
        liq.liq_set_max_colors(settings, (int)self->most);
        self->error = liq.liq_image_quantize(image, settings, &result);
    }
    if (result) {
        liq.liq_set_dithering_level(result, self->dithers);
        self->error = liq.liq_write_remapped_image(result, image, self->indices,
                                                   (size_t)pixels->width * pixels->height);
        self->palette = *liq.liq_get_palette(result);
        liq.liq_result_destroy(result);
    }
    if (image)
        liq.liq_image_destroy(image);
    if (settings)
        liq.liq_attr_destroy(settings);
}

/* libimagequant uses OpenMP, which keeps a pool of threads for each thread that calls it. A forked
 * child would wait for its parent's pool for ever, so the call is made on a temporary thread. */
umbra_status umbra_quantize(const umbra_pixels *pixels, uint32_t most, bool dithers,
                            umbra_palette *palette, uint8_t *indices)
{
    UMBRA_TRY(umbra_load_quantizer());
    job work = {pixels, UMBRA_MAX(most, 2), dithers, .indices = indices};
    umbra_thread thread;
    if (!umbra_thread_start(&thread, quantize, &work))
        return UMBRA_FAIL(UMBRA_ERROR_MEMORY, "cannot start a thread");
    umbra_thread_join(&thread);
    if (work.error == LIQ_OUT_OF_MEMORY)
        return UMBRA_NO_MEMORY();
    if (work.error != LIQ_OK)
        return UMBRA_BAD_FILE("cannot choose a palette (libimagequant's error %d)",
                              (int)work.error);
    palette->count = UMBRA_MIN(work.palette.count, most);
    memcpy(palette->colors, work.palette.entries, palette->count * sizeof *palette->colors);
    /* The library chooses at least two colours, and puts the commoner one first. */
    if (most == 1)
        memset(indices, 0, (size_t)pixels->width * pixels->height);
    return UMBRA_OK;
}

#else

umbra_status umbra_load_quantizer(void)
{
    return umbra_library_left_out("giflib and libimagequant", "libgif-dev libimagequant-dev");
}

umbra_status umbra_quantize(const umbra_pixels *pixels, uint32_t most, bool dithers,
                            umbra_palette *palette, uint8_t *indices)
{
    (void)pixels, (void)most, (void)dithers, (void)palette, (void)indices;
    return umbra_load_quantizer();
}

#endif
