/* What the native peers share. A peer is run as `PEER FOLDER SIDE WORKLOAD...`, and finds
 * image.raw and mask.raw in the folder. For each workload that it knows, it writes its output
 * there, and prints the workload, its own name, milliseconds and the file, between tabs. */
#ifndef UMBRA_BENCH_PEER_H
#define UMBRA_BENCH_PEER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The amount of every pass of `grade`. NPP's fixed point holds it exactly. */
#define AMOUNT (141.0 / 128.0)

static inline double now_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static inline int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median of five, after one to warm up. `run` returns its own milliseconds. */
static inline double median_ms(double (*run)(void *), void *user)
{
    double times[6];
    for (int i = 0; i < 6; i++)
        times[i] = run(user);
    qsort(times + 1, 5, sizeof *times, compare_times);
    return times[3];
}

static inline int is_wanted(int argc, char **argv, const char *workload)
{
    for (int i = 3; i < argc; i++)
        if (strcmp(argv[i], workload) == 0)
            return 1;
    return 0;
}

static inline void move_bytes(const char *folder, const char *name, const char *mode, void *data,
                              size_t bytes)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    if (!file ||
        (*mode == 'r' ? fread(data, 1, bytes, file) : fwrite(data, 1, bytes, file)) != bytes ||
        fclose(file)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

/* `output` is NULL where the pictures cannot be compared. */
static inline void report(const char *folder, const char *workload, const char *peer, double ms,
                          void *output, size_t bytes)
{
    char name[128] = "-";
    if (output) {
        snprintf(name, sizeof name, "%s.%s.raw", workload, peer);
        move_bytes(folder, name, "wb", output, bytes);
    }
    printf("%s\t%s\t%.5f\t%s\n", workload, peer, ms, name);
    fflush(stdout);
}

#endif
