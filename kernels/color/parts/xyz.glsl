// Matrices between CIE XYZ and linear sRGB, from the chromaticities of sRGB's primaries and of D65. They are written by
// rows, so multiply as colour * matrix.
const mat3 TO_XYZ = mat3(0.41239080, 0.35758434, 0.18048079,
                         0.21263901, 0.71516868, 0.07219232,
                         0.01933082, 0.11919478, 0.95053215);
const mat3 FROM_XYZ = mat3(3.24096994, -1.53738318, -0.49861076,
                           -0.96924364, 1.87596750, 0.04155506,
                           0.05563008, -0.20397696, 1.05697151);
const vec3 WHITE = vec3(0.95045593, 1, 1.08905775);

// Where the cube root of L*a*b* gives way to a straight line.
const float KNEE = 6.0 / 29.0;
