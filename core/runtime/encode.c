#include "runtime/encode.h"

#include "graph/keep.h"
#include "lower/blit.h"
#include "runtime/kernel.h"
#include "runtime/load.h"
#include "runtime/resources.h"

umbra_status umbra_keep_with_buffer(umbra_node *draft, umbra_node **out)
{
    if (draft->buffer_bytes)
        UMBRA_TRY(
            umbra_buffer_create(draft->library->context, draft->buffer_bytes, &draft->buffer));
    umbra_status status = umbra_keep_node(draft, out);
    if (draft->buffer_bytes)
        umbra_buffer_release(draft->buffer);
    return status;
}

static umbra_status encode_call(umbra_command_buffer *cb, umbra_request request, umbra_output *out)
{
    umbra_draft draft;
    umbra_node *node;
    request.library = &cb->job.object.context->library;
    request.graph = cb->graph.number;
    UMBRA_TRY(umbra_check_node(request, &draft));
    /* A shader's buffers are read when it is lowered, so its lowering cannot be put off until a
     * reader gives it a size. */
    if (draft.node.program->shaders.count && umbra_is_unsized(&draft.node))
        return umbra_need_size(&draft.node);
    UMBRA_TRY(umbra_keep_with_buffer(&draft.node, &node));
    umbra_output output = {node->target        ? node->target
                           : node->gives_image ? node->results
                                               : NULL,
                           node->buffer};
    umbra_status status = umbra_add_node(cb, node);
    umbra_object_release(node);
    *out = status == UMBRA_OK ? output : (umbra_output){0};
    return status;
}

static umbra_status check_pair(const umbra_object *object, const char *what,
                               const umbra_command_buffer *cb)
{
    UMBRA_TRY(umbra_check_recording(cb));
    return object->context == cb->job.object.context
               ? UMBRA_OK
               : UMBRA_BAD_ARGUMENT("the %s and the command buffer belong to different contexts",
                                    what);
}

umbra_status umbra_kernel_encode(umbra_kernel *kernel, umbra_command_buffer *cb,
                                 const umbra_arg *args, size_t count, umbra_output *out)
{
    UMBRA_REQUIRE(kernel);
    umbra_output ignored;
    out = out ? out : &ignored;
    *out = (umbra_output){0};
    umbra_program *program = umbra_program_retain(umbra_slot_of(kernel)->program);
    umbra_status status = check_pair(&umbra_slot_of(kernel)->object, "kernel", cb);
    if (status == UMBRA_OK)
        status =
            encode_call(cb, (umbra_request){.program = program, .args = args, .count = count}, out);
    umbra_about(program->signature.info.name, status);
    umbra_program_release(program);
    return status;
}

static umbra_status request_for(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                umbra_request *out)
{
    UMBRA_REQUIRE(kernel);
    umbra_program_slot *slot = umbra_slot_of(kernel);
    UMBRA_TRY(umbra_check_open(slot->object.context));
    *out = (umbra_request){&slot->object.context->library, slot->program, args, .count = count};
    return UMBRA_OK;
}

umbra_status umbra_kernel_shape(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                umbra_shape *out)
{
    UMBRA_REQUIRE(out);
    umbra_request request;
    umbra_draft draft;
    UMBRA_TRY(request_for(kernel, args, count, &request));
    UMBRA_TRY(umbra_about(request.program->signature.info.name, umbra_check_node(request, &draft)));
    *out = umbra_image_get_shape(draft.node.gives_image ? draft.results : NULL);
    return UMBRA_OK;
}

umbra_status umbra_make_recipe(umbra_request request, umbra_program_slot *kernel, umbra_image **out)
{
    umbra_draft draft;
    umbra_node *node;
    *out = NULL;
    UMBRA_TRY(umbra_check_node(request, &draft));
    if (draft.node.dst)
        return UMBRA_BAD_ARGUMENT("a recipe takes no 'dst'; give one when it is encoded");
    if (!draft.node.gives_image)
        return UMBRA_OK;
    draft.node.is_recipe = true;
    draft.node.kernel = kernel;
    draft.node.reloads = kernel ? kernel->reloads : 0;
    UMBRA_TRY(umbra_keep_node(&draft.node, &node));
    *out = node->results;
    return UMBRA_OK;
}

umbra_status umbra_built_in_recipe(umbra_context *context, const char *path, const umbra_arg *args,
                                   size_t count, umbra_image **out)
{
    umbra_request request = {&context->library, .args = args, .count = count};
    *out = NULL;
    UMBRA_TRY(umbra_program_find(context, path, NULL, &request.program));
    return umbra_make_recipe(request, NULL, out);
}

umbra_status umbra_recipe_create(umbra_kernel *kernel, const umbra_arg *args, size_t count,
                                 umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    umbra_request request;
    UMBRA_TRY(request_for(kernel, args, count, &request));
    return umbra_about(request.program->signature.info.name,
                       umbra_make_recipe(request, umbra_slot_of(kernel), out));
}

const char *umbra_recipe_name(const umbra_image *image)
{
    if (!image || !image->node || !image->node->is_recipe)
        return NULL;
    return image->node->program ? umbra_node_name(image->node) : "";
}

umbra_status umbra_encode_recipe(umbra_command_buffer *cb, umbra_image *image)
{
    return !umbra_recipe_name(image) || umbra_graph_has(&cb->graph, image->node)
               ? UMBRA_OK
               : umbra_add_node(cb, image->node);
}

static umbra_status blit(umbra_command_buffer *cb, bool copies, const umbra_arg *args, size_t count)
{
    UMBRA_TRY(umbra_check_recording(cb));
    umbra_request request = {.args = args, .count = count};
    UMBRA_TRY(umbra_program_of_class(
        cb->job.object.context, copies ? &umbra_copy_arguments : &umbra_fill_arguments,
        copies ? &umbra_copy_class : &umbra_fill_class, &request.program));
    return encode_call(cb, request, &(umbra_output){0});
}

/* Encodes a new call of the recipe's kernel, with the same arguments and the extra one `more`. */
static umbra_status encode_again(umbra_command_buffer *cb, umbra_arg more, umbra_image **image)
{
    const umbra_node *node = (*image)->node;
    umbra_arg args[UMBRA_MAX_KEYS + 1];
    umbra_output output = {0};
    size_t count = 0;
    for (size_t i = 0; node->program->keys[i]; i++)
        if (node->given[i])
            args[count++] = *node->given[i];
    args[count++] = more;
    UMBRA_TRY(
        encode_call(cb,
                    (umbra_request){.program = node->kernel ? node->kernel->program : node->program,
                                    .args = args,
                                    .count = count,
                                    .payload = node->payload},
                    &output));
    *image = output.image + (*image - node->results);
    return UMBRA_OK;
}

static umbra_status copy_recipe(umbra_command_buffer *cb, umbra_image *dst, umbra_image **image)
{
    umbra_image_shape own = (*image)->type.shape, wanted = dst->type.shape;
    if (own.width && (own.width != wanted.width || own.height != wanted.height))
        return UMBRA_BAD_ARGUMENT("the recipe is %u x %u, but 'dst' is %u x %u", own.width,
                                  own.height, wanted.width, wanted.height);
    UMBRA_TRY(blit(cb, true, UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("dst", dst))));
    *image = dst;
    return UMBRA_OK;
}

static umbra_status encode_recipe(umbra_command_buffer *cb, const umbra_arg *args, size_t count,
                                  umbra_image **image)
{
    const umbra_arg *found[2], **dst = found, **size = found + 1;
    const umbra_node *node = (*image)->node;
    umbra_image *target;
    UMBRA_TRY(umbra_match_args((const char *const[]){"dst", "size", NULL}, args, count, found));
    if (!*dst)
        return *size && umbra_is_unsized(node) ? encode_again(cb, **size, image)
                                               : umbra_encode_recipe(cb, *image);
    UMBRA_TRY(umbra_read_target("dst", *dst, &target));
    /* The result is copied to `dst` if the node cannot write it directly: a compute shader writes
     * only one format, and a node that is already encoded must not run twice. */
    bool is_copied = node->program->signature.info.kind == UMBRA_KERNEL_COMPUTE ||
                     node->result_count > 1 || umbra_graph_has(&cb->graph, node) ||
                     umbra_graph_resolve(&cb->graph, node) != node;
    return is_copied ? copy_recipe(cb, target, image) : encode_again(cb, **dst, image);
}

umbra_status umbra_recipe_encode(umbra_image *recipe, umbra_command_buffer *cb,
                                 const umbra_arg *args, size_t count, umbra_image **out)
{
    if (!umbra_recipe_name(recipe))
        return UMBRA_BAD_ARGUMENT("umbra_recipe_encode: 'recipe' is not a recipe");
    UMBRA_TRY(check_pair(umbra_holder_of(recipe), "recipe", cb));
    umbra_image *result = umbra_image_retain(recipe);
    umbra_status status =
        umbra_about(umbra_recipe_name(recipe), encode_recipe(cb, args, count, &result));
    umbra_image_release(recipe);
    if (out)
        *out = status == UMBRA_OK ? result : NULL;
    return status;
}

umbra_status umbra_command_buffer_copy(umbra_command_buffer *cb, const umbra_arg *args,
                                       size_t count)
{
    return umbra_about("copy", blit(cb, true, args, count));
}

umbra_status umbra_command_buffer_fill(umbra_command_buffer *cb, const umbra_arg *args,
                                       size_t count)
{
    return umbra_about("fill", blit(cb, false, args, count));
}

static umbra_status read_back(umbra_command_buffer *cb, umbra_image *image, umbra_buffer **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(image);
    UMBRA_TRY(umbra_check_recording(cb));
    umbra_buffer *buffer;
    UMBRA_TRY(umbra_buffer_create_awaiting(cb->job.object.context,
                                           UMBRA_MAX(umbra_shape_bytes(image->type.shape), 1),
                                           cb->graph.number, &buffer));
    umbra_status status =
        blit(cb, true, UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_BUFFER("dst", buffer)));
    if (status == UMBRA_OK)
        *out = buffer;
    else
        umbra_buffer_release(buffer);
    return status;
}

umbra_status umbra_command_buffer_read(umbra_command_buffer *cb, umbra_image *image,
                                       umbra_buffer **out)
{
    return umbra_about("read", read_back(cb, image, out));
}
