// One octave of cellular noise.
#include <lattice.glsl>

const int UMBRA_F1 = 0, UMBRA_F2 = 1, UMBRA_EDGE = 2, UMBRA_CELL = 3;
const int UMBRA_EUCLIDEAN = 0, UMBRA_MANHATTAN = 1;
const int UMBRA_POISSON = 1;
const int UMBRA_LAST_RING = 3;

// Euclidean distances are kept squared.
struct umbra_Search {
    int metric;
    float jitter;
    bool moves;
    vec2 phase, from;
    float f1, f2;
    uint nearest;
};

float umbra_ranked(umbra_Search search, float distance_) {
    return search.metric == UMBRA_EUCLIDEAN ? distance_ * distance_ : distance_;
}

void umbra_note_point(inout umbra_Search search, uint point, float rank) {
    search.nearest = rank < search.f1 ? point : search.nearest;
    search.f2 = min(search.f2, max(search.f1, rank));
    search.f1 = min(search.f1, rank);
}

void umbra_try_point(inout umbra_Search search, uint point, ivec2 step_) {
    uint y = umbra_draw(point);
    vec2 place = vec2(umbra_centred(point), umbra_centred(y));
    if (search.moves)
        place = vec2(umbra_sway(place.x, umbra_draw(y), search.phase), umbra_sway(place.y, umbra_draw(umbra_draw(y)), search.phase));
    // A driver that preserves NaN cannot drop a multiplication by 1, so for a point that does not move, the two factors
    // are combined here.
    place = search.moves ? place * search.jitter : vec2(int(point), int(y)) * (umbra_centred(1u) * search.jitter);
    vec2 way = place + (vec2(step_) - search.from);
    float rank = search.metric == UMBRA_EUCLIDEAN   ? dot(way, way)
                 : search.metric == UMBRA_MANHATTAN ? abs(way.x) + abs(way.y)
                                              : max(abs(way.x), abs(way.y));
    umbra_note_point(search, point, rank);
}

void umbra_try_row(inout umbra_Search search, uvec3 columns, uint row, int down) {
    umbra_try_point(search, columns.x * row, ivec2(-1, down));
    umbra_try_point(search, columns.y * row, ivec2(0, down));
    umbra_try_point(search, columns.z * row, ivec2(1, down));
}

// The count is Poisson with mean 1, up to 8. The constants are its cumulative probabilities in units of 2^-32, so that
// every device agrees.
uint umbra_poisson_count(uint cell) {
    uvec4 luck = uvec4(umbra_hash(cell));
    uvec4 passed = uvec4(greaterThanEqual(luck, uvec4(1580030169u, 3160060337u, 3950075422u, 4213413783u))) +
                   uvec4(greaterThanEqual(luck, uvec4(4279248374u, 4292415292u, 4294609778u, 4294923276u)));
    return passed.x + passed.y + passed.z + passed.w;
}

void umbra_try_scattered(inout umbra_Search search, uint cell, ivec2 step_) {
    for (uint left = umbra_poisson_count(cell); left > 0u; left--)
        umbra_try_point(search, umbra_hash(cell + left), step_);
}

// Whether a point in that square ring of cells could change the result.
bool umbra_could_matter(umbra_Search search, int ring, int output_) {
    float gap = float(ring) - 0.5 * search.jitter - max(abs(search.from.x), abs(search.from.y));
    return umbra_ranked(search, max(gap, 0.0)) < (output_ == UMBRA_F1 || output_ == UMBRA_CELL ? search.f1 : search.f2);
}

// One flat loop tries one cell in each iteration, because lavapipe runs a loop's body once even if no pixel needs it.
void umbra_try_ring(inout umbra_Search search, umbra_Lattice at, int ring, bool is_needed, int points) {
    for (ivec2 step_ = ivec2(-ring, is_needed ? -ring : ring + 1); step_.y <= ring;) {
        uvec2 both = umbra_factors(umbra_wrapped(at.cell + ivec3(step_, 0), at.period).xy, at.key);
        if (points == UMBRA_POISSON)
            umbra_try_scattered(search, both.x * both.y, step_);
        else
            umbra_try_point(search, both.x * both.y, step_);
        step_ = step_.x == ring ? ivec2(-ring, step_.y + 1) : ivec2(abs(step_.y) == ring ? step_.x + 1 : ring, step_.y);
    }
}

float umbra_found_by(umbra_Search search, int output_) {
    if (output_ == UMBRA_CELL)
        return umbra_random(umbra_hash(search.nearest));
    vec2 f = search.metric == UMBRA_EUCLIDEAN ? sqrt(vec2(search.f1, search.f2)) : vec2(search.f1, search.f2);
    return output_ == UMBRA_F1 ? f.x : output_ == UMBRA_F2 ? f.y : f.y - f.x;
}

float umbra_worley_2d(umbra_Lattice at, umbra_Search search, int output_, int points) {
    search.from = at.within.xy - 0.5;
    search.f1 = search.f2 = umbra_ranked(search, float(UMBRA_LAST_RING));
    if (points == UMBRA_POISSON) {
        for (int ring = 0; ring <= UMBRA_LAST_RING && umbra_could_matter(search, ring, output_); ring++)
            umbra_try_ring(search, at, ring, true, points);
    } else {
        uvec2 before = umbra_factors_along(at, -1), here = umbra_factors_along(at, 0), after = umbra_factors_along(at, 1);
        uvec3 columns = uvec3(before.x, here.x, after.x);
        umbra_try_row(search, columns, before.y, -1);
        umbra_try_row(search, columns, here.y, 0);
        umbra_try_row(search, columns, after.y, 1);
        // Two of those points are within 2 by any metric, so no later ring can matter.
        umbra_try_ring(search, at, 2, umbra_could_matter(search, 2, output_), points);
    }
    return umbra_found_by(search, output_);
}

float umbra_rank_of(umbra_Search search, vec3 way) {
    way = abs(way);
    return search.metric == UMBRA_EUCLIDEAN   ? dot(way, way)
           : search.metric == UMBRA_MANHATTAN ? way.x + way.y + way.z
                                        : max(way.x, max(way.y, way.z));
}

// Searches shells of cells outwards, for as long as one could change the result.
float umbra_worley_3d(umbra_Lattice at, umbra_Search search, int output_, int points) {
    vec3 from = at.within - 0.5;
    search.from = vec2(max(abs(from.x), abs(from.y)), from.z);
    search.f1 = search.f2 = umbra_ranked(search, float(UMBRA_LAST_RING));
    for (ivec4 step_ = ivec4(0); step_.w <= UMBRA_LAST_RING && umbra_could_matter(search, step_.w, output_);) {
        uvec3 all_ = umbra_terms(umbra_wrapped(at.cell + step_.xyz, at.period), at.key);
        uint cell = all_.x + all_.y + all_.z;
        for (uint left = points == UMBRA_POISSON ? umbra_poisson_count(cell) : 1u; left > 0u; left--) {
            uint point = umbra_hash(cell + left);
            umbra_note_point(search, point, umbra_rank_of(search, umbra_centred_3d(point) * search.jitter + vec3(step_.xyz) - from));
        }
        int ring = step_.w;
        step_ = step_.x < ring   ? ivec4(max(abs(step_.y), abs(step_.z)) == ring ? step_.x + 1 : ring, step_.yzw)
                : step_.y < ring ? ivec4(-ring, step_.y + 1, step_.zw)
                : step_.z < ring ? ivec4(-ring, -ring, step_.z + 1, ring)
                                 : ivec4(ivec3(-ring - 1), ring + 1);
    }
    return umbra_found_by(search, output_);
}
