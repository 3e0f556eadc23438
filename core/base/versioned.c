#include "base/versioned.h"

#include "base/array.h"

#include <string.h>

const char *umbra_version(void)
{
    return UMBRA_VERSION;
}

static umbra_status shared_size(size_t our_size, const void *theirs, size_t *out)
{
    memcpy(out, theirs, sizeof *out);
    if (*out < sizeof(size_t))
        return UMBRA_BAD_ARGUMENT("'struct_size' is not set (use UMBRA_STRUCT)");
    *out = UMBRA_MIN(*out, our_size);
    return UMBRA_OK;
}

umbra_status umbra_struct_read(void *ours, size_t our_size, const void *theirs)
{
    memset(ours, 0, our_size);
    if (!theirs)
        return UMBRA_OK;
    size_t size;
    UMBRA_TRY(shared_size(our_size, theirs, &size));
    memcpy(ours, theirs, size);
    return UMBRA_OK;
}

umbra_status umbra_struct_write(const void *ours, size_t our_size, void *theirs)
{
    size_t size;
    UMBRA_TRY(shared_size(our_size, theirs, &size));
    memcpy((size_t *)theirs + 1, (const size_t *)ours + 1, size - sizeof(size_t));
    return UMBRA_OK;
}
