/* Checks a call, and turns it into a node. umbra_check_variant, at the end, lists the steps. */
#include "graph/arguments.h"
#include "graph/copy_args.h"
#include "graph/infer.h"
#include "graph/layers.h"
#include "graph/lists.h"
#include "graph/mistakes.h"
#include "graph/owners.h"
#include "graph/variant.h"

#include <string.h>

static umbra_status match(umbra_node *node)
{
    const umbra_program *program = node->program;
    size_t params = umbra_param_count(node);
    UMBRA_TRY(umbra_match_args(program->keys, node->args, node->count, node->given));
    for (size_t i = 0; i < program->option_count; i++)
        node->options[program->options[i]] = node->given[params + i];
    for (size_t i = 0; i < params; i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        /* A compute kernel's `dst` is both its parameter and the pass's option. */
        if (param->kind == UMBRA_PARAMETER_STORAGE_IMAGE && param->writes &&
            strcmp(param->info.name, "dst") == 0)
            node->options[UMBRA_OPTION_DST] = node->given[i];
        else if (param->info.required && !node->given[i])
            return UMBRA_BAD_ARGUMENT("missing argument '%s' (%s)", param->info.name,
                                      param->info.type);
    }
    return UMBRA_OK;
}

/* A file may be larger than the device's image limit, and so may the values computed from it. */
static uint32_t most_side(const umbra_node *node, bool is_helper)
{
    uint32_t limit = node->library->traits.info.max_image_size;
    bool is_past = is_helper || node->program->class->is_source;
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_image *image = umbra_image_in(node->given[i]);
        is_past |= image && UMBRA_MAX(image->type.shape.width, image->type.shape.height) > limit;
    }
    return is_past ? INT32_MAX : limit;
}

static umbra_status read_frame(umbra_node *node, uint32_t side)
{
    const umbra_arg *size = node->options[UMBRA_OPTION_SIZE],
                    *layers = node->options[UMBRA_OPTION_LAYERS];
    uint64_t sides[3] = {0}, count = 0;
    size_t axes = size && size->count == 3 ? 3 : 2;
    if (node->options[UMBRA_OPTION_DST] && node->result_count > 1 &&
        umbra_is_function(node->program))
        return UMBRA_BAD_ARGUMENT(
            "it has several results, so it takes no 'dst': copy each result to its own image");
    if (node->options[UMBRA_OPTION_DST])
        UMBRA_TRY(umbra_read_target("dst", node->options[UMBRA_OPTION_DST], &node->dst));
    if (size)
        UMBRA_TRY(umbra_read_whole(size, (umbra_whole_range){axes, axes, 1, side}, sides));
    if (layers)
        UMBRA_TRY(umbra_read_whole(
            layers, (umbra_whole_range){1, 1, 1, node->library->traits.max_stack_layers}, &count));
    if (layers && axes == 3)
        return UMBRA_BAD_ARGUMENT("takes 'layers' or a 'size' with a depth, not both");
    umbra_image_shape frame = {(uint32_t)sides[0], (uint32_t)sides[1],
                               .layers =
                                   layers ? umbra_stack_of((uint32_t)count) : (uint32_t)sides[2]};
    if (node->dst && layers && node->dst->type.shape.layers != frame.layers)
        return UMBRA_BAD_ARGUMENT("'layers' is %u, but 'dst' is not a stack with that many layers",
                                  (unsigned)count);
    frame = node->dst ? node->dst->type.shape : frame;
    node->width = frame.width;
    node->height = frame.height;
    node->layers = frame.layers;
    return UMBRA_OK;
}

static umbra_status read_sampling(umbra_node *node)
{
    static const char *const alphas[] = {"opacity", "data", NULL};
    static const char *const function_filters[] = {"linear", "nearest", NULL};
    const umbra_arg *const *options = node->options;
    bool has_mips = node->program->shaders.count || node->program->class->is_users;
    int edge = UMBRA_EDGE_CLAMP, filter = UMBRA_FILTER_LINEAR, alpha = UMBRA_ALPHA_OPACITY;
    if (options[UMBRA_OPTION_EDGE])
        UMBRA_TRY(umbra_read_choice("edge", options[UMBRA_OPTION_EDGE], umbra_edge_names, &edge));
    if (options[UMBRA_OPTION_FILTER])
        UMBRA_TRY(umbra_read_choice("filter", options[UMBRA_OPTION_FILTER],
                                    has_mips ? umbra_filter_names : function_filters, &filter));
    if (options[UMBRA_OPTION_ALPHA])
        UMBRA_TRY(umbra_read_choice("alpha", options[UMBRA_OPTION_ALPHA], alphas, &alpha));
    node->alpha = (umbra_alpha)alpha;
    node->edge = (umbra_edge)edge;
    node->filter = (umbra_filter)filter;
    return UMBRA_OK;
}

static umbra_status check_list(const umbra_node *node, const umbra_parameter *param,
                               const umbra_arg *list)
{
    umbra_vectors read = {0};
    uint32_t parts = 1, most = node->library->traits.costs.loop_budget;
    /* The items of a composite's list need not be vectors. */
    if (!umbra_is_function(node->program))
        return node->program->class->is_users ? umbra_count_parts(param, list, &parts) : UMBRA_OK;
    umbra_status status = umbra_read_list(param, list, &read, &parts);
    free(read.items);
    /* The kernel will certainly loop over the list. */
    if (status == UMBRA_OK && read.count / parts >= most)
        return UMBRA_UNSUPPORTED(
            "'%s' has %zu items, and this device ends loops after %u iterations", param->info.name,
            read.count / parts, most);
    return status;
}

static umbra_status check_argument(const umbra_node *node, size_t index)
{
    const umbra_parameter *param = umbra_param_at(node, index);
    const umbra_arg *arg = node->given[index];
    uint32_t words[16];
    UMBRA_TRY(umbra_catch_mistake(param, arg, node->given[0]));
    switch (param->kind) {
    case UMBRA_PARAMETER_SAMPLED:
        return node->program->class->is_users && umbra_image_in(arg)
                   ? UMBRA_OK
                   : umbra_read_image(param->info.name, arg, &(umbra_image *){0});
    case UMBRA_PARAMETER_BUFFER:
        return umbra_read_buffer(param->info.name, arg, &(umbra_buffer *){0});
    case UMBRA_PARAMETER_LIST: return check_list(node, param, arg);
    case UMBRA_PARAMETER_CHOICE:
        return umbra_read_choice(param->info.name, arg, param->info.choices, &(int){0});
    case UMBRA_PARAMETER_ANY: return UMBRA_OK;
    default:
        return param->kind == UMBRA_PARAMETER_VALUE && arg->type == UMBRA_ARG_IMAGE
                   ? UMBRA_OK
                   : umbra_pack_constant(node, index, words);
    }
}

bool umbra_is_endless(const umbra_node *node)
{
    if (node->program->class->is_endless || !umbra_is_function(node->program))
        return node->program->class->is_endless;
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (umbra_param_at(node, i)->kind == UMBRA_PARAMETER_SAMPLED &&
            !umbra_param_at(node, i)->info.is_lookup)
            return false;
    return !node->program->signature.is_tile;
}

umbra_status umbra_need_size(const umbra_node *node)
{
    return node->width ? UMBRA_OK
                       : UMBRA_FAIL(UMBRA_ERROR_UNSIZED,
                                    "nothing gives this pass a size: add `size = {width, height}`");
}

/* A user's composite has already set the sizes of its results after the first. */
static umbra_status finish(umbra_node *node, uint32_t side)
{
    if (UMBRA_MAX(node->width, node->height) > side)
        return UMBRA_UNSUPPORTED("a side of %u is past the device's limit of %u pixels",
                                 UMBRA_MAX(node->width, node->height), side);
    for (uint32_t i = 0; i < (node->program->class->is_users ? 1 : node->result_count); i++) {
        umbra_image_shape *shape = &node->results[i].type.shape;
        *shape = (umbra_image_shape){node->width, node->height, shape->format, shape->mips,
                                     node->layers};
    }
    node->has_effects |= node->target || !node->gives_image;
    return umbra_check_unsized_inputs(node);
}

static umbra_status note_large_file(const char *name, const umbra_arg *found, void *node)
{
    (void)name;
    const umbra_node *input = found->type == UMBRA_ARG_IMAGE ? found->as.image->node : NULL;
    ((umbra_node *)node)->reads_large_file |= input && input->reads_large_file;
    return UMBRA_OK;
}

umbra_status umbra_check_variant(umbra_request request, umbra_draft *out)
{
    umbra_node *node = &out->node;
    *node = (umbra_node){.library = request.library,
                         .program = request.program,
                         .payload = request.payload,
                         .args = request.args,
                         .count = request.count,
                         .given = out->given,
                         .result_count = UMBRA_MAX(request.program->signature.out_count, 1),
                         .results = out->results,
                         .copies = 1,
                         .graph = request.graph};
    UMBRA_TRY(match(node));
    uint32_t side = most_side(node, request.is_helper);
    UMBRA_TRY(read_frame(node, side));
    UMBRA_TRY(read_sampling(node));
    /* The class of compute and render kernels checks their arguments itself, because one name may
     * appear in several blocks. */
    for (size_t i = 0; !node->program->shaders.count && i < umbra_param_count(node); i++)
        if (node->given[i])
            UMBRA_TRY(check_argument(node, i));
    if (!request.is_helper) {
        UMBRA_TRY(umbra_check_owners(node));
        UMBRA_TRY(umbra_visit_resources(node->args, node->count, note_large_file, node));
    }

    UMBRA_TRY(umbra_infer_size(node));
    UMBRA_TRY(umbra_infer_layers(node));
    umbra_infer_types(node);
    if (node->program->class->infer)
        UMBRA_TRY(node->program->class->infer(node));
    UMBRA_TRY(umbra_check_nesting(node));
    return finish(node, side);
}

umbra_status umbra_check_node(umbra_request request, umbra_draft *out)
{
    UMBRA_TRY(umbra_choose_variant(&request));
    UMBRA_TRY(umbra_program_await(request.program, true));
    return umbra_check_variant(request, out);
}
