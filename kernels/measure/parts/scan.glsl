// A prefix sum over a workgroup of 128 threads.

shared uint scan_values[128], scan_eights[16];

// Every thread must call it. Gives the sum of the earlier threads' values.
uint sum_before(uint own, out uint total) {
    uint thread = gl_LocalInvocationIndex, before = 0;
    scan_values[thread] = own;
    barrier();
    for (uint i = 0; i < 7; i++)
        before += i < thread % 8 ? scan_values[thread / 8 * 8 + i] : 0;
    if (thread % 8 == 7)
        scan_eights[thread / 8] = before + own;
    barrier();
    total = 0;
    for (uint i = 0; i < 16; i++) {
        before += i < thread / 8 ? scan_eights[i] : 0;
        total += scan_eights[i];
    }
    return before;
}
