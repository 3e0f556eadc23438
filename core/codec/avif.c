#include "codec/avif.h"

#include "codec/boxes.h"

#ifdef UMBRA_WITH_AVIF

#if AVIF_VERSION_MAJOR >= 1
#define ABI "16"
#else
#define ABI "15"
#endif

struct umbra_libavif umbra_libavif;

static umbra_status find_encoder(void)
{
    return umbra_libavif.avifCodecName(AVIF_CODEC_CHOICE_AUTO, AVIF_CODEC_FLAG_CAN_ENCODE)
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED(
                     "this libavif has no AV1 encoder: install one that was built with libaom");
}

#define IN_AVIF(name) {UMBRA_LIBRARY("avif", ABI), #name, (void *)&umbra_libavif.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_AVIF_FUNCTIONS(IN_AVIF){0}};
    static umbra_library library = {.packages = "libavif" ABI, .symbols = symbols};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("libavif", "libavif-dev");
}

#endif

/* A file may have the generic HEIF brand first, and AVIF's own only among the later ones. */
static bool has_avif_brand(const uint8_t *head, size_t length)
{
    return umbra_boxes_have_brand(head, length, "avif") ||
           umbra_boxes_have_brand(head, length, "avis");
}

const umbra_codec umbra_avif = {
    .name = "AVIF",
    .extensions = UMBRA_LIST("avif"),
    .guess = has_avif_brand,
    .load_library = load_library,
#ifdef UMBRA_WITH_AVIF
    .find_encoder = find_encoder,
    .open = umbra_avif_open,
    .read = umbra_avif_read,
    .close = umbra_avif_close,
    .write = umbra_avif_write,
#endif
    .depths = {8, 12},
    .has_alpha = true,
    .has_metadata = true,
    .has_profile = true,
    .holds_hdr = true,
    .options = {
        [UMBRA_AVIF_QUALITY] = {"quality", 70, 1, 100}, [UMBRA_AVIF_EFFORT] = {"effort", 3, 1, 9}}};
