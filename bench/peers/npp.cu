// NVIDIA's NPP, and CUDA's own copy, on pixels that stay on the device.
#include "peer.h"

#include <cmath>
#include <functional>
#include <npp.h>
#include <string>
#include <vector>

template <class T> static T *on_device(size_t count, const T *from = nullptr)
{
    T *memory;
    if (cudaMalloc(&memory, count * sizeof(T)) ||
        (from && cudaMemcpy(memory, from, count * sizeof(T), cudaMemcpyHostToDevice)))
        exit(EXIT_FAILURE);
    return memory;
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

static std::vector<float> gaussian(int sigma)
{
    std::vector<float> taps;
    float total = 0;
    for (int offset = -3 * sigma; offset <= 3 * sigma; offset++) {
        taps.push_back(std::exp(-0.5f * offset * offset / (sigma * sigma)));
        total += taps.back();
    }
    for (float &tap : taps)
        tap /= total;
    return taps;
}

int main(int argc, char **argv)
{
    const int side = atoi(argv[2]), pitch = 4 * side;
    const size_t pixels = size_t(side) * side;
    const NppiSize size = {side, side}, quarter = {side / 4, side / 4};
    const NppStreamContext stream = default_stream();
    std::vector<Npp8u> host(4 * pixels);
    move_bytes(argv[1], "image.raw", "rb", host.data(), 4 * pixels);
    Npp8u *src = on_device(4 * pixels, host.data()), *between = on_device<Npp8u>(4 * pixels),
          *dst = on_device<Npp8u>(4 * pixels);
    move_bytes(argv[1], "mask.raw", "rb", host.data(), pixels);
    Npp8u *mask = on_device(pixels, host.data());

    auto measure = [&](const std::string &workload, const char *peer, size_t bytes,
                       std::function<int()> work) {
        if (!is_wanted(argc, argv, workload.c_str()))
            return;
        job timed = {work, 1};
        mean_ms(&timed);
        timed.runs = int(std::fmin(std::ceil(30 / mean_ms(&timed)), 200));
        double ms = median_ms(mean_ms, &timed);
        cudaMemcpy(host.data(), dst, bytes, cudaMemcpyDeviceToHost);
        report(argv[1], workload.c_str(), peer, ms, host.data(), bytes);
    };

    measure("copy", "CUDA", 4 * pixels,
            [&] { return -int(cudaMemcpyAsync(dst, src, 4 * pixels, cudaMemcpyDeviceToDevice)); });
    const Npp8u gains[] = {141, 141, 141, 128};
    measure("brightness", "NPP", 4 * pixels,
            [&] { return nppiMulC_8u_C4RSfs_Ctx(src, pitch, gains, dst, pitch, size, 7, stream); });
    for (int sigma : {4, 32}) {
        const int count = 6 * sigma + 1;
        const float *taps = on_device(count, gaussian(sigma).data());
        measure("blur-" + std::to_string(sigma), "NPP", 4 * pixels, [&] {
            return nppiFilterRowBorder32f_8u_C4R_Ctx(src, pitch, size, {0, 0}, between, pitch, size,
                                                     taps, count, count / 2, NPP_BORDER_REPLICATE,
                                                     stream) |
                   nppiFilterColumnBorder32f_8u_C4R_Ctx(between, pitch, size, {0, 0}, dst, pitch,
                                                        size, taps, count, count / 2,
                                                        NPP_BORDER_REPLICATE, stream);
        });
        // This one is not separable, and takes seconds with the larger sigma.
        if (sigma > 4)
            continue;
        measure("blur-" + std::to_string(sigma), "NPP-gauss", 4 * pixels, [&] {
            return nppiFilterGaussAdvancedBorder_8u_C4R_Ctx(src, pitch, size, {0, 0}, dst, pitch,
                                                            size, count, taps, NPP_BORDER_REPLICATE,
                                                            stream);
        });
    }
    measure("resize-area", "NPP", pixels / 4, [&] {
        return nppiResize_8u_C4R_Ctx(src, pitch, size, {0, 0, side, side}, dst, side, quarter,
                                     {0, 0, side / 4, side / 4}, NPPI_INTER_SUPER, stream);
    });
    size_t scratch_bytes;
    nppiDistanceTransformPBAGetBufferSize(size, &scratch_bytes);
    Npp8u *scratch = on_device<Npp8u>(scratch_bytes);
    measure("distance", "NPP", 4 * pixels, [&] {
        return nppiDistanceTransformPBA_8u32f_C1R_Ctx(mask, side, 255, 255, nullptr, 0, nullptr, 0,
                                                      nullptr, 0, reinterpret_cast<Npp32f *>(dst),
                                                      pitch, size, scratch, stream);
    });
}
