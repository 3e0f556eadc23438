/* Folders, on Windows. */
#include "base/os_win32.h"

#include <stdlib.h>
#include <string.h>

void umbra_add_cache_folder(umbra_text *out)
{
    umbra_add_variable("LOCALAPPDATA", out);
}

void umbra_folder_make(char *path)
{
    for (char *end = path; (end = strpbrk(end + 1, UMBRA_SEPARATORS));) {
        char separator = *end;
        *end = '\0';
        wchar_t *folder = umbra_widen_path(path);
        if (folder)
            CreateDirectoryW(folder, NULL);
        free(folder);
        *end = separator;
    }
}

static wchar_t *path_in(const char *folder, const wchar_t *name)
{
    umbra_text path = {0};
    umbra_text_print(&path, "%s", folder);
    umbra_text_add_wide(&path, name);
    wchar_t *wide = path.failed ? NULL : umbra_widen_path(path.bytes);
    umbra_text_free(&path);
    return wide;
}

/* Removes the oldest file if the folder has at least `most`, and returns whether it did. */
static bool remove_oldest(const char *folder, size_t most)
{
    WIN32_FIND_DATAW entry, oldest;
    wchar_t *pattern = path_in(folder, L"*");
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    size_t count = 0;
    do {
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            (count++ == 0 || CompareFileTime(&entry.ftLastWriteTime, &oldest.ftLastWriteTime) < 0))
            oldest = entry;
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    wchar_t *path = count && count >= most ? path_in(folder, oldest.cFileName) : NULL;
    bool removed = path && DeleteFileW(path);
    free(path);
    return removed;
}

void umbra_folder_thin_out(const char *path, size_t most)
{
    while (remove_oldest(path, most))
        continue;
}
