/// Moves a shape's edge outwards, which rounds its corners: field - amount.
/// @param field   Distances in pixels, negative inside.
/// @param amount  The distance in pixels. A negative amount shrinks the shape.
/// @distance
/// @shape field
/// @example gpu:star({ 64, 51 }, 30):grow(10)
float grow(float field, float amount) {
    return field - amount;
}
