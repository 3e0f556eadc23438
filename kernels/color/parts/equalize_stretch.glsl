/// Stretches 16-bit samples that use only their lower bits, as a 10-bit camera's do, up to 1. The stretch fades out as the
/// greatest value goes from a quarter to a half, so it never jumps between the frames of a video.
/// @param greatest  One pixel with each channel's greatest value.
/// @lookup greatest
/// @componentwise
vec4 equalize_stretch(vec4 src, Image greatest) {
    vec3 channels = umbra_fetch(greatest, ivec2(0)).rgb;
    float peak = max(max(channels.r, channels.g), channels.b);
    return vec4(src.rgb / (peak > 0.0 ? clamp(3.0 * peak - 0.5, min(peak, 1.0), 1.0) : 1.0), src.a);
}
