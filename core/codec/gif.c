#include "codec/gif.h"

#ifdef UMBRA_WITH_GIF

#include <string.h>

struct umbra_libgif umbra_libgif;

#define IN_GIF(name) {UMBRA_LIBRARY("gif", "7"), #name, (void *)&umbra_libgif.name},
#define IN_QUANTIZER(name) \
    {UMBRA_PLAIN_LIBRARY("imagequant", "0"), #name, (void *)&umbra_libgif.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_GIF_FUNCTIONS(IN_GIF){0}};
    static umbra_library library = {.packages = "libgif7", .symbols = symbols};
    return umbra_library_load(&library);
}

static umbra_status find_openmp(void)
{
    void *function =
        umbra_find_symbol(UMBRA_PLAIN_LIBRARY("imagequant", "0"), "omp_set_num_threads");
    memcpy((void *)&umbra_libgif.omp_set_num_threads, (const void *)&function, sizeof function);
    return UMBRA_OK;
}

static umbra_status load_quantizer(void)
{
    static const umbra_symbol symbols[] = {UMBRA_QUANTIZER_FUNCTIONS(IN_QUANTIZER){0}};
    static umbra_library library = {
        .packages = "libimagequant0", .symbols = symbols, .start = find_openmp};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("giflib and libimagequant", "libgif-dev libimagequant-dev");
}

#endif

const umbra_codec umbra_gif = {.name = "GIF",
                               .extensions = UMBRA_LIST("gif"),
                               .signatures = UMBRA_LIST("47494638"),
                               .load_library = load_library,
#ifdef UMBRA_WITH_GIF
                               .find_encoder = load_quantizer,
                               .open = umbra_gif_open,
                               .read = umbra_gif_read,
                               .close = umbra_gif_close,
                               .write = umbra_gif_write,
#endif
                               .depths = {8},
                               .has_alpha = true,
                               .animates = true,
                               .options = {[UMBRA_GIF_DITHER] = {"dither", .usual = true}}};
