/* Discrete Fourier transforms of planned images. A field holds real numbers, and any other image
 * holds complex ones in its first two channels. */
#ifndef UMBRA_COMPOSITES_FOURIER_H
#define UMBRA_COMPOSITES_FOURIER_H

#include "composites/composite.h"

typedef struct umbra_fourier {
    bool is_inverse;

    /* If not 0, each block of this size is transformed separately. Its sides must be powers of two
     * that divide the image's sides. The passes then declare that a pixel depends only on the same
     * pixel of their input, so that the demanded area does not grow with each pass. In return,
     * whatever reads the result must demand whole blocks. */
    uint32_t block[2];
} umbra_fourier;

/* Replaces `*image` by its two-dimensional transform. */
umbra_status umbra_transform_fourier(const umbra_call *call, umbra_fourier how,
                                     umbra_image **image);

/* Correlates in the frequency domain: `*spectra` and `weights` are both spectra, and so is the
 * result that replaces `*spectra`. `extra` is one more argument for
 * filter/parts/fft_correlate.glsl, or UMBRA_ARG_NONE. */
umbra_status umbra_correlate_spectra(const umbra_call *call, umbra_image *weights, umbra_arg extra,
                                     umbra_image **spectra);

/* Whether the device transforms lines of this length in a single dispatch. */
bool umbra_is_fast_length(const umbra_node *node, uint32_t length);

/* The least power of two that is at least `length`. */
uint32_t umbra_padded_length(uint32_t length);

#endif
