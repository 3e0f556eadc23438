/* Any text is read as a .cube table, or is refused. */
#include "pictures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    decode_picture(data, size, true, 1);
    return 0;
}
