#include "files/input.h"

#include "runtime/context.h"

umbra_status umbra_open_stream(umbra_context *context, const char *path, umbra_stream *out)
{
    if (!context->reader.user)
        return umbra_stream_open(path, out);
    *out = (umbra_stream){0};
    UMBRA_TRY(context->reader.read(context->reader.user, path, UMBRA_MAX_FILE_BYTES, &out->memory));
    out->bytes = (const uint8_t *)out->memory.bytes;
    out->length = out->memory.length;
    return UMBRA_OK;
}
