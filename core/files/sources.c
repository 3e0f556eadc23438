#include "files/sources.h"

#include "base/names.h"
#include "codec/codec.h"
#include "files/lineage.h"
#include "files/opened.h"
#include "runtime/context.h"

unsigned umbra_source_depth_of(const umbra_image *picture)
{
    unsigned depth = umbra_depth_of(picture);
    if (!(depth & UMBRA_HOLDS_FLOATS) || umbra_is_field(picture))
        return depth;
    umbra_lineage lineage = {0};
    bool has_own_floats = umbra_trace_lineage(picture, &lineage) != UMBRA_OK, has_widened = false;
    for (size_t i = 0; i < lineage.count; i++) {
        const umbra_image *each = lineage.items[i];
        bool is_source = each->kind == UMBRA_STORED || umbra_opened_of(each);
        if (!is_source || !(umbra_depth_of(each) & UMBRA_HOLDS_FLOATS))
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

static const char *built_in_name_of(const umbra_image *image)
{
    const umbra_program *program = image->kind == UMBRA_RESULT ? image->call->program : NULL;
    return program && program->signature.is_built_in ? program->signature.info.name : "";
}

bool umbra_may_gain_alpha(const umbra_image *picture)
{
    umbra_lineage lineage = {0};
    bool may_gain = false;
    umbra_trace_lineage(picture, &lineage);
    for (size_t i = 0; i < lineage.count; i++)
        may_gain |= umbra_names_find(UMBRA_LIST("chroma_key", "opacity"),
                                     built_in_name_of(lineage.items[i])) >= 0;
    free((void *)lineage.items);
    return may_gain;
}

/* The last conversion in the chain decides. A GPU would bend a normal map that it took for sRGB. */
bool umbra_inherits_srgb(const umbra_image *picture)
{
    const umbra_metadata *metadata = umbra_image_metadata(picture);
    if (!metadata || !metadata->texture.is_srgb)
        return false;
    umbra_lineage lineage = {0};
    bool is_srgb = true;
    umbra_trace_lineage(picture, &lineage);
    for (size_t i = 0; i < lineage.count; i++) {
        const char *name = built_in_name_of(lineage.items[i]);
        if (umbra_names_find(
                UMBRA_LIST("to_linear", "to_hsv", "to_lab", "to_oklab", "to_ycbcr", "normal_map"),
                name) >= 0)
            is_srgb = false;
        if (umbra_names_find(
                UMBRA_LIST("to_srgb", "from_hsv", "from_lab", "from_oklab", "from_ycbcr"), name) >=
            0)
            is_srgb = true;
    }
    free((void *)lineage.items);
    return is_srgb;
}
