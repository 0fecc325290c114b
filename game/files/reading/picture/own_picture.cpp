#include "game/files/reading/picture/own_picture.hpp"

#include "game/files/native/picture_colors.hpp"

namespace catmaze {
namespace {

/// An SVG gives its colours in percentages, which may come back out by one.
bool shows_a_shape(std::span<const engine::Color> pixels) {
    const auto is_near = [](engine::Color a, engine::Color b) {
        return std::abs(a.red - b.red) <= 1 && std::abs(a.green - b.green) <= 1 &&
               std::abs(a.blue - b.blue) <= 1;
    };
    return is_near(pixels.front(), picture_colors::under_a_shape) &&
           std::ranges::any_of(
               pixels, [&](engine::Color pixel) { return is_near(pixel, picture_colors::start); });
}

}  // namespace

// The exact colour of each tile is in that tile's first pixel, and the start's tile shows how large
// they are.
std::optional<ParsedMaze> read_own_picture(const engine::Image& image) {
    const std::span<const engine::Color> pixels = image.pixels();
    if (shows_a_shape(pixels)) {
        throw engine::Error("error.picture_of_shape");
    }
    const auto start = std::ranges::find(pixels, picture_colors::start);

    const auto side = static_cast<int>(
        std::find_if(start, pixels.end(),
                     [](engine::Color pixel) { return pixel != picture_colors::start; }) -
        start);
    const int pitch = std::min(side, image.size().width);
    if (pitch == 0 || image.size().width % pitch != 0 || image.size().height % pitch != 0) {
        return std::nullopt;
    }

    ParsedMaze parsed{Grid({image.size().width / pitch, image.size().height / pitch}, Tile::Floor)};
    for (int y = 0; y < parsed.grid.size().height; ++y) {
        for (int x = 0; x < parsed.grid.size().width; ++x) {
            const engine::Color color = image[{x * pitch, y * pitch}];
            if (color == picture_colors::wall || color == picture_colors::outside) {
                parsed.grid.set({x, y}, Tile::Wall);
                parsed.grid.set_outlined(parsed.grid.is_outlined() ||
                                         color == picture_colors::outside);
            } else if (color == picture_colors::mud || color == picture_colors::route_in_mud) {
                parsed.grid.set({x, y}, Tile::Mud);
            } else if (color == picture_colors::start || color == picture_colors::goal) {
                (color == picture_colors::start ? parsed.starts : parsed.goals).push_back({{x, y}});
            } else if (color != picture_colors::floor && color != picture_colors::route) {
                return std::nullopt;
            }
        }
    }
    return parsed;
}

}  // namespace catmaze
