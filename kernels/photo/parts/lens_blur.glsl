// A large disc is gathered from a level of a pyramid on which its radius is at most MOST_TEXELS. The pyramid keeps each
// radius as its sharpness, MOST_RADIUS - radius, so that what lies past a clear edge counts as fully blurred.
const float MOST_RADIUS = 100.0, MOST_TEXELS = 12.5;
