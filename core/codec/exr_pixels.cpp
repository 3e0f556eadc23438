#include "codec/exr_pixels.h"

#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfRgbaFile.h>
#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace
{

/* These are local types so that their vectors have internal linkage. umbra's library would export
 * the code of a vector of any public type, whatever visibility it is compiled with. */
struct pixel {
    float channels[4];
};

struct half_pixel : Imf::Rgba {
};

/* No compression method has more rows in a chunk than this, so no chunk is decoded twice. */
const int band_rows = 256;

/* OpenEXR's global thread pool belongs to the host, and would not survive a fork. */
const int thread_count = 0;

class input : public Imf::IStream
{
  public:
    explicit input(const umbra_exr_request &request) : Imf::IStream("file"), source(request)
    {
    }

    /* Newer versions read past the end on purpose, and then ask how far they got. */
    bool read(char bytes[], int length) override
    {
        size_t count = source.read(source.user, at, bytes, static_cast<size_t>(length));
        at += count;
        if (count < static_cast<size_t>(length))
            throw std::runtime_error("The file ends too soon.");
        return true;
    }

    uint64_t tellg() override
    {
        return at;
    }
    void seekg(uint64_t place) override
    {
        at = place;
    }

  private:
    const umbra_exr_request &source;
    uint64_t at = 0;
};

/* `read_band` fills a buffer with the pixels of a box, which is some rows of the data window. */
template <typename reader>
void read_bands(const umbra_exr_request &request, const Imf::Header &header, reader read_band)
{
    const Imath::Box2i data = header.dataWindow();
    const Imath::V2i origin = header.displayWindow().min;
    const int64_t width = data.size().x + 1;
    const int64_t left = std::max(data.min.x, origin.x),
                  right = std::min<int64_t>(data.max.x + 1, int64_t{origin.x} + request.width),
                  bottom = std::min<int64_t>(data.max.y + 1, int64_t{origin.y} + request.height);
    std::vector<pixel> band;
    for (int top = data.min.y; top <= data.max.y; top += band_rows) {
        const Imath::Box2i box({data.min.x, top},
                               {data.max.x, std::min(top + band_rows - 1, data.max.y)});
        band.assign(static_cast<size_t>(width * (box.size().y + 1)), pixel{{0, 0, 0, 1}});
        read_band(box, band);
        for (int64_t y = std::max(top, origin.y); y <= box.max.y && y < bottom; y++)
            for (int64_t x = left; x < right; x++)
                std::copy_n(band[static_cast<size_t>((y - top) * width + x - data.min.x)].channels,
                            4,
                            request.pixels + 4 * ((y - origin.y) * request.width + x - origin.x));
    }
}

void read_channels(const umbra_exr_request &request, input &stream)
{
    Imf::MultiPartInputFile file(stream, thread_count, false);
    Imf::InputPart part(file, request.part);
    read_bands(request, part.header(), [&](const Imath::Box2i &box, std::vector<pixel> &band) {
        Imf::FrameBuffer slices;
        for (size_t i = 0; i < 4; i++)
            if (request.channels[i])
                slices.insert(
                    request.channels[i],
                    Imf::Slice::Make(Imf::FLOAT, &band[0].channels[i], box, sizeof(pixel)));
        part.setFrameBuffer(slices);
        part.readPixels(box.min.y, box.max.y);
    });
}

void read_chroma(const umbra_exr_request &request, input &stream)
{
    Imf::RgbaInputFile file(stream, request.chroma_layer, thread_count);
    std::vector<half_pixel> halves;
    read_bands(request, file.header(), [&](const Imath::Box2i &box, std::vector<pixel> &band) {
        halves.resize(band.size());
        file.setFrameBuffer(Imf::ComputeBasePointer(halves.data(), box), 1,
                            static_cast<size_t>(box.size().x) + 1);
        file.readPixels(box.min.y, box.max.y);
        std::transform(halves.begin(), halves.end(), band.begin(), [](const Imf::Rgba &color) {
            return pixel{{color.r, color.g, color.b, color.a}};
        });
    });
}

} // namespace

bool umbra_exr_read_pixels(umbra_exr_request *request)
{
    try {
        input stream(*request);
        (request->chroma_layer ? read_chroma : read_channels)(*request, stream);
        return true;
    } catch (const std::exception &error) {
        std::snprintf(request->problem, sizeof request->problem, "%s", error.what());
        return false;
    }
}
