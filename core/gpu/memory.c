/* Suballocation. A device may allow as few as 4,096 allocations, and each one is slow, so
 * resources share blocks. */
#include "gpu/internal.h"

#include <string.h>

#define MIB ((VkDeviceSize)1 << 20)

/* Up to this many bytes of empty blocks are kept, so that a loop which frees and allocates does not
 * go to the driver each time. */
static const VkDeviceSize spare_bytes = 512 * MIB;

typedef struct gap {
    VkDeviceSize offset, bytes;
} gap;

typedef struct umbra_gpu_block {
    umbra_link link;
    VkDeviceMemory handle;
    VkDeviceSize bytes;
    char *mapped;
    uint32_t type;
    /* Images and buffers never share a block, so bufferImageGranularity does not matter. */
    bool for_images;
    bool is_dedicated; /* it holds one image, and is freed with that image */
    size_t allocations;
    /* The free ranges, sorted by offset. There is always room for one more than there are
     * allocations, so freeing cannot fail. */
    UMBRA_ARRAY(gap) gaps;
} block;

typedef struct request {
    VkDeviceSize bytes, alignment, usual_block_bytes;
    uint32_t type;
    bool for_image, mapped;
    const void *dedication; /* the pNext of a dedicated block's allocation, or NULL */
} request;

static VkMemoryPropertyFlags flags_of(const umbra_gpu *gpu, uint32_t type)
{
    return gpu->memory_types.memoryTypes[type].propertyFlags;
}

static uint32_t heap_of(const umbra_gpu *gpu, uint32_t type)
{
    return gpu->memory_types.memoryTypes[type].heapIndex;
}

static bool is_on_device(umbra_gpu_placement placement)
{
    return placement == UMBRA_ON_DEVICE || placement == UMBRA_FOR_SCRATCH;
}

/* Scores a memory type: higher is better, and 0 means unusable. What does not fit in device-local
 * memory falls back to system memory. */
static int suitability(VkMemoryPropertyFlags flags, umbra_gpu_placement placement)
{
    const VkMemoryPropertyFlags ordinary =
        VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT | VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
        VK_MEMORY_PROPERTY_HOST_COHERENT_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    bool local = flags & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    bool visible = flags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
    bool cached = flags & VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    if (flags & ~ordinary)
        return 0;
    if (is_on_device(placement))
        return local ? 2 + !visible : 1;
    if (placement == UMBRA_FOR_PARAMETERS)
        return visible ? 1 + local : 0;
    if (placement == UMBRA_FOR_SHARING && !(flags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
        return 0;
    return visible ? 1 + !local + 2 * cached : 0;
}

/* Picks the best memory type in the bit mask `types`, and removes it from the mask. Returns false
 * if none is usable. */
static bool take_best_type(const umbra_gpu *gpu, umbra_gpu_placement placement, uint32_t *types,
                           uint32_t *out)
{
    int best = 0;
    for (uint32_t type = 0; type < gpu->memory_types.memoryTypeCount; type++) {
        int score = *types >> type & 1 ? suitability(flags_of(gpu, type), placement) : 0;
        if (score > best) {
            best = score;
            *out = type;
        }
    }
    if (best)
        *types &= ~(1u << *out);
    return best;
}

static void free_block(umbra_gpu *gpu, block *freed)
{
    umbra_list_remove(&freed->link);
    gpu->vk.FreeMemory(gpu->device, freed->handle, NULL);
    gpu->heap_bytes_used[heap_of(gpu, freed->type)] -= freed->bytes;
    gpu->usage.reserved_bytes -= freed->bytes;
    gpu->usage.allocations--;
    free(freed->gaps.items);
    free(freed);
}

void umbra_gpu_free_empty_blocks(umbra_gpu *gpu, uint64_t bytes_to_keep)
{
    for (umbra_link *link = gpu->blocks.previous, *older; link != &gpu->blocks; link = older) {
        older = link->previous;
        block *each = UMBRA_OWNER(link, block, link);
        if (each->allocations)
            continue;
        if (each->bytes <= bytes_to_keep)
            bytes_to_keep -= each->bytes;
        else
            free_block(gpu, each);
    }
}

/* A driver need not report an error when a heap is asked for more than its size, so umbra
 * checks. */
static bool heap_has_room(const umbra_gpu *gpu, uint32_t heap, VkDeviceSize bytes)
{
    return gpu->heap_bytes_used[heap] + bytes <= gpu->memory_types.memoryHeaps[heap].size;
}

static umbra_status add_block(umbra_gpu *gpu, const request *wanted, block **out)
{
    uint32_t heap = heap_of(gpu, wanted->type);
    VkDeviceSize usual =
        UMBRA_MIN(wanted->usual_block_bytes, gpu->memory_types.memoryHeaps[heap].size / 8);
    VkMemoryAllocateInfo info = {UMBRA_VK_TYPE(MEMORY_ALLOCATE_INFO), .pNext = wanted->dedication,
                                 .allocationSize = UMBRA_MAX(wanted->bytes, usual),
                                 .memoryTypeIndex = wanted->type};
    if ((gpu->budget && gpu->usage.reserved_bytes + info.allocationSize > gpu->budget) ||
        !heap_has_room(gpu, heap, info.allocationSize))
        umbra_gpu_free_empty_blocks(gpu, 0);
    /* lavapipe 22.3 claims a heap of 2 GiB, however much memory the host has. */
    if (!gpu->is_software && !heap_has_room(gpu, heap, info.allocationSize))
        return UMBRA_FAIL(UMBRA_ERROR_MEMORY,
                          "out of GPU memory: no heap has room for %llu more bytes",
                          (unsigned long long)wanted->bytes);
    VkDeviceMemory handle;
    UMBRA_TRY(UMBRA_VK(gpu, AllocateMemory, gpu->device, &info, NULL, &handle));
    block *added = calloc(1, sizeof *added);
    if (!added) {
        gpu->vk.FreeMemory(gpu->device, handle, NULL);
        return UMBRA_NO_MEMORY();
    }
    *added = (block){.handle = handle,
                     .bytes = info.allocationSize,
                     .type = wanted->type,
                     .for_images = wanted->for_image,
                     .is_dedicated = wanted->dedication != NULL};
    umbra_list_append(&gpu->blocks, &added->link);
    gpu->heap_bytes_used[heap_of(gpu, added->type)] += added->bytes;
    gpu->usage.reserved_bytes += added->bytes;
    gpu->usage.allocations++;
    umbra_status status = UMBRA_PUSH(added->gaps, (gap){0, added->bytes});
    if (status == UMBRA_OK)
        *out = added;
    else
        free_block(gpu, added);
    return status;
}

static gap *find_gap(const block *in, const request *wanted)
{
    /* A small allocation must not keep a large block from being freed. */
    bool too_roomy = in->bytes > UMBRA_MAX(wanted->usual_block_bytes, wanted->bytes * 3 / 2);
    if (in->type != wanted->type || in->for_images != wanted->for_image || too_roomy ||
        wanted->dedication)
        return NULL;
    for (gap *each = in->gaps.items; each < in->gaps.items + in->gaps.count; each++)
        if (umbra_round_up(each->offset, wanted->alignment) + wanted->bytes <=
            each->offset + each->bytes)
            return each;
    return NULL;
}

/* Replaces `removed` gaps, starting at index `at`, by the gaps in `added` that are not empty. */
static void splice_gaps(block *in, size_t at, size_t removed, const gap added[2])
{
    size_t kept = (added[0].bytes > 0) + (size_t)(added[1].bytes > 0);
    gap *gaps = in->gaps.items;
    memmove(gaps + at + kept, gaps + at + removed, (in->gaps.count - at - removed) * sizeof *gaps);
    in->gaps.count += kept - removed;
    for (int i = 0; i < 2; i++)
        if (added[i].bytes)
            gaps[at++] = added[i];
}

static umbra_status allocate_in_gap(umbra_gpu *gpu, block *in, size_t at, const request *wanted,
                                    umbra_gpu_memory *out)
{
    UMBRA_TRY(UMBRA_RESERVE(in->gaps, in->allocations + 2 - in->gaps.count));
    if (wanted->mapped && !in->mapped) {
        void *mapped;
        UMBRA_TRY(UMBRA_VK(gpu, MapMemory, gpu->device, in->handle, 0, VK_WHOLE_SIZE, 0, &mapped));
        in->mapped = mapped;
    }
    gap old = in->gaps.items[at];
    VkDeviceSize start = umbra_round_up(old.offset, wanted->alignment), end = start + wanted->bytes;
    splice_gaps(in, at, 1,
                (gap[]){{old.offset, start - old.offset}, {end, old.offset + old.bytes - end}});
    in->allocations++;
    *out = (umbra_gpu_memory){.block = in,
                              .handle = in->handle,
                              .offset = start,
                              .bytes = wanted->bytes,
                              .mapped = wanted->mapped ? in->mapped + start : NULL,
                              .is_coherent =
                                  flags_of(gpu, in->type) & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT};
    gpu->usage.used_bytes += wanted->bytes;
    gpu->usage.peak_bytes = UMBRA_MAX(gpu->usage.peak_bytes, gpu->usage.used_bytes);
    return UMBRA_OK;
}

static umbra_status allocate_from_type(umbra_gpu *gpu, const request *wanted, umbra_gpu_memory *out)
{
    for (umbra_link *link = gpu->blocks.next; link != &gpu->blocks; link = link->next) {
        block *each = UMBRA_OWNER(link, block, link);
        const gap *found = find_gap(each, wanted);
        if (found)
            return allocate_in_gap(gpu, each, (size_t)(found - each->gaps.items), wanted, out);
    }
    block *added;
    UMBRA_TRY(add_block(gpu, wanted, &added));
    umbra_status status = allocate_in_gap(gpu, added, 0, wanted, out);
    if (status != UMBRA_OK)
        free_block(gpu, added);
    return status;
}

static VkDeviceSize usual_block_bytes(const umbra_gpu *gpu, umbra_gpu_placement placement)
{
    /* Host memory has to be pinned, which takes time, and the mappable heap may be small. */
    VkDeviceSize bytes = is_on_device(placement) ? 64 * MIB : 4 * MIB;
    return gpu->budget ? UMBRA_MIN(bytes, umbra_round_up(gpu->budget / 16 + 1, 4096)) : bytes;
}

static umbra_status allocate(umbra_gpu *gpu, request wanted, umbra_gpu_placement placement,
                             uint32_t types, umbra_gpu_memory *out)
{
    if (gpu->budget && gpu->usage.used_bytes + wanted.bytes > gpu->budget)
        return UMBRA_FAIL(
            UMBRA_ERROR_MEMORY,
            "out of GPU memory: %llu more bytes, with %llu in use, would exceed the budget of %llu",
            (unsigned long long)wanted.bytes, (unsigned long long)gpu->usage.used_bytes,
            (unsigned long long)gpu->budget);
    if (!take_best_type(gpu, placement, &types, &wanted.type))
        return UMBRA_UNSUPPORTED("the device has no memory type for this resource");
    umbra_status status;
    do
        status = allocate_from_type(gpu, &wanted, out);
    while (status == UMBRA_ERROR_MEMORY && take_best_type(gpu, placement, &types, &wanted.type));
    return status;
}

umbra_status umbra_gpu_allocate(umbra_gpu *gpu, VkMemoryRequirements need,
                                umbra_gpu_placement placement, bool for_image,
                                umbra_gpu_memory *out)
{
    request wanted = {.usual_block_bytes = usual_block_bytes(gpu, placement),
                      .for_image = for_image,
                      .mapped = !is_on_device(placement)};
    /* A flush covers whole multiples of nonCoherentAtomSize, and must not reach a neighbouring
     * allocation. */
    wanted.alignment =
        UMBRA_MAX(need.alignment, wanted.mapped ? gpu->limits.nonCoherentAtomSize : 1);
    wanted.bytes = umbra_round_up(need.size, wanted.alignment);
    return allocate(gpu, wanted, placement, need.memoryTypeBits, out);
}

umbra_status umbra_gpu_allocate_dedicated(umbra_gpu *gpu, VkMemoryRequirements need,
                                          const void *extensions, umbra_gpu_memory *out)
{
    request wanted = {
        .bytes = need.size, .alignment = 1, .for_image = true, .dedication = extensions};
    return allocate(gpu, wanted, UMBRA_ON_DEVICE, need.memoryTypeBits, out);
}

void umbra_gpu_deallocate(umbra_gpu *gpu, umbra_gpu_memory *memory)
{
    block *in = memory->block;
    if (!in)
        return;
    const gap *gaps = in->gaps.items;
    gap freed = {memory->offset, memory->bytes};
    size_t at = 0, merged = 0;
    while (at < in->gaps.count && gaps[at].offset + gaps[at].bytes < freed.offset)
        at++;
    for (; at + merged < in->gaps.count && gaps[at + merged].offset <= freed.offset + freed.bytes;
         merged++) {
        freed.offset = UMBRA_MIN(freed.offset, gaps[at + merged].offset);
        freed.bytes += gaps[at + merged].bytes;
    }
    splice_gaps(in, at, merged, (gap[]){freed, {0, 0}});
    gpu->usage.used_bytes -= memory->bytes;
    *memory = (umbra_gpu_memory){0};
    if (in->is_dedicated)
        free_block(gpu, in);
    else if (--in->allocations == 0)
        umbra_gpu_free_empty_blocks(gpu, spare_bytes);
}
