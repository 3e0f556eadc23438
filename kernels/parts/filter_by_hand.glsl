// Emulates linear filtering, and is put before a user's shader on a device that cannot filter floats. A pass that needs
// it sets the constant. Every flat image with one level is then filtered from the centres of four texels.
layout(constant_id = 2046) const bool umbra_filters_by_hand = false;

bool umbra_is_by_hand(sampler2D image) {
    return umbra_filters_by_hand && textureQueryLevels(image) == 1;
}

vec4 umbra_by_hand(sampler2D image, vec2 uv) {
    vec2 size = vec2(textureSize(image, 0)), corner = floor(uv * size - 0.5), t = uv * size - 0.5 - corner;
    vec4 at = (corner.xyxy + vec4(0.5, 0.5, 1.5, 1.5)) / size.xyxy;
    return mix(mix(textureLod(image, at.xy, 0.0), textureLod(image, at.zy, 0.0), t.x),
               mix(textureLod(image, at.xw, 0.0), textureLod(image, at.zw, 0.0), t.x), t.y);
}

vec4 umbra_own_texture(sampler2D s, vec2 p) {
    return umbra_is_by_hand(s) ? umbra_by_hand(s, p) : texture(s, p);
}
vec4 umbra_own_texture(sampler3D s, vec3 p) { return texture(s, p); }
vec4 umbra_own_texture(samplerCube s, vec3 p) { return texture(s, p); }

vec4 umbra_own_textureLod(sampler2D s, vec2 p, float level) {
    return umbra_is_by_hand(s) ? umbra_by_hand(s, p) : textureLod(s, p, level);
}
vec4 umbra_own_textureLod(sampler3D s, vec3 p, float level) { return textureLod(s, p, level); }
vec4 umbra_own_textureLod(samplerCube s, vec3 p, float level) { return textureLod(s, p, level); }

vec4 umbra_own_textureGrad(sampler2D s, vec2 p, vec2 x, vec2 y) {
    return umbra_is_by_hand(s) ? umbra_by_hand(s, p) : textureGrad(s, p, x, y);
}
vec4 umbra_own_textureGrad(sampler3D s, vec3 p, vec3 x, vec3 y) { return textureGrad(s, p, x, y); }
vec4 umbra_own_textureGrad(samplerCube s, vec3 p, vec3 x, vec3 y) { return textureGrad(s, p, x, y); }

#ifdef UMBRA_IS_FRAGMENT
vec4 umbra_own_texture(sampler2D s, vec2 p, float bias) {
    return umbra_is_by_hand(s) ? umbra_by_hand(s, p) : texture(s, p, bias);
}
vec4 umbra_own_texture(sampler3D s, vec3 p, float bias) { return texture(s, p, bias); }
vec4 umbra_own_texture(samplerCube s, vec3 p, float bias) { return texture(s, p, bias); }
#endif

#define texture umbra_own_texture
#define textureLod umbra_own_textureLod
#define textureGrad umbra_own_textureGrad
