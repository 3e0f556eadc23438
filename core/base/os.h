/* The interface to the operating system. Only the os* files include the system's headers. */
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

/* Paths. On Windows too, they are UTF-8. */

/* Returns the length of the path's folder part, including its last separator. */
size_t umbra_folder_length(const char *path);
bool umbra_is_absolute(const char *path);

/* Appends the environment variable's value to `out`. Returns false if it is not set. */
bool umbra_add_variable(const char *name, umbra_text *out);

/* Appends the path of this user's cache folder, if there is one. */
void umbra_add_cache_folder(umbra_text *out);

/* Files. An error message gives only the cause, and the caller adds the path. */

/* Appends the file's bytes to `out`. Refuses a file of more than `max_bytes`. */
umbra_status umbra_file_read(const char *path, size_t max_bytes, umbra_text *out);

enum {
    UMBRA_FILE_DISPOSABLE = 1, /* skips syncing, as the file need not survive a power cut */
    UMBRA_FILE_NEW = 2         /* fails if the file exists */
};

/* Writes a temporary file next to `path` and then renames it, so a reader sees either the whole old
 * file or the whole new one. It follows symbolic links, and keeps an existing file's permissions. A
 * pipe or a device is written to directly. */
umbra_status umbra_file_replace(const char *path, const void *bytes, size_t length, unsigned flags);

/* An open file, read and written at any offset. */
typedef struct umbra_file umbra_file;

/* `*out` is NULL if the path is not a regular file. Use umbra_file_read for a pipe or a device. */
umbra_status umbra_file_open(const char *path, umbra_file **out, uint64_t *length);

/* Identifies a file and its version. Writing to a file, or replacing it by another of the same
 * name, changes its stamp. */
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

/* umbra_file_replace in steps. A draft is the temporary file, and publishing renames it to `path`.
 * `*out` is NULL for a pipe or a device. */
umbra_status umbra_file_open_draft(const char *path, unsigned flags, umbra_file **out);
umbra_status umbra_file_publish(umbra_file *draft);

/* Opens a temporary file, which is deleted when it is closed. */
umbra_status umbra_file_open_scratch(umbra_file **out);

/* Each of these transfers all `length` bytes, or fails. */
umbra_status umbra_file_read_at(umbra_file *file, uint64_t at, void *bytes, size_t length);
umbra_status umbra_file_write_at(umbra_file *file, uint64_t at, const void *bytes, size_t length);

/* Closing a draft that was not published deletes it. `file` may be NULL. */
void umbra_file_close(umbra_file *file);

/* Both take a path that ends in a slash, and ignore errors. umbra_folder_make also creates missing
 * parent folders, all private to this user. umbra_folder_thin_out deletes the oldest files until
 * fewer than `most` are left. */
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

/* Unlocks the mutex while it waits. It may wake spuriously. */
void umbra_condvar_wait(umbra_condvar *condition, umbra_mutex *mutex);
void umbra_condvar_wake_one(umbra_condvar *condition);
void umbra_condvar_wake_all(umbra_condvar *condition);

enum { UMBRA_MOST_THREADS = 16 };

uint32_t umbra_processor_count(void);

/* Calls `work` once with each number below `count`, which is at most UMBRA_MOST_THREADS. The calls
 * run on separate threads as far as threads can be started. Returns when all have ended. */
void umbra_run_in_parallel(uint32_t count, void (*work)(uint32_t number, void *user), void *user);

/* The stack size of umbra's threads. By default Windows, macOS and musl give a thread far less than
 * Linux's main thread has. */
enum { UMBRA_STACK_BYTES = 4 << 20 };

typedef struct umbra_thread {
    umbra_native_thread native;
    void (*work)(void *user);
    void *user;
    bool is_running;
} umbra_thread;

/* Calls `work` on a new thread that has all signals blocked. Returns false if no thread can be
 * started. `thread` must not move until it is joined. Joining a thread that is not running does
 * nothing. */
bool umbra_thread_start(umbra_thread *thread, void (*work)(void *user), void *user);
void umbra_thread_join(umbra_thread *thread);

/* umbra_at_thread_exit calls `action(user)` when this thread ends, before any atexit handler.
 * umbra_at_process_exit is atexit. Neither does anything on Windows, which stops all other threads
 * before it would run such handlers. */
void umbra_at_thread_exit(void (*action)(void *user), void *user);
bool umbra_at_process_exit(void (*action)(void));

/* This is pthread_atfork. It does nothing on Windows, which has no fork. */
void umbra_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

/* Returns a number that changes in the child of each fork after the first call of this function. */
unsigned umbra_fork_count(void);

/* The possible names of Vulkan's loader, or of a driver that replaces it. The list ends with
 * NULL. */
extern const char *const umbra_vulkan_libraries[];

/* Folders to search for libraries that the system does not find by name. The list ends with
 * NULL. */
extern const char *const umbra_library_folders[];

/* These return NULL if the library or the symbol is missing. The library stays loaded. */
void *umbra_find_symbol_at(const char *path, const char *name);
void *umbra_find_symbol_in(const char *const *folders, const char *library, const char *name);

static inline void *umbra_find_symbol(const char *library, const char *name)
{
    return umbra_find_symbol_in(umbra_library_folders, library, name);
}

#endif
