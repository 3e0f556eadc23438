/* Any bytes are read as an IPTC record and as Photoshop's resources, and written again as XMP. */
#include "pictures.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    note_record(umbra_note_iptc, data, size);
    note_record(umbra_note_photoshop, data, size);
    return 0;
}
