// The first level of `src`, whose LAYOUT is 0 for an image, 1 for a volume, 2 for a cube map and 3 for a stack.
#include <cube.glsl>

#if LAYOUT == 0
#define Sampler sampler2D
#define Target image2D
#define PLACE(at) (at).xy
#define EXTENT(size) ivec3(size, 1)
#elif LAYOUT == 1
#define Sampler sampler3D
#define Target image3D
#define PLACE(at) (at)
#define EXTENT(size) (size)
#elif LAYOUT == 3
#define Sampler sampler2DArray
#define Target image2DArray
#define PLACE(at) (at)
#define EXTENT(size) (size)
#else
#define Sampler samplerCube
#define Target imageCube
#define PLACE(at) (at)
#define EXTENT(size) ivec3(size, 6)
#endif

layout(binding = 0) uniform Sampler src;

vec4 texel(ivec3 at) {
#if LAYOUT == 2
    return textureLod(src, umbra_face_direction((vec2(at.xy) + 0.5) / vec2(textureSize(src, 0)), at.z), 0.0);
#else
    return texelFetch(src, PLACE(at), 0);
#endif
}
