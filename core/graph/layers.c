#include "graph/layers.h"

static const char *const kinds[] = {"a flat image", "a volume", "a cube map", "a stack"};

umbra_status umbra_need_layout(const char *name, const umbra_image *image,
                               umbra_image_layout layout)
{
    static const char *const hints[] = {"", ": take a `slice` of it", ": take a `face` of it",
                                        ": take a `layer` of it, or `flatten` it"};
    umbra_image_layout own = umbra_layout_of(image->type.shape.layers);
    if (own == layout)
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT(
        "'%s' must be %s, got %s%s", name, kinds[layout],
        umbra_is_sized(image) || own ? kinds[own] : "a value with no size: `render` it first",
        layout == UMBRA_FLAT ? hints[own] : "");
}

umbra_status umbra_need_layers(const char *name, const umbra_image *image, uint32_t layers,
                               const char *owner)
{
    uint32_t own = image->type.shape.layers;
    UMBRA_TRY(umbra_need_layout(name, image, umbra_layout_of(layers)));
    if (own == layers)
        return UMBRA_OK;
    return umbra_is_stack(own)
               ? UMBRA_BAD_ARGUMENT("'%s' has %u layers, but %s has %u", name,
                                    umbra_layer_count(own), owner, umbra_layer_count(layers))
               : UMBRA_BAD_ARGUMENT("'%s' is %u deep, but %s is %u deep", name, own, owner, layers);
}

static bool is_solid(uint32_t layers)
{
    return layers && !umbra_is_stack(layers);
}

static bool declares_stack(const umbra_node *node)
{
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (umbra_param_at(node, i)->image_layout == UMBRA_STACK)
            return true;
    return false;
}

bool umbra_runs_layer_by_layer(const umbra_node *node)
{
    return umbra_is_stack(node->layers) &&
           (node->program->shaders.count ? !declares_stack(node)
                                         : node->program->class->layering == UMBRA_LAYER_BY_LAYER);
}

/* Whether the kernel is a 2D filter, which would miss a voxel's neighbours in the other slices. */
static bool filters_one_slice(const umbra_node *node)
{
    for (size_t i = 0; i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        if (param->kind == UMBRA_PARAMETER_SAMPLED && node->given[i] &&
            (param->reach.is_declared || !umbra_is_sized(node->given[i]->as.image)))
            return !node->program->signature.reads_depth;
    }
    return false;
}

static bool works_in_volumes(const umbra_node *node)
{
    const umbra_kernel_class *class = node->program->class;
    if (umbra_is_function(node->program))
        return !filters_one_slice(node);
    /* A kernel that moves its source either evaluates it at the new positions or resamples it.
     * Resampling works only on flat images. */
    const umbra_image *moved = class->sizes_inputs ? umbra_image_in(node->given[0]) : NULL;
    return class->layering >= UMBRA_TAKES_ANY_LAYOUT ||
           node->program->signature.info.kind == UMBRA_KERNEL_COMPUTE ||
           (class->is_endless &&
            (!moved || (!umbra_is_sized(moved) && umbra_is_endless(moved->node))));
}

static umbra_status check_shader_input(const umbra_node *node, const umbra_parameter *param,
                                       const umbra_image *image)
{
    bool takes_frame = !umbra_is_sized(image) && !image->type.shape.layers &&
                       param->image_layout == umbra_layout_of(node->layers);
    if (umbra_runs_layer_by_layer(node) && umbra_is_stack(image->type.shape.layers) &&
        param->image_layout == UMBRA_FLAT && (!param->writes || image == node->dst))
        return umbra_need_layers(param->info.name, image, node->layers, "the pass");
    return takes_frame ? UMBRA_OK : umbra_need_layout(param->info.name, image, param->image_layout);
}

static umbra_status check_input(const umbra_node *node, const umbra_parameter *param,
                                const umbra_image *image)
{
    const umbra_kernel_class *class = node->program->class;
    uint32_t layers = image->type.shape.layers;
    bool is_per_pixel = param->kind == UMBRA_PARAMETER_VALUE;
    if (node->program->shaders.count)
        return check_shader_input(node, param, image);
    if ((!umbra_is_sized(image) && !layers) || umbra_is_one_pixel(image) || param->is_flattened ||
        (class->is_users && !is_per_pixel))
        return UMBRA_OK;
    /* A flat argument is shared by every layer of a stack. */
    if (!layers && (umbra_is_stack(node->layers) || image->kind == UMBRA_PLANNED))
        return UMBRA_OK;
    if (!is_per_pixel &&
        (umbra_is_stack(layers) ? param->info.is_lookup : node->program->signature.reads_depth))
        return UMBRA_OK;
    bool is_read_alike =
        umbra_is_stack(layers) ||
        (umbra_is_function(node->program) ? is_per_pixel
                                          : class->layering == UMBRA_TAKES_ANY_LAYOUT);
    return umbra_need_layers(param->info.name, image, is_read_alike ? node->layers : 0, "the pass");
}

/* A helper kernel is given a 2D `size` even when its composite works on a volume, so it takes the
 * depth from its inputs. */
static void take_layers_from_inputs(umbra_node *node)
{
    for (size_t i = 0; !node->dst && !node->layers && i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        const umbra_image *image = umbra_image_in(node->given[i]);
        bool is_per_pixel = param->kind == UMBRA_PARAMETER_VALUE;
        if (image && param->info.takes_image && !param->is_flattened &&
            (!param->info.is_lookup || is_per_pixel) &&
            (umbra_is_stack(image->type.shape.layers) ||
             (is_per_pixel && image->kind == UMBRA_PLANNED)))
            node->layers = image->type.shape.layers;
    }
}

umbra_status umbra_infer_layers(umbra_node *node)
{
    const umbra_signature *signature = &node->program->signature;
    if (node->program->class->layering == UMBRA_CHECKS_OWN_LAYOUT)
        return UMBRA_OK;
    take_layers_from_inputs(node);
    /* A kernel that returns a buffer of numbers measures one flat image. */
    if (signature->returns == UMBRA_RETURNS_BUFFER && umbra_is_stack(node->layers))
        node->layers = 0;
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (umbra_image_in(node->given[i]))
            UMBRA_TRY(check_input(node, umbra_param_at(node, i), umbra_image_in(node->given[i])));
    /* A draw that only samples a volume or an array texture makes a flat picture of it. */
    bool draws = signature->info.kind == UMBRA_KERNEL_RENDER;
    if ((draws || (node->program->class->is_users && is_solid(node->layers))) &&
        !umbra_runs_layer_by_layer(node) && !node->dst && !node->options[UMBRA_OPTION_SIZE])
        node->layers = 0;
    if (is_solid(node->layers) ? works_in_volumes(node)
                               : !draws || !node->layers || umbra_runs_layer_by_layer(node))
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("it works on flat images, and makes no sense for %s",
                              kinds[umbra_layout_of(node->layers)]);
}

umbra_status umbra_check_unsized_inputs(umbra_node *node)
{
    const umbra_kernel_class *class = node->program->class;
    bool reads_flat = class->sizes_inputs && !class->is_endless;
    bool refuses = umbra_is_unsized(node) && !works_in_volumes(node);
    for (size_t i = 0; !reads_flat && i < umbra_param_count(node); i++) {
        const umbra_parameter *param = umbra_param_at(node, i);
        const umbra_image *image = umbra_image_in(node->given[i]);
        if (!image || !image->type.refuses_volumes ||
            (node->program->shaders.count && param->image_layout == UMBRA_FLAT))
            continue;
        if (is_solid(node->layers))
            return UMBRA_BAD_ARGUMENT(
                "'%s' has no size, and is made by a kernel that works on flat "
                "images and makes no sense for %s",
                param->info.name, kinds[umbra_layout_of(node->layers)]);
        refuses |= umbra_is_unsized(node);
    }
    for (uint32_t i = 0; i < node->result_count; i++)
        node->results[i].type.refuses_volumes = refuses;
    return UMBRA_OK;
}
