#include "files/sources.h"

#include "files/opened.h"
#include "graph/walk.h"

unsigned umbra_source_depth_of(const umbra_image *picture)
{
    unsigned depth = picture->type.precision;
    if (!(depth & UMBRA_HOLDS_FLOATS) || umbra_is_field(picture))
        return depth;
    umbra_lineage lineage = {0};
    bool has_own_floats = umbra_trace_lineage(picture, &lineage) != UMBRA_OK, has_widened = false;
    for (size_t i = 0; i < lineage.count; i++) {
        const umbra_image *each = lineage.items[i];
        bool is_source = each->kind == UMBRA_STORED || umbra_file_of(each);
        if (!is_source || !(each->type.precision & UMBRA_HOLDS_FLOATS))
            continue;
        const umbra_metadata *metadata = umbra_image_metadata(each);
        if (metadata && metadata->was_widened)
            has_widened = true;
        else
            has_own_floats = true;
    }
    free((void *)lineage.items);
    return has_widened && !has_own_floats ? (depth & ~UMBRA_HOLDS_FLOATS) | UMBRA_HOLDS_HALVES
                                          : depth;
}

bool umbra_may_gain_alpha(const umbra_image *picture)
{
    umbra_lineage lineage = {0};
    bool may_gain = false;
    umbra_trace_lineage(picture, &lineage);
    for (size_t i = 0; i < lineage.count; i++)
        may_gain |= lineage.items[i]->node && lineage.items[i]->node->program->signature.clears;
    free((void *)lineage.items);
    return may_gain;
}

/* The last change of encoding in the chain decides. A normal map that was marked as sRGB would be
 * distorted when a GPU samples it. */
bool umbra_inherits_srgb(const umbra_image *picture)
{
    const umbra_metadata *metadata = umbra_image_metadata(picture);
    return metadata && metadata->texture.is_srgb && picture->type.encoding <= UMBRA_ENCODES_SRGB;
}
