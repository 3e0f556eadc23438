// Joins each run of a word to the runs that it touches, to the left and above. With CORNERS, diagonal neighbours touch.
// With SEEDS, the neighbours of seed pixels are joined to node 0. With ONLY_BORDERS, the contacts within each block of
// LOCAL_WORDS are already joined.
/// @constant bool CORNERS, SEEDS, ONLY_BORDERS
#include "runs.glsl"

// Whether this pass joins the runs of these two words.
bool is_due(ivec2 cell, ivec2 other) {
    bool share_block = (cell & -LOCAL_WORDS) == (other & -LOCAL_WORDS);
    return IS_LOCAL != 0 ? share_block : !ONLY_BORDERS || !share_block;
}

void join(uint a, uint b) {
    while (a != b) {
        a = root_of(a), b = root_of(b);
        uint earlier = min(a, b), later = max(a, b);
        uint link = a == b ? 0 : atomicCompSwap(links[later - 1], 0, ~earlier);
        a = earlier, b = link == 0 ? earlier : ~link;
    }
}

// `contacts` are bits of the word, each of which touches the pixel at `offset` from it.
void join_each(ivec2 cell, uint word, uint contacts, ivec2 offset) {
    // Only a bit at either end of the word can touch a different word from the other bits.
    contacts &= is_due(cell, cell + ivec2(0, offset.y)) ? ~0u : offset.x < 0 ? 1u : offset.x > 0 ? 1u << 31 : 0u;
    for (; contacts != 0; contacts &= contacts - 1) {
        int bit = findLSB(contacts);
        ivec2 other = cell + ivec2((bit + offset.x) >> 5, offset.y);
        if (is_due(cell, other))
            join(node_at(cell, word, bit), node_at(other, read_word(other), (bit + offset.x) & 31));
    }
}

// The pixels before and after each of a word's.
uvec2 neighbours(ivec2 cell, uint word) {
    return uvec2(word << 1 | read_word(cell - ivec2(1, 0)) >> 31,
                 word >> 1 | read_word(cell + ivec2(1, 0)) << 31);
}

uint near_seeds(ivec2 cell) {
    uvec3 sure = uvec3(0);
    for (int i = 0; i < 9; i++)
        sure[i % 3] |= read_words(cell + ivec2(i % 3, i / 3) - 1).y;
    return sure.x >> 31 | sure.y << 1 | sure.y | sure.y >> 1 | sure.z << 31;
}

void join_word(ivec2 cell, uint own) {
    uint above = read_word(cell - ivec2(0, 1));
    uvec2 beside = neighbours(cell, own), diagonal = neighbours(cell - ivec2(0, 1), above);
    // Contacts that others already imply are left out.
    join_each(cell, own, run_starts(own & above), ivec2(0, -1));
    join_each(cell, own, own & beside.x & ~(above & diagonal.x) & 1, ivec2(-1, 0));
    if (CORNERS) {
        join_each(cell, own, own & ~above & diagonal.x & ~beside.x, ivec2(-1, -1));
        join_each(cell, own, own & ~above & diagonal.y & ~beside.y, ivec2(1, -1));
    }
    for (uint sown = SEEDS ? run_starts(own & near_seeds(cell)) : 0; sown != 0; sown &= sown - 1)
        join(node_at(cell, own, findLSB(sown)), 0);
}
