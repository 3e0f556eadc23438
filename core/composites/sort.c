/* A radix sort, a byte at a time. The four passes go to a spare buffer and back twice. */
#include "composites/scan.h"

/* A tile is the largest that fits in the minimum shared memory that Vulkan guarantees. */
enum { KEYS_A_THREAD = 19, TILES_A_STRETCH = 16, DIGITS = 256 };

static umbra_buffer *buffer_of(const umbra_node *node, const char *name)
{
    return umbra_was_given(node, name) ? umbra_forward(node, name, NULL).as.buffer : NULL;
}

static size_t count_of(const umbra_node *node)
{
    return umbra_was_given(node, "count") ? (size_t)umbra_number_of(node, "count", 0)
                                          : buffer_of(node, "keys")->bytes / 4;
}

static umbra_status infer_sort(umbra_node *node)
{
    umbra_buffer *keys = buffer_of(node, "keys"), *values = buffer_of(node, "values");
    size_t most = umbra_traits_of(node)->max_storage_bytes;
    node->buffer = keys;
    if (keys == values)
        return UMBRA_BAD_ARGUMENT("'keys' and 'values' are the same buffer");
    if (!umbra_was_given(node, "count") && keys->bytes % 4)
        return UMBRA_BAD_ARGUMENT("'keys' must hold 32-bit numbers, but has %zu bytes",
                                  keys->bytes);
    if (keys->bytes / 4 < count_of(node) || (values && values->bytes / 4 < count_of(node)))
        return UMBRA_BAD_ARGUMENT("'%s' is too short for %zu words",
                                  keys->bytes / 4 < count_of(node) ? "keys" : "values",
                                  count_of(node));
    if (keys->bytes > most || (values && values->bytes > most))
        return UMBRA_UNSUPPORTED("a buffer is past the device's limit of %zu bytes for one binding",
                                 most);
    return UMBRA_OK;
}

static umbra_status sort(const umbra_call *call, umbra_image **out)
{
    (void)out;
    size_t count = count_of(call->node);
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "count", 2));
    if (count < 2)
        return UMBRA_OK;
    size_t tile_count = umbra_divide_up(count, (size_t)KEYS_A_THREAD * UMBRA_GROUP_THREADS);
    uint32_t stretch_count = (uint32_t)umbra_divide_up(tile_count, TILES_A_STRETCH);
    umbra_buffer *keys[2] = {buffer_of(call->node, "keys")},
                 *values[2] = {buffer_of(call->node, "values")};
    umbra_buffer *stretches, *tiles;
    UMBRA_TRY(umbra_scratch_words(call, count, &keys[1]));
    if (values[0])
        UMBRA_TRY(umbra_scratch_words(call, count, &values[1]));
    UMBRA_TRY(umbra_scratch_words(call, (size_t)DIGITS * stretch_count, &stretches));
    UMBRA_TRY(umbra_scratch_words(call, DIGITS * (1 + tile_count), &tiles));

    for (int pass = 0; pass < 4; pass++) {
        enum { TO_COUNT = 12, FOR_KEYS = 13 };
        int from = pass % 2, to = 1 - from;
        umbra_arg args[] = {UMBRA_NUMBERS("grid", UMBRA_GROUP_THREADS, stretch_count),
                            UMBRA_BOOLEAN("HAS_VALUES", values[0] != NULL),
                            UMBRA_NUMBER("EACH", KEYS_A_THREAD),
                            UMBRA_NUMBER("TILES", TILES_A_STRETCH),
                            UMBRA_NUMBER("TYPE", umbra_choice_of(call->node, "type")),
                            umbra_forward(call->node, "descending", "DESCENDING"),
                            UMBRA_BUFFER("keys", keys[from]),
                            UMBRA_BUFFER("stretches", stretches),
                            UMBRA_BUFFER("tally", tiles),
                            UMBRA_NUMBER("count", (double)count),
                            UMBRA_NUMBER("stretch_count", stretch_count),
                            UMBRA_NUMBER("shift", 8 * pass),
                            UMBRA_BUFFER("sorted", keys[to]),
                            UMBRA_BUFFER("values", values[from]),
                            UMBRA_BUFFER("moved", values[to])};
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "measure/parts/radix_count.glsl"}, args, TO_COUNT, NULL));
        UMBRA_TRY(umbra_scan_rows(call, stretches, stretch_count, DIGITS, false, tiles));
        args[0] = UMBRA_NUMBERS("grid", TILES_A_STRETCH * UMBRA_GROUP_THREADS, stretch_count);
        UMBRA_TRY(umbra_lower_helper(call,
                                     &(umbra_helper){.path = "measure/parts/radix_scatter.glsl"},
                                     args, values[0] ? UMBRA_COUNT(args) : FOR_KEYS, NULL));
    }
    return UMBRA_OK;
}

const umbra_kernel_class umbra_composite_sort = {.infer = infer_sort, .lower = sort};
