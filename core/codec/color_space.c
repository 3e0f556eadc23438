#include "codec/color_space.h"

#include "base/array.h"

#include <math.h>
#include <string.h>

enum { GAMMA_22 = 4, GAMMA_28 = 5, LAST_PRIMARIES = 22 };

#define D65           \
    {                 \
        0.3127, 0.329 \
    }
#define ILLUMINANT_C \
    {                \
        0.31, 0.316  \
    }

/* Indexed by the H.273 code point. */
static const umbra_chromaticities coded_primaries[LAST_PRIMARIES + 1] = {
    [1] = {{{0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}, D65}},
    [4] = {{{0.67, 0.33}, {0.21, 0.71}, {0.14, 0.08}, ILLUMINANT_C}},
    [5] = {{{0.64, 0.33}, {0.29, 0.6}, {0.15, 0.06}, D65}},
    [6] = {{{0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}, D65}},
    [7] = {{{0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}, D65}},
    [8] = {{{0.681, 0.319}, {0.243, 0.692}, {0.145, 0.049}, ILLUMINANT_C}},
    [9] = {{{0.708, 0.292}, {0.17, 0.797}, {0.131, 0.046}, D65}},
    [11] = {{{0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}, {0.314, 0.351}}},
    [12] = {{{0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}, D65}},
    [22] = {{{0.63, 0.34}, {0.295, 0.605}, {0.155, 0.077}, D65}}};

static const umbra_chromaticities adobe_primaries = {
    {{0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}, D65}};

umbra_matrix umbra_matrix_product(umbra_matrix left, umbra_matrix right)
{
    umbra_matrix product = {0};
    for (int i = 0; i < 9; i++)
        for (int k = 0; k < 3; k++)
            product.rows[i / 3][i % 3] += left.rows[i / 3][k] * right.rows[k][i % 3];
    return product;
}

static double cofactor(const umbra_matrix *matrix, int row, int column)
{
    const double *upper = matrix->rows[(row + 1) % 3], *lower = matrix->rows[(row + 2) % 3];
    int left = (column + 1) % 3, right = (column + 2) % 3;
    return upper[left] * lower[right] - upper[right] * lower[left];
}

static double determinant(const umbra_matrix *matrix)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += matrix->rows[0][i] * cofactor(matrix, 0, i);
    return sum;
}

umbra_matrix umbra_matrix_inverse(umbra_matrix matrix)
{
    umbra_matrix inverse;
    double scale = determinant(&matrix);
    for (int i = 0; i < 9; i++)
        inverse.rows[i % 3][i / 3] = cofactor(&matrix, i / 3, i % 3) / scale;
    return inverse;
}

static double row_times(const umbra_matrix *matrix, int row, const double vector[3])
{
    const double *weights = matrix->rows[row];
    return weights[0] * vector[0] + weights[1] * vector[1] + weights[2] * vector[2];
}

void umbra_matrix_apply(const umbra_matrix *matrix, float rgb[3])
{
    const double before[3] = {rgb[0], rgb[1], rgb[2]};
    for (int i = 0; i < 3; i++)
        rgb[i] = (float)row_times(matrix, i, before);
}

/* Tolerances for comparing matrices. Profiles of one space differ by up to `rounding`, as each
 * rounds and adapts its primaries in its own way. Some profiles clip a negative entry, and differ
 * by up to `likeness`. Those get the space's name, but keep their own matrix. */
static const double rounding = 1e-3, likeness = 3e-3;

static bool is_near(umbra_matrix a, umbra_matrix b, double tolerance)
{
    for (int i = 0; i < 9; i++)
        if (!(fabs(a.rows[i / 3][i % 3] - b.rows[i / 3][i % 3]) < tolerance))
            return false;
    return true;
}

static const umbra_matrix identity = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

bool umbra_is_identity(umbra_matrix matrix)
{
    return is_near(matrix, identity, rounding);
}

bool umbra_is_far_from_identity(umbra_matrix matrix)
{
    return !is_near(matrix, identity, 0.02);
}

static umbra_matrix to_d50(const umbra_chromaticities *primaries)
{
    static const umbra_matrix bradford = {
        {{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}}};
    static const double d50[3] = {0.9642, 1, 0.8249};
    const double(*xy)[2] = primaries->xy;
    const double white[3] = {xy[3][0] / xy[3][1], 1, (1 - xy[3][0] - xy[3][1]) / xy[3][1]};
    umbra_matrix corners, strengths = {0}, cone_gains = {0};
    for (int i = 0; i < 3; i++) {
        corners.rows[0][i] = xy[i][0];
        corners.rows[1][i] = xy[i][1];
        corners.rows[2][i] = 1 - xy[i][0] - xy[i][1];
    }
    umbra_matrix inverse = umbra_matrix_inverse(corners);
    for (int i = 0; i < 3; i++) {
        strengths.rows[i][i] = row_times(&inverse, i, white);
        cone_gains.rows[i][i] = row_times(&bradford, i, d50) / row_times(&bradford, i, white);
    }
    umbra_matrix adaptation = umbra_matrix_product(umbra_matrix_inverse(bradford),
                                                   umbra_matrix_product(cone_gains, bradford));
    return umbra_matrix_product(adaptation, umbra_matrix_product(corners, strengths));
}

umbra_matrix umbra_srgb_to_d50(void)
{
    return to_d50(&coded_primaries[UMBRA_PRIMARIES_BT709]);
}

bool umbra_matrix_to_srgb(const umbra_chromaticities *primaries, umbra_matrix *out)
{
    *out = umbra_matrix_product(umbra_matrix_inverse(umbra_srgb_to_d50()), to_d50(primaries));
    double volume = fabs(determinant(out));
    return volume > 1e-3 && volume < 1e3;
}

static bool has_primaries(int code)
{
    return code > 0 && code <= LAST_PRIMARIES && coded_primaries[code].xy[3][1];
}

umbra_color_space umbra_color_space_of(int primaries, int transfer)
{
    bool has_curve = transfer > 0 && transfer != UMBRA_CODE_UNSPECIFIED && transfer <= UINT8_MAX;
    umbra_color_space space = {.transfer = (uint8_t)(has_curve ? transfer : UMBRA_CURVE_SRGB),
                               .gamma = transfer == GAMMA_22             ? 2.2
                                        : transfer == GAMMA_28           ? 2.8
                                        : transfer == UMBRA_CURVE_LINEAR ? 1
                                                                         : 0,
                               .to_srgb = identity};
    space.primaries = (uint8_t)(has_primaries(primaries) ? primaries
                                : umbra_is_hdr(&space)   ? UMBRA_PRIMARIES_BT2020
                                                         : UMBRA_PRIMARIES_BT709);
    if (space.primaries != UMBRA_PRIMARIES_BT709)
        umbra_matrix_to_srgb(&coded_primaries[space.primaries], &space.to_srgb);
    return space;
}

static const struct {
    const char *name;
    int primaries, transfer;
} named_spaces[] = {{"srgb", UMBRA_PRIMARIES_BT709, UMBRA_CURVE_SRGB},
                    {"p3", UMBRA_PRIMARIES_P3, UMBRA_CURVE_SRGB},
                    {"adobe", 0, 0},
                    {"pq", UMBRA_PRIMARIES_BT2020, UMBRA_CURVE_PQ},
                    {"hlg", UMBRA_PRIMARIES_BT2020, UMBRA_CURVE_HLG}};

static umbra_color_space named_space(size_t index)
{
    if (named_spaces[index].primaries)
        return umbra_color_space_of(named_spaces[index].primaries, named_spaces[index].transfer);
    umbra_color_space adobe = {.gamma = 563 / 256.0};
    umbra_matrix_to_srgb(&adobe_primaries, &adobe.to_srgb);
    return adobe;
}

bool umbra_color_space_named(const char *name, umbra_color_space *out)
{
    for (size_t i = 0; i < UMBRA_COUNT(named_spaces); i++) {
        if (strcmp(name, named_spaces[i].name) == 0) {
            *out = named_space(i);
            return true;
        }
    }
    return false;
}

static bool has_srgb_curve(const umbra_color_space *space)
{
    return !space->gamma && !umbra_is_hdr(space) && !space->needs_profile;
}

/* Returns an index into named_spaces, or -1. */
static int find_named(const umbra_color_space *space, double tolerance)
{
    for (size_t i = 0; i < UMBRA_COUNT(named_spaces); i++) {
        umbra_color_space named = named_space(i);
        bool has_its_curve = named.gamma            ? fabs(named.gamma - space->gamma) < 2e-3
                             : umbra_is_hdr(&named) ? named.transfer == space->transfer
                                                    : has_srgb_curve(space);
        if (has_its_curve && is_near(named.to_srgb, space->to_srgb, tolerance))
            return (int)i;
    }
    return -1;
}

void umbra_snap_color_space(umbra_color_space *space)
{
    int index = find_named(space, rounding);
    if (index >= 0)
        *space = named_space((size_t)index);
}

const char *umbra_color_space_name(const umbra_color_space *space)
{
    int index = find_named(space, likeness);
    return index >= 0 ? named_spaces[index].name : NULL;
}

bool umbra_is_srgb(const umbra_color_space *space)
{
    return has_srgb_curve(space) && umbra_is_identity(space->to_srgb);
}

bool umbra_is_wide(const umbra_color_space *space)
{
    return space->needs_profile || umbra_is_hdr(space) || !umbra_is_identity(space->to_srgb);
}

double umbra_nominal_peak(const umbra_color_space *space)
{
    return space->transfer == UMBRA_CURVE_PQ    ? UMBRA_PQ_NITS
           : space->transfer == UMBRA_CURVE_HLG ? UMBRA_HLG_NITS
                                                : UMBRA_WHITE_NITS;
}

void umbra_describe_color_space(const umbra_color_space *space, double peak, umbra_metadata *out)
{
    const char *name = umbra_color_space_name(space);
    bool is_pq = space->transfer == UMBRA_CURVE_PQ;
    out->profile = name                                         ? name
                   : umbra_is_hdr(space)                        ? (is_pq ? "pq" : "hlg")
                   : space->transfer == UMBRA_CURVE_LINEAR      ? "linear"
                   : space->primaries == UMBRA_PRIMARIES_BT2020 ? "bt2020"
                                                                : "other";
    out->primaries = space->primaries;
    out->transfer = space->transfer;
    out->peak = is_pq && peak >= 1 && peak <= UMBRA_PQ_NITS ? peak : umbra_nominal_peak(space);
}
