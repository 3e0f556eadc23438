#include "codec/codec.h"

#include <limits.h>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#include <stb_image.h>

umbra_status umbra_decode(const void *bytes, size_t length, umbra_raster *out)
{
    int width, height, channels, size = (int)(length < INT_MAX ? length : INT_MAX);
    bool is_deep = stbi_is_16_bit_from_memory(bytes, size);
    out->data = is_deep
                    ? (void *)stbi_load_16_from_memory(bytes, size, &width, &height, &channels, 4)
                    : stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
    if (!out->data)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "not a readable image (%s)", stbi_failure_reason());
    out->shape = (umbra_image_shape){(uint32_t)width, (uint32_t)height,
                                     is_deep ? UMBRA_RGBA16 : UMBRA_RGBA8, false};
    return UMBRA_OK;
}
