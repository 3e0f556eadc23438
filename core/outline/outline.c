#include "outline/outline.h"

#include "outline/overlap.h"
#include "outline/tree.h"

#include <string.h>

enum { KIND_LINE = 1, KIND_HIDDEN = 2 };

typedef struct contour {
    uint32_t rank, first, count;
} contour;

static int compare_contours(const void *first, const void *second)
{
    const contour *a = first, *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : (a->first > b->first) - (a->first < b->first);
}

/* The tree is built in the pieces' order, so contours that are close in space must be close in the
 * list. */
static umbra_status sort_contours(umbra_pieces *pieces)
{
    size_t count = 0;
    umbra_box all = UMBRA_EMPTY_BOX;
    for (size_t i = 0; i < pieces->count; i++) {
        count += pieces->items[i].starts_contour;
        all = umbra_box_join(all, umbra_piece_box(&pieces->items[i]));
    }
    if (count <= 2)
        return UMBRA_OK;
    contour *contours = calloc(count, sizeof *contours);
    umbra_pieces sorted = {0};
    umbra_status status = contours ? UMBRA_RESERVE(sorted, pieces->count) : UMBRA_NO_MEMORY();
    if (status == UMBRA_OK) {
        for (uint32_t i = 0, seen = 0; i < pieces->count; i++) {
            if (pieces->items[i].starts_contour)
                contours[seen++] =
                    (contour){umbra_hilbert_rank(all, pieces->items[i].curve.at[0]), i, 0};
            contours[seen - 1].count++;
        }
        qsort(contours, count, sizeof *contours, compare_contours);
        for (size_t i = 0; i < count; sorted.count += contours[i++].count)
            memcpy(sorted.items + sorted.count, pieces->items + contours[i].first,
                   contours[i].count * sizeof(umbra_piece));
        free(pieces->items);
        *pieces = sorted;
    }
    free(contours);
    return status;
}

static void pack_points(umbra_point a, umbra_point b, float out[4])
{
    memcpy(out, (float[]){(float)a.x, (float)a.y, (float)b.x, (float)b.y}, sizeof(float[4]));
}

/* Every piece is stored running downwards. Two coincident pieces then round the same way, and leave
 * no crack. */
static void pack_piece(const umbra_piece *piece, float out[2][4])
{
    const umbra_point *at = piece->curve.at;
    int flip = at[0].y > at[3].y ? 3 : 0;
    pack_points(at[flip], at[3 ^ flip], out[0]);
    pack_points(at[1 ^ flip], at[2 ^ flip], out[1]);
}

/* The layout is two vectors for each node: its box, and the heights from umbra_tree_ends. Then come
 * two for each leaf's piece: its end points, and its control points. */
static void pack_tree(const umbra_tree *tree, umbra_outline *out)
{
    for (size_t node = 1; node < 2 * tree->count; node++) {
        double ends[4];
        umbra_tree_ends(tree, node, ends);
        if (node >= tree->count) {
            const umbra_piece *piece = &tree->pieces[tree->nodes[node].first];
            /* A leaf's two middle heights cancel each other, so they can hold the piece's kind
             * instead. */
            ends[1] = ends[2] = KIND_LINE * piece->is_line + KIND_HIDDEN * piece->is_hidden;
            pack_piece(piece, &out->vectors[2 * (tree->count + node)]);
            out->has_curves |= !piece->is_line;
        }
        pack_points(tree->nodes[node].box.low, tree->nodes[node].box.high, out->vectors[2 * node]);
        for (int i = 0; i < 4; i++)
            out->vectors[2 * node + 1][i] = (float)ends[i];
    }
}

static umbra_status pack(umbra_pieces *pieces, umbra_rule rule, umbra_outline **out)
{
    umbra_tree tree;
    UMBRA_TRY(sort_contours(pieces));
    if (rule <= UMBRA_RULE_EVEN_ODD)
        UMBRA_TRY(umbra_hide_overlaps(pieces, rule == UMBRA_RULE_EVEN_ODD));
    UMBRA_TRY(umbra_tree_build(pieces, &tree));
    size_t vector_count = 6 * tree.count;
    umbra_outline *outline = *out = calloc(1, sizeof *outline + vector_count * sizeof(float[4]));
    if (outline) {
        outline->references = 1;
        outline->box = tree.nodes[1].box;
        outline->inside_bits = rule == UMBRA_RULE_NONZERO ? ~0 : rule != UMBRA_RULE_NONE;
        outline->pieces = tree.count;
        outline->vector_count = vector_count;
        pack_tree(&tree, outline);
    }
    free(tree.nodes);
    return outline ? UMBRA_OK : UMBRA_NO_MEMORY();
}

umbra_status umbra_outline_create(umbra_pen *pen, umbra_status drawn, umbra_rule rule,
                                  umbra_outline **out)
{
    umbra_pen_move(pen, pen->start);
    umbra_status status = drawn != UMBRA_OK ? drawn : pen->status;
    if (status == UMBRA_OK)
        status = pack(&pen->pieces, rule, out);
    UMBRA_FREE_ARRAY(pen->pieces);
    return status;
}

void umbra_outline_release(void *outline)
{
    umbra_outline *released = outline;
    if (released && --released->references == 0)
        free(released);
}
