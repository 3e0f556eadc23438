/* What KTX2 and DDS share. A texture has one surface for each level and layer, made of pixels or of
 * compressed blocks. */
#ifndef UMBRA_CODEC_TEXTURE_H
#define UMBRA_CODEC_TEXTURE_H

#include "base/format.h"
#include "codec/decode.h"
#include "codec/encode.h"

typedef struct umbra_texel_format {
    umbra_format format;        /* the format that it is decoded to, before any swizzle */
    uint8_t bc;                 /* the N of BCN block compression, or 0 */
    uint8_t bytes;              /* the size of one block or pixel */
    uint8_t vulkan[2], dxgi[2]; /* its format numbers, linear and sRGB; 0 if it has none */
    uint32_t masks[4];          /* each channel's bits in a pixel, if it is packed */
} umbra_texel_format;

/* The values of KTX2's supercompressionScheme. */
typedef enum umbra_supercompression {
    UMBRA_SCHEME_NONE,
    UMBRA_SCHEME_BASIS,
    UMBRA_SCHEME_ZSTD,
    UMBRA_SCHEME_ZLIB
} umbra_supercompression;

typedef struct umbra_texture {
    umbra_image_shape shape;
    umbra_texel_format texels;
    bool is_srgb, is_upside_down, is_premultiplied;
    bool pads_rows;  /* each row of pixels takes a multiple of four bytes */
    char swizzle[5]; /* one of "rgba01" for each channel; empty for no swizzle */
    umbra_supercompression scheme;
    uint64_t packed_bytes[UMBRA_MOST_LEVELS]; /* each level's size, if it is supercompressed */
    uint64_t starts[UMBRA_MOST_LEVELS];       /* each level's offset in the file */
    /* For each level, the bytes from one layer to the next. */
    uint64_t strides[UMBRA_MOST_LEVELS];
} umbra_texture;

/* A texture codec's `details`. */
typedef struct umbra_texture_container {
    umbra_status (*read_header)(umbra_cursor *in, umbra_texture *out);
    /* Also sets the texture's `starts` and `strides`. */
    umbra_status (*write_header)(umbra_texture *texture, umbra_stream *out);
} umbra_texture_container;

/* A texture codec's options, in order. */
enum {
    UMBRA_TEXTURE_COMPRESS,
    UMBRA_TEXTURE_MIPS,
    UMBRA_TEXTURE_SRGB,
    UMBRA_TEXTURE_SUPERCOMPRESS
};
extern const char *const umbra_compressions[];

#define UMBRA_TEXTURE_CODEC(container)                                      \
    .details = &(container), .has_alpha = true, .open = umbra_texture_open, \
    .read = umbra_texture_read, .write = umbra_texture_write
#define UMBRA_TEXTURE_OPTIONS                                                             \
    {"compress", .choices = umbra_compressions},                                          \
        {"mips", .usual = -1, .min = 2, .max = UMBRA_MOST_LEVELS, .takes_boolean = true}, \
    {                                                                                     \
        "srgb", .usual = -1                                                               \
    }

umbra_status umbra_texture_open(umbra_decoder *file); /* its `state` is then the texture */
umbra_status umbra_texture_read(umbra_decoder *file, const umbra_pixels *rows);
umbra_status umbra_texture_write(umbra_encoder *file);

static inline bool umbra_is_texture(const umbra_codec *codec)
{
    return codec->open == umbra_texture_open;
}

/* Looks up a format by its DXGI number if `is_dxgi`, and otherwise by its VkFormat. Sets
 * `out->texels` and `out->is_srgb`. */
umbra_status umbra_find_texel_format(bool is_dxgi, uint32_t number, umbra_texture *out);

/* Checks the size and sets `out->shape`. A header's reader calls this once it has set the texel
 * format, the swizzle and `is_premultiplied`. */
umbra_status umbra_texture_take_size(const umbra_image_options *size, umbra_texture *out);

uint64_t umbra_surface_bytes(const umbra_texture *texture, uint32_t level);

/* Returns the offset in the file at which the texture's data ends. */
uint64_t umbra_texture_end(const umbra_texture *texture);

static inline uint32_t umbra_layers_at(const umbra_texture *texture, uint32_t level)
{
    return umbra_layer_count(umbra_level_shape(texture->shape, level).layers);
}

/* Decodes the pixels of all the layers of one level. */
umbra_status umbra_texture_decode(const umbra_texture *texture, const uint8_t *file, uint32_t level,
                                  uint8_t *out);

/* Writes the header for an image of that shape, and leaves room for its surfaces. Unless the option
 * `srgb` is given, the texture is marked as sRGB if `inherits_srgb` is set and its format has an
 * sRGB variant. */
umbra_status umbra_texture_begin(const umbra_encoding *how, umbra_image_shape shape,
                                 bool inherits_srgb, umbra_texture *texture, umbra_stream *out);

umbra_status umbra_write_words(umbra_stream *out, const uint32_t *words, size_t count);

/* ktx2.c: replaces a finished file in memory by one whose levels are compressed with Zstandard. */
umbra_status umbra_ktx2_supercompress(const umbra_texture *texture, umbra_stream *file);

/* supercompression.c: umbra_unpack_level fills exactly `length` bytes, and umbra_pack_level appends
 * to `out`. */
umbra_status umbra_unpack_level(umbra_supercompression scheme, const void *packed,
                                size_t packed_bytes, void *out, size_t length);
umbra_status umbra_pack_level(const void *bytes, size_t length, umbra_stream *out);

/* blocks.c: decodes the 16 pixels of a block, row by row. */
void umbra_decode_block(int bc, const uint8_t *block, uint8_t rgba[16][4]);

#endif
