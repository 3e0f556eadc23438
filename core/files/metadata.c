/* The metadata that an image carries from its source file. */
#include "codec/metadata.h"
#include "files/opened.h"
#include "graph/walk.h"

const umbra_metadata *umbra_image_metadata(const umbra_image *image)
{
    if (!image || image->kind == UMBRA_STORED)
        return image ? umbra_as_stored(image)->metadata : NULL;
    umbra_lineage lineage = {0};
    const umbra_metadata *found = NULL;
    umbra_trace_lineage(image, &lineage);
    for (size_t i = lineage.count; i-- > 0;) {
        const umbra_image *each = lineage.items[i];
        if (umbra_file_of(each))
            found = umbra_file_of(each)->metadata;
        else if (each->kind == UMBRA_STORED)
            found = umbra_as_stored(each)->metadata;
    }
    free((void *)lineage.items);
    return found;
}

umbra_status umbra_image_set_metadata(umbra_image *image, const umbra_metadata *metadata)
{
    UMBRA_REQUIRE(image);
    if (image->kind != UMBRA_STORED)
        return UMBRA_BAD_ARGUMENT("only a stored image has metadata of its own");
    umbra_metadata *copy = metadata ? umbra_metadata_copy(metadata) : NULL;
    if (metadata && !copy)
        return UMBRA_NO_MEMORY();
    free(umbra_as_stored(image)->metadata);
    umbra_as_stored(image)->metadata = copy;
    return UMBRA_OK;
}
