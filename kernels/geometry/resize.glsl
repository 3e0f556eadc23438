/// Scales an image to a new size, with antialiasing when it shrinks. Give one of `size`, `scale`, `fit` and
/// `cover`, or a `width` or a `height`, or a `dst`.
/// @param src      The image to scale.
/// @param size     = none in [1, 1e9]  The new {width, height}.
/// @param filter   = lanczos of [lanczos, nearest, linear, cubic, area]  Lanczos has three lobes, and cubic is Catmull-Rom.
/// @param scale    = none in (0, 1e9]  A factor for both sides, or {x, y}.
/// @param fit      = none in [1, 1e9]  A {width, height} to fit within, keeping the aspect ratio.
/// @param width    = none in [1, 1e9]  The new width. Without `height`, the aspect ratio is kept.
/// @param height   = none in [1, 1e9]  The new height. Without `width`, the aspect ratio is kept.
/// @param cover    = none in [1, 1e9]  A {width, height} to fill completely, keeping the aspect ratio and cropping
///                 the excess.
/// @param anchor   = center of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right]
///                 The part of the image that `cover` keeps.
/// @param enlarge  = true  If false, the image is never scaled up. If it is too small for `cover`, the result is
///                 smaller, but has the aspect ratio of `cover`.
/// @pair size  write resize({ 300, 200 }), resize { width = 300 } or resize { scale = 0.5 }
/// @componentwise
/// @splits_light
/// @moves
/// @takes edge, alpha
/// @example photo:resize { scale = 0.25 }:resize({ 128, 96 }, "nearest")
vec4 resize(Image src, ivec2 size, int filter_, const vec2 scale, ivec2 fit, int width, int height, ivec2 cover,
            int anchor, bool enlarge);
