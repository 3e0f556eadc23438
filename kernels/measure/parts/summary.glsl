// What is known of some pixels, and how a group's threads pool it. In an image it is four pixels
// side by side. It holds a mean, as a sum could overflow.

const uint THREADS = 128;
const float LARGEST = 3.4028234e38;

struct Summary {
    vec4 least, most, mean, count;
};

const Summary EMPTY = Summary(vec4(LARGEST), vec4(-LARGEST), vec4(0), vec4(0));

shared Summary pool[THREADS];

Summary merge(Summary a, Summary b) {
    vec4 count = a.count + b.count, share = b.count / max(count, 1.0);
    vec4 mean = mix(a.mean * (1.0 - share) + b.mean * share, a.mean, equal(a.mean, b.mean));
    return Summary(min(a.least, b.least), max(a.most, b.most), mean, count);
}

// Every thread must call it. The first gets the whole group's.
Summary merge_group(Summary own) {
    uint thread = gl_LocalInvocationIndex;
    for (uint partner = THREADS / 2; partner > 0; partner /= 2) {
        if (thread >= partner && thread < 2 * partner)
            pool[thread] = own;
        barrier();
        if (thread < partner)
            own = merge(own, pool[thread + partner]);
    }
    return own;
}
