#include "base/file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static umbra_status system_error(void)
{
    return UMBRA_FAIL(UMBRA_ERROR_FILE, "%s", strerror(errno));
}

static umbra_status read_all(FILE *file, size_t max_bytes, umbra_text *out)
{
    char chunk[1 << 14];
    size_t total = 0, got;
    do {
        got = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return system_error();
        total += got;
        if (total > max_bytes)
            return UMBRA_UNSUPPORTED("larger than the limit of %zu MiB", max_bytes >> 20);
        umbra_text_add(out, chunk, got);
    } while (got == sizeof chunk);
    return umbra_text_status(out);
}

umbra_status umbra_file_read(const char *path, size_t max_bytes, umbra_text *out)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return system_error();
    umbra_status status = read_all(file, max_bytes, out);
    fclose(file);
    return status;
}

static umbra_status write_then_rename(const char *draft, const char *path, const void *bytes,
                                      size_t length)
{
    FILE *file = fopen(draft, "wbx");
    if (!file)
        return system_error();
    bool written = fwrite(bytes, 1, length, file) == length;
    if (fclose(file) == 0 && written && rename(draft, path) == 0)
        return UMBRA_OK;
    umbra_status status = system_error();
    remove(draft);
    return status;
}

umbra_status umbra_file_replace(const char *path, const void *bytes, size_t length)
{
    static atomic_uint drafts;
    const char *slash = strrchr(path, '/');
    umbra_text draft = {0};
    umbra_text_add(&draft, path, slash ? (size_t)(slash + 1 - path) : 0);
    umbra_text_print(&draft, ".umbra-%ld-%u.tmp", (long)getpid(), atomic_fetch_add(&drafts, 1));
    umbra_status status = umbra_text_status(&draft);
    if (status == UMBRA_OK)
        status = write_then_rename(draft.bytes, path, bytes, length);
    umbra_text_free(&draft);
    return status;
}
