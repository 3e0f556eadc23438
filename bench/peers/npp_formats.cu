// NPP's side of bench/formats.lua. It is run as `npp_formats FOLDER SIDE FORMAT`.
// With "" for the folder, it reads and writes no file.
#include "npp.cuh"

#include <algorithm>
#include <string>

// The filters read past the image's sides, so it has a margin that repeats them.
enum { MARGIN = 64 };

template <class T> struct picture {
    const char *folder;
    int side, channels;
    int pitch = int(sizeof(T)) * channels * side,
        padded_pitch = int(sizeof(T)) * channels * (side + 2 * MARGIN);
    size_t count = size_t(side) * side * channels;
    std::vector<T> host = std::vector<T>(*folder ? count : 1 << 20);
    T *dst = on_device<T>(count),
      *padded = on_device<T>(size_t(padded_pitch / sizeof(T)) * (side + 2 * MARGIN));
    T *src = padded + (size_t(padded_pitch / sizeof(T)) + channels) * MARGIN;

    void load()
    {
        if (*folder)
            move_bytes(folder, "image.raw", "rb", host.data(), count * sizeof(T));
        else
            for (T &value : host)
                value = sizeof(T) == 1 ? T(rand()) : T(drand48());
        for (size_t done = 0; done < count; done += host.size())
            cudaMemcpy(dst + done, host.data(), std::min(host.size(), count - done) * sizeof(T),
                       cudaMemcpyHostToDevice);
    }

    void measure(const char *row, std::function<int()> work)
    {
        cudaMemset(dst, 0, count * sizeof(T));
        const double ms = time_on_device(work);
        cudaMemcpy(host.data(), dst, host.size() * sizeof(T), cudaMemcpyDeviceToHost);
        report(folder, row, "NPP", ms, *folder ? host.data() : nullptr, count * sizeof(T));
    }
};

// NPP takes the weights last first.
static const float *weights_on_device()
{
    std::vector<float> weights;
    for (int i = 25; i > 0; i--)
        weights.push_back(float(1 + i % 4) / 61);
    return on_device(weights.size(), weights.data());
}

// NPP turns anticlockwise about the origin, and then shifts.
#define TIME_ROWS(T, KIND, CHANNELS, CONVOLVE)                                                     \
    {                                                                                              \
        picture<T> p = {argv[1], side, CHANNELS};                                                  \
        p.load();                                                                                  \
        nppiCopyReplicateBorder_##KIND##R_Ctx(p.dst, p.pitch, size, p.padded, p.padded_pitch,      \
                                              {side + 2 * MARGIN, side + 2 * MARGIN}, MARGIN,      \
                                              MARGIN, stream);                                     \
        p.measure("copy", [&] { return nppiCopy_##KIND##R_Ctx(IMAGES, stream); });                 \
        p.measure("box_blur-1", [&] {                                                              \
            return nppiFilterBox_##KIND##R_Ctx(IMAGES, {3, 3}, {1, 1}, stream);                    \
        });                                                                                        \
        p.measure("dilate-1", [&] { return nppiDilate3x3_##KIND##R_Ctx(IMAGES, stream); });        \
        p.measure("sobel", [&] { return nppiFilterSobelHoriz_##KIND##R_Ctx(IMAGES, stream); });    \
        p.measure("convolve-5", [&] {                                                              \
            return CONVOLVE(IMAGES, weights, {5, 5}, {2, 2}, stream);                              \
        });                                                                                        \
        for (const int filter : {NPPI_INTER_LANCZOS, NPPI_INTER_LINEAR})                           \
            p.measure(filter == NPPI_INTER_LINEAR ? "enlarge-linear" : "enlarge-lanczos", [&] {    \
                return nppiResize_##KIND##R_Ctx(p.src, p.padded_pitch, size, quarter, p.dst,       \
                                                p.pitch, size, all, filter, stream);               \
            });                                                                                    \
        p.measure("rotate-30", [&] {                                                               \
            return nppiRotate_##KIND##R_Ctx(p.src, size, p.padded_pitch, all, p.dst, p.pitch, all, \
                                            -30, middle * (1 - cosine + sine),                     \
                                            middle * (1 - cosine - sine), NPPI_INTER_LINEAR,       \
                                            stream);                                               \
        });                                                                                        \
    }
#define IMAGES p.src, p.padded_pitch, p.dst, p.pitch, size

int main(int argc, char **argv)
{
    const int side = argc == 4 ? atoi(argv[2]) : 0;
    const std::string format = argc == 4 ? argv[3] : "";
    const NppiSize size = {side, side};
    const NppiRect all = {0, 0, side, side}, quarter = {0, 0, side / 2, side / 2};
    const NppStreamContext stream = default_stream();
    const float *weights = weights_on_device();
    const double middle = (side - 1) / 2.0, cosine = std::sqrt(0.75), sine = 0.5;
    if (format == "r8")
        TIME_ROWS(Npp8u, 8u_C1, 1, nppiFilter32f_8u_C1R_Ctx)
    else if (format == "r32f")
        TIME_ROWS(Npp32f, 32f_C1, 1, nppiFilter_32f_C1R_Ctx)
    else if (format == "rgba8")
        TIME_ROWS(Npp8u, 8u_C4, 4, nppiFilter32f_8u_C4R_Ctx)
    else if (format == "rgba32f")
        TIME_ROWS(Npp32f, 32f_C4, 4, nppiFilter_32f_C4R_Ctx)
    else
        return EXIT_FAILURE;
}
