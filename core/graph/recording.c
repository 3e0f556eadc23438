#include "graph/recording.h"

#include <string.h>

static umbra_status add_storage(umbra_recording *recording, umbra_storage_kind kind,
                                umbra_image_shape shape, umbra_resource resource, uint32_t *out)
{
    UMBRA_TRY(UMBRA_RESERVE(recording->resources, 1));
    UMBRA_TRY(umbra_plan_add_storage(&recording->plan, kind, shape, out));
    recording->resources.items[recording->resources.count++] = resource;
    umbra_object_retain(resource.object);
    return resource.object
               ? umbra_index_set(&recording->numbers, umbra_address_key(resource.object), *out)
               : UMBRA_OK;
}

static umbra_status add_image(umbra_recording *recording, umbra_storage_kind kind,
                              umbra_image_shape shape, umbra_object *object, umbra_image **out)
{
    umbra_image *image = *out = umbra_arena_take(&recording->images, sizeof *image);
    if (!image)
        return UMBRA_NO_MEMORY();
    image->kind = UMBRA_PLANNED;
    image->shape = shape;
    image->is_stored = kind == UMBRA_STORAGE_IMAGE;
    image->is_scratch = kind == UMBRA_STORAGE_SCRATCH;
    return add_storage(recording, kind, shape, (umbra_resource){object, image}, &image->storage);
}

/* Between a view's copy and its part of the parent. */
static umbra_status copy_view(umbra_recording *recording, const umbra_image *copy, bool writes_back)
{
    umbra_image *parent;
    umbra_operand whole, own = {.kind = writes_back ? UMBRA_OPERAND_READ : UMBRA_OPERAND_REPLACE,
                                .index = copy->storage};
    umbra_region region = {.size = {copy->shape.width, copy->shape.height}};
    *(writes_back ? &region.to_part : &region.from_part) = copy->parent->part;
    UMBRA_TRY(umbra_plan_stored(recording, copy->parent->parent, &parent));
    UMBRA_TRY(umbra_record_image(recording, parent,
                                 writes_back ? UMBRA_OPERAND_UPDATE : UMBRA_OPERAND_READ, &whole));
    return umbra_record_blit(recording, UMBRA_PASS_COPY, writes_back ? own : whole,
                             writes_back ? whole : own, &region);
}

static umbra_status plan_view(umbra_recording *recording, umbra_image *view, umbra_image **out)
{
    UMBRA_TRY(umbra_plan_transient(recording, UMBRA_STORAGE_SCRATCH, view->shape, out));
    umbra_image copy = {.shape = view->shape, .parent = view, .storage = (*out)->storage};
    UMBRA_TRY(copy_view(recording, &copy, false));
    (*out)->parent = view;
    return UMBRA_OK;
}

umbra_status umbra_plan_stored(umbra_recording *recording, umbra_image *stored, umbra_image **out)
{
    if (stored->parent)
        return plan_view(recording, stored, out);
    uint32_t storage;
    if (umbra_index_find(&recording->numbers, umbra_address_key(stored), &storage))
        *out = recording->resources.items[storage].planned;
    else
        UMBRA_TRY(add_image(recording, UMBRA_STORAGE_IMAGE, stored->shape, &stored->object, out));
    (*out)->is_wrapped = stored->is_wrapped;
    recording->plan.storages.items[(*out)->storage].is_lent = stored->is_wrapped;
    return UMBRA_OK;
}

umbra_status umbra_plan_transient(umbra_recording *recording, umbra_storage_kind kind,
                                  umbra_image_shape shape, umbra_image **out)
{
    return add_image(recording, kind, shape, NULL, out);
}

umbra_status umbra_plan_buffer(umbra_recording *recording, size_t bytes, umbra_buffer **out)
{
    umbra_buffer *buffer = *out = umbra_arena_take(&recording->images, sizeof *buffer);
    if (!buffer)
        return UMBRA_NO_MEMORY();
    *buffer = (umbra_buffer){.bytes = bytes, .is_planned = true};
    return add_storage(recording, UMBRA_STORAGE_SCRATCH, umbra_buffer_shape(bytes),
                       (umbra_resource){0}, &buffer->storage);
}

umbra_status umbra_pin(umbra_recording *recording, umbra_image **image)
{
    if (!(*image)->pin) {
        umbra_image *pin = umbra_arena_take(&recording->images, sizeof *pin);
        if (!pin)
            return UMBRA_NO_MEMORY();
        *pin = **image;
        (*image)->pin = pin;
    }
    *image = (*image)->pin;
    return UMBRA_OK;
}

umbra_status umbra_snapshot(umbra_recording *recording, umbra_image **image)
{
    const umbra_image *source = *image;
    UMBRA_TRY(umbra_plan_transient(recording, UMBRA_STORAGE_SCRATCH, source->shape, image));
    (*image)->content = source->content;
    for (uint32_t level = 0; level <= source->shape.mips; level++) {
        umbra_image_shape shape = umbra_level_shape(source->shape, level);
        UMBRA_TRY(umbra_record_blit(
            recording, UMBRA_PASS_COPY,
            (umbra_operand){.kind = UMBRA_OPERAND_READ, .index = source->storage},
            (umbra_operand){.kind = UMBRA_OPERAND_REPLACE, .index = (*image)->storage},
            &(umbra_region){.size = {shape.width, shape.height},
                            .from_part.level = level,
                            .to_part.level = level}));
    }
    return UMBRA_OK;
}

umbra_status umbra_record_image(umbra_recording *recording, umbra_image *image,
                                umbra_operand_kind use, umbra_operand *out)
{
    *out = (umbra_operand){.kind = use, .index = image->storage, .level = image->part.level};
    if (umbra_writes(out) && image->pin) {
        /* The copy is dead unless the pin is read after this. */
        umbra_image *copy = image->pin;
        UMBRA_TRY(umbra_snapshot(recording, &copy));
        *image->pin = *copy;
        image->pin = NULL;
    }
    return UMBRA_OK;
}

umbra_status umbra_record_buffer(umbra_recording *recording, umbra_buffer *buffer,
                                 umbra_operand_kind use, umbra_operand *out)
{
    *out = (umbra_operand){.kind = use, .index = buffer->storage};
    if (buffer->is_planned ||
        umbra_index_find(&recording->numbers, umbra_address_key(buffer), &out->index))
        return UMBRA_OK;
    return add_storage(recording, UMBRA_STORAGE_BUFFER, (umbra_image_shape){0},
                       (umbra_resource){.object = &buffer->object}, &out->index);
}

umbra_status umbra_record_constant(umbra_recording *recording, const void *data, size_t bytes,
                                   umbra_operand *out)
{
    uint32_t slots = (uint32_t)UMBRA_MAX(umbra_divide_up(bytes, UMBRA_SLOT_BYTES), 1);
    UMBRA_TRY(UMBRA_RESERVE(recording->constants, slots));
    *out = (umbra_operand){.kind = UMBRA_OPERAND_CONSTANT,
                           .index = (uint32_t)recording->constants.count,
                           .slots = slots};
    recording->constants.count += slots;
    memset(umbra_constant_of(recording, out), 0, slots * sizeof(umbra_slot));
    if (data)
        memcpy(umbra_constant_of(recording, out), data, bytes);
    return UMBRA_OK;
}

umbra_status umbra_record_pass(umbra_recording *recording, umbra_pass_kind kind,
                               umbra_program *program, const umbra_operand *operands, size_t count,
                               double cost)
{
    uint32_t kernel = UMBRA_NONE;
    if (program && !umbra_index_find(&recording->numbers, umbra_address_key(program), &kernel)) {
        kernel = (uint32_t)recording->plan.kernels.count;
        UMBRA_TRY(UMBRA_PUSH(recording->plan.kernels, &program->signature));
        umbra_program_retain(program);
        UMBRA_TRY(umbra_index_set(&recording->numbers, umbra_address_key(program), kernel));
    }
    UMBRA_TRY(umbra_plan_add_pass(&recording->plan, kind, kernel, operands, count));
    recording->plan.costs.items[recording->plan.costs.count - 1] = (float)cost;
    for (size_t i = 0; i < count; i++) {
        const umbra_image *written = umbra_writes(&operands[i])
                                         ? recording->resources.items[operands[i].index].planned
                                         : NULL;
        if (written && written->parent)
            UMBRA_TRY(copy_view(recording, written, true));
    }
    return UMBRA_OK;
}

umbra_status umbra_record_blit(umbra_recording *recording, umbra_pass_kind kind,
                               umbra_operand source, umbra_operand destination,
                               const umbra_region *region)
{
    umbra_operand operands[UMBRA_BLIT_OPERANDS] = {
        [UMBRA_AT_SOURCE] = source, [UMBRA_AT_DESTINATION] = destination};
    UMBRA_TRY(umbra_record_constant(recording, region, sizeof *region, &operands[UMBRA_AT_REGION]));
    double pixels = region->size[1] > 1 ? (double)(region->size[0] * region->size[1])
                                        : (double)region->size[0] / 4;
    return umbra_record_pass(recording, kind, NULL, operands, UMBRA_BLIT_OPERANDS,
                             pixels * UMBRA_COST_OF_A_PIXEL);
}

void umbra_recording_free(umbra_recording *recording)
{
    for (size_t i = 0; i < recording->plan.kernels.count; i++)
        umbra_program_release(umbra_program_of(recording->plan.kernels.items[i]));
    for (size_t i = 0; i < recording->resources.count; i++)
        umbra_object_release(recording->resources.items[i].object);
    umbra_plan_free(&recording->plan);
    UMBRA_FREE_ARRAY(recording->resources);
    UMBRA_FREE_ARRAY(recording->constants);
    UMBRA_FREE_ARRAY(recording->lists);
    umbra_arena_free(&recording->images);
    umbra_index_free(&recording->numbers);
}
