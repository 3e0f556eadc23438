#include "video/samples.h"

static umbra_matrix ycbcr_matrix(double red, double blue)
{
    double green = 1 - red - blue, to_cb = 0.5 / (1 - blue), to_cr = 0.5 / (1 - red);
    return (umbra_matrix){{{red, green, blue},
                           {-red * to_cb, -green * to_cb, 0.5},
                           {0.5, -green * to_cr, -blue * to_cr}}};
}

static umbra_matrix matrix_of(uint8_t number)
{
    switch (number) {
    case UMBRA_MATRIX_RGB: return (umbra_matrix){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    case UMBRA_MATRIX_YCGCO:
        return (umbra_matrix){{{0.25, 0.5, 0.25}, {-0.25, 0.5, -0.25}, {0.5, 0, -0.5}}};
    case UMBRA_MATRIX_FCC: return ycbcr_matrix(0.30, 0.11);
    case UMBRA_MATRIX_601_PAL:
    case UMBRA_MATRIX_601: return ycbcr_matrix(0.299, 0.114);
    case UMBRA_MATRIX_240M: return ycbcr_matrix(0.212, 0.087);
    case UMBRA_MATRIX_2020: return ycbcr_matrix(0.2627, 0.0593);
    default: return ycbcr_matrix(0.2126, 0.0722);
    }
}

/* In 8 bits, limited range is 16 to 235 for luma and 16 to 240 for chroma. YCgCo uses luma's span
 * for all three planes. */
umbra_sample_coding umbra_coding_of(const umbra_frame_layout *layout)
{
    double byte_step = 1 << (layout->bits - 8);
    umbra_sample_coding coding = {matrix_of(layout->matrix), .top = (1 << layout->bits) - 1,
                                  .unit = 1.0 / (layout->bits > 8 ? UINT16_MAX : UINT8_MAX)};
    for (int plane = 0; plane < 3; plane++) {
        bool is_chroma = plane > 0 && layout->matrix != UMBRA_MATRIX_RGB;
        double limited = is_chroma && layout->matrix != UMBRA_MATRIX_YCGCO ? 224 : 219;
        coding.black[plane] = (is_chroma ? 128 : layout->is_full_range ? 0 : 16) * byte_step;
        for (int i = 0; i < 3; i++)
            coding.to_codes.rows[plane][i] *=
                layout->is_full_range ? coding.top : limited * byte_step;
    }
    return coding;
}

const char *umbra_siting_of(const umbra_frame_layout *layout, int axis)
{
    return layout->chroma_step[axis] == 1   ? "full"
           : layout->chroma_step[axis] == 4 ? "quartered"
           : layout->is_cosited[axis]       ? "cosited"
                                            : "centered";
}

umbra_arg umbra_matrix_arg(const char *name, umbra_matrix matrix, double factor, double columns[9])
{
    for (int i = 0; i < 9; i++)
        columns[i] = matrix.rows[i % 3][i / 3] * factor;
    return (umbra_arg){name, UMBRA_ARG_NUMBERS, 9, {.numbers = columns}};
}
