#include "lower/recording.h"

#include <string.h>

/* `key` is the address under which to register the storage, or NULL. */
static umbra_status add_storage(umbra_recording *recording, umbra_storage storage,
                                umbra_resource resource, const void *key, uint32_t *out)
{
    UMBRA_TRY(UMBRA_RESERVE(recording->resources, 1));
    UMBRA_TRY(umbra_plan_add_storage(&recording->plan, storage, out));
    recording->resources.items[recording->resources.count++] = resource;
    umbra_object_retain(resource.object);
    return key ? umbra_index_set(&recording->numbers, umbra_address_key(key), *out) : UMBRA_OK;
}

static umbra_status plan_image(umbra_recording *recording, umbra_storage storage,
                               umbra_resource resource, const void *key, umbra_image **out)
{
    uint32_t known;
    if (key && umbra_index_find(&recording->numbers, umbra_address_key(key), &known)) {
        *out = &recording->resources.items[known].planned->image;
        return UMBRA_OK;
    }
    resource.planned = umbra_arena_take(&recording->images, sizeof *resource.planned);
    if (!resource.planned)
        return UMBRA_NO_MEMORY();
    *out = &resource.planned->image;
    **out = (umbra_image){UMBRA_PLANNED, .type = umbra_stored_type(storage.shape)};
    return add_storage(recording, storage, resource, key, &resource.planned->storage);
}

umbra_status umbra_record_copy(umbra_recording *recording, umbra_image *from, umbra_image *to,
                               const umbra_region *region)
{
    umbra_image_shape shape = to->type.shape;
    bool covers = region->size[0] == shape.width && region->size[1] == shape.height &&
                  !region->to_part.layer && !region->to_part.level;
    umbra_operand source, destination;
    UMBRA_TRY(umbra_record_image(
        recording, to, covers ? UMBRA_OPERAND_REPLACE : UMBRA_OPERAND_UPDATE, &destination));
    UMBRA_TRY(umbra_record_image(recording, from, UMBRA_OPERAND_READ, &source));
    return umbra_record_blit(recording, UMBRA_PASS_COPY, source, destination, region);
}

/* Copies a view's scratch copy back into the parent image, leaving the parent's other parts
 * unchanged. */
static umbra_status write_back(umbra_recording *recording, const umbra_planned_image *copy)
{
    umbra_image *parent;
    umbra_operand whole, own = {.kind = UMBRA_OPERAND_READ, .index = copy->storage};
    umbra_image_shape shape = copy->image.type.shape;
    UMBRA_TRY(umbra_plan_stored(recording, &copy->view->parent->image, &parent));
    UMBRA_TRY(umbra_record_image(recording, parent, UMBRA_OPERAND_UPDATE, &whole));
    return umbra_record_blit(
        recording, UMBRA_PASS_COPY, own, whole,
        &(umbra_region){.size = {shape.width, shape.height}, .to_part = copy->view->part});
}

static umbra_status plan_view(umbra_recording *recording, umbra_stored_image *view,
                              umbra_image **out)
{
    umbra_image *parent;
    umbra_image_shape shape = view->image.type.shape;
    UMBRA_TRY(umbra_plan_transient(recording, UMBRA_STORAGE_SCRATCH, shape, out));
    UMBRA_TRY(umbra_plan_stored(recording, &view->parent->image, &parent));
    UMBRA_TRY(umbra_record_copy(
        recording, parent, *out,
        &(umbra_region){.size = {shape.width, shape.height}, .from_part = view->part}));
    umbra_planned(*out)->view = view;
    return UMBRA_OK;
}

umbra_status umbra_plan_stored(umbra_recording *recording, umbra_image *image, umbra_image **out)
{
    umbra_stored_image *stored = umbra_as_stored(image);
    if (stored->parent)
        return plan_view(recording, stored, out);
    umbra_storage storage = {
        .kind = UMBRA_STORAGE_IMAGE, .shape = image->type.shape, .is_lent = stored->is_wrapped};
    UMBRA_TRY(
        plan_image(recording, storage, (umbra_resource){.object = &stored->object}, stored, out));
    umbra_planned(*out)->stored = stored;
    return UMBRA_OK;
}

umbra_status umbra_plan_transient(umbra_recording *recording, umbra_storage_kind kind,
                                  umbra_image_shape shape, umbra_image **out)
{
    return plan_image(recording, (umbra_storage){.kind = kind, .shape = shape}, (umbra_resource){0},
                      NULL, out);
}

umbra_status umbra_plan_source(umbra_recording *recording, umbra_pixel_source *source,
                               umbra_image_shape shape, umbra_image **out)
{
    recording->plan.crops = true;
    return plan_image(recording, (umbra_storage){.kind = UMBRA_STORAGE_SOURCE, .shape = shape},
                      (umbra_resource){.source = source}, source, out);
}

umbra_status umbra_fill_sources(umbra_recording *recording)
{
    for (size_t i = 0; i < recording->resources.count; i++) {
        umbra_resource *resource = &recording->resources.items[i];
        const umbra_window *window = &recording->plan.windows.items[i];
        umbra_image *pixels;
        if (!resource->source || window->is_unread)
            continue;
        UMBRA_TRY(resource->source->read(resource->source, window->corner,
                                         recording->plan.storages.items[i].shape, &pixels));
        umbra_object_release(resource->object);
        resource->object = umbra_holder_of(pixels);
    }
    return UMBRA_OK;
}

/* The buffer is not a counted object. Only its size is set, and the recording identifies it by its
 * address. */
umbra_status umbra_plan_buffer(umbra_recording *recording, size_t bytes, umbra_buffer **out)
{
    if (!(*out = umbra_arena_take(&recording->images, sizeof **out)))
        return UMBRA_NO_MEMORY();
    (*out)->bytes = bytes;
    return add_storage(recording, (umbra_storage){bytes, .kind = UMBRA_STORAGE_SCRATCH_BUFFER},
                       (umbra_resource){0}, *out, &(uint32_t){0});
}

umbra_status umbra_pin(umbra_recording *recording, umbra_image **image)
{
    umbra_planned_image *planned = umbra_planned(*image);
    if (!planned->pin) {
        umbra_planned_image *pin = umbra_arena_take(&recording->images, sizeof *pin);
        if (!pin)
            return UMBRA_NO_MEMORY();
        *pin = *planned;
        planned->pin = &pin->image;
    }
    *image = planned->pin;
    return UMBRA_OK;
}

umbra_status umbra_snapshot(umbra_recording *recording, umbra_image **image)
{
    const umbra_image *source = *image;
    UMBRA_TRY(umbra_plan_transient(recording, UMBRA_STORAGE_SCRATCH, source->type.shape, image));
    (*image)->type = source->type;
    for (uint32_t level = 0; level <= source->type.shape.mips; level++) {
        umbra_image_shape shape = umbra_level_shape(source->type.shape, level);
        UMBRA_TRY(umbra_record_blit(
            recording, UMBRA_PASS_COPY,
            (umbra_operand){.kind = UMBRA_OPERAND_READ, .index = umbra_planned(source)->storage},
            (umbra_operand){.kind = UMBRA_OPERAND_REPLACE, .index = umbra_planned(*image)->storage},
            &(umbra_region){.size = {shape.width, shape.height},
                            .from_part.level = level,
                            .to_part.level = level}));
    }
    return UMBRA_OK;
}

umbra_status umbra_record_image(umbra_recording *recording, umbra_image *image,
                                umbra_operand_kind use, umbra_operand *out)
{
    umbra_planned_image *planned = umbra_planned(image);
    *out = (umbra_operand){.kind = use, .index = planned->storage, .level = planned->level};
    if (umbra_writes(out) && planned->pin) {
        /* The copy is dead unless the pin is read after this. */
        umbra_image *copy = planned->pin;
        UMBRA_TRY(umbra_snapshot(recording, &copy));
        *umbra_planned(planned->pin) = *umbra_planned(copy);
        planned->pin = NULL;
    }
    return UMBRA_OK;
}

umbra_status umbra_record_buffer(umbra_recording *recording, umbra_buffer *buffer,
                                 umbra_operand_kind use, umbra_operand *out)
{
    *out = (umbra_operand){.kind = use};
    if (umbra_index_find(&recording->numbers, umbra_address_key(buffer), &out->index))
        return UMBRA_OK;
    return add_storage(recording, (umbra_storage){.kind = UMBRA_STORAGE_BUFFER},
                       (umbra_resource){.object = &buffer->object}, buffer, &out->index);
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
        const umbra_planned_image *written =
            umbra_writes(&operands[i]) ? recording->resources.items[operands[i].index].planned
                                       : NULL;
        if (written && written->view)
            UMBRA_TRY(write_back(recording, written));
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
