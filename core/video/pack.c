#include "video/pack.h"

#include "runtime/encode.h"
#include "video/samples.h"
#include "video/slots.h"
#include "video/unpack.h"

/* Replaces `*image` by the first result of split_planes. */
static umbra_status split(const umbra_frame_layout *layout, const umbra_sample_coding *coding,
                          umbra_image **image)
{
    double columns[9];
    if (umbra_image_width(*image) != layout->width || umbra_image_height(*image) != layout->height)
        UMBRA_TRY(
            umbra_extend_chain(image, "geometry/crop.glsl",
                               UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_TEXT("edge", "clamp"),
                                          UMBRA_NUMBERS("size", layout->width, layout->height))));
    return umbra_extend_chain(
        image, "video/parts/split_planes.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                   umbra_matrix_arg("to_codes", coding->to_codes, 1, columns),
                   UMBRA_NUMBERS("black", coding->black[0], coding->black[1], coding->black[2]),
                   UMBRA_NUMBER("top", coding->top), UMBRA_NUMBER("unit", coding->unit)));
}

static umbra_status subsample(const umbra_frame_layout *layout, const umbra_sample_coding *coding,
                              umbra_image *chroma, int channel, umbra_image **out)
{
    return umbra_built_in_recipe(
        chroma->context, "video/parts/subsample_chroma.glsl",
        UMBRA_ARGS(UMBRA_IMAGE("chroma", chroma), UMBRA_NUMBER("channel", channel),
                   UMBRA_TEXT("across", umbra_siting_of(layout, 0)),
                   UMBRA_TEXT("down", umbra_siting_of(layout, 1)),
                   UMBRA_NUMBERS("steps", layout->chroma_step[0], layout->chroma_step[1]),
                   UMBRA_NUMBER("top", coding->top), UMBRA_NUMBER("unit", coding->unit)),
        out);
}

static umbra_status commit_planes(umbra_packer *self, umbra_image *const recipes[UMBRA_PLANE_COUNT],
                                  const umbra_frame_slot *slot, umbra_command_buffer *cb)
{
    /* Luma and alpha come first, so that they can share the dispatch of the user's last pass. */
    static const int order[] = {0, UMBRA_ALPHA_PLANE, 1, 2};
    umbra_plane planes[UMBRA_PLANE_COUNT];
    umbra_lay_out_planes(&self->layout, planes);
    for (const int *i = order; i < order + UMBRA_PLANE_COUNT; i++) {
        if (!planes[*i].width)
            continue;
        if (!self->planes[*i])
            UMBRA_TRY(umbra_image_create(recipes[0]->context, planes[*i].width, planes[*i].height,
                                         umbra_plane_format(&self->layout), &self->planes[*i]));
        UMBRA_TRY(umbra_recipe_encode(recipes[*i], cb,
                                      UMBRA_ARGS(UMBRA_IMAGE("dst", self->planes[*i])), NULL));
    }
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++)
        if (planes[i].width)
            UMBRA_TRY(umbra_copy_plane(cb, slot, planes[i], self->planes[i], false));
    return umbra_command_buffer_commit(cb);
}

static umbra_status pack_into(umbra_packer *self, umbra_image *signal, const umbra_frame_slot *slot)
{
    umbra_sample_coding coding = umbra_coding_of(&self->layout);
    umbra_image *full = umbra_image_retain(signal), *small[2] = {0};
    umbra_command_buffer *cb = NULL;
    umbra_status status = split(&self->layout, &coding, &full);
    for (int i = 0; status == UMBRA_OK && i < 2; i++)
        status =
            subsample(&self->layout, &coding, umbra_image_result(full, "chroma"), i, &small[i]);
    if (status == UMBRA_OK)
        status = umbra_command_buffer_create(signal->context, NULL, &cb);
    if (status == UMBRA_OK)
        status = commit_planes(
            self, (umbra_image *[]){full, small[0], small[1], umbra_image_result(full, "alpha")},
            slot, cb);
    umbra_command_buffer_release(cb);
    umbra_image_release(small[0]);
    umbra_image_release(small[1]);
    umbra_image_release(full);
    return status;
}

umbra_status umbra_pack_frame(umbra_packer *packer, umbra_image *signal, umbra_frame_pool *pool,
                              umbra_frame_slot **out)
{
    size_t bytes = umbra_lay_out_planes(&packer->layout, (umbra_plane[UMBRA_PLANE_COUNT]){0});
    UMBRA_TRY(umbra_acquire_slot(pool, bytes, out));
    umbra_status status = pack_into(packer, signal, *out);
    if (status != UMBRA_OK)
        umbra_release_slot(*out);
    return status;
}

void umbra_packer_clear(umbra_packer *packer)
{
    for (int i = 0; i < UMBRA_PLANE_COUNT; i++) {
        umbra_image_release(packer->planes[i]);
        packer->planes[i] = NULL;
    }
}
