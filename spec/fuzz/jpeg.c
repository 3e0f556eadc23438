/* Any bytes are decoded as a JPEG, at full size and at a quarter, or are refused. */
#include "pictures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    decode_picture(data, size, true, 1);
    decode_picture(data, size, true, 4);
    return 0;
}
