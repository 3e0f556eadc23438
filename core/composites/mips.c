/* Smaller levels: by means, and for a cube map by roughness. Each level's means are kept as floats
 * for the next, so that no rounding adds up. */
#include "composites/scan.h"
#include "graph/layers.h"

#include <math.h>
#include <stdio.h>

enum { BLOCK_LEVELS = 3, ALPHA_STEPS = 4096, LAST_ALPHA_STEP = 4080, COUNTED_SIDE = 128 };

static umbra_status shape_levels(umbra_call *call)
{
    UMBRA_TRY(umbra_call_needs_size(call));
    UMBRA_TRY(umbra_keep_size(call));
    umbra_image_shape shape = {call->width, call->height, .layers = call->layers};
    uint32_t most = 1 + umbra_most_mips(shape), held = call->dst ? 1 + call->dst->shape.mips : most;
    uint32_t levels =
        umbra_was_given(call, "levels") ? (uint32_t)umbra_number_of(call, "levels", 0) : held;
    if (levels > most || (call->dst && levels != held))
        return UMBRA_BAD_ARGUMENT("'levels' is %u, but %s %u", levels,
                                  call->dst ? "'dst' has" : "an image of this size has at most",
                                  held);
    call->results->shape.mips = levels - 1;
    return UMBRA_OK;
}

/* Gives the image that will hold the levels. */
static umbra_status make_levels(const umbra_call *call, umbra_image **out)
{
    *out = call->dst;
    return *out ? UMBRA_OK
                : umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH,
                                       call->results->shape, out);
}

static umbra_status shape_mips(umbra_call *call)
{
    bool is_normal = umbra_number_of(call, "normal", 0) != 0;
    if (is_normal && umbra_number_of(call, "srgb", 0) != 0)
        return UMBRA_BAD_ARGUMENT("takes 'srgb' or 'normal', not both");
    if (umbra_is_field(umbra_source_of(call)) && (is_normal || umbra_was_given(call, "coverage")))
        return UMBRA_BAD_ARGUMENT("'%s' needs a colour image, not a field",
                                  is_normal ? "normal" : "coverage");
    if (call->edge == UMBRA_EDGE_CLEAR ||
        (call->edge != UMBRA_EDGE_CLAMP && call->layers == UMBRA_CUBE))
        return UMBRA_BAD_ARGUMENT("'edge' must be %s", call->layers == UMBRA_CUBE
                                                           ? "clamp for a cube map"
                                                           : "clamp, wrap or mirror");
    return shape_levels(call);
}

typedef struct chain {
    const umbra_call *call;
    umbra_image *levels, *means;
    bool has_only_xy;
    umbra_buffer *first_alphas;
} chain;

/* What a part does beside filtering. */
enum { IS_FIRST = 1, CUTS = 2, COPIES = 4 };

static umbra_status expand_step(const chain *in, const char *path, unsigned flags,
                                const umbra_arg *args, size_t count)
{
    const umbra_call *call = in->call;
    bool is_normal = umbra_number_of(call, "normal", 0) != 0;
    char defines[384];
    snprintf(
        defines, sizeof defines,
        "#define LAYOUT %d\n#define FORMAT %s\n#define CUTS %d\n#define COPIES %d\nconst int EDGE "
        "= %d;\n"
        "const bool IS_FIRST = bool(%d), CUBIC = bool(%d), SRGB = bool(%.0f), NORMAL = bool(%d), "
        "ONLY_XY = bool(%d), ALPHA_IS_DATA = bool(%d);\n",
        umbra_layout_of(call->layers), umbra_format_name(in->levels->shape.format),
        (flags & CUTS) != 0, (flags & COPIES) != 0, call->edge, (flags & IS_FIRST) != 0,
        umbra_choice_of(call, "filter"), umbra_number_of(call, "srgb", 0), is_normal,
        in->has_only_xy,
        call->options[UMBRA_OPTION_ALPHA] ? call->alpha == UMBRA_ALPHA_DATA : is_normal);
    return umbra_expand_part(call, &(umbra_part){.path = path, .defines = defines}, args, count,
                             NULL);
}

static umbra_status make_means(chain *in, uint32_t level)
{
    umbra_image_shape shape = umbra_level_shape(in->levels->shape, level);
    shape.format = UMBRA_RGBA32F;
    return umbra_plan_transient(umbra_recording_of(in->call), UMBRA_STORAGE_SCRATCH, shape,
                                &in->means);
}

/* `cut` may be NULL. */
static umbra_status write_level(chain *in, uint32_t number, umbra_buffer *cut)
{
    umbra_image *from = in->means ? in->means : in->levels,
                level = umbra_planned_level(in->levels, number);
    unsigned flags = (in->means ? 0 : IS_FIRST) | (cut ? CUTS : 0);
    UMBRA_TRY(make_means(in, number));
    return expand_step(in, "texture/parts/mip_level.glsl", flags,
                       UMBRA_ARGS(UMBRA_IMAGE("src", from), UMBRA_IMAGE("level", &level),
                                  UMBRA_IMAGE("means", in->means), UMBRA_TEXT("filter", "nearest"),
                                  cut ? UMBRA_BUFFER("test", cut) : (umbra_arg){0}));
}

static bool is_in_whole_blocks(const chain *in, uint32_t number)
{
    umbra_image_shape shape = umbra_level_shape(in->levels->shape, number);
    return number + BLOCK_LEVELS <= in->levels->shape.mips &&
           (shape.width | shape.height) % (1 << BLOCK_LEVELS) == 0;
}

/* From level `number` on. `src` is that level, or its means. */
static umbra_status write_three_levels(chain *in, uint32_t number, umbra_image *src)
{
    umbra_image levels[BLOCK_LEVELS];
    for (uint32_t i = 0; i < BLOCK_LEVELS; i++)
        levels[i] = umbra_planned_level(in->levels, number + i);
    bool copies = src != in->levels;
    UMBRA_TRY(make_means(in, number + BLOCK_LEVELS));
    return expand_step(
        in, "texture/parts/mip_three.glsl", (copies ? COPIES : 0) | (number ? 0 : IS_FIRST),
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("level_1", &levels[1]),
                   UMBRA_IMAGE("level_2", &levels[2]), UMBRA_IMAGE("means", in->means),
                   UMBRA_TEXT("filter", "nearest"),
                   copies ? UMBRA_IMAGE("level_0", number ? levels : in->levels) : (umbra_arg){0},
                   UMBRA_NUMBERS("grid", levels[1].shape.width, in->means->shape.height)));
}

static umbra_status count_alphas(const chain *in, umbra_image *image, umbra_buffer **out)
{
    UMBRA_TRY(umbra_zeroed_words(in->call, ALPHA_STEPS, out));
    return expand_step(
        in, "texture/parts/mip_count.glsl", 0,
        UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_BUFFER("counts", *out),
                   UMBRA_TEXT("filter", "nearest"),
                   UMBRA_NUMBERS("grid",
                                 16.0 * (double)umbra_divide_up(image->shape.width, COUNTED_SIDE),
                                 8.0 * (double)umbra_divide_up(image->shape.height, COUNTED_SIDE),
                                 umbra_layer_count(image->shape.layers))));
}

/* Writes a level again, with its alpha scaled. */
static umbra_status keep_coverage(chain *in, uint32_t number)
{
    umbra_buffer *alphas, *cut;
    double threshold =
        fmax(ceil(umbra_number_of(in->call, "coverage", 0) * LAST_ALPHA_STEP - 1e-3), 1);
    UMBRA_TRY(count_alphas(in, in->means, &alphas));
    UMBRA_TRY(umbra_scratch_words(in->call, 2, &cut));
    UMBRA_TRY(
        umbra_expand_part(in->call, &(umbra_part){.path = "texture/parts/mip_cut.glsl"},
                          UMBRA_ARGS(UMBRA_BUFFER("first", in->first_alphas),
                                     UMBRA_BUFFER("counts", alphas), UMBRA_BUFFER("test", cut),
                                     UMBRA_NUMBER("threshold", threshold), UMBRA_NUMBER("grid", 1)),
                          NULL));
    return write_level(in, number, cut);
}

static umbra_status mips(const umbra_call *call, umbra_image **out)
{
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(make_levels(call, out));
    chain in = {call, *out, .has_only_xy = umbra_formats[src->shape.format].channels == 2};
    uint32_t last = (*out)->shape.mips;
    bool covers = umbra_was_given(call, "coverage");
    bool is_quick = !call->layers && !covers && umbra_choice_of(call, "filter") == 0 &&
                    is_in_whole_blocks(&in, 0);
    /* A copy fuses with what comes before, and a conversion needs its care in rounding. */
    if (src != *out &&
        !(is_quick && src->is_stored && src->shape.format == (*out)->shape.format && !(*out)->pin))
        UMBRA_TRY(umbra_assign(call, *out, &src));
    (*out)->content = src->content;
    uint32_t number = 0;
    for (; is_quick && is_in_whole_blocks(&in, number); number += BLOCK_LEVELS)
        UMBRA_TRY(write_three_levels(&in, number, number ? in.means : src));
    if (covers)
        UMBRA_TRY(count_alphas(&in, *out, &in.first_alphas));
    for (number = UMBRA_MAX(number, 1); number <= last; number++) {
        UMBRA_TRY(write_level(&in, number, NULL));
        if (covers)
            UMBRA_TRY(keep_coverage(&in, number));
    }
    return UMBRA_OK;
}

static umbra_status shape_prefilter(umbra_call *call)
{
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(call), UMBRA_CUBE_MAP));
    return shape_levels(call);
}

static umbra_status prefilter(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *blurred;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    umbra_image_shape shape = src->shape;
    shape.format =
        umbra_traits_of(call)->formats[UMBRA_RGBA32F].filters ? UMBRA_RGBA32F : UMBRA_RGBA16F;
    shape.mips = umbra_most_mips(shape);
    UMBRA_TRY(
        umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH, shape, &blurred));
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "texture/mips.glsl"},
                                UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_TEXT("alpha", "data"),
                                           UMBRA_IMAGE("dst", blurred)),
                                NULL));
    UMBRA_TRY(make_levels(call, out));
    UMBRA_TRY(umbra_assign(call, *out, &src));
    char defines[32];
    snprintf(defines, sizeof defines, "#define FORMAT %s\n",
             umbra_format_name((*out)->shape.format));
    for (uint32_t number = 1; number <= (*out)->shape.mips; number++) {
        umbra_image level = umbra_planned_level(*out, number);
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "texture/parts/prefilter_level.glsl", .defines = defines},
            UMBRA_ARGS(UMBRA_IMAGE("src", blurred), UMBRA_IMAGE("dst", &level),
                       umbra_forward(call, "samples", "samples"),
                       UMBRA_NUMBER("alpha", pow((double)number / (*out)->shape.mips, 2))),
            NULL));
    }
    return UMBRA_OK;
}

const umbra_kernel_class umbra_composite_mips = {
    .shape = shape_mips, .expand = mips, .takes_layers = true};
const umbra_kernel_class umbra_composite_prefilter = {
    .shape = shape_prefilter, .expand = prefilter, .takes_layers = true};
