#include "outline/overlap.h"

#include "outline/tree.h"

enum { CHORDS = 4, MOST_PAIRS = 1 << 22 };

typedef struct cut {
    size_t piece;
    double t;
    umbra_point at;
} cut;

typedef struct search {
    umbra_tree tree;
    double tolerance; /* points closer than this are touching */
    size_t pairs;
    UMBRA_ARRAY(cut) cuts;
} search;

static umbra_status add_cut(search *in, size_t piece, double t, umbra_point at)
{
    const umbra_curve *curve = &in->tree.pieces[piece].curve;
    bool is_within = t > 0 && t < 1 && umbra_gap(at, curve->at[0]) > in->tolerance &&
                     umbra_gap(at, curve->at[3]) > in->tolerance;
    return is_within ? UMBRA_PUSH(in->cuts, (cut){piece, t, at}) : UMBRA_OK;
}

/* Cuts a piece where another piece's end touches it. Two edges that coincide can only separate at
 * such a point. */
static umbra_status cut_at_corner(search *in, size_t piece, umbra_point corner)
{
    const umbra_piece *own = &in->tree.pieces[piece];
    if (!umbra_boxes_meet(umbra_box_pad(umbra_piece_box(own), in->tolerance),
                          (umbra_box){corner, corner}))
        return UMBRA_OK;
    double t = umbra_curve_nearest(&own->curve, corner);
    return umbra_gap(umbra_curve_at(&own->curve, t), corner) <= in->tolerance
               ? add_cut(in, piece, t, corner)
               : UMBRA_OK;
}

/* Finds a crossing by Newton's method, starting from `t`, the middle of an interval of length
 * `interval` on each curve. Returns false if the iteration strays far from those intervals. */
static bool find_crossing(const umbra_curve *a, const umbra_curve *b, double interval, double t[2])
{
    enum { MOST_STEPS = 24 };
    const double start[] = {t[0], t[1]};
    for (int i = 0; i < MOST_STEPS; i++) {
        umbra_point direction_a = umbra_curve_tangent(a, t[0]),
                    direction_b = umbra_curve_tangent(b, t[1]);
        umbra_point gap = umbra_minus(umbra_curve_at(b, t[1]), umbra_curve_at(a, t[0]));
        double turn = umbra_cross(direction_a, direction_b);
        if (fabs(turn) <= 1e-7 * fabs(umbra_dot(direction_a, direction_b)))
            return false;
        const double steps[] = {umbra_cross(gap, direction_b) / turn,
                                umbra_cross(gap, direction_a) / turn};
        t[0] += steps[0];
        t[1] += steps[1];
        if (fmax(fabs(t[0] - start[0]), fabs(t[1] - start[1])) > 2 * interval)
            return false;
        if (fabs(steps[0]) + fabs(steps[1]) < 1e-9)
            return fmin(t[0], t[1]) >= 0 && fmax(t[0], t[1]) <= 1;
    }
    return false;
}

static umbra_box box_of_interval(const umbra_curve *curve, double middle, double interval)
{
    return umbra_box_of(umbra_curve_at(curve, middle - interval / 2),
                        umbra_curve_at(curve, middle + interval / 2));
}

static umbra_status cut_at_crossings(search *in, size_t first, size_t second)
{
    const umbra_piece *a = &in->tree.pieces[first], *b = &in->tree.pieces[second];
    int count = a->is_line && b->is_line ? 1 : CHORDS;
    double interval = 1.0 / count;
    umbra_box boxes[CHORDS];
    for (int j = 0; j < count; j++)
        boxes[j] = umbra_box_pad(box_of_interval(&b->curve, (j + 0.5) * interval, interval),
                                 in->tolerance);
    for (int i = 0; i < count; i++) {
        umbra_box box = box_of_interval(&a->curve, (i + 0.5) * interval, interval);
        for (int j = 0; j < count; j++) {
            double t[] = {(i + 0.5) * interval, (j + 0.5) * interval};
            if (!umbra_boxes_meet(box, boxes[j]) ||
                !find_crossing(&a->curve, &b->curve, interval, t))
                continue;
            umbra_point at = umbra_curve_at(&a->curve, t[0]);
            UMBRA_TRY(add_cut(in, first, t[0], at));
            UMBRA_TRY(add_cut(in, second, t[1], at));
        }
    }
    return UMBRA_OK;
}

static umbra_status too_tangled(void)
{
    return UMBRA_UNSUPPORTED(
        "it is too tangled: at most %d pairs of its pieces may overlap, and %d may cross",
        MOST_PAIRS, UMBRA_MOST_PIECES / 2);
}

static umbra_status count_pair(search *in, size_t first, size_t second)
{
    (void)first, (void)second;
    return ++in->pairs <= MOST_PAIRS ? UMBRA_OK : too_tangled();
}

static umbra_status cut_pair(search *in, size_t first, size_t second)
{
    UMBRA_TRY(cut_at_corner(in, first, in->tree.pieces[second].curve.at[0]));
    UMBRA_TRY(cut_at_corner(in, second, in->tree.pieces[first].curve.at[0]));
    UMBRA_TRY(cut_at_crossings(in, first, second));
    return in->cuts.count <= UMBRA_MOST_PIECES ? UMBRA_OK : too_tangled();
}

/* Calls `visit` for `piece` and each later piece under `node` whose box meets its box. */
static umbra_status visit_pairs(search *in, size_t piece, size_t node,
                                umbra_status (*visit)(search *, size_t, size_t))
{
    const umbra_branch *branch = &in->tree.nodes[node];
    umbra_box box = umbra_box_pad(umbra_piece_box(&in->tree.pieces[piece]), in->tolerance);
    if (branch->last <= piece || !umbra_boxes_meet(branch->box, box))
        return UMBRA_OK;
    if (node >= in->tree.count)
        return visit(in, piece, branch->first);
    UMBRA_TRY(visit_pairs(in, piece, 2 * node, visit));
    return visit_pairs(in, piece, 2 * node + 1, visit);
}

static int compare_cuts(const void *first, const void *second)
{
    const cut *a = first, *b = second;
    return a->piece != b->piece ? (a->piece > b->piece) - (a->piece < b->piece)
                                : (a->t > b->t) - (a->t < b->t);
}

static umbra_status apply_cuts(search *in, umbra_pieces *out)
{
    if (in->cuts.count)
        qsort(in->cuts.items, in->cuts.count, sizeof(cut), compare_cuts);
    for (size_t i = 0, next = 0; i < in->tree.count; i++) {
        umbra_piece rest = in->tree.pieces[i];
        for (double done = 0; next < in->cuts.count && in->cuts.items[next].piece == i; next++) {
            const cut *here = &in->cuts.items[next];
            if (umbra_gap(here->at, rest.curve.at[0]) <= in->tolerance)
                continue;
            umbra_piece before = rest;
            before.curve = umbra_curve_cut(&rest.curve, (here->t - done) / (1 - done));
            before.curve.at[3] = rest.curve.at[0] = here->at;
            UMBRA_TRY(UMBRA_PUSH(*out, before));
            rest.starts_contour = false;
            done = here->t;
        }
        UMBRA_TRY(UMBRA_PUSH(*out, rest));
    }
    return UMBRA_OK;
}

static bool is_edge_at(const search *in, const umbra_curve *curve, double t, int inside_bits)
{
    umbra_point at = umbra_curve_at(curve, t), direction = umbra_curve_tangent(curve, t);
    umbra_point aside = {direction.y, -direction.x};
    double step = 2 * in->tolerance / fmax(hypot(direction.x, direction.y), 1e-30);
    return !(umbra_tree_winding(&in->tree, umbra_along(at, aside, step)) & inside_bits) !=
           !(umbra_tree_winding(&in->tree, umbra_along(at, aside, -step)) & inside_bits);
}

/* Three points on the piece vote, because another contour may graze it at any one point. */
static bool is_edge(const search *in, const umbra_curve *curve, int inside_bits)
{
    bool first = is_edge_at(in, curve, 0.29, inside_bits);
    return first == is_edge_at(in, curve, 0.73, inside_bits)
               ? first
               : is_edge_at(in, curve, 0.47, inside_bits);
}

umbra_status umbra_hide_overlaps(umbra_pieces *pieces, bool is_even_odd)
{
    search in = {0};
    umbra_pieces parted = {0};
    UMBRA_TRY(umbra_tree_build(pieces, &in.tree));
    in.tolerance = 5e-7 * umbra_gap(in.tree.nodes[1].box.low, in.tree.nodes[1].box.high);
    umbra_status status = UMBRA_OK;
    for (size_t i = 0; status == UMBRA_OK && i < pieces->count; i++)
        status = visit_pairs(&in, i, 1, count_pair);
    for (size_t i = 0; status == UMBRA_OK && i < pieces->count; i++)
        status = visit_pairs(&in, i, 1, cut_pair);
    if (status == UMBRA_OK)
        status = apply_cuts(&in, &parted);
    for (size_t i = 0; i < parted.count; i++)
        parted.items[i].is_hidden = !is_edge(&in, &parted.items[i].curve, is_even_odd ? 1 : ~0);
    free(in.tree.nodes);
    free(in.cuts.items);
    free(pieces->items);
    *pieces = parted;
    return status;
}
