// NVIDIA's NPP, and CUDA's own copy, on pixels that stay on the device. `npp --transfers BYTES`
// times CUDA's copies to the device and back instead.
#include "npp.cuh"

#include <algorithm>
#include <cmath>
#include <cub/device/device_radix_sort.cuh>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <vector>

// Some functions read past the image's sides, so it has a margin that repeats them.
enum { MARGIN = 64 };

struct pixels {
    int argc;
    char **argv;
    int side = atoi(argv[2]), pitch = 4 * side, padded_pitch = 4 * (side + 2 * MARGIN);
    size_t count = size_t(side) * side;
    NppiSize size = {side, side};
    NppStreamContext stream = default_stream();
    std::vector<Npp8u> host = std::vector<Npp8u>(4 * count);
    Npp8u *src = load("image.raw", 4 * count), *mask = load("mask.raw", count), *padded = pad();
    Npp8u *between = on_device<Npp8u>(4 * count), *dst = on_device<Npp8u>(4 * count);

    Npp8u *load(const char *name, size_t bytes)
    {
        move_bytes(argv[1], name, "rb", host.data(), bytes);
        return on_device(bytes, host.data());
    }

    Npp8u *pad()
    {
        const int whole = side + 2 * MARGIN;
        Npp8u *memory = on_device<Npp8u>(size_t(padded_pitch) * whole);
        nppiCopyReplicateBorder_8u_C4R_Ctx(src, pitch, size, memory, padded_pitch, {whole, whole},
                                           MARGIN, MARGIN, stream);
        return memory + MARGIN * padded_pitch + 4 * MARGIN;
    }

    void give(const std::vector<double> &numbers)
    {
        cudaMemcpy(dst, numbers.data(), numbers.size() * sizeof(double), cudaMemcpyHostToDevice);
    }

    // `tidy` leaves in `dst` what the workload is compared by, and is not timed.
    void measure(
        const std::string &workload, std::function<int()> work, size_t bytes = 0,
        std::function<void()> tidy = [] {}, const char *peer = "NPP")
    {
        if (!is_wanted(argc, argv, workload.c_str()))
            return;
        const double ms = time_on_device(work);
        tidy();
        bytes = bytes ? bytes : 4 * count;
        cudaMemcpy(host.data(), dst, bytes, cudaMemcpyDeviceToHost);
        report(argv[1], workload.c_str(), peer, ms, host.data(), bytes);
    }
};

static std::vector<float> normalized(std::vector<float> taps)
{
    const float total = std::accumulate(taps.begin(), taps.end(), 0.0f);
    for (float &tap : taps)
        tap /= total;
    return taps;
}

static void time_blurs(pixels &p)
{
    for (const char *name : {"0.6", "1", "2", "4", "32"}) {
        const float sigma = std::stof(name);
        const int reach = int(std::ceil(3 * sigma)), count = 2 * reach + 1;
        std::vector<float> weights;
        for (int offset = -reach; offset <= reach; offset++)
            weights.push_back(std::exp(-0.5f * offset * offset / (sigma * sigma)));
        const float *taps = on_device(count, normalized(weights).data());
        p.measure(std::string("blur-") + name, [&] {
            return nppiFilterRowBorder32f_8u_C4R_Ctx(p.src, p.pitch, p.size, {0, 0}, p.between,
                                                     p.pitch, p.size, taps, count, reach,
                                                     NPP_BORDER_REPLICATE, p.stream) |
                   nppiFilterColumnBorder32f_8u_C4R_Ctx(p.between, p.pitch, p.size, {0, 0}, p.dst,
                                                        p.pitch, p.size, taps, count, reach,
                                                        NPP_BORDER_REPLICATE, p.stream);
        });
        // This one is not separable, and takes seconds with the largest sigma.
        if (sigma <= 4)
            p.measure(
                std::string("blur-") + name,
                [&] {
                    return nppiFilterGaussAdvancedBorder_8u_C4R_Ctx(
                        p.src, p.pitch, p.size, {0, 0}, p.dst, p.pitch, p.size, count, taps,
                        NPP_BORDER_REPLICATE, p.stream);
                },
                0, [] {}, "NPP-gauss");
    }
}

static void time_windows(pixels &p)
{
    p.measure("dilate-1", [&] {
        return nppiDilate3x3_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size, p.stream);
    });
    const Npp8u *ones = on_device(17 * 17, std::vector<Npp8u>(17 * 17, 1).data());
    p.measure("dilate-8", [&] {
        return nppiDilate_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size, ones,
                                     {17, 17}, {8, 8}, p.stream);
    });
    for (int r : {1, 8, 64})
        p.measure("box_blur-" + std::to_string(r), [&] {
            return nppiFilterBox_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size,
                                            {2 * r + 1, 2 * r + 1}, {r, r}, p.stream);
        });
    for (int r : {1, 2, 5}) {
        const NppiSize window = {2 * r + 1, 2 * r + 1};
        Npp32u bytes = 0;
        nppiFilterMedianGetBufferSize_8u_C4R_Ctx(p.size, window, &bytes, p.stream);
        Npp8u *scratch = on_device<Npp8u>(size_t(bytes) + 1);
        p.measure("median-" + std::to_string(r), [&] {
            return nppiFilterMedian_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size,
                                               window, {r, r}, scratch, p.stream);
        });
    }
}

static void time_convolutions(pixels &p)
{
    for (int n : {3, 7, 15}) {
        // NPP takes the weights last first.
        std::vector<float> weights;
        for (int i = n * n; i > 0; i--)
            weights.push_back(float(1 + i % 4));
        const float *taps = on_device(weights.size(), normalized(weights).data());
        p.measure("convolve-" + std::to_string(n), [&] {
            return nppiFilter32f_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size, taps,
                                            {n, n}, {n / 2, n / 2}, p.stream);
        });
    }
    p.measure("sobel", [&] {
        return nppiFilterSobelHoriz_8u_C4R_Ctx(p.padded, p.padded_pitch, p.dst, p.pitch, p.size,
                                               p.stream);
    });
    // It has no bilateral filter for four channels.
    Npp8u *colours = on_device<Npp8u>(3 * p.count);
    const int order[] = {0, 1, 2, 3};
    nppiSwapChannels_8u_C4C3R_Ctx(p.src, p.pitch, colours, 3 * p.side, p.size, order, p.stream);
    for (int sigma : {1, 3})
        p.measure(
            "bilateral-" + std::to_string(sigma),
            [&] {
                return nppiFilterBilateralGaussBorder_8u_C3R_Ctx(
                    colours, 3 * p.side, p.size, {0, 0}, p.between, 3 * p.side, p.size, 3 * sigma,
                    1, 510.0f * 510.0f, float(sigma * sigma), NPP_BORDER_REPLICATE, p.stream);
            },
            0,
            [&] {
                nppiSwapChannels_8u_C3C4R_Ctx(p.between, 3 * p.side, p.dst, p.pitch, p.size, order,
                                              255, p.stream);
            });
}

// Each gives green's numbers, as doubles.
static void time_reductions(pixels &p)
{
    Npp32s *bins[4];
    for (Npp32s *&channel : bins)
        channel = on_device<Npp32s>(256);
    int levels[] = {257, 257, 257, 257}, low[4] = {}, high[] = {256, 256, 256, 256};
    p.measure(
        "histogram",
        [&] {
            return nppiHistogramEven_8u_C4R_Ctx(p.src, p.pitch, p.size, bins, levels, low, high,
                                                p.between, p.stream);
        },
        sizeof(double[256]),
        [&] {
            const auto counts = on_host(256, bins[1]);
            p.give({counts.begin(), counts.end()});
        });
    double *means = on_device<double>(4);
    Npp8u *ends = on_device<Npp8u>(8);
    auto mean = [&] {
        return nppiMean_8u_C4R_Ctx(p.src, p.pitch, p.size, p.between, means, p.stream);
    };
    p.measure("mean", mean, sizeof(double), [&] { p.give({on_host(4, means)[1]}); });
    p.measure(
        "measure",
        [&] {
            return mean() | nppiMinMax_8u_C4R_Ctx(p.src, p.pitch, p.size, ends, ends + 4, p.between,
                                                  p.stream);
        },
        sizeof(double[3]),
        [&] {
            const auto found = on_host(8, ends);
            p.give({double(found[1]), double(found[5]), on_host(4, means)[1]});
        });
}

static void time_colour_spaces(pixels &p)
{
    p.measure("to_hsv", [&] {
        return nppiRGBToHSV_8u_AC4R_Ctx(p.src, p.pitch, p.dst, p.pitch, p.size, p.stream);
    });
    p.measure("to_ycbcr", [&] {
        return nppiRGBToYCbCr_8u_AC4R_Ctx(p.src, p.pitch, p.dst, p.pitch, p.size, p.stream);
    });
    Npp8u *bgr = on_device<Npp8u>(3 * p.count);
    const int reversed[] = {2, 1, 0}, order[] = {0, 1, 2, 3}, pitch = 3 * p.side;
    nppiSwapChannels_8u_C4C3R_Ctx(p.src, p.pitch, bgr, pitch, p.size, reversed, p.stream);
    p.measure(
        "to_lab",
        [&] { return nppiBGRToLab_8u_C3R_Ctx(bgr, pitch, p.between, pitch, p.size, p.stream); }, 0,
        [&] {
            nppiSwapChannels_8u_C3C4R_Ctx(p.between, pitch, p.dst, p.pitch, p.size, order, 255,
                                          p.stream);
        },
        "NPP-3-channels");
}

static void time_perspective(pixels &p)
{
    const double side = p.side,
                 from[4][2] = {{side / 4, 0}, {3 * side / 4, 0}, {side, side}, {0, side}},
                 to[4][2] = {{0, 0}, {side, 0}, {side, side}, {0, side}};
    const int small = p.side / 32;
    const NppiRect all = {0, 0, p.side, p.side};
    p.measure(
        "perspective",
        [&] {
            return nppiWarpPerspectiveQuad_8u_C4R_Ctx(p.src, p.size, p.pitch, all, from, p.between,
                                                      p.pitch, all, to, NPPI_INTER_LINEAR,
                                                      p.stream);
        },
        4 * small * small,
        [&] {
            nppiResize_8u_C4R_Ctx(p.between, p.pitch, p.size, all, p.dst, 4 * small, {small, small},
                                  {0, 0, small, small}, NPPI_INTER_SUPER, p.stream);
        });
}

static void time_components(pixels &p)
{
    int for_labels = 0, for_canny = 0;
    nppiLabelMarkersUFGetBufferSize_32u_C1R(p.size, &for_labels);
    nppiFilterCannyBorderGetBufferSize(p.size, &for_canny);
    Npp8u *scratch = on_device<Npp8u>(size_t(std::max(for_labels, for_canny)) + 1);
    Npp32u *labels = reinterpret_cast<Npp32u *>(p.dst);
    p.measure(
        "label",
        [&] {
            return nppiLabelMarkersUF_8u32u_C1R_Ctx(p.mask, p.side, labels, p.pitch, p.size,
                                                    nppiNormInf, scratch, p.stream);
        },
        sizeof(double),
        [&] {
            // It labels the background's parts too.
            const auto mask = on_host(p.count, p.mask);
            const auto found = on_host(p.count, labels);
            std::set<Npp32u> parts;
            for (size_t i = 0; i < p.count; i++)
                if (mask[i] && (i == 0 || found[i] != found[i - 1]))
                    parts.insert(found[i]);
            p.give({double(parts.size())});
        });
    const Npp32f luma[] = {0.2126f, 0.7152f, 0.0722f};
    auto canny = [&](Npp16s low) {
        return nppiColorToGray_8u_AC4C1R_Ctx(p.src, p.pitch, p.between, p.side, p.size, luma,
                                             p.stream) |
               nppiFilterCannyBorder_8u_C1R_Ctx(p.between, p.side, p.size, {0, 0}, p.dst, p.side,
                                                p.size, NPP_FILTER_SOBEL, NPP_MASK_SIZE_3_X_3, low,
                                                204, nppiNormL2, NPP_BORDER_REPLICATE, scratch,
                                                p.stream);
    };
    p.measure(
        "canny", [&] { return canny(102); }, sizeof(double),
        [&] {
            canny(204);
            const auto edges = on_host(p.count, p.dst);
            p.give({100 - 100.0 * std::count(edges.begin(), edges.end(), 0) / p.count});
        });
}

static void time_sort(pixels &p)
{
    Npp32u *keys = reinterpret_cast<Npp32u *>(p.between),
           *sorted = reinterpret_cast<Npp32u *>(p.dst);
    size_t bytes = 0;
    cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, sorted, int(p.count));
    Npp8u *room = on_device<Npp8u>(bytes);
    p.measure(
        "sort",
        [&] {
            cudaMemcpyAsync(keys, p.src, 4 * p.count, cudaMemcpyDeviceToDevice);
            return -int(cub::DeviceRadixSort::SortKeys(room, bytes, keys, sorted, int(p.count)));
        },
        0, [] {}, "CUB");
}

static void time_the_rest(pixels &p)
{
    p.measure(
        "copy",
        [&] { return -int(cudaMemcpyAsync(p.dst, p.src, 4 * p.count, cudaMemcpyDeviceToDevice)); },
        0, [] {}, "CUDA");
    const Npp8u gains[] = {141, 141, 141, 128};
    p.measure("brightness", [&] {
        return nppiMulC_8u_C4RSfs_Ctx(p.src, p.pitch, gains, p.dst, p.pitch, p.size, 7, p.stream);
    });
    p.measure(
        "rotate-90",
        [&] {
            return nppiTranspose_8u_C4R_Ctx(p.src, p.pitch, p.between, p.pitch, p.size, p.stream);
        },
        0,
        [&] {
            nppiMirror_8u_C4R_Ctx(p.between, p.pitch, p.dst, p.pitch, p.size, NPP_VERTICAL_AXIS,
                                  p.stream);
        },
        "NPP-transpose");
    const int side = p.side, small = side / 4;
    p.measure(
        "resize-area",
        [&] {
            return nppiResize_8u_C4R_Ctx(p.src, p.pitch, p.size, {0, 0, side, side}, p.dst, side,
                                         {small, small}, {0, 0, small, small}, NPPI_INTER_SUPER,
                                         p.stream);
        },
        p.count / 4);
    size_t bytes;
    nppiDistanceTransformPBAGetBufferSize(p.size, &bytes);
    Npp8u *scratch = on_device<Npp8u>(bytes);
    p.measure("distance", [&] {
        return nppiDistanceTransformPBA_8u32f_C1R_Ctx(
            p.mask, side, 255, 255, nullptr, 0, nullptr, 0, nullptr, 0,
            reinterpret_cast<Npp32f *>(p.dst), p.pitch, p.size, scratch, p.stream);
    });
}

static void time_transfers(size_t bytes)
{
    std::vector<Npp8u> pageable(bytes, 1);
    Npp8u *device = on_device<Npp8u>(bytes), *pinned;
    cudaMallocHost(&pinned, bytes);
    auto up_and_down = [&](Npp8u *host) {
        job timed = {[&] {
                         return -int(cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice) |
                                     cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost));
                     },
                     12};
        return median_ms(mean_ms, &timed);
    };
    printf("CUDA's copies alone, ms: pageable %.2f, pinned %.2f\n", up_and_down(pageable.data()),
           up_and_down(pinned));
}

int main(int argc, char **argv)
{
    if (strcmp(argv[1], "--transfers") == 0) {
        time_transfers(strtoull(argv[2], nullptr, 10));
        return EXIT_SUCCESS;
    }
    pixels p = {argc, argv};
    for (auto time :
         {time_blurs, time_windows, time_convolutions, time_reductions, time_colour_spaces,
          time_perspective, time_components, time_sort, time_the_rest})
        time(p);
}
