/* A unit is one GLSL file with its includes resolved. */
#ifndef UMBRA_SHADER_UNIT_H
#define UMBRA_SHADER_UNIT_H

#include "base/arena.h"
#include "base/constants.h"
#include "base/embedded.h"
#include "shader/token.h"
#include "umbra/kernel.h"

enum { UMBRA_MAX_SOURCE_BYTES = 1 << 20, UMBRA_MAX_INCLUDE_DEPTH = 32 };

/* How files are read. Errors give the cause; the caller adds the path. */
typedef struct umbra_reader {
    umbra_status (*read)(void *user, const char *path, size_t max_bytes, umbra_text *out);
    void *user;
} umbra_reader;

typedef struct umbra_unit_file {
    const char *path;
    bool on_disk;
    bool is_certain; /* it has been included unconditionally, outside any #if */
} umbra_unit_file;

typedef struct umbra_unit {
    /* The source, with relative includes spliced in. It contains no paths: #line calls file n
     * "@n". */
    umbra_text text;
    umbra_tokens tokens;
    UMBRA_ARRAY(umbra_unit_file) files;
    /* Built-in includes, each after the ones that it includes. */
    UMBRA_ARRAY(const umbra_embedded_file *) helpers;
    umbra_constants constants;
    bool is_built_in;
    umbra_arena arena;
} umbra_unit;

/* For both of these, `out` must be zeroed, and must be freed even after a failure. `prologue` is
 * GLSL to put first. */
umbra_status umbra_unit_load(const umbra_source *source, umbra_reader reader, umbra_unit *out);
umbra_status umbra_unit_load_built_in(const umbra_embedded_file *file, const char *prologue,
                                      umbra_unit *out);

/* A copy of `generic` with these constants defined first. It borrows from `generic`. */
umbra_status umbra_unit_specialize(const umbra_unit *generic, const umbra_constants *constants,
                                   umbra_unit *out);

/* Resolves `name` relative to the folder of the file at `beside`. */
umbra_status umbra_path_beside(const char *beside, const char *name, umbra_text *out);

/* Includes kernels/lib/`name`, unless it already is. */
umbra_status umbra_unit_add_helper(umbra_unit *unit, const char *name);

/* Whether the name is anywhere in its code. */
bool umbra_unit_mentions(const umbra_unit *unit, const char *name);

/* Sets an error that starts with the token's file and line. */
void umbra_unit_error(const umbra_unit *unit, const umbra_token *where, const char *format, ...)
    UMBRA_PRINTF(3);

/* blame.c: returns `status`, the result of parsing or compiling. After a failure, it looks for a
 * stray character or an unmatched bracket or #if, and reports that instead. */
umbra_status umbra_unit_blame(const umbra_unit *unit, umbra_status status);

#define UMBRA_BAD_SOURCE(...) (umbra_unit_error(__VA_ARGS__), UMBRA_ERROR_COMPILE)

void umbra_unit_free(umbra_unit *unit);

#endif
