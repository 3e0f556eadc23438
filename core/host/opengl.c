/* Implements umbra/opengl.h. */
#include "umbra/opengl.h"

#include "base/versioned.h"
#include "gpu/opengl.h"
#include "host/imports.h"
#include "runtime/resources.h"

umbra_status umbra_opengl_attach(umbra_context *context, umbra_opengl_loader get_proc_address)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(get_proc_address);
    if (context->opengl && umbra_gpu_opengl_is_current(context->opengl))
        return UMBRA_OK;
    umbra_gpu_opengl *link;
    UMBRA_TRY(umbra_gpu_opengl_create(context->gpu, get_proc_address, &link));
    umbra_gpu_release(context->opengl);
    context->opengl = link;
    return UMBRA_OK;
}

umbra_status umbra_opengl_context_create(umbra_opengl_loader get_proc_address,
                                         const umbra_context_options *options, umbra_context **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(get_proc_address);
    umbra_context_options chosen;
    uint8_t uuid[16];
    UMBRA_TRY(umbra_struct_read(&chosen, sizeof chosen, options));
    UMBRA_TRY(umbra_gpu_opengl_device_uuid(get_proc_address, uuid));
    chosen.struct_size = sizeof chosen;
    chosen.device_uuid = uuid;
    UMBRA_TRY(umbra_about("OpenGL's device", umbra_context_create(&chosen, out)));
    umbra_status status = umbra_opengl_attach(*out, get_proc_address);
    if (status != UMBRA_OK) {
        umbra_context_release(*out);
        *out = NULL;
    }
    return status;
}

bool umbra_opengl_has_semaphores(const umbra_context *context)
{
    return context && context->opengl && umbra_gpu_opengl_has_semaphores(context->opengl);
}

/* The image is cleared at once, because OpenGL may use the texture before umbra does. */
static umbra_status allocate_cleared(umbra_context *context, umbra_stored_image *image)
{
    umbra_gpu_batch *batch;
    umbra_queue_reap(&context->queue);
    if (!image->gpu)
        UMBRA_TRY(
            umbra_gpu_shared_image_create(context->opengl, image->image.type.shape, &image->gpu));
    UMBRA_TRY(umbra_queue_begin(&context->queue, context->gpu, &batch));
    umbra_gpu_shared_image_clear(batch, image->gpu);
    return umbra_queue_submit(&context->queue, batch, NULL);
}

umbra_status umbra_opengl_image_create(umbra_context *context, uint32_t width, uint32_t height,
                                       umbra_format format, umbra_image **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    if (!context->opengl)
        return UMBRA_FAIL(UMBRA_ERROR_STATE,
                          "the context shares nothing with OpenGL: make it with "
                          "umbra_opengl_context_create, or call umbra_opengl_attach");
    umbra_image_shape shape;
    UMBRA_TRY(umbra_shape_from(
        &(umbra_image_options){.width = width, .height = height, .format = format}, &shape));
    umbra_stored_image *image = umbra_wrapped_image_create(context, shape);
    if (!image)
        return UMBRA_NO_MEMORY();
    umbra_status status;
    UMBRA_RETRY(status, context, allocate_cleared(context, image));
    if (status == UMBRA_OK)
        *out = &image->image;
    else
        umbra_object_release(image);
    return status;
}

uint32_t umbra_opengl_image_texture(const umbra_image *image)
{
    const umbra_stored_image *stored = umbra_as_stored(image);
    return stored && stored->gpu && !umbra_is_inherited(image->context)
               ? umbra_gpu_shared_image_texture(stored->gpu)
               : 0;
}
