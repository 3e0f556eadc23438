#include "graph/owners.h"

#include "graph/copy_args.h"

enum { MOST_NESTING = 256, MOST_COPIES = 4096 };

static umbra_status check_owner(const char *name, const umbra_arg *arg, void *user)
{
    umbra_node *node = user;
    bool is_image = arg->type == UMBRA_ARG_IMAGE;
    if ((is_image ? arg->as.image->context : arg->as.buffer->object.context) !=
        node->library->context)
        return UMBRA_BAD_ARGUMENT("'%s' belongs to another context", name);
    const umbra_node *input = is_image ? arg->as.image->node : NULL;
    if (!input)
        return UMBRA_OK;
    if (input->graph && (node->graph ? input->graph != node->graph : !input->program))
        return UMBRA_BAD_ARGUMENT("'%s' is %sa transient of another command buffer: give its pass "
                                  "a `dst` to keep the pixels",
                                  name, input->is_recipe ? "made of " : "");
    node->graph = input->graph ? input->graph : node->graph;
    if (umbra_is_unsized(input)) {
        node->awaits_user |= input->awaits_user;
        node->nesting = UMBRA_MAX(node->nesting, input->nesting);
    }
    return UMBRA_OK;
}

umbra_status umbra_check_owners(umbra_node *node)
{
    node->awaits_user = node->program->class->is_users;
    return umbra_visit_resources(node->args, node->count, check_owner, node);
}

umbra_status umbra_check_nesting(umbra_node *node)
{
    uint32_t copies_behind = 1;
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        if (image && image->node && umbra_is_unsized(image->node))
            copies_behind = UMBRA_MAX(copies_behind, image->node->copies);
    }
    node->nesting += node->program->class->sizes_inputs;
    node->copies *= copies_behind;
    if (node->nesting > MOST_NESTING || node->copies > MOST_COPIES)
        return UMBRA_UNSUPPORTED("a value with no size may be placed at most %d deep, and repeated "
                                 "at most %d times: render a part of it first",
                                 MOST_NESTING, MOST_COPIES);
    return UMBRA_OK;
}
