/* The passes of a local Laplacian filter, which photo/parts/local_laplacian.glsl explains. The
 * pyramids have the same number of levels at any size, so a tile of a large file needs only a fixed
 * border. */
#include "composites/composite.h"

enum { LEVELS = 8 };

/* The images of one level, in the order of the kernels' results. */
enum { GUIDE, DARK, LIGHT, PYRAMIDS };

/* What a kernel needs of the next coarser level. */
#define COARSE_ARGS(change, level)                                                   \
    UMBRA_IMAGE("coarse_change", change), UMBRA_IMAGE("coarse_dark", (level)[DARK]), \
        UMBRA_IMAGE("coarse_light", (level)[LIGHT]), UMBRA_TEXT("alpha", "data")

static umbra_status local_contrast(const umbra_call *call, umbra_image **out)
{
    const umbra_node *node = call->node;
    const umbra_arg edge = umbra_forward_option(node, UMBRA_OPTION_EDGE),
                    detail = UMBRA_NUMBER("detail", umbra_number_of(node, "detail", 0)),
                    tones = UMBRA_NUMBERS("tones", umbra_number_of(node, "shadows", 0),
                                          umbra_number_of(node, "highlights", 0));
    umbra_image *src, *luma, *levels[LEVELS][PYRAMIDS], *change;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_lower_helper(call,
                                 &(umbra_helper){.path = "photo/parts/local_laplacian_luma.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", src)), &luma));
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/local_laplacian_curves.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("luma", luma), detail, tones, edge), levels[1]));
    for (int i = 2; i < LEVELS; i++)
        for (int pyramid = 0; pyramid < PYRAMIDS; pyramid++)
            UMBRA_TRY(umbra_lower_helper(
                call,
                &(umbra_helper){.path = pyramid == GUIDE
                                            ? "photo/parts/local_laplacian_shrink_guide.glsl"
                                            : "photo/parts/local_laplacian_shrink.glsl"},
                UMBRA_ARGS(UMBRA_IMAGE("fine", levels[i - 1][pyramid]), edge),
                &levels[i][pyramid]));
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/local_laplacian_top.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("guide", levels[LEVELS - 1][GUIDE])), &change));
    for (int i = LEVELS - 2; i > 0; i--)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "photo/parts/local_laplacian_collapse.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("guide", levels[i][GUIDE]), UMBRA_IMAGE("dark", levels[i][DARK]),
                       UMBRA_IMAGE("light", levels[i][LIGHT]), COARSE_ARGS(change, levels[i + 1]),
                       UMBRA_SIZE_OF(levels[i][GUIDE]), edge),
            &change));
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/local_laplacian_finest.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("luma", luma), detail, tones,
                                      COARSE_ARGS(change, levels[1]), UMBRA_SIZE_OF(luma), edge),
                           &change));
    return umbra_lower_helper(call,
                              &(umbra_helper){.path = "photo/parts/local_laplacian_apply.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("change", change),
                                         umbra_dst_arg(call->dst)),
                              out);
}

const umbra_kernel_class umbra_composite_local_contrast = {.infer = umbra_keep_size,
                                                           .lower = local_contrast};
