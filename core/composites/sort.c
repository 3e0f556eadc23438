/* A radix sort, a byte at a time. The four passes go to a spare buffer and back twice. */
#include "composites/scan.h"

#include <stdio.h>

/* A tile is as large as fits the least shared memory that Vulkan allows. */
enum { KEYS_A_THREAD = 19, TILES_A_STRETCH = 16, DIGITS = 256 };

static umbra_buffer *buffer_of(const umbra_call *call, const char *name)
{
    return umbra_was_given(call, name) ? umbra_forward(call, name, NULL).as.buffer : NULL;
}

static size_t count_of(const umbra_call *call)
{
    return umbra_was_given(call, "count") ? (size_t)umbra_number_of(call, "count", 0)
                                          : buffer_of(call, "keys")->bytes / 4;
}

static umbra_status shape_sort(umbra_call *call)
{
    umbra_buffer *keys = buffer_of(call, "keys"), *values = buffer_of(call, "values");
    size_t most = umbra_traits_of(call)->max_storage_bytes;
    call->buffer = keys;
    if (keys == values)
        return UMBRA_BAD_ARGUMENT("'keys' and 'values' are the same buffer");
    if (!umbra_was_given(call, "count") && keys->bytes % 4)
        return UMBRA_BAD_ARGUMENT("'keys' must hold 32-bit numbers, but has %zu bytes",
                                  keys->bytes);
    if (keys->bytes / 4 < count_of(call) || (values && values->bytes / 4 < count_of(call)))
        return UMBRA_BAD_ARGUMENT("'%s' is too short for %zu words",
                                  keys->bytes / 4 < count_of(call) ? "keys" : "values",
                                  count_of(call));
    if (keys->bytes > most || (values && values->bytes > most))
        return UMBRA_UNSUPPORTED("a buffer is past the device's limit of %zu bytes for one binding",
                                 most);
    return UMBRA_OK;
}

static umbra_status sort(const umbra_call *call, umbra_image **out)
{
    (void)out;
    size_t count = count_of(call);
    if (count < 2)
        return UMBRA_OK;
    size_t tile_count = umbra_divide_up(count, (size_t)KEYS_A_THREAD * UMBRA_GROUP_THREADS);
    uint32_t stretch_count = (uint32_t)umbra_divide_up(tile_count, TILES_A_STRETCH);
    umbra_buffer *keys[2] = {buffer_of(call, "keys")}, *values[2] = {buffer_of(call, "values")};
    umbra_buffer *stretches, *tiles;
    UMBRA_TRY(umbra_scratch_words(call, count, &keys[1]));
    if (values[0])
        UMBRA_TRY(umbra_scratch_words(call, count, &values[1]));
    UMBRA_TRY(umbra_scratch_words(call, (size_t)DIGITS * stretch_count, &stretches));
    UMBRA_TRY(umbra_scratch_words(call, DIGITS * (1 + tile_count), &tiles));

    char defines[160];
    snprintf(defines, sizeof defines,
             "#define HAS_VALUES %d\nconst uint EACH = %d, TILES = %d, TYPE = %d;\n"
             "const bool DESCENDING = bool(%.0f);\n",
             values[0] != NULL, KEYS_A_THREAD, TILES_A_STRETCH, umbra_choice_of(call, "type"),
             umbra_number_of(call, "descending", 0));
    for (int pass = 0; pass < 4; pass++) {
        enum { TO_COUNT = 7, FOR_KEYS = 8 };
        int from = pass % 2, to = 1 - from;
        umbra_arg args[] = {UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, stretch_count),
                            UMBRA_BUFFER("keys", keys[from]),
                            UMBRA_BUFFER("stretches", stretches),
                            UMBRA_BUFFER("tally", tiles),
                            UMBRA_NUMBER("count", (double)count),
                            UMBRA_NUMBER("stretch_count", stretch_count),
                            UMBRA_NUMBER("shift", 8 * pass),
                            UMBRA_BUFFER("sorted", keys[to]),
                            UMBRA_BUFFER("values", values[from]),
                            UMBRA_BUFFER("moved", values[to])};
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "measure/parts/radix_count.glsl", .defines = defines}, args,
            TO_COUNT, NULL));
        UMBRA_TRY(umbra_scan_rows(call, stretches, stretch_count, DIGITS, false, tiles));
        args[0] = UMBRA_NUMBERS("grid", TILES_A_STRETCH * UMBRA_GROUP_THREADS, stretch_count);
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "measure/parts/radix_scatter.glsl", .defines = defines},
            args, values[0] ? UMBRA_COUNT(args) : FOR_KEYS, NULL));
    }
    return UMBRA_OK;
}

const umbra_kernel_class umbra_composite_sort = {.shape = shape_sort, .expand = sort};
