// The totals for one component. Its least corner is inverted, so that all zeros means no pixels yet. Twice the sum of
// its pixels' centres takes two words for each axis.
struct Tally {
    uint area, least[2], most[2], low[2], high[2];
};
