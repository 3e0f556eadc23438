/* Any bytes are decoded as a PNG, or are refused. */
#include "codec/png.h"
#include "pictures.h"

#include <zlib.h>

/* Otherwise nearly every mutation would end at a checksum. */
static void mend_checksums(uint8_t *data, size_t size)
{
    umbra_cursor in = {.bytes = data, .length = size, .at = UMBRA_PNG_SIGNATURE_BYTES};
    for (;;) {
        uint64_t named_bytes = 4 + (uint64_t)umbra_take_big(&in, 4);
        const uint8_t *chunk = umbra_take(&in, named_bytes + 4);
        if (!chunk)
            return;
        umbra_put_big_endian(data + in.at - 4, (uint32_t)crc32(0, chunk, (uInt)named_bytes));
    }
}

/* A trusted file may take the faster reader, which is tried too. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < UMBRA_PNG_SIGNATURE_BYTES || memcmp(data, "\x89PNG", 4) != 0)
        return 0;
    uint8_t *mended = memcpy(malloc(size), data, size);
    mend_checksums(mended, size);
    decode_picture(mended, size, true, 1);
    decode_picture(mended, size, false, 1);
    free(mended);
    return 0;
}
