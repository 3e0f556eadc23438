/* The textbook Worley loop: one thread, 3 x 3 cells, a table of points. */
#include "peer.h"

#include <math.h>

enum { WIDTH = 800, HEIGHT = 512, CELL = 50, COLUMNS = WIDTH / CELL + 2, ROWS = HEIGHT / CELL + 3 };

static float points[ROWS][COLUMNS][2];
unsigned char picture[HEIGHT][WIDTH];

static double draw(void *unused)
{
    (void)unused;
    double start = now_ms();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float nearest = INFINITY;
            for (int row = y / CELL; row < y / CELL + 3; row++) {
                for (int column = x / CELL; column < x / CELL + 3; column++) {
                    float dx = points[row][column][0] - (float)x,
                          dy = points[row][column][1] - (float)y;
                    float squared = dx * dx + dy * dy;
                    nearest = squared < nearest ? squared : nearest;
                }
            }
            picture[y][x] = (unsigned char)(sqrtf(nearest) * (170.0f / CELL));
        }
    }
    return now_ms() - start;
}

int main(int argc, char **argv)
{
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            points[row][column][0] = (float)((column - 1 + drand48()) * CELL);
            points[row][column][1] = (float)((row - 1 + drand48()) * CELL);
        }
    }
    if (is_wanted(argc, argv, "worley-800x512"))
        report(argv[1], "worley-800x512", "scalar-C", median_ms(draw, NULL), NULL, 0);
    return EXIT_SUCCESS;
}
