// A table is a sequence of pixels, in rows whose width is a power of two. core/codec/cube.c lays it out.
const int CURVE_RANGE = 1, LATTICE_RANGE = 3, FIRST_ENTRY = 5;
const int TETRAHEDRAL = 0;

vec3 entry(Image table, int index) {
    return umbra_fetch(table, ivec2(index & (table.size.x - 1), index >> findMSB(table.size.x))).rgb;
}

// The cell that a colour falls in, and how far through it.
ivec3 locate(Image table, int range, int count, vec3 color, out vec3 t) {
    vec3 low = entry(table, range), high = entry(table, range + 1);
    vec3 at = clamp((mix(color, low, isnan(color)) - low) / (high - low), 0.0, 1.0) * float(count - 1);
    ivec3 cell = min(ivec3(at), count - 2);
    t = at - vec3(cell);
    return cell;
}

vec3 through_curve(Image table, int count, vec3 color) {
    vec3 t;
    ivec3 i = FIRST_ENTRY + locate(table, CURVE_RANGE, count, color, t);
    return mix(vec3(entry(table, i.r).r, entry(table, i.g).g, entry(table, i.b).b),
               vec3(entry(table, i.r + 1).r, entry(table, i.g + 1).g, entry(table, i.b + 1).b), t);
}

// Walks from the cell's darkest corner to its brightest, along the axis of the largest t first.
vec3 in_tetrahedron(Image table, int corner, ivec3 stride, vec3 t) {
    float most = max(t.r, max(t.g, t.b)), least = min(t.r, min(t.g, t.b));
    float middle = clamp(t.r, min(t.g, t.b), max(t.g, t.b));
    int first = t.r == most ? stride.r : t.g == most ? stride.g : stride.b;
    int last = t.b == least ? stride.b : t.g == least ? stride.g : stride.r;
    int opposite = corner + stride.r + stride.g + stride.b;
    return (1.0 - most) * entry(table, corner) + (most - middle) * entry(table, corner + first) +
           (middle - least) * entry(table, opposite - last) + least * entry(table, opposite);
}

vec3 in_square(Image table, int corner, int stride, vec2 t) {
    return mix(mix(entry(table, corner), entry(table, corner + 1), t.x),
               mix(entry(table, corner + stride), entry(table, corner + stride + 1), t.x), t.y);
}

vec3 through_lattice(Image table, int start, int side, int method, ivec3 cell, vec3 t) {
    ivec3 stride = ivec3(1, side, side * side), offset = stride * cell;
    int corner = start + offset.r + offset.g + offset.b;
    if (method == TETRAHEDRAL)
        return in_tetrahedron(table, corner, stride, t);
    return mix(in_square(table, corner, side, t.rg), in_square(table, corner + stride.b, side, t.rg), t.b);
}

/// Maps colour through a 1D or 3D lookup table, and keeps alpha.
/// Colours outside the table's domain take its nearest entry.
/// @param src     The image to change.
/// @param table   A .cube file, loaded with `gpu:load` or `gpu:decode`.
/// @param method  = tetrahedral of [tetrahedral, trilinear]  How to interpolate between the entries of a 3D table.
/// @lookup table
/// @color_table table
/// @takes nothing
/// @transfer custom
/// @example photo:lut(gpu:decode "LUT_1D_SIZE 3\n0 0.05 0.2\n0.6 0.5 0.4\n1 0.95 0.8")
vec4 lut(vec4 src, Image table, int method) {
    vec3 header = entry(table, 0), color = src.rgb, t;
    int curve_size = int(header.g), lattice_side = int(header.b);
    if (curve_size > 0)
        color = through_curve(table, curve_size, color);
    // Outside the branch, a thread's pixels share their reads of the range.
    ivec3 cell = locate(table, LATTICE_RANGE, lattice_side, color, t);
    if (lattice_side > 0)
        color = through_lattice(table, FIRST_ENTRY + curve_size, lattice_side, method, cell, t);
    return vec4(color, src.a);
}
