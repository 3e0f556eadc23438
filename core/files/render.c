#include "files/render.h"

#include "files/aspect.h"
#include "files/tiled_run.h"
#include "runtime/encode.h"
#include "runtime/kernel.h"
#include "runtime/resources.h"

bool umbra_recipe_is_tiled(const umbra_image *recipe)
{
    return umbra_recipe_name(recipe) && umbra_is_sized(recipe) && recipe->node->reads_large_file;
}

umbra_status umbra_recipe_render(umbra_image *recipe, umbra_image *dst)
{
    UMBRA_REQUIRE(recipe);
    UMBRA_REQUIRE(dst);
    UMBRA_TRY(umbra_check_open(recipe->context));
    umbra_image_shape own = recipe->type.shape, wanted = dst->type.shape;
    if (own.width && (own.width != wanted.width || own.height != wanted.height))
        return UMBRA_BAD_ARGUMENT("the recipe is %u x %u, but 'dst' is %u x %u", own.width,
                                  own.height, wanted.width, wanted.height);
    /* This comes first, because `dst` may be in the chain, and is about to get new metadata. */
    double aspect = umbra_pixel_aspect_of(recipe);
    umbra_tiled_run run = {0};
    umbra_status status = umbra_tiled_run_begin(&run, recipe, wanted.format);
    if (status == UMBRA_OK)
        status = umbra_tiled_run_render(&run, dst);
    if (status == UMBRA_OK)
        status = umbra_image_set_metadata(dst, umbra_image_metadata(recipe));
    if (status == UMBRA_OK && umbra_as_stored(dst)->metadata)
        umbra_as_stored(dst)->metadata->pixel_aspect = aspect;
    umbra_tiled_run_end(&run);
    return status;
}

umbra_status umbra_render_new(umbra_image *picture, umbra_format format, umbra_image **out)
{
    umbra_image_shape shape = picture->type.shape;
    shape.format = format;
    shape.mips = picture->node ? shape.mips : 0;
    UMBRA_TRY(umbra_image_of_shape(picture->context, shape, out));
    umbra_status status = umbra_recipe_render(picture, *out);
    if (status != UMBRA_OK) {
        umbra_image_release(*out);
        *out = NULL;
    }
    return status;
}

/* If the reduction was cut out to run in tiles, umbra_tiled_run_begin has already run it. */
static umbra_status measure(umbra_node *node, umbra_tiled_run *run)
{
    UMBRA_TRY(umbra_tiled_run_begin(run, node->results, UMBRA_RGBA8));
    if (run->cuts.count && run->cuts.items[run->cuts.count - 1].node == node)
        return UMBRA_OK;
    umbra_command_buffer *cb = NULL;
    umbra_status status = umbra_begin_after_cuts(&run->tiling, &cb);
    if (status == UMBRA_OK)
        status = umbra_add_node(cb, node);
    if (status == UMBRA_OK)
        status = umbra_command_buffer_commit(cb);
    umbra_command_buffer_release(cb);
    return status;
}

static umbra_status measure_call(umbra_request request, umbra_buffer **out)
{
    umbra_draft draft;
    umbra_node *node;
    umbra_tiled_run run = {0};
    UMBRA_TRY(umbra_check_node(request, &draft));
    if (!draft.node.buffer && !draft.node.buffer_bytes)
        return UMBRA_BAD_ARGUMENT("it gives no %s",
                                  draft.node.gives_image ? "buffer" : "image and no buffer");
    /* A recipe keeps its arguments after a graph has finished with it, and each tile has a graph of
     * its own. */
    draft.node.is_recipe = true;
    UMBRA_TRY(umbra_keep_with_buffer(&draft.node, &node));
    umbra_status status = measure(node, &run);
    *out = status == UMBRA_OK ? umbra_buffer_retain(node->buffer) : NULL;
    umbra_tiled_run_end(&run);
    umbra_object_release(node);
    return status;
}

umbra_status umbra_kernel_measure(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                  umbra_buffer **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(kernel);
    const umbra_program_slot *slot = umbra_slot_of(kernel);
    UMBRA_TRY(umbra_check_open(slot->object.context));
    umbra_program *program = umbra_program_retain(slot->program);
    umbra_status status = umbra_about(
        program->signature.info.name,
        measure_call((umbra_request){&slot->object.context->library, program, args, .count = count},
                     out));
    umbra_program_release(program);
    return status;
}
