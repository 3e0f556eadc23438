/* The operating system. No other file of the core includes one of its headers. */
#ifndef UMBRA_BASE_OS_H
#define UMBRA_BASE_OS_H

#include "base/text.h"

#ifdef _WIN32
typedef void *umbra_native_mutex, *umbra_native_condition, *umbra_native_thread;
#define UMBRA_NATIVE_UNLOCKED NULL
#define UMBRA_NATIVE_NO_WAITERS NULL
#define UMBRA_SEPARATORS "/\\"
#define UMBRA_LIBRARY(name, version) "lib" name "-" version ".dll"
#else
#include <pthread.h>
typedef pthread_mutex_t umbra_native_mutex;
typedef pthread_cond_t umbra_native_condition;
typedef pthread_t umbra_native_thread;
#define UMBRA_NATIVE_UNLOCKED PTHREAD_MUTEX_INITIALIZER
#define UMBRA_NATIVE_NO_WAITERS PTHREAD_COND_INITIALIZER
#define UMBRA_SEPARATORS "/"
#ifdef __APPLE__
#define UMBRA_LIBRARY(name, version) "lib" name "." version ".dylib"
#else
#define UMBRA_LIBRARY(name, version) "lib" name ".so." version
#endif
#endif

/* Paths, which are UTF-8 on Windows. */

/* Of all that comes before the last name, with its separator. */
size_t umbra_folder_length(const char *path);
bool umbra_is_absolute(const char *path);

/* Adds the environment variable's value to `out`. False if it is not set. */
bool umbra_add_variable(const char *name, umbra_text *out);

/* Adds the folder for this user's caches, if there is one. */
void umbra_add_cache_folder(umbra_text *out);

/* Files. Errors give the cause; the caller adds the path. */

/* Adds the file's bytes to `out`. Refuses a file of more than `max_bytes`. */
umbra_status umbra_file_read(const char *path, size_t max_bytes, umbra_text *out);

enum {
    UMBRA_FILE_DISPOSABLE = 1, /* need not outlast a power cut */
    UMBRA_FILE_NEW = 2         /* fails if the name is taken */
};

/* Writes beside `path` and then renames, so a reader sees the old file or the new one, whole.
 * It follows links and keeps an old file's mode. A pipe or a device is simply written to. */
umbra_status umbra_file_replace(const char *path, const void *bytes, size_t length, unsigned flags);

/* An open file, read and written at any offset. */
typedef struct umbra_file umbra_file;

/* `*out` is NULL for a pipe or a device, which only umbra_file_read takes. */
umbra_status umbra_file_open(const char *path, umbra_file **out, uint64_t *length);

/* Which file this is, and what state it is in. Writing to a file, or replacing it by another of the
 * same name, changes its stamp. */
typedef struct umbra_file_stamp {
    uint64_t device, index; /* on POSIX, the index is the inode */
    uint64_t length;
    uint64_t modified; /* in nanoseconds since the system's own epoch, modulo 2^64 */
} umbra_file_stamp;

umbra_status umbra_file_get_stamp(umbra_file *file, umbra_file_stamp *out);

static inline bool umbra_file_stamps_equal(umbra_file_stamp a, umbra_file_stamp b)
{
    return a.device == b.device && a.index == b.index && a.length == b.length &&
           a.modified == b.modified;
}

/* umbra_file_replace in steps: the draft takes its name once it is published. `*out` is NULL for a
 * pipe or a device. */
umbra_status umbra_file_open_draft(const char *path, unsigned flags, umbra_file **out);
umbra_status umbra_file_publish(umbra_file *draft);

/* A file with no name, in the folder for temporary files. */
umbra_status umbra_file_open_scratch(umbra_file **out);

/* Each moves all the bytes, or fails. */
umbra_status umbra_file_read_at(umbra_file *file, uint64_t at, void *bytes, size_t length);
umbra_status umbra_file_write_at(umbra_file *file, uint64_t at, const void *bytes, size_t length);

/* Deletes a draft that was not published. Takes NULL. */
void umbra_file_close(umbra_file *file);

/* Both take a path that ends in a slash, and do what they can. The first makes the folders above
 * it too, for this user alone. The second deletes the oldest files until fewer than `most` are
 * left. */
void umbra_folder_make(char *path);
void umbra_folder_thin_out(const char *path, size_t most);

typedef struct umbra_mutex {
    umbra_native_mutex native;
} umbra_mutex;

#define UMBRA_UNLOCKED        \
    {                         \
        UMBRA_NATIVE_UNLOCKED \
    }

void umbra_mutex_lock(umbra_mutex *mutex);
void umbra_mutex_unlock(umbra_mutex *mutex);

/* A condition variable. It starts as UMBRA_NO_WAITERS, and needs no freeing. */
typedef struct umbra_condvar {
    umbra_native_condition native;
} umbra_condvar;

#define UMBRA_NO_WAITERS        \
    {                           \
        UMBRA_NATIVE_NO_WAITERS \
    }

/* Unlocks the mutex while it waits. It may also return when nobody has woken it. */
void umbra_condvar_wait(umbra_condvar *condition, umbra_mutex *mutex);
void umbra_condvar_wake_one(umbra_condvar *condition);
void umbra_condvar_wake_all(umbra_condvar *condition);

enum { UMBRA_MOST_THREADS = 16 };

uint32_t umbra_processor_count(void);

/* Calls `work` with each number below `count`, at most UMBRA_MOST_THREADS, on a thread of its own
 * if there is one to be had. Returns when all have ended. */
void umbra_run_in_parallel(uint32_t count, void (*work)(uint32_t number, void *user), void *user);

/* Windows, macOS and musl give a thread far less stack than Linux's main one has. */
enum { UMBRA_STACK_BYTES = 4 << 20 };

typedef struct umbra_thread {
    umbra_native_thread native;
    void (*work)(void *user);
    void *user;
    bool is_running;
} umbra_thread;

/* Calls `work` on a thread that takes no signals; false if there is none to be had. `thread` must
 * not move until it is joined. Joining one that is not running does nothing. */
bool umbra_thread_start(umbra_thread *thread, void (*work)(void *user), void *user);
void umbra_thread_join(umbra_thread *thread);

/* The first calls `action(user)` as this thread ends, before any atexit handler; the second is
 * atexit. Neither does anything on Windows, which stops all other threads before it would. */
void umbra_at_thread_exit(void (*action)(void *user), void *user);
bool umbra_at_process_exit(void (*action)(void));

/* Calls `before` ahead of each fork, and one of the others after it. Windows has no fork. */
void umbra_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

/* Changes in the child of each fork that follows a call of this. */
unsigned umbra_fork_count(void);

/* The names that Vulkan's loader may have, or a driver that stands in for it. NULL ends them. */
extern const char *const umbra_vulkan_libraries[];

/* Where libraries lie that the system would not find by name. NULL ends them. */
extern const char *const umbra_library_folders[];

/* NULL if the library or the symbol is missing. The library stays loaded. */
void *umbra_find_symbol_at(const char *path, const char *name);
void *umbra_find_symbol_in(const char *const *folders, const char *library, const char *name);

static inline void *umbra_find_symbol(const char *library, const char *name)
{
    return umbra_find_symbol_in(umbra_library_folders, library, name);
}

#endif
