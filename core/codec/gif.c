#include "codec/gif.h"

#ifdef UMBRA_WITH_GIF

struct umbra_libgif umbra_libgif;

#define IN_GIF(name) {UMBRA_LIBRARY("gif", "7"), #name, (void *)&umbra_libgif.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_GIF_FUNCTIONS(IN_GIF){0}};
    static umbra_library library = {.packages = "libgif7", .symbols = symbols};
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
                               .find_encoder = umbra_load_quantizer,
                               .open = umbra_gif_open,
                               .read = umbra_gif_read,
                               .close = umbra_gif_close,
                               .write = umbra_gif_write,
#endif
                               .depths = {8},
                               .has_alpha = true,
                               .has_palette = true,
                               .animates = true,
                               .options = {[UMBRA_GIF_DITHER] = {"dither", .usual = true}}};
