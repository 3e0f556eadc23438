#include "parts/fractal.glsl"
#include "parts/motion.glsl"

const int F1 = 0, F2 = 1, EDGE = 2, CELL = 3;
const int EUCLIDEAN = 0, MANHATTAN = 1;
const int POISSON = 1;
const int LAST_RING = 3;

// Euclidean distances are kept squared.
struct Search {
    int metric;
    float jitter;
    bool moves;
    vec2 phase, from;
    float f1, f2;
    uint nearest;
};

float ranked(Search search, float distance_) {
    return search.metric == EUCLIDEAN ? distance_ * distance_ : distance_;
}

void try_point(inout Search search, uint point, ivec2 step_) {
    uint y = draw(point);
    vec2 place = vec2(centred(point), centred(y));
    if (search.moves)
        place = vec2(sway(place.x, draw(y), search.phase), sway(place.y, draw(draw(y)), search.phase));
    vec2 way = place * search.jitter + (vec2(step_) - search.from);
    float rank = search.metric == EUCLIDEAN   ? dot(way, way)
                 : search.metric == MANHATTAN ? abs(way.x) + abs(way.y)
                                              : max(abs(way.x), abs(way.y));
    search.nearest = rank < search.f1 ? point : search.nearest;
    search.f2 = min(search.f2, max(search.f1, rank));
    search.f1 = min(search.f1, rank);
}

void try_row(inout Search search, uvec3 columns, uint row, int down) {
    try_point(search, columns.x * row, ivec2(-1, down));
    try_point(search, columns.y * row, ivec2(0, down));
    try_point(search, columns.z * row, ivec2(1, down));
}

// The count is Poisson with mean 1, up to 8. These are its cumulative chances in 2^-32, so that
// every device agrees.
void try_scattered(inout Search search, uint cell, ivec2 step_) {
    uvec4 luck = uvec4(umbra_hash(cell));
    uvec4 passed = uvec4(greaterThanEqual(luck, uvec4(1580030169u, 3160060337u, 3950075422u, 4213413783u))) +
                   uvec4(greaterThanEqual(luck, uvec4(4279248374u, 4292415292u, 4294609778u, 4294923276u)));
    for (uint left = passed.x + passed.y + passed.z + passed.w; left > 0u; left--)
        try_point(search, umbra_hash(cell + left), step_);
}

// Whether a point in that square ring of cells could change the result.
bool could_matter(Search search, int ring, int output_) {
    float gap = float(ring) - 0.5 * search.jitter - max(abs(search.from.x), abs(search.from.y));
    return ranked(search, max(gap, 0.0)) < (output_ == F1 || output_ == CELL ? search.f1 : search.f2);
}

// One cell a turn, in one flat loop: lavapipe runs a loop's body once even if no pixel needs it.
void try_ring(inout Search search, Lattice at, int ring, bool is_needed, int points) {
    for (ivec2 step_ = ivec2(-ring, is_needed ? -ring : ring + 1); step_.y <= ring;) {
        uvec2 both = factors(wrapped(at.cell + step_, at.period), at.key);
        if (points == POISSON)
            try_scattered(search, both.x * both.y, step_);
        else
            try_point(search, both.x * both.y, step_);
        step_ = step_.x == ring ? ivec2(-ring, step_.y + 1) : ivec2(abs(step_.y) == ring ? step_.x + 1 : ring, step_.y);
    }
}

float octave(Lattice at, Search search, int output_, int points) {
    search.from = at.within - 0.5;
    search.f1 = search.f2 = ranked(search, float(LAST_RING));
    if (points == POISSON) {
        for (int ring = 0; ring <= LAST_RING && could_matter(search, ring, output_); ring++)
            try_ring(search, at, ring, true, points);
    } else {
        uvec2 before = factors_along(at, -1), here = factors_along(at, 0), after = factors_along(at, 1);
        uvec3 columns = uvec3(before.x, here.x, after.x);
        try_row(search, columns, before.y, -1);
        try_row(search, columns, here.y, 0);
        try_row(search, columns, after.y, 1);
        // Two of those points are within 2 by any metric, so no later ring can matter.
        try_ring(search, at, 2, could_matter(search, 2, output_), points);
    }
    if (output_ == CELL)
        return umbra_random(umbra_hash(search.nearest));
    vec2 f = search.metric == EUCLIDEAN ? sqrt(vec2(search.f1, search.f2)) : vec2(search.f1, search.f2);
    return output_ == F1 ? f.x : output_ == F2 ? f.y : f.y - f.x;
}

/// Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most
/// 2 with grid points and 3 with Poisson ones, and f1 is seldom above 1.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}.
/// @param seed        = 0  Picks the picture.
/// @param z           = 0 in [-1e9, 1e9]  Moves each point within its cell, looping every 1.
/// @param period      = {0, 0} in [0, 1e9]  Repeats after this many cells; 0 never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The cell at the top left, for chunks of an endless map.
/// @param octaves     = 1 in [1, 32]  How many ever finer layers to average.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|.
/// @param warp        = {0, 0}  An offset in pixels, added to the position.
/// @param output      = f1 of [f1, f2, edge, cell]  The nearest distance, the second, f2 - f1, or a value in 0..1
///                    for each point.
/// @param metric      = euclidean of [euclidean, manhattan, chebyshev]  How distance is measured.
/// @param jitter      = 1 in [0, 1]  How much of its cell a point may be in; 0 is the middle.
/// @param points      = grid of [grid, poisson]  One point a cell, or a Poisson count of mean 1, up to 8.
/// @variant z, period, octaves, jitter
/// @loops 8000
/// @example gpu:worley { cell = 24 }
float worley(vec2 cell, int seed, float z, ivec2 period, ivec2 origin, int octaves, int lacunarity, float gain,
             int fractal, vec2 warp, int output_, int metric, float jitter, int points) {
    Search search = Search(metric, clamp(jitter, 0.0, 1.0), z != 0.0, heading(z), vec2(0), 0.0, 0.0, 0u);
    Lattice first = lattice_at(umbra_xy + warp, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, octave(noise.at, search, output_, points));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
