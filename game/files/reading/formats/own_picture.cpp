#include "engine/platform/images.hpp"
#include "engine/platform/png_rows.hpp"
#include "game/files/native/picture_colors.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/maze/basics/limits.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze {
namespace {

/// An SVG gives its colours in percentages, which may come back out by one.
bool is_near(engine::Color a, engine::Color b) {
    return std::abs(a.red - b.red) <= 1 && std::abs(a.green - b.green) <= 1 &&
           std::abs(a.blue - b.blue) <= 1;
}

std::optional<Piece> piece_over(engine::Color ground) {
    for (std::size_t row = 0; row < all_pieces.size(); ++row) {
        if (ground == picture_colors::under_piece(row)) {
            return all_pieces[row].piece;
        }
    }
    return std::nullopt;
}

bool shows_pieces(std::span<const engine::Color> pixels) {
    const auto has = [pixels](engine::Color color) {
        return std::ranges::any_of(pixels,
                                   [color](engine::Color pixel) { return is_near(pixel, color); });
    };
    if (!has(picture_colors::start) || !has(picture_colors::floor)) {
        return false;
    }
    bool found = has(picture_colors::running_goal);
    for (std::size_t row = 0; row < all_pieces.size() && !found; ++row) {
        found = has(picture_colors::under_piece(row));
    }
    return found;
}

bool shows_a_shape(std::span<const engine::Color> pixels) {
    return is_near(pixels.front(), picture_colors::under_a_shape) &&
           std::ranges::any_of(
               pixels, [&](engine::Color pixel) { return is_near(pixel, picture_colors::start); });
}

/// The start's tile shows it. A piece may have a speck of that colour, so the longest run counts.
int side_of_a_tile(const engine::Image& image) {
    int side = 0;
    int run = 0;
    for (const engine::Color pixel : image.pixels()) {
        run = pixel == picture_colors::start ? run + 1 : 0;
        side = std::max(side, run);
    }
    return std::min(side, image.size().width);
}

/// The grid must begin as floor. Returns false for a colour that Cat Maze does not write.
bool take_tile(ParsedMaze& parsed, Point place, engine::Color color) {
    if (color == picture_colors::floor || color == picture_colors::route) {
        return true;
    }
    if (color == picture_colors::wall || color == picture_colors::outside) {
        parsed.grid().set(place, Tile::Wall);
        parsed.grid().set_outlined(parsed.grid().is_outlined() || color == picture_colors::outside);
    } else if (color == picture_colors::mud || color == picture_colors::route_in_mud) {
        parsed.grid().set(place, Tile::Mud);
    } else if (color == picture_colors::start) {
        parsed.starts.push_back({place});
    } else if (color == picture_colors::goal || color == picture_colors::running_goal) {
        parsed.goals.push_back({place});
        parsed.grid().pieces.mouse_runs = color == picture_colors::running_goal;
    } else if (const std::optional<Piece> piece = piece_over(color);
               piece && std::max(place.x, place.y) < most_level_tiles_a_side) {
        parsed.grid().pieces.set(place, piece);
    } else {
        return false;
    }
    return true;
}

/// The exact colour of each tile is in its first pixel.
std::optional<ParsedMaze> read_exact_tiles(const engine::Image& image) {
    const int pitch = side_of_a_tile(image);
    if (pitch == 0 || image.size().width % pitch != 0 || image.size().height % pitch != 0) {
        return std::nullopt;
    }

    ParsedMaze parsed{Grid({image.size().width / pitch, image.size().height / pitch}, Tile::Floor)};
    for (const Point tile : points_in(parsed.grid().size())) {
        if (!take_tile(parsed, tile, image[{tile.x * pitch, tile.y * pitch}])) {
            return std::nullopt;
        }
    }

    for (std::size_t scene = 0; scene < scene_names.size() && !parsed.starts.empty(); ++scene) {
        const Point beyond = parsed.starts.front().place + Point{1, 1};
        if (image[{beyond.x * pitch - 1, beyond.y * pitch - 1}] ==
            picture_colors::for_scene(scene)) {
            parsed.grid().scene = static_cast<Scene>(scene);
        }
    }
    return parsed;
}

}  // namespace

std::optional<ParsedMaze> read_own_picture(MazeInput& input) {
    const engine::Image& image = input.picture();
    if (shows_a_shape(image.pixels())) {
        throw engine::Error("error.picture_of_shape");
    }
    std::optional<ParsedMaze> parsed = read_exact_tiles(image);
    // Any other reader would take the pieces for floor.
    if (!parsed && shows_pieces(image.pixels())) {
        throw engine::Error("error.picture_of_level");
    }

    // The rules for a level are those of its text.
    if (parsed && !parsed->grid().pieces.empty()) {
        const Maze level(parsed->ground);
        std::string rows;
        for (int y = 0; y < level.grid().size().height; ++y) {
            rows += unmarked_row(level, y) + '\n';
        }
        read_unmarked_level(rows);
    }
    return parsed;
}

std::optional<ParsedMaze> read_own_pixel_picture(MazeInput& input) {
    const std::string_view bytes = input.bytes();
    if (!engine::is_picture(bytes)) {
        return std::nullopt;
    }
    const Size size = engine::check_picture_header(bytes, most_pixels_a_side);
    if (std::max(size.width, size.height) > most_tiles_a_side) {
        return std::nullopt;
    }
    ParsedMaze parsed{Grid(size, Tile::Floor)};
    const auto take_row = [&](int y, std::span<const engine::Color> row) {
        for (int x = 0; x < size.width; ++x) {
            if (!take_tile(parsed, {x, y}, row[x])) {
                return false;
            }
        }
        report(input.progress(), Work::Reading, y, size.height);
        // In any picture with larger tiles, the start has several pixels.
        return parsed.starts.size() <= 1 && parsed.goals.size() <= 1;
    };
    const bool is_own = engine::read_png_rows(bytes, take_row) && !parsed.starts.empty() &&
                        parsed.grid().pieces.empty();
    return is_own ? std::optional{std::move(parsed)} : std::nullopt;
}

}  // namespace catmaze
