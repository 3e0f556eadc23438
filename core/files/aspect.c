#include "files/aspect.h"

#include "files/opened.h"
#include "graph/arguments.h"
#include "graph/walk.h"

#include <math.h>
#include <string.h>

static bool has_argument(const umbra_node *node, const char *name)
{
    for (size_t i = 0; i < umbra_param_count(node); i++)
        if (node->given[i] && strcmp(umbra_param_at(node, i)->info.name, name) == 0)
            return node->given[i]->type != UMBRA_ARG_IMAGE;
    return false;
}

/* A resize that scales the two axes differently, by more than rounding explains, keeps the
 * displayed shape: that is how users make pixels square. A resize with `cover` crops instead, so it
 * keeps the pixel aspect. */
static double after_resizing(const umbra_node *node, umbra_image_shape from, double aspect)
{
    const double nearly_square = 0.01;
    double across = (double)node->width / from.width, down = (double)node->height / from.height;
    if (has_argument(node, "cover") || fabs(across - down) <= 1.0 / from.width + 1.0 / from.height)
        return aspect;
    aspect *= down / across;
    return fabs(aspect - 1) < nearly_square ? 1 : aspect;
}

static double after_node(const umbra_node *node, const umbra_image *input, double aspect)
{
    if (aspect == 1 || !node->program->signature.moves || umbra_image_in(node->given[0]) != input)
        return aspect;
    if (node->program->class->needed_resolution && umbra_is_sized(input))
        return after_resizing(node, input->type.shape, aspect);
    bool is_turned =
        has_argument(node, "angle") && fabs(remainder(umbra_number_of(node, "angle", 0), 180)) > 45;
    return is_turned ? 1 / aspect : aspect;
}

/* The lineage lists each node after its inputs, so one loop over it can follow a path from the
 * source to the picture. */
double umbra_pixel_aspect_of(const umbra_image *picture)
{
    umbra_lineage lineage = {0};
    const umbra_image *reached = NULL;
    double aspect = 1;
    umbra_trace_lineage(picture, &lineage);
    for (size_t i = 0; i < lineage.count; i++) {
        const umbra_image *each = lineage.items[i];
        const umbra_metadata *own =
            !reached && (!each->node || umbra_file_of(each)) ? umbra_image_metadata(each) : NULL;
        if (own) {
            aspect = own->pixel_aspect > 0 ? own->pixel_aspect : 1;
            reached = each;
        }
        for (uint32_t at = 0; reached && each->node && at < each->node->input_count; at++) {
            const umbra_image *input = each->node->inputs[at].image;
            if (umbra_holder_of(input) == umbra_holder_of(reached)) {
                aspect = after_node(each->node, input, aspect);
                reached = each;
            }
        }
    }
    free((void *)lineage.items);
    return aspect;
}
