/* Any bytes are read as an EXIF record, and written again. */
#include "pictures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    note_record(umbra_note_exif, data, size);
    return 0;
}
