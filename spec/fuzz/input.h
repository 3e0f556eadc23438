/* A fuzzer's input as a kernel's file and its includes, which never come from the disk. */
#ifndef UMBRA_FUZZ_INPUT_H
#define UMBRA_FUZZ_INPUT_H

#include "shader/unit.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define EXPECT(claim) ((claim) ? (void)0 : (fprintf(stderr, "false: %s\n", #claim), abort()))

typedef struct input {
    const char *bytes;
    size_t size;
} input;

/* Form feeds part the files. "0" is the kernel's, "1" the next, and so on. */
static inline umbra_status read_part(void *user, const char *path, size_t max_bytes,
                                     umbra_text *out)
{
    (void)max_bytes;
    const input *all = user;
    const char *start = all->bytes, *end = start + all->size;
    for (int part = '0'; part <= '9'; part++) {
        const char *feed = memchr(start, '\f', (size_t)(end - start));
        if (part == *path) {
            umbra_text_add(out, start, (size_t)((feed ? feed : end) - start));
            return umbra_text_status(out);
        }
        if (!feed)
            break;
        start = feed + 1;
    }
    return UMBRA_FAIL(UMBRA_ERROR_FILE, "no such part");
}

static inline umbra_status load_input(const uint8_t *data, size_t size, umbra_unit *out)
{
    input all = {(const char *)data, size};
    return umbra_unit_load(&(umbra_source){.file = "0"}, (umbra_reader){read_part, &all}, out);
}

#endif
