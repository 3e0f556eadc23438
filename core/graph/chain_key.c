#include "graph/chain_key.h"

static uint64_t mix(uint64_t digest, uint64_t word)
{
    digest = (digest ^ word) * 0x9e3779b97f4a7c15u;
    return digest ^ digest >> 29;
}

/* Kernels that are declared in C have no code to hash, so their class tells them apart. */
static uint64_t mix_kernel(uint64_t digest, const umbra_node *node)
{
    return mix(mix(digest, node->program->signature.identity.low), (uintptr_t)node->program->class);
}

static uint64_t mix_image(uint64_t digest, const umbra_image *image)
{
    umbra_image_shape shape = image->type.shape;
    const uint64_t facts[] = {shape.format,
                              umbra_layout_of(shape.layers),
                              shape.mips > 0,
                              umbra_is_sized(image),
                              umbra_is_one_pixel(image),
                              umbra_is_distance(image),
                              image->type.precision & UMBRA_HOLDS_LIGHT};
    for (size_t i = 0; i < UMBRA_COUNT(facts); i++)
        digest = mix(digest, facts[i]);
    return image->node ? mix_kernel(digest, image->node) : digest;
}

/* The name of a choice affects the key, but other strings, such as colours and text, do not. */
static uint64_t mix_argument(uint64_t digest, const umbra_arg *arg, bool is_choice)
{
    const umbra_image *image = umbra_image_in(arg);
    digest = mix(digest, arg->type);
    if (image)
        return mix_image(digest, image);
    if (arg->type == UMBRA_ARG_BOOLEAN)
        return mix(digest, arg->as.boolean);
    if (arg->type == UMBRA_ARG_NUMBERS)
        return mix(digest, UMBRA_MIN(arg->count, 5));
    for (const char *at = is_choice && arg->type == UMBRA_ARG_TEXT ? arg->as.text : ""; *at; at++)
        digest = mix(digest, (unsigned char)*at);
    return digest;
}

static uint64_t digest_of(const umbra_node *node)
{
    uint64_t digest = mix_kernel(0, node);
    for (size_t key = 0; node->program->keys[key]; key++)
        if (node->given[key])
            digest = mix_argument(mix(digest, key), node->given[key],
                                  key >= umbra_param_count(node) ||
                                      umbra_param_at(node, key)->info.choices);
    return digest;
}

umbra_status umbra_chain_key(const umbra_graph *graph, umbra_hash *out)
{
    umbra_index seen = {0};
    umbra_status status = UMBRA_OK;
    *out = (umbra_hash){0};
    for (size_t i = 0; status == UMBRA_OK && i < graph->entries.count; i++) {
        const umbra_node *node = graph->entries.items[i].node,
                         *runs = umbra_graph_resolve(graph, node);
        umbra_key key = {digest_of(node), runs == node ? 0 : digest_of(runs)};
        if (umbra_index_find(&seen, key, &(uint32_t){0}))
            continue;
        umbra_hash_add(out, &key, sizeof key);
        status = umbra_index_set(&seen, key, 0);
    }
    umbra_index_free(&seen);
    return status;
}
