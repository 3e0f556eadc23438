#include "codec/exr.h"

#ifdef UMBRA_WITH_OPENEXR

#include <stdio.h>

const char *const umbra_exr_text_attributes[] = {"owner", "comments", "capDate"};

/* The library's messages would go to the terminal, and its error codes say enough. */
static void keep_quiet(exr_const_context_t exr, exr_result_t code, const char *message)
{
    (void)exr, (void)code, (void)message;
}

static int64_t read_bytes(exr_const_context_t exr, void *user, void *bytes, uint64_t length,
                          uint64_t at, exr_stream_error_func_ptr_t complain)
{
    (void)exr, (void)complain;
    const umbra_exr_file *self = user;
    size_t count = umbra_stream_left(self->stream, at, length);
    return umbra_stream_read(self->stream, "OpenEXR", at, bytes, count) == UMBRA_OK ? (int64_t)count
                                                                                    : -1;
}

static int64_t measure(exr_const_context_t exr, void *user)
{
    (void)exr;
    return (int64_t)((const umbra_exr_file *)user)->stream->length;
}

static int64_t write_bytes(exr_const_context_t exr, void *user, const void *bytes, uint64_t length,
                           uint64_t at, exr_stream_error_func_ptr_t complain)
{
    (void)exr, (void)complain;
    umbra_exr_file *self = user;
    if (umbra_stream_write(self->stream, at, bytes, length) == UMBRA_OK)
        return (int64_t)length;
    snprintf(self->problem, sizeof self->problem, "%s", umbra_last_error());
    return -1;
}

exr_context_initializer_t umbra_exr_callbacks(umbra_exr_file *self)
{
    exr_context_initializer_t callbacks = EXR_DEFAULT_CONTEXT_INITIALIZER;
    callbacks.error_handler_fn = keep_quiet;
    callbacks.user_data = self;
    callbacks.read_fn = read_bytes;
    callbacks.size_fn = measure;
    callbacks.write_fn = write_bytes;
    return callbacks;
}

umbra_status umbra_exr_check(const umbra_exr_file *self, exr_result_t result)
{
    if (result == EXR_ERR_SUCCESS)
        return UMBRA_OK;
    return *self->problem ? UMBRA_BAD_FILE("%s", self->problem)
                          : UMBRA_BAD_FILE("the OpenEXR is damaged or truncated (%s)",
                                           exr_get_default_error_message(result));
}

#define FUNCTIONS                                                             \
    .open = umbra_exr_open, .read = umbra_exr_read, .close = umbra_exr_close, \
    .write = umbra_exr_write

#else

static umbra_status refuse(void)
{
    return UMBRA_UNSUPPORTED("umbra was built without OpenEXR: install it (Debian: libopenexr-dev) "
                             "and build again");
}

#define FUNCTIONS .load_library = refuse

#endif

const umbra_codec umbra_exr = {
    .name = "OpenEXR",
    .extensions = UMBRA_LIST("exr"),
    .signatures = UMBRA_LIST("762f3101"),
    FUNCTIONS,
    .depths = {16, 32},
    .float_depth = 16,
    .has_alpha = true,
    .has_metadata = true,
    .is_linear = true,
    .has_fixed_channels = true,
    .options = {{"compression", .choices = UMBRA_LIST("zip", "piz", "none")},
                {"alpha", .usual = -1}}};
