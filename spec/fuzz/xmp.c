/* Any bytes are read as an XMP packet, and written again as well-formed XML. */
#include "pictures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    note_record(umbra_note_xmp, data, size);
    return 0;
}
