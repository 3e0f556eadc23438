/* Files, on POSIX. */
#include "base/os.h"

#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 16, MOST_LINKS = 40, MOST_LINK_BYTES = 4096 };

struct umbra_file {
    int descriptor;
    unsigned flags;
    umbra_text draft, target; /* a draft's temporary and final paths, until it is published */
};

static umbra_status system_error(void)
{
    return UMBRA_FAIL(UMBRA_ERROR_FILE, "%s", errno == EISDIR ? "it is a folder" : strerror(errno));
}

/* A pipe has no size, so the file's size is only a hint for the first read. */
static umbra_status read_all(int file, size_t max_bytes, umbra_text *out)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return system_error();
    UMBRA_TRY(umbra_text_status(out));
    size_t start = out->length;
    uint64_t expected = S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0;
    while (expected <= max_bytes) {
        size_t wanted = start + (size_t)expected + CHUNK_BYTES;
        if (wanted > out->capacity)
            UMBRA_TRY(umbra_array_grow(&out->bytes, &out->capacity, wanted, 1));
        ssize_t got = read(file, out->bytes + out->length, wanted - out->length - 1);
        out->length += got > 0 ? (size_t)got : 0;
        out->bytes[out->length] = '\0';
        if (got == 0)
            return UMBRA_OK;
        if (got < 0 && errno != EINTR)
            return system_error();
        expected = UMBRA_MAX(expected, out->length - start);
    }
    return UMBRA_UNSUPPORTED("larger than the limit of %zu MiB", max_bytes >> 20);
}

umbra_status umbra_file_read(const char *path, size_t max_bytes, umbra_text *out)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return system_error();
    umbra_status status = read_all(file, max_bytes, out);
    close(file);
    return status;
}

static umbra_status adopt(int descriptor, umbra_file **out)
{
    *out = descriptor < 0 ? NULL : calloc(1, sizeof **out);
    if (descriptor < 0)
        return system_error();
    if (!*out) {
        close(descriptor);
        return UMBRA_NO_MEMORY();
    }
    (*out)->descriptor = descriptor;
    return UMBRA_OK;
}

umbra_status umbra_file_open(const char *path, umbra_file **out, uint64_t *length)
{
    struct stat facts;
    *out = NULL;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return UMBRA_OK;
    *length = (uint64_t)facts.st_size;
    return adopt(open(path, O_RDONLY | O_CLOEXEC), out);
}

umbra_status umbra_file_get_stamp(umbra_file *file, umbra_file_stamp *out)
{
    struct stat facts;
    if (fstat(file->descriptor, &facts) != 0)
        return system_error();
#ifdef __APPLE__
    struct timespec time = facts.st_mtimespec;
#else
    struct timespec time = facts.st_mtim;
#endif
    *out =
        (umbra_file_stamp){.device = (uint64_t)facts.st_dev,
                           .index = (uint64_t)facts.st_ino,
                           .length = (uint64_t)facts.st_size,
                           .modified = (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec};
    return UMBRA_OK;
}

umbra_status umbra_file_read_at(umbra_file *file, uint64_t at, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got =
            pread(file->descriptor, (char *)bytes + done, length - done, (off_t)(at + done));
        if (got == 0)
            return UMBRA_FAIL(UMBRA_ERROR_FILE, "it became shorter while it was read");
        if (got < 0 && errno != EINTR)
            return system_error();
        done += got > 0 ? (size_t)got : 0;
    }
    return UMBRA_OK;
}

static umbra_status write_all(int file, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t wrote = write(file, bytes + done, length - done);
        if (wrote < 0 && errno != EINTR)
            return system_error();
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return UMBRA_OK;
}

umbra_status umbra_file_write_at(umbra_file *file, uint64_t at, const void *bytes, size_t length)
{
    return lseek(file->descriptor, (off_t)at, SEEK_SET) < 0
               ? system_error()
               : write_all(file->descriptor, bytes, length);
}

void umbra_file_close(umbra_file *file)
{
    if (!file)
        return;
    if (file->draft.length)
        unlink(file->draft.bytes);
    close(file->descriptor);
    umbra_text_free(&file->draft);
    umbra_text_free(&file->target);
    free(file);
}

bool umbra_is_absolute(const char *path)
{
    return path[0] == '/';
}

/* realpath() would refuse a link to a file that does not exist yet. */
static umbra_status follow_links(umbra_text *path)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        UMBRA_TRY(umbra_text_status(path));
        char target[MOST_LINK_BYTES];
        ssize_t length = readlink(path->bytes, target, sizeof target);
        if (length <= 0)
            return UMBRA_OK;
        path->length = target[0] == '/' ? 0 : umbra_folder_length(path->bytes);
        umbra_text_add(path, target, (size_t)length);
    }
    errno = ELOOP;
    return system_error();
}

/* Copies the old file's owner and permissions. Only root may change a file's owner, and some file
 * systems have no permissions, so a failure here does not stop the save. */
static void inherit(int file, const struct stat *old)
{
    bool keeps_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (keeps_group ? 0777 : 0707 | (old->st_mode & 07) << 3));
}

/* Creates a temporary file next to `path`, and puts its name in `draft`. It tries further names,
 * because a process that was killed may have left its own draft behind. */
static int open_draft(const char *path, mode_t mode, umbra_text *draft)
{
    static atomic_uint drafts;
    int file;
    do {
        draft->length = 0;
        umbra_text_add(draft, path, umbra_folder_length(path));
        umbra_text_print(draft, ".umbra-%ld-%u.tmp", (long)getpid(), atomic_fetch_add(&drafts, 1));
        errno = ENOMEM;
        file = draft->failed ? -1 : open(draft->bytes, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (file < 0 && errno == EEXIST);
    return file;
}

/* Unlike rename(), link() fails if the name is taken. FAT and some network file systems have no
 * hard links, so there it checks first and then renames. */
static umbra_status publish(const char *draft, const char *path, unsigned flags)
{
    if (flags & UMBRA_FILE_NEW) {
        if (link(draft, path) == 0)
            return unlink(draft) == 0 ? UMBRA_OK : system_error();
        if (errno == EEXIST || access(path, F_OK) == 0) {
            errno = EEXIST;
            return system_error();
        }
    }
    return rename(draft, path) == 0 ? UMBRA_OK : system_error();
}

/* Makes the rename durable. The old and the new file are both complete by now, so a failure here
 * loses nothing. */
static void sync_folder_of(umbra_text *path)
{
    path->length = umbra_folder_length(path->bytes);
    umbra_text_add(path, ".", 1);
    int folder = open(path->bytes, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static umbra_status open_beside(const char *path, mode_t mode, umbra_file **out)
{
    umbra_text draft = {0};
    int descriptor = open_draft(path, mode, &draft);
    umbra_status status = adopt(descriptor, out);
    if (status == UMBRA_OK) {
        (*out)->draft = draft;
        return UMBRA_OK;
    }
    if (descriptor >= 0)
        unlink(draft.bytes);
    umbra_text_free(&draft);
    return status;
}

umbra_status umbra_file_open_scratch(umbra_file **out)
{
    const char *folder = getenv("TMPDIR");
    umbra_text path = {0};
    umbra_text_print(&path, "%s/", folder && *folder ? folder : "/tmp");
    UMBRA_TRY(umbra_text_status(&path));
    umbra_status status = umbra_about(path.bytes, open_beside(path.bytes, 0600, out));
    umbra_text_free(&path);
    UMBRA_TRY(status);
    unlink((*out)->draft.bytes);
    (*out)->draft.length = 0;
    return UMBRA_OK;
}

umbra_status umbra_file_open_draft(const char *path, unsigned flags, umbra_file **out)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    *out = NULL;
    if (exists && !S_ISREG(old.st_mode) && !(flags & UMBRA_FILE_NEW))
        return UMBRA_OK;
    /* A rename needs only the folder's permission, so it would replace a read-only file. */
    if (exists && access(path, W_OK) != 0)
        return system_error();
    umbra_text target = {0};
    umbra_text_add(&target, path, strlen(path));
    umbra_status status = follow_links(&target);
    if (status == UMBRA_OK)
        status = open_beside(target.bytes, exists ? 0600 : 0666, out);
    if (status != UMBRA_OK) {
        umbra_text_free(&target);
        return status;
    }
    (*out)->target = target;
    (*out)->flags = flags;
    if (exists)
        inherit((*out)->descriptor, &old);
    return UMBRA_OK;
}

umbra_status umbra_file_publish(umbra_file *draft)
{
    bool syncs = !(draft->flags & UMBRA_FILE_DISPOSABLE);
    /* Some file systems cannot sync, and say so with EINVAL. */
    if (syncs && fsync(draft->descriptor) != 0 && errno != EINVAL)
        return system_error();
    UMBRA_TRY(publish(draft->draft.bytes, draft->target.bytes, draft->flags));
    if (syncs)
        sync_folder_of(&draft->draft);
    draft->draft.length = 0;
    return UMBRA_OK;
}

static umbra_status write_to_device(const char *path, const void *bytes, size_t length)
{
    int device = open(path, O_WRONLY | O_CLOEXEC);
    if (device < 0)
        return system_error();
    umbra_status status = write_all(device, bytes, length);
    return close(device) != 0 && status == UMBRA_OK ? system_error() : status;
}

umbra_status umbra_file_replace(const char *path, const void *bytes, size_t length, unsigned flags)
{
    umbra_file *draft;
    UMBRA_TRY(umbra_file_open_draft(path, flags, &draft));
    if (!draft)
        return write_to_device(path, bytes, length);
    umbra_status status = write_all(draft->descriptor, bytes, length);
    if (status == UMBRA_OK)
        status = umbra_file_publish(draft);
    umbra_file_close(draft);
    return status;
}
