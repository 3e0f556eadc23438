/* Transforms of the plane. They are computed in doubles, with exact zeros and ones for quarter
 * turns, so that those and whole-pixel moves land exactly on pixel centres. */
#ifndef UMBRA_COMPOSITES_MATRIX_H
#define UMBRA_COMPOSITES_MATRIX_H

#include <math.h>

enum { X, Y, W };

typedef struct matrix {
    double at[3][3]; /* by column, then row */
} matrix;

static inline matrix then(matrix first, matrix second)
{
    matrix product = {0};
    for (int column = X; column <= W; column++)
        for (int row = X; row <= W; row++)
            for (int i = X; i <= W; i++)
                product.at[column][row] += second.at[i][row] * first.at[column][i];
    return product;
}

static inline matrix moving(double x, double y)
{
    return (matrix){{{1, 0, 0}, {0, 1, 0}, {x, y, 1}}};
}

static inline matrix turning(double degrees)
{
    static const double radians_a_degree = 0.017453292519943295;
    double radians = fmod(degrees, 360) * radians_a_degree;
    double cosine = cos(radians), sine = sin(radians);
    if (fmod(degrees, 90) == 0) {
        cosine = round(cosine);
        sine = round(sine);
    }
    return (matrix){{{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}}};
}

static inline matrix scaling(double x, double y)
{
    return (matrix){{{x, 0, 0}, {0, y, 0}, {0, 0, 1}}};
}

#endif
