/* Files, on Windows. */
#include "base/os_win32.h"

#include "base/array.h"

#include <stdatomic.h>
#include <string.h>
#include <wchar.h>

enum {
    CHUNK_BYTES = 1 << 16,
    MOST_BYTES_A_CALL = 1 << 30,
    LONGEST_PATH = 32768,
    DRAFT_NAME_LENGTH = 48
};

/* As on POSIX, others may replace or delete a file that we have open. */
#define SHARED (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

struct umbra_file {
    HANDLE handle;
    unsigned flags;
    wchar_t *draft, *target; /* a draft's temporary and final paths, until it is published */
};

static umbra_status system_error(void)
{
    wchar_t wide[256] = L"";
    DWORD code = GetLastError(),
          length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, wide, UMBRA_COUNT(wide), NULL);
    while (length && wcschr(L".\r\n", wide[length - 1]))
        wide[--length] = 0;
    umbra_text message = {0};
    umbra_text_add_wide(&message, wide);
    umbra_set_error("%s (error %lu)", umbra_text_string(&message), code);
    umbra_text_free(&message);
    return UMBRA_ERROR_FILE;
}

/* A failure also leaves its cause in GetLastError(). */
static umbra_status open_existing(const char *path, DWORD access, HANDLE *out)
{
    wchar_t *wide = umbra_widen_path(path);
    if (!wide)
        return system_error();
    *out = CreateFileW(wide, access, SHARED, NULL, OPEN_EXISTING, 0, NULL);
    DWORD cause = GetLastError();
    umbra_status status = *out == INVALID_HANDLE_VALUE ? system_error() : UMBRA_OK;
    DWORD attributes = status == UMBRA_OK ? 0 : GetFileAttributesW(wide);
    free(wide);
    SetLastError(cause);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY
               ? UMBRA_FAIL(UMBRA_ERROR_FILE, "it is a folder")
               : status;
}

/* Returns false for a pipe or a device. */
static bool find_length(HANDLE handle, uint64_t *out)
{
    LARGE_INTEGER length = {.QuadPart = 0};
    bool is_file = GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &length);
    *out = (uint64_t)length.QuadPart;
    return is_file;
}

static umbra_status read_all(HANDLE handle, size_t max_bytes, umbra_text *out)
{
    UMBRA_TRY(umbra_text_status(out));
    size_t start = out->length;
    uint64_t expected;
    find_length(handle, &expected);
    while (expected <= max_bytes) {
        size_t wanted = start + (size_t)expected + CHUNK_BYTES;
        if (wanted > out->capacity)
            UMBRA_TRY(umbra_array_grow(&out->bytes, &out->capacity, wanted, 1));
        DWORD got = 0, asked = (DWORD)UMBRA_MIN(wanted - out->length - 1, MOST_BYTES_A_CALL);
        bool has_read = ReadFile(handle, out->bytes + out->length, asked, &got, NULL);
        out->bytes[out->length += got] = '\0';
        if (got == 0)
            return has_read || GetLastError() == ERROR_BROKEN_PIPE ? UMBRA_OK : system_error();
        expected = UMBRA_MAX(expected, out->length - start);
    }
    return UMBRA_UNSUPPORTED("larger than the limit of %zu MiB", max_bytes >> 20);
}

umbra_status umbra_file_read(const char *path, size_t max_bytes, umbra_text *out)
{
    HANDLE handle;
    UMBRA_TRY(open_existing(path, GENERIC_READ, &handle));
    umbra_status status = read_all(handle, max_bytes, out);
    CloseHandle(handle);
    return status;
}

umbra_status umbra_file_open(const char *path, umbra_file **out, uint64_t *length)
{
    HANDLE handle;
    *out = NULL;
    if (open_existing(path, GENERIC_READ, &handle) != UMBRA_OK)
        return UMBRA_OK;
    bool is_file = find_length(handle, length);
    if (is_file && (*out = calloc(1, sizeof **out)))
        (*out)->handle = handle;
    else
        CloseHandle(handle);
    return is_file && !*out ? UMBRA_NO_MEMORY() : UMBRA_OK;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

umbra_status umbra_file_get_stamp(umbra_file *file, umbra_file_stamp *out)
{
    enum { NANOSECONDS_A_TICK = 100 };
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file->handle, &facts))
        return system_error();
    FILETIME time = facts.ftLastWriteTime;
    *out = (umbra_file_stamp){.device = facts.dwVolumeSerialNumber,
                              .index = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow),
                              .length = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                              .modified = NANOSECONDS_A_TICK *
                                          join_halves(time.dwHighDateTime, time.dwLowDateTime)};
    return UMBRA_OK;
}

static OVERLAPPED place_of(uint64_t at)
{
    return (OVERLAPPED){.Offset = (DWORD)at, .OffsetHigh = (DWORD)(at >> 32)};
}

umbra_status umbra_file_read_at(umbra_file *file, uint64_t at, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        OVERLAPPED place = place_of(at + done);
        DWORD got = 0;
        if (!ReadFile(file->handle, (char *)bytes + done,
                      (DWORD)UMBRA_MIN(length - done, MOST_BYTES_A_CALL), &got, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return system_error();
        if (got == 0)
            return UMBRA_FAIL(UMBRA_ERROR_FILE, "it became shorter while it was read");
        done += got;
    }
    return UMBRA_OK;
}

umbra_status umbra_file_write_at(umbra_file *file, uint64_t at, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        OVERLAPPED place = place_of(at + done);
        DWORD wrote;
        if (!WriteFile(file->handle, (const char *)bytes + done,
                       (DWORD)UMBRA_MIN(length - done, MOST_BYTES_A_CALL), &wrote, &place))
            return system_error();
        done += wrote;
    }
    return UMBRA_OK;
}

void umbra_file_close(umbra_file *file)
{
    if (!file)
        return;
    if (file->handle != INVALID_HANDLE_VALUE)
        CloseHandle(file->handle);
    if (file->draft)
        DeleteFileW(file->draft);
    free(file->draft);
    free(file->target);
    free(file);
}

/* Takes ownership of `target`, which is NULL if making it failed. It tries further names, because a
 * process that was killed may have left its own draft behind. */
static umbra_status open_beside(wchar_t *target, DWORD attributes, umbra_file **out)
{
    static atomic_uint drafts;
    if (!target)
        return system_error();
    size_t folder = (size_t)(wcsrchr(target, L'\\') + 1 - target);
    wchar_t *draft = calloc(folder + DRAFT_NAME_LENGTH, sizeof *draft);
    umbra_file *file = draft ? calloc(1, sizeof *file) : NULL;
    umbra_status status = file ? UMBRA_OK : UMBRA_NO_MEMORY();
    while (status == UMBRA_OK) {
        wmemcpy(draft, target, folder);
        swprintf(draft + folder, DRAFT_NAME_LENGTH, L".umbra-%lu-%u.tmp", GetCurrentProcessId(),
                 atomic_fetch_add(&drafts, 1));
        HANDLE handle = CreateFileW(draft, GENERIC_READ | GENERIC_WRITE, SHARED, NULL, CREATE_NEW,
                                    attributes, NULL);
        if (handle != INVALID_HANDLE_VALUE) {
            *file = (umbra_file){handle, .draft = draft, .target = target};
            *out = file;
            return UMBRA_OK;
        }
        status = GetLastError() == ERROR_FILE_EXISTS ? UMBRA_OK : system_error();
    }
    free(file);
    free(draft);
    free(target);
    return status;
}

umbra_status umbra_file_open_scratch(umbra_file **out)
{
    wchar_t folder[MAX_PATH + 1];
    return open_beside(GetTempPathW(UMBRA_COUNT(folder), folder) ? _wcsdup(folder) : NULL,
                       FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, out);
}

/* Returns the file's real path, with all links resolved. */
static wchar_t *final_path_of(HANDLE handle)
{
    wchar_t *path = calloc(LONGEST_PATH, sizeof *path);
    if (path && GetFinalPathNameByHandleW(handle, path, LONGEST_PATH, 0))
        return path;
    free(path);
    return NULL;
}

umbra_status umbra_file_open_draft(const char *path, unsigned flags, umbra_file **out)
{
    HANDLE old;
    wchar_t *target = NULL;
    *out = NULL;
    /* Opening the old file to write shows that we may replace it. */
    if (open_existing(path, GENERIC_WRITE, &old) == UMBRA_OK) {
        bool is_file = find_length(old, &(uint64_t){0});
        target = is_file ? final_path_of(old) : NULL;
        CloseHandle(old);
        if (!is_file)
            return UMBRA_OK;
    } else if (GetLastError() != ERROR_FILE_NOT_FOUND) {
        return UMBRA_ERROR_FILE;
    }
    UMBRA_TRY(open_beside(target ? target : umbra_widen_path(path), FILE_ATTRIBUTE_NORMAL, out));
    (*out)->flags = flags;
    return UMBRA_OK;
}

/* ReplaceFile keeps the old file's permissions, and works while we have it open to read. */
umbra_status umbra_file_publish(umbra_file *draft)
{
    bool syncs = !(draft->flags & UMBRA_FILE_DISPOSABLE),
         replaces = !(draft->flags & UMBRA_FILE_NEW);
    if (syncs && !FlushFileBuffers(draft->handle))
        return system_error();
    CloseHandle(draft->handle);
    draft->handle = INVALID_HANDLE_VALUE;
    DWORD how = (replaces ? MOVEFILE_REPLACE_EXISTING : 0) | (syncs ? MOVEFILE_WRITE_THROUGH : 0);
    if (!(replaces && ReplaceFileW(draft->target, draft->draft, NULL,
                                   REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) &&
        !MoveFileExW(draft->draft, draft->target, how))
        return system_error();
    free(draft->draft);
    draft->draft = NULL;
    return UMBRA_OK;
}

umbra_status umbra_file_replace(const char *path, const void *bytes, size_t length, unsigned flags)
{
    umbra_file *draft, device = {0};
    UMBRA_TRY(umbra_file_open_draft(path, flags, &draft));
    if (!draft)
        UMBRA_TRY(open_existing(path, GENERIC_WRITE, &device.handle));
    umbra_status status = umbra_file_write_at(draft ? draft : &device, 0, bytes, length);
    if (!draft)
        CloseHandle(device.handle);
    else if (status == UMBRA_OK)
        status = umbra_file_publish(draft);
    umbra_file_close(draft);
    return status;
}
