// Joins the runs that touch, in ROWS rows for each invocation.
/// @constant int ROWS
#include "contacts.glsl"

layout(local_size_x = 32, local_size_y = 4) in;

void main() {
    for (int row = 0; row < ROWS; row++) {
        ivec2 cell = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, ROWS) + ivec2(0, row);
        uint own = read_word(cell);
        if (own != 0)
            join_word(cell, own);
    }
}
