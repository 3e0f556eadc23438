/* Folders, on POSIX. */
#include "base/os.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void umbra_add_cache_folder(umbra_text *out)
{
    const char *xdg = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (xdg && *xdg)
        umbra_text_print(out, "%s", xdg);
    else if (home && *home)
        umbra_text_print(out, "%s/.cache", home);
}

void umbra_folder_make(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

/* Removes the oldest file if the folder has at least `most`, and returns whether it did. */
static bool remove_oldest(const char *parent, size_t most)
{
    DIR *folder = opendir(parent);
    if (!folder)
        return false;
    umbra_text oldest = {0};
    time_t oldest_time = 0;
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        umbra_text path = {0};
        struct stat facts;
        umbra_text_print(&path, "%s%s", parent, entry->d_name);
        if (!path.failed && stat(path.bytes, &facts) == 0 && S_ISREG(facts.st_mode) &&
            (count++ == 0 || facts.st_mtime < oldest_time)) {
            umbra_text_free(&oldest);
            oldest = path;
            oldest_time = facts.st_mtime;
        } else {
            umbra_text_free(&path);
        }
    }
    closedir(folder);
    bool removed = count >= most && remove(umbra_text_string(&oldest)) == 0;
    umbra_text_free(&oldest);
    return removed;
}

void umbra_folder_thin_out(const char *path, size_t most)
{
    while (remove_oldest(path, most))
        continue;
}
