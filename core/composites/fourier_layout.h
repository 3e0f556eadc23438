/* How one workgroup transforms whole lines. These are the constants of
 * filter/parts/fft_lines.glsl, which explains them. */
#ifndef UMBRA_COMPOSITES_FOURIER_LAYOUT_H
#define UMBRA_COMPOSITES_FOURIER_LAYOUT_H

#include "base/device.h"

enum { UMBRA_MOST_FFT_STAGES = 4 };

typedef struct umbra_fft_layout {
    uint32_t radices[UMBRA_MOST_FFT_STAGES]; /* the largest first; 1 where there is no stage */
    uint32_t threads, lines, adjacent, turns;
} umbra_fft_layout;

/* Returns false if the length is very short, has a large prime factor, or does not fit a workgroup
 * of this device. */
bool umbra_lay_out_fft(const umbra_device_traits *traits, uint32_t length, umbra_fft_layout *out);

#endif
