#include "codec/heif.h"

#ifdef UMBRA_WITH_HEIF

struct umbra_libheif umbra_libheif;

umbra_status umbra_heif_check(struct heif_error error, const char *action)
{
    return error.code == heif_error_Ok
               ? UMBRA_OK
               : UMBRA_BAD_FILE("cannot %s the HEIC (%s)", action, error.message);
}

/* heif_init loads the plugins. Its result is ignored, because only the HEVC plugins matter. */
static umbra_status start(void)
{
    umbra_libheif.heif_init(NULL);
    return umbra_libheif.heif_have_decoder_for_format(heif_compression_HEVC)
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED(
                     "libheif has no HEVC decoder: install one (Debian: libheif-plugin-libde265)");
}

static umbra_status find_encoder(void)
{
    return umbra_libheif.heif_have_encoder_for_format(heif_compression_HEVC)
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED(
                     "libheif has no HEVC encoder: install one (Debian: libheif-plugin-x265)");
}

#define IN_HEIF(name) {UMBRA_PLAIN_LIBRARY("heif", "1"), #name, (void *)&umbra_libheif.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_HEIF_FUNCTIONS(IN_HEIF){0}};
    static umbra_library library = {.packages = "libheif1", .symbols = symbols, .start = start};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("libheif", "libheif-dev");
}

#endif

const umbra_codec umbra_heic = {
    .name = "HEIC",
    .extensions = UMBRA_LIST("heic", "heif"),
    .signatures = UMBRA_LIST("????????667479706865", "????????667479706d??6631"),
    .load_library = load_library,
#ifdef UMBRA_WITH_HEIF
    .find_encoder = find_encoder,
    .open = umbra_heif_open,
    .read = umbra_heif_read,
    .close = umbra_heif_close,
    .write = umbra_heif_write,
#endif
    .depths = {8, 10, 12},
    .has_alpha = true,
    .has_metadata = true,
    .has_profile = true,
    .holds_hdr = true,
    .options = {
        [UMBRA_HEIF_QUALITY] = {"quality", 70, 1, 100}, [UMBRA_HEIF_EFFORT] = {"effort", 3, 1, 9}}};
