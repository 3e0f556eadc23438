#include "siting.glsl"

// The chroma of the pixel `at`, from the sample that covers it and the samples on either side. A last pixel that has
// a sample to itself gets just that.
vec2 interpolate(vec2 before, vec2 own, vec2 after, int at, int last, int siting) {
    if (siting == FULL)
        return own;
    if (siting == CENTERED)
        return own + (after - before) * ((at | 1) > last ? 0.0 : (at & 1) == 0 ? -0.125 : 0.125);
    return own + (after - own) * (float(at & (step_of(siting) - 1)) / float(step_of(siting)));
}

vec2 chroma_at(Image second, Image third, ivec2 cell) {
    return vec2(umbra_fetch(second, cell).r, umbra_fetch(third, cell).r);
}

vec2 chroma_in_row(Image second, Image third, ivec3 columns, int row, int at, int last, int siting) {
    return interpolate(chroma_at(second, third, ivec2(columns.x, row)), chroma_at(second, third, ivec2(columns.y, row)),
                       chroma_at(second, third, ivec2(columns.z, row)), at, last, siting);
}

ivec3 cells_around(int at, int first, int last, int siting) {
    int shift = findMSB(step_of(siting));
    return clamp((at >> shift) + ivec3(-1, 0, 1), first >> shift, last >> shift);
}

/// Makes the upright R'G'B' picture of a video frame from its planes.
/// @param across  of [full, cosited, centered, quartered]
/// @param down    of [full, cosited, centered, quartered]
/// @param shown   The first and the last pixel of the frame that are not cropped.
/// @param corner  The pixel of the frame that is shown at the top left.
/// @param axes    The steps through the frame that go one pixel right and one pixel down in the picture.
/// @param black   The samples of black, as the planes hold them.
/// @param opaque  The sample of full alpha.
/// @takes nothing
vec4 join_planes(Image first, Image second, Image third, Image alpha, bool has_alpha, int across, int down, ivec4 shown,
                 ivec2 corner, ivec4 axes, mat3 to_rgb, vec3 black, float opaque) {
    ivec2 at = corner + int(umbra_xy.x) * axes.xy + int(umbra_xy.y) * axes.zw;
    ivec3 columns = cells_around(at.x, shown.x, shown.z, across), rows = cells_around(at.y, shown.y, shown.w, down);
    vec2 chroma = interpolate(chroma_in_row(second, third, columns, rows.x, at.x, shown.z, across),
                              chroma_in_row(second, third, columns, rows.y, at.x, shown.z, across),
                              chroma_in_row(second, third, columns, rows.z, at.x, shown.z, across), at.y, shown.w, down);
    vec3 samples = vec3(umbra_fetch(first, at).r, chroma);
    return vec4(to_rgb * (samples - black), has_alpha ? min(umbra_fetch(alpha, at).r / opaque, 1.0) : 1.0);
}
