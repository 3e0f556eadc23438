// OpenCV on the CPU, from memory to memory.
#include "peer.h"

#include <functional>
#include <opencv2/imgproc.hpp>
#include <string>

static double time_once(void *work)
{
    double start = now_ms();
    (*static_cast<std::function<void()> *>(work))();
    return now_ms() - start;
}

int main(int argc, char **argv)
{
    const int side = int(strtol(argv[2], nullptr, 10)), edge = cv::BORDER_REPLICATE;
    cv::Mat src(side, side, CV_8UC4), dst;
    move_bytes(argv[1], "image.raw", "rb", src.data, 4 * src.total());
    auto measure = [&](const std::string &workload, std::function<void()> work) {
        if (!is_wanted(argc, argv, workload.c_str()))
            return;
        double ms = median_ms(time_once, &work);
        report(argv[1], workload.c_str(), "OpenCV", ms, dst.data, dst.total() * dst.elemSize());
    };

    for (const char *sigma : {"0.6", "1", "2", "4", "32"})
        measure(std::string("blur-") + sigma,
                [&] { cv::GaussianBlur(src, dst, {}, std::stod(sigma), 0, edge); });
    for (int radius : {1, 8, 64}) {
        const cv::Size window(2 * radius + 1, 2 * radius + 1);
        const cv::Mat square = cv::getStructuringElement(cv::MORPH_RECT, window);
        measure("dilate-" + std::to_string(radius), [&] {
            cv::dilate(src, dst, square, {-1, -1}, 1, edge);
        });
        measure("box_blur-" + std::to_string(radius), [&] {
            cv::blur(src, dst, window, {-1, -1}, edge);
        });
    }
    for (int n : {3, 7, 15}) {
        cv::Mat weights(n, n, CV_32F);
        for (int i = 0; i < n * n; i++)
            weights.at<float>(i) = float(1 + (i + 1) % 4);
        weights /= cv::sum(weights)[0];
        measure("convolve-" + std::to_string(n), [&] {
            cv::filter2D(src, dst, -1, weights, {-1, -1}, 0, edge);
        });
    }
    for (int radius : {1, 2, 5, 10})
        measure("median-" + std::to_string(radius),
                [&] { cv::medianBlur(src, dst, 2 * radius + 1); });
    measure("sobel", [&] { cv::Sobel(src, dst, -1, 0, 1, 3, 1, 0, edge); });
    measure("rotate-90", [&] { cv::rotate(src, dst, cv::ROTATE_90_CLOCKWISE); });
    measure("resize-area", [&] { cv::resize(src, dst, {}, 0.25, 0.25, cv::INTER_AREA); });
}
