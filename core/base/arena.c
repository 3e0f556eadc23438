#include "base/arena.h"

#include "base/array.h"

#include <string.h>

enum { FIRST_CHUNK_BYTES = 512, LARGEST_CHUNK_BYTES = 1 << 16 };

struct umbra_arena_chunk {
    struct umbra_arena_chunk *older;
    size_t used, capacity;
    max_align_t data[];
};

void *umbra_arena_take(umbra_arena *arena, size_t bytes)
{
    bytes = umbra_round_up(bytes, _Alignof(max_align_t));
    struct umbra_arena_chunk *chunk = arena->newest;
    if (!chunk || chunk->capacity - chunk->used < bytes) {
        size_t usual =
            chunk ? UMBRA_MIN(chunk->capacity * 2, LARGEST_CHUNK_BYTES) : FIRST_CHUNK_BYTES;
        size_t capacity = UMBRA_MAX(bytes, usual);
        chunk = calloc(1, sizeof *chunk + capacity);
        if (!chunk)
            return NULL;
        chunk->older = arena->newest;
        chunk->capacity = capacity;
        arena->newest = chunk;
    }
    void *taken = (char *)chunk->data + chunk->used;
    chunk->used += bytes;
    return taken;
}

char *umbra_arena_copy(umbra_arena *arena, const char *text, size_t length)
{
    char *copy = umbra_arena_take(arena, length + 1);
    if (copy && length)
        memcpy(copy, text, length);
    return copy;
}

void umbra_arena_free(umbra_arena *arena)
{
    while (arena->newest) {
        struct umbra_arena_chunk *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
