/* Any bytes are refused as KTX2 and as DDS, or else every level decodes from within them. */
#include "codec/texture.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MOST_UNPACKED_BYTES = 1 << 20, MOST_GROWTH = 8 };
    umbra_decoder file = {.stream = {.bytes = data, .length = size},
                          .codec = size && data[0] == 'D' ? &umbra_dds : &umbra_ktx2};
    bool is_read = umbra_texture_open(&file) == UMBRA_OK;
    const umbra_texture *texture = file.state;
    EXPECT(!is_read || texture->scheme || umbra_shape_bytes(texture->shape) <= MOST_GROWTH * size);
    is_read = is_read && umbra_shape_bytes(texture->shape) <= MOST_UNPACKED_BYTES;
    for (uint32_t level = 0; is_read && level <= texture->shape.mips; level++) {
        uint8_t *pixels = malloc(umbra_shape_bytes(umbra_level_shape(texture->shape, level)));
        umbra_texture_decode(texture, data, level, pixels);
        free(pixels);
    }
    umbra_decoder_close(&file);
    return 0;
}
