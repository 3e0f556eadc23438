#include "runtime/resources.h"

umbra_context *umbra_image_context(const umbra_image *image)
{
    return image ? image->object.context : NULL;
}
