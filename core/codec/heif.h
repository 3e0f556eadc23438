/* HEIC, through libheif. */
#ifndef UMBRA_CODEC_HEIF_H
#define UMBRA_CODEC_HEIF_H

#include "codec/frames.h"
#include "codec/library.h"

enum { UMBRA_HEIF_QUALITY, UMBRA_HEIF_EFFORT };

#ifdef UMBRA_WITH_HEIF

#include <libheif/heif.h>

/* clang-format off */
#define UMBRA_HEIF_FUNCTIONS(F) \
    F(heif_context_add_XMP_metadata) F(heif_context_add_exif_metadata) F(heif_context_alloc) \
    F(heif_context_encode_image) F(heif_context_free) F(heif_context_get_encoder_for_format) \
    F(heif_context_get_image_handle) F(heif_context_get_list_of_top_level_image_IDs) \
    F(heif_context_get_number_of_top_level_images) F(heif_context_get_primary_image_ID) \
    F(heif_context_read_from_memory_without_copy) F(heif_context_write) F(heif_decode_image) \
    F(heif_encoder_release) F(heif_encoder_set_lossy_quality) \
    F(heif_encoder_set_parameter_string) F(heif_have_decoder_for_format) \
    F(heif_have_encoder_for_format) F(heif_image_add_plane) F(heif_image_create) \
    F(heif_image_get_bits_per_pixel_range) F(heif_image_get_colorspace) F(heif_image_get_height) \
    F(heif_image_get_nclx_color_profile) F(heif_image_get_plane) F(heif_image_get_width) \
    F(heif_image_handle_get_height) F(heif_image_handle_get_list_of_metadata_block_IDs) \
    F(heif_image_handle_get_luma_bits_per_pixel) F(heif_image_handle_get_metadata) \
    F(heif_image_handle_get_metadata_content_type) F(heif_image_handle_get_metadata_size) \
    F(heif_image_handle_get_metadata_type) F(heif_image_handle_get_nclx_color_profile) \
    F(heif_image_handle_get_raw_color_profile) F(heif_image_handle_get_raw_color_profile_size) \
    F(heif_image_handle_get_width) F(heif_image_handle_has_alpha_channel) \
    F(heif_image_handle_is_premultiplied_alpha) F(heif_image_handle_release) \
    F(heif_image_release) F(heif_image_set_raw_color_profile) F(heif_init) \
    F(heif_nclx_color_profile_free) F(heif_encoding_options_alloc) F(heif_encoding_options_free) \
    F(heif_image_set_nclx_color_profile) F(heif_image_set_content_light_level) \
    UMBRA_NEWER_HEIF_FUNCTIONS(F)
#if LIBHEIF_HAVE_VERSION(1, 17, 0)
#define UMBRA_NEWER_HEIF_FUNCTIONS(F) F(heif_image_handle_get_preferred_decoding_colorspace)
#else
#define UMBRA_NEWER_HEIF_FUNCTIONS(F)
#endif
/* clang-format on */

extern struct umbra_libheif {
    UMBRA_HEIF_FUNCTIONS(UMBRA_FUNCTION_POINTER)
} umbra_libheif;

/* Turns the result of a call into a status. `action` is "read" or "write". */
umbra_status umbra_heif_check(struct heif_error error, const char *action);

umbra_status umbra_heif_open(umbra_decoder *file);
umbra_status umbra_heif_read(umbra_decoder *file, const umbra_pixels *rows);
void umbra_heif_close(umbra_decoder *file);
umbra_status umbra_heif_write(umbra_encoder *file);

#endif
#endif
