#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

struct umbra_libtiff umbra_libtiff;

#define IN_TIFF(name) {UMBRA_LIBRARY("tiff", "6"), #name, (void *)&umbra_libtiff.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_TIFF_FUNCTIONS(IN_TIFF){0}};
    static umbra_library library = {.packages = "libtiff6", .symbols = symbols};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("libtiff", "libtiff-dev");
}

#endif

const umbra_codec umbra_tiff = {
    .name = "TIFF",
    .extensions = UMBRA_LIST("tif", "tiff"),
    .signatures = UMBRA_LIST("49492a00", "4d4d002a", "49492b00", "4d4d002b"),
    .load_library = load_library,
#ifdef UMBRA_WITH_TIFF
    .open = umbra_tiff_open,
    .read = umbra_tiff_read,
    .close = umbra_tiff_close,
    .write = umbra_tiff_write,
#endif
    .depths = {8, 16, 32},
    .float_depth = 32,
    .has_bilevel = true,
    .has_alpha = true,
    .has_metadata = true,
    .has_profile = true,
    .options = {[UMBRA_TIFF_COMPRESSION] = {
                    "compression", .usual = -1,
                    .choices = UMBRA_LIST("deflate", "lzw", "zstd", "none", "group4")}}};
