// Once lavapipe has used up a thread's loop budget, each later loop runs only once. So a final loop of two iterations
// detects that. Its bound is read from memory, so that it is not unrolled.
layout(binding = UMBRA_GUARD_BINDING) buffer umbra_Guard { uint umbra_was_cut_short; };

void umbra_check_loops() {
    uint iterations = 0u, wanted = 2u + umbra_was_cut_short;
    while (iterations < wanted)
        iterations++;
    if (iterations < 2u)
        umbra_was_cut_short = 1u;
}
