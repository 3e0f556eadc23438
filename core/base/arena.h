/* An allocator whose memory is freed all at once. A zeroed struct is an empty arena. */
#ifndef UMBRA_BASE_ARENA_H
#define UMBRA_BASE_ARENA_H

#include <stddef.h>

typedef struct umbra_arena {
    struct umbra_arena_chunk *newest;
} umbra_arena;

/* Returns zeroed memory, or NULL if memory has run out. */
void *umbra_arena_take(umbra_arena *arena, size_t bytes);

/* Returns a NUL-terminated copy, or NULL if memory has run out. */
char *umbra_arena_copy(umbra_arena *arena, const char *text, size_t length);

void umbra_arena_free(umbra_arena *arena);

#endif
