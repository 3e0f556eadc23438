/* Copying metadata, with all its strings and records, into one block of memory. */
#include "codec/metadata.h"

#include "base/array.h"

#include <string.h>

/* Packs values into one block. If `bytes` is NULL, it only counts the room that they need. */
typedef struct packer {
    char *bytes;
    size_t used;
} packer;

static void *pack(packer *into, const void *data, size_t length)
{
    if (!data)
        return NULL;
    into->used += length;
    return into->bytes ? memcpy(into->bytes + into->used - length, data, length) : NULL;
}

static const char *pack_text(packer *into, const char *text)
{
    return text ? pack(into, text, strlen(text) + 1) : NULL;
}

/* The list of layers comes right after the struct, where its pointers are aligned. */
static umbra_metadata *pack_metadata(packer *into, const umbra_metadata *from)
{
    umbra_metadata *copy = pack(into, from, sizeof *from), own = *from;
    size_t count = 0;
    while (from->layers && from->layers[count])
        count++;
    const char **layers =
        (const char **)pack(into, (const void *)from->layers, (count + 1) * sizeof *layers);
    for (size_t i = 0; i < count; i++) {
        const char *name = pack_text(into, from->layers[i]);
        if (layers)
            layers[i] = name;
    }
    own.layers = layers;
    const char **texts[] = {&own.copyright, &own.author,  &own.description,      &own.date,
                            &own.layer,     &own.omitted, &own.texture.compress, &own.profile};
    for (size_t i = 0; i < UMBRA_COUNT(texts); i++)
        *texts[i] = pack_text(into, *texts[i]);
    own.exif = pack(into, own.exif, own.exif_bytes);
    own.xmp = pack(into, own.xmp, own.xmp_bytes);
    own.iptc = pack(into, own.iptc, own.iptc_bytes);
    own.icc = pack(into, own.icc, own.icc_bytes);
    if (copy)
        *copy = own;
    return copy;
}

umbra_metadata *umbra_metadata_copy(const umbra_metadata *metadata)
{
    packer count = {0};
    pack_metadata(&count, metadata);
    packer block = {.bytes = malloc(count.used)};
    pack_metadata(&block, metadata);
    return (umbra_metadata *)block.bytes;
}
