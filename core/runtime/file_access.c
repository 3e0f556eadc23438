/* Where a context's files come from and go to: the disk, the host's callbacks, or nowhere. */
#include "base/os.h"
#include "base/versioned.h"
#include "runtime/context.h"

enum { MOST_READ_FILE_BYTES = 64 << 20 };

static umbra_status read_from_disk(void *user, const char *path, size_t max_bytes, umbra_text *out)
{
    (void)user;
    return umbra_file_read(path, max_bytes, out);
}

void umbra_context_use_disk(umbra_context *context)
{
    context->reader = (umbra_reader){.read = read_from_disk};
}

typedef struct intake {
    umbra_text *text;
    size_t room;
    bool overflowed;
} intake;

static void take_in(const void *bytes, size_t length, void *to)
{
    intake *file = to;
    file->overflowed |= length > file->room;
    if (file->overflowed || length == 0)
        return;
    file->room -= length;
    umbra_text_add(file->text, bytes, length);
}

static umbra_status status_of(const char *failure)
{
    return failure ? UMBRA_FAIL(UMBRA_ERROR_FILE, "%s", failure) : UMBRA_OK;
}

static umbra_status read_from_host(void *user, const char *path, size_t max_bytes, umbra_text *out)
{
    const umbra_file_access *host = user;
    intake file = {.text = out, .room = max_bytes};
    UMBRA_TRY(status_of(host->read ? host->read(path, take_in, &file, host->user)
                                   : "this context may not read files"));
    if (file.overflowed)
        return UMBRA_UNSUPPORTED("larger than the limit of %zu MiB", max_bytes >> 20);
    umbra_text_add(out, "", 0); /* an empty file is a string too */
    return umbra_text_status(out);
}

static umbra_status write_to_host(void *user, const char *path, const void *bytes, size_t length,
                                  bool keeps_existing)
{
    const umbra_file_access *host = user;
    if (keeps_existing)
        return UMBRA_UNSUPPORTED(
            "the host writes this context's files, so 'keep_existing' cannot be guaranteed");
    return status_of(host->write ? host->write(path, bytes, length, host->user)
                                 : "this context may not write files");
}

umbra_status umbra_context_set_files(umbra_context *context, const umbra_file_access *access)
{
    UMBRA_TRY(umbra_check_open(context));
    umbra_file_access chosen;
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, access));
    context->host_files = chosen;
    context->compiler.skips_disk_cache = true;
    context->reader = (umbra_reader){read_from_host, &context->host_files};
    context->writer = (umbra_writer){write_to_host, &context->host_files};
    context->fonts.system_reader = (umbra_reader){0};
    return UMBRA_OK;
}

umbra_status umbra_context_set_reader(umbra_context *context, umbra_file_reader read, void *user)
{
    UMBRA_TRY(umbra_check_open(context));
    if (!context->fonts.system_reader.read)
        context->fonts.system_reader = context->reader;
    context->host_assets = (umbra_file_access){.read = read, .user = user};
    context->reader = (umbra_reader){read_from_host, &context->host_assets};
    return UMBRA_OK;
}

umbra_status umbra_context_read_file(umbra_context *context, const char *path,
                                     umbra_receiver receive, void *to)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(path);
    UMBRA_REQUIRE(receive);
    umbra_text file = {0};
    umbra_status status =
        context->reader.read(context->reader.user, path, MOST_READ_FILE_BYTES, &file);
    if (status == UMBRA_OK)
        receive(umbra_text_string(&file), file.length, to);
    umbra_text_free(&file);
    return umbra_about(path, status);
}
