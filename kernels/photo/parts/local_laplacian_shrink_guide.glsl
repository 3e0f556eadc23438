#include "local_laplacian_shrink.glsl"

/// The next level of the pyramid of luma and alpha.
/// @scale fine 2
/// @reach fine 2
/// @takes edge
/// @unbounded
vec2 local_laplacian_shrink_guide(Image fine) {
    return local_laplacian_shrink(fine).xy;
}
