// The minimum, maximum and mean of some pixels, and their reduction across a workgroup. In an image, a summary is four
// pixels side by side. It holds a mean, because a sum could overflow. EXTREMES and MEANS say which parts are computed.
/// @constant bool EXTREMES, MEANS

const uint THREADS = 128;
const float LARGEST = 3.4028234e38;

struct Summary {
    vec4 least, most, mean, weight;
};

const Summary EMPTY = Summary(vec4(LARGEST), vec4(-LARGEST), vec4(0), vec4(0));

shared vec4 leasts[EXTREMES ? THREADS : 1], mosts[EXTREMES ? THREADS : 1], means[MEANS ? THREADS : 1], weights[THREADS];

Summary merge(Summary a, Summary b) {
    vec4 weight = a.weight + b.weight, share = b.weight / max(weight, 1e-30);
    vec4 mean = mix(a.mean * (1.0 - share) + b.mean * share, a.mean, equal(a.mean, b.mean));
    return Summary(min(a.least, b.least), max(a.most, b.most), mix(mean, b.mean, equal(a.weight, vec4(0))), weight);
}

void share_with_group(uint thread, Summary own) {
    if (EXTREMES)
        leasts[thread] = own.least, mosts[thread] = own.most;
    if (MEANS)
        means[thread] = own.mean;
    weights[thread] = own.weight;
}

Summary shared_by(uint thread) {
    return Summary(EXTREMES ? leasts[thread] : EMPTY.least, EXTREMES ? mosts[thread] : EMPTY.most,
                   MEANS ? means[thread] : EMPTY.mean, weights[thread]);
}

// Every thread must call this. The first thread gets the summary of the whole workgroup.
Summary merge_group(Summary own) {
    uint thread = gl_LocalInvocationIndex;
    for (uint partner = THREADS / 2; partner > 0; partner /= 2) {
        if (thread >= partner && thread < 2 * partner)
            share_with_group(thread, own);
        barrier();
        if (thread < partner)
            own = merge(own, shared_by(thread + partner));
    }
    return own;
}
