/* An entry is its bytes, followed by a digest of them and their key. On disk, entries are spread
 * over subfolders, so that keeping the cache small means listing only one of those. */
#include "shader/cache.h"

#include "base/os.h"

#include <stdio.h>
#include <string.h>

enum { SUBFOLDERS = 64, ENTRIES_A_SUBFOLDER = 64, MOST_ENTRY_BYTES = 8 << 20 };

typedef struct entry_name {
    char text[2 * sizeof(umbra_hash) + 1];
} entry_name;

umbra_status umbra_shader_cache_choose(umbra_shader_cache *cache,
                                       const umbra_cache_options *options)
{
    if (options->folder && (options->get || options->put))
        return UMBRA_BAD_ARGUMENT("a cache takes a 'folder' or a pair of callbacks, not both");
    umbra_text folder = {0};
    umbra_text_print(&folder, "%s", options->folder ? options->folder : "");
    UMBRA_TRY(umbra_text_status(&folder));
    umbra_text_free(&cache->folder);
    *cache = (umbra_shader_cache){true, *options, folder};
    cache->callbacks.folder = NULL;
    return UMBRA_OK;
}

/* Another version of umbra may read the same bytes differently. */
static umbra_hash versioned(umbra_hash key)
{
    umbra_hash_add(&key, UMBRA_VERSION, sizeof UMBRA_VERSION);
    return key;
}

static entry_name name_of(umbra_hash key)
{
    entry_name name;
    snprintf(name.text, sizeof name.text, "%016llx%016llx", (unsigned long long)key.high,
             (unsigned long long)key.low);
    return name;
}

/* False if the cache has no folder. */
static bool add_subfolder(const umbra_shader_cache *cache, umbra_hash key, umbra_text *path)
{
    if (cache->is_chosen) {
        umbra_text_print(path, "%s", umbra_text_string(&cache->folder));
    } else if (!umbra_add_variable("UMBRA_CACHE_DIR", path)) {
        umbra_add_cache_folder(path);
        umbra_text_print(path, "%s", path->length ? "/umbra" : "");
    }
    if (path->length == 0)
        return false;
    umbra_text_print(path, "/shaders-%02u/", (unsigned)(key.high % SUBFOLDERS));
    return !path->failed;
}

static void receive(const void *bytes, size_t length, void *to)
{
    umbra_text *entry = to;
    entry->failed |= length > MOST_ENTRY_BYTES - entry->length;
    if (!entry->failed && length)
        umbra_text_add(entry, bytes, length);
}

static bool read_entry(const umbra_shader_cache *cache, umbra_hash key, umbra_text *out)
{
    if (cache->callbacks.get) {
        cache->callbacks.get(name_of(key).text, receive, out, cache->callbacks.user);
        return !out->failed;
    }
    umbra_text path = {0};
    bool has_folder = add_subfolder(cache, key, &path);
    umbra_text_print(&path, "%s", name_of(key).text);
    bool found = has_folder && !path.failed &&
                 umbra_file_read(path.bytes, MOST_ENTRY_BYTES, out) == UMBRA_OK;
    umbra_text_free(&path);
    return found;
}

static void write_entry(const umbra_shader_cache *cache, umbra_hash key, const umbra_text *entry)
{
    umbra_text path = {0};
    if (cache->callbacks.put) {
        cache->callbacks.put(name_of(key).text, entry->bytes, entry->length, cache->callbacks.user);
    } else if (add_subfolder(cache, key, &path)) {
        umbra_folder_make(path.bytes);
        umbra_folder_thin_out(path.bytes, ENTRIES_A_SUBFOLDER);
        umbra_text_print(&path, "%s", name_of(key).text);
        if (!path.failed)
            umbra_file_replace(path.bytes, entry->bytes, entry->length, UMBRA_FILE_DISPOSABLE);
    }
    umbra_text_free(&path);
}

/* Checks the digest, and removes it from the entry. */
static bool is_intact(umbra_hash key, umbra_text *entry)
{
    if (entry->length <= sizeof key)
        return false;
    entry->length -= sizeof key;
    umbra_hash_add(&key, entry->bytes, entry->length);
    return memcmp(&key, entry->bytes + entry->length, sizeof key) == 0;
}

bool umbra_shader_cache_get(const umbra_shader_cache *cache, umbra_hash key, umbra_text *out)
{
    key = versioned(key);
    bool found = cache && read_entry(cache, key, out) && is_intact(key, out);
    if (!found)
        umbra_text_free(out);
    return found;
}

void umbra_shader_cache_put(const umbra_shader_cache *cache, umbra_hash key,
                            const umbra_text *bytes)
{
    if (!cache || bytes->length + sizeof key > MOST_ENTRY_BYTES)
        return;
    key = versioned(key);
    umbra_hash digest = key;
    umbra_text entry = {0};
    umbra_hash_add(&digest, bytes->bytes, bytes->length);
    umbra_text_add(&entry, bytes->bytes, bytes->length);
    umbra_text_add(&entry, &digest, sizeof digest);
    if (!entry.failed)
        write_entry(cache, key, &entry);
    umbra_text_free(&entry);
}
