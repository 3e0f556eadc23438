#include "codec/webp.h"

#ifdef UMBRA_WITH_WEBP

struct umbra_libwebp umbra_libwebp;

#define IN_WEBP(name) {UMBRA_LIBRARY("webp", "7"), #name, (void *)&umbra_libwebp.name},
#define IN_WEBPDEMUX(name) {UMBRA_LIBRARY("webpdemux", "2"), #name, (void *)&umbra_libwebp.name},
#define IN_WEBPMUX(name) {UMBRA_LIBRARY("webpmux", "3"), #name, (void *)&umbra_libwebp.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_WEBP_FUNCTIONS(IN_WEBP) UMBRA_WEBPDEMUX_FUNCTIONS(
        IN_WEBPDEMUX) UMBRA_WEBPMUX_FUNCTIONS(IN_WEBPMUX){0}};
    static umbra_library library = {.packages = "libwebp7 libwebpdemux2 libwebpmux3",
                                    .symbols = symbols};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("libwebp", "libwebp-dev");
}

#endif

const umbra_codec umbra_webp = {.name = "WebP",
                                .extensions = UMBRA_LIST("webp"),
                                .signatures = UMBRA_LIST("52494646????????57454250"),
                                .load_library = load_library,
#ifdef UMBRA_WITH_WEBP
                                .open = umbra_webp_open,
                                .read = umbra_webp_read,
                                .close = umbra_webp_close,
                                .write = umbra_webp_write,
#endif
                                .depths = {8},
                                .has_alpha = true,
                                .has_metadata = true,
                                .has_profile = true,
                                .animates = true,
                                .options = {[UMBRA_WEBP_QUALITY] = {"quality", 85, 1, 100},
                                            [UMBRA_WEBP_EFFORT] = {"effort", 4, 1, 6},
                                            [UMBRA_WEBP_LOSSLESS] = {"lossless"}}};
