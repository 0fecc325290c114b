#include "tests/support/pictures.hpp"

#include <array>

#include <SDL_image.h>

#include "engine/platform/images.hpp"
#include "engine/platform/sdl.hpp"

namespace catmaze::test {

engine::Rect PictureStyle::pixels_of(Point tile) const {
    const auto first = [this](int at) {
        return margin + at / 2 * (wall_pixels + passage_pixels) + at % 2 * wall_pixels;
    };
    const auto width = [this](int at) { return at % 2 == 0 ? wall_pixels : passage_pixels; };
    return {first(tile.x), first(tile.y), width(tile.x), width(tile.y)};
}

void paint(engine::Image& image, engine::Rect area, engine::Color color) {
    area = area.overlap({0, 0, image.size().width, image.size().height});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            image[{x, y}] = color;
        }
    }
}

engine::Image painted(const Grid& grid, const PictureStyle& style) {
    const engine::Rect last = style.pixels_of({grid.size().width - 1, grid.size().height - 1});
    engine::Image image({last.right() + style.margin, last.bottom() + style.margin}, style.floor);
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) {
            if (!grid.is_open({x, y})) {
                paint(image, style.pixels_of({x, y}), style.wall);
            }
        }
    }
    return image;
}

engine::Image pasted(const engine::Image& image, Size ground, engine::Color color, Point corner) {
    engine::Image larger(ground, color);
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            larger[corner + Point{x, y}] = image[{x, y}];
        }
    }
    return larger;
}

engine::Image resized(const engine::Image& image, Size size, bool smooth) {
    const Size old = image.size();
    const int samples = smooth ? 4 : 1;
    const auto source = [samples](int at, int sample, int from, int to) {
        const double scale = static_cast<double>(from) / to;
        const double offset = ((sample + 0.5) / samples - 0.5) * std::max(scale, 1.0);
        return std::clamp(engine::floor_to_int((at + 0.5) * scale + offset), 0, from - 1);
    };

    engine::Image result(size, {});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            std::array<int, 3> sums{};
            for (int sample = 0; sample < samples * samples; ++sample) {
                const engine::Color pixel =
                    image[{source(x, sample % samples, old.width, size.width),
                           source(y, sample / samples, old.height, size.height)}];
                sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
            }
            const auto mean = [samples](int sum) {
                return static_cast<std::uint8_t>(sum / (samples * samples));
            };
            result[{x, y}] = {mean(sums[0]), mean(sums[1]), mean(sums[2])};
        }
    }
    return result;
}

std::string encoded(const engine::Image& image, std::string_view kind) {
    if (kind == "png") {
        return engine::encode_png(image);
    }
    std::string bytes(image.pixels().size_bytes() + 4096, '\0');
    const engine::Owned<SDL_RWops, SDL_RWclose> stream{
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()))};
    if (kind == "bmp") {
        SDL_SaveBMP_RW(engine::surface_of(image).get(), stream.get(), 0);
    } else {
        IMG_SaveJPG_RW(engine::surface_of(image).get(), stream.get(), 0, 70);
    }
    return bytes.substr(0, static_cast<std::size_t>(SDL_RWtell(stream.get())));
}

}  // namespace catmaze::test
