// What the NPP peers share.
#pragma once
#include "peer.h"

#include <cmath>
#include <functional>
#include <npp.h>
#include <vector>

template <class T> static T *on_device(size_t count, const T *from = nullptr)
{
    T *memory;
    if (cudaMalloc(&memory, count * sizeof(T)) ||
        (from && cudaMemcpy(memory, from, count * sizeof(T), cudaMemcpyHostToDevice)))
        exit(EXIT_FAILURE);
    return memory;
}

template <class T> static std::vector<T> on_host(size_t count, const T *from)
{
    std::vector<T> copy(count);
    cudaMemcpy(copy.data(), from, count * sizeof(T), cudaMemcpyDeviceToHost);
    return copy;
}

struct job {
    std::function<int()> work;
    int runs;
};

static double mean_ms(void *user)
{
    const job &timed = *static_cast<job *>(user);
    double start = now_ms();
    for (int i = 0; i < timed.runs; i++)
        if (timed.work() < 0)
            exit(EXIT_FAILURE);
    cudaDeviceSynchronize();
    return (now_ms() - start) / timed.runs;
}

static NppStreamContext default_stream()
{
    cudaDeviceProp device;
    cudaGetDeviceProperties(&device, 0);
    NppStreamContext stream = {};
    stream.nMultiProcessorCount = device.multiProcessorCount;
    stream.nMaxThreadsPerMultiProcessor = device.maxThreadsPerMultiProcessor;
    stream.nMaxThreadsPerBlock = device.maxThreadsPerBlock;
    stream.nSharedMemPerBlock = device.sharedMemPerBlock;
    stream.nCudaDevAttrComputeCapabilityMajor = device.major;
    stream.nCudaDevAttrComputeCapabilityMinor = device.minor;
    return stream;
}

// A call returns a negative status if it fails.
static double time_on_device(std::function<int()> work)
{
    job timed = {work, 1};
    mean_ms(&timed);
    const double ms = mean_ms(&timed);
    timed.runs = int(std::fmin(std::ceil(30 / ms), 200));
    return ms > 100 ? ms : median_ms(mean_ms, &timed);
}
