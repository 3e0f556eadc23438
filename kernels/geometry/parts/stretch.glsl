// How far a probe goes, in the source's units. No edge is nearer than the field says, so a probe of that length
// cannot step over a thin line. The lower limit, a fraction of a pixel, keeps the difference above rounding errors.
float probe_length(float field, vec4 position) {
    return max(min(abs(field), 1e6), position.z / 16.0);
}
