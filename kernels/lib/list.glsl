// Reading a `List` argument. This file is included automatically in a kernel that has one.

struct List {
    int count, first, parts;
};

List umbra_list(ivec3 header) {
    return List(header.x, header.y, header.z);
}

// Part `part` of item `i`, both from 0. A number reads as (v, v, v, 1), and {x, y} as (x, y, 0, 1).
// An index outside the list reads the nearest item, and an empty list reads as zeros.
vec4 umbra_at(List list, int i, int part) {
    int item = max(min(i, list.count - 1), 0);
    return list.count == 0 ? vec4(0) : umbra_lists[list.first + item * list.parts + clamp(part, 0, list.parts - 1)];
}

vec4 umbra_at(List list, int i) {
    return umbra_at(list, i, 0);
}
