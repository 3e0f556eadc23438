/* `convolve` through the FFT, for a large table or an image of weights. */
#ifndef UMBRA_COMPOSITES_CONVOLVE_FFT_H
#define UMBRA_COMPOSITES_CONVOLVE_FFT_H

#include "composites/composite.h"

/* Whether the FFT is faster than summing a window of this size at each pixel. */
bool umbra_fft_is_faster(const umbra_node *node, uint32_t width, uint32_t height);

/* Checks an image that is given as the node's `weights`. */
umbra_status umbra_check_weight_image(const umbra_node *node, const umbra_image *weights);

/* Replaces `*image` by its convolution with a planned image of weights. */
umbra_status umbra_convolve_by_fft(const umbra_call *call, umbra_image *weights, bool normalizes,
                                   umbra_image **image);

#endif
