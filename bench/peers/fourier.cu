// cuFFT's transform and NPP's normalised cross-correlation, on pixels that stay on the device. Each
// argument is a workload: `fft-SIDE`, or `match-SIDE-TEMPLATE_SIDE` for one channel of bytes.
#include "npp.cuh"

#include <cufft.h>
#include <functional>
#include <vector>

static void check(int status, const char *what)
{
    if (status == 0)
        return;
    fprintf(stderr, "%s failed with %d\n", what, status);
    exit(EXIT_FAILURE);
}

template <class T> static T *random_on_device(size_t count)
{
    std::vector<T> values(count);
    for (size_t i = 0; i < count; i++)
        values[i] = (T)((unsigned)(i * i) * 2654435761u >> 24);
    T *memory;
    check(cudaMalloc(&memory, count * sizeof(T)), "cudaMalloc");
    check(cudaMemcpy(memory, values.data(), count * sizeof(T), cudaMemcpyHostToDevice), "a copy");
    return memory;
}

// The mean of as many runs as fill 20 ms.
static double mean_of_20_ms(void *user)
{
    const std::function<void()> &work = *static_cast<std::function<void()> *>(user);
    for (int runs = 1;; runs *= 2) {
        double start = now_ms();
        for (int i = 0; i < runs; i++)
            work();
        check(cudaDeviceSynchronize(), "the work");
        if (now_ms() - start >= 20)
            return (now_ms() - start) / runs;
    }
}

static double time_fft(int side)
{
    size_t numbers = 2 * (size_t)side * side;
    float *src = random_on_device<float>(numbers), *dst = random_on_device<float>(numbers);
    cufftHandle plan;
    check(cufftPlan2d(&plan, side, side, CUFFT_C2C), "cufftPlan2d");
    std::function<void()> work = [&] {
        check(cufftExecC2C(plan, (cufftComplex *)src, (cufftComplex *)dst, CUFFT_FORWARD), "cuFFT");
    };
    double ms = median_ms(mean_of_20_ms, &work);
    cufftDestroy(plan);
    cudaFree(src);
    cudaFree(dst);
    return ms;
}

static double time_match(int side, int template_side)
{
    int places = side - template_side + 1;
    NppStreamContext stream = default_stream();
    size_t scratch_bytes;
    check(
        nppiValidNormLevelGetBufferHostSize_8u32f_C1R_Ctx({places, places}, &scratch_bytes, stream),
        "sizing NPP's buffer");
    Npp8u *src = random_on_device<Npp8u>((size_t)side * side),
          *scratch = random_on_device<Npp8u>(scratch_bytes + 1);
    float *dst = random_on_device<float>((size_t)places * places);
    std::function<void()> work = [&] {
        check(nppiCrossCorrValid_NormLevel_8u32f_C1R_Ctx(
                  src, side, {side, side}, src, side, {template_side, template_side}, dst,
                  places * (int)sizeof *dst, scratch, stream),
              "NPP");
    };
    double ms = median_ms(mean_of_20_ms, &work);
    cudaFree(src);
    cudaFree(scratch);
    cudaFree(dst);
    return ms;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        int side, template_side;
        if (sscanf(argv[i], "fft-%d", &side) == 1)
            report(NULL, argv[i], "cuFFT", time_fft(side), NULL, 0);
        if (sscanf(argv[i], "match-%d-%d", &side, &template_side) == 2)
            report(NULL, argv[i], "NPP", time_match(side, template_side), NULL, 0);
    }
}
