#include "game/files/reading/picture/picture_reader.hpp"

#include "game/files/native/picture_colors.hpp"
#include "game/files/reading/picture/lattice.hpp"

namespace catmaze {
namespace {

using engine::Rect;

/// A picture that Cat Maze wrote has the exact colour of each tile in that tile's first pixel, and
/// the start's tile shows how large they are.
std::optional<ParsedMaze> read_own_picture(const engine::Image& image) {
    const std::span<const engine::Color> pixels = image.pixels();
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
            if (color == picture_colors::wall) {
                parsed.grid.set({x, y}, Tile::Wall);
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

/// Where the maze would be, if the walls were of one tone.
struct Outline {
    Tone walls;
    Rect area;
    int gaps = 0;
    double solid = 0;  ///< The share of the area's edge that is wall.

    bool is_border() const { return solid > 0.6 && gaps <= 2; }

    /// A wall with a way in and a way out is the likeliest, and of two such the outer.
    auto likelihood() const {
        return std::pair{is_border() && gaps > 0 ? area.size().area() : 0, walls == Tone::Dark};
    }
};

bool is_wall(const TwoTone& picture, Tone walls, Point pixel) {
    return picture.is_dark(pixel) == (walls == Tone::Dark);
}

/// From the first to the last count that is more than `share` of the largest.
std::pair<int, int> extent(const std::vector<int>& counts, double share) {
    const auto counts_in = [least = share * std::ranges::max(counts)](int count) {
        return count > least;
    };
    const auto first = std::ranges::find_if(counts, counts_in);
    const auto last = std::find_if(counts.rbegin(), counts.rend(), counts_in).base();
    return {static_cast<int>(first - counts.begin()), static_cast<int>(last - first)};
}

Outline outline_of(const TwoTone& picture, Tone walls) {
    std::vector<int> in_column(picture.size().width);
    std::vector<int> in_row(picture.size().height);
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x) {
            const int wall = is_wall(picture, walls, {x, y}) ? 1 : 0;
            in_column[x] += wall;
            in_row[y] += wall;
        }
    }

    // Long lines alone mark the outer wall, which leaves out captions and specks. A maze with no
    // outer wall is everything that is drawn.
    Outline outline{walls};
    for (const double share : {0.6, 0.0}) {
        const auto [x, width] = extent(in_column, share);
        const auto [y, height] = extent(in_row, share);
        outline = {walls, {x, y, width, height}};

        const std::vector<Point> ring = perimeter(outline.area);
        int run = 0;
        for (const Point pixel : ring) {
            run = is_wall(picture, walls, pixel) ? 0 : run + 1;
            outline.gaps += run == (picture.crisp() ? 1 : 2) ? 1 : 0;
            outline.solid += run == 0 ? 1.0 / static_cast<double>(ring.size()) : 0;
        }
        if (outline.is_border()) {
            break;
        }
    }
    return outline;
}

/// Each tile is what most of its pixels are. Throws if too many pixels disagree with their tile.
Grid sample_tiles(const TwoTone& picture, Tone walls, const Lattice& lattice) {
    Grid grid(
        {static_cast<int>(lattice.columns.size()) - 1, static_cast<int>(lattice.rows.size()) - 1},
        Tile::Floor);
    for (int row = 0; row < grid.size().height; ++row) {
        for (int column = 0; column < grid.size().width; ++column) {
            const Point corner{lattice.columns[column], lattice.rows[row]};
            const Size size{lattice.columns[column + 1] - corner.x,
                            lattice.rows[row + 1] - corner.y};
            std::int64_t wall = 0;
            for (int y = 0; y < size.height; ++y) {
                for (int x = 0; x < size.width; ++x) {
                    wall += is_wall(picture, walls, corner + Point{x, y}) ? 1 : 0;
                }
            }
            if (size.area() >= 36 && 5 * std::min(wall, size.area() - wall) > 2 * size.area()) {
                throw engine::Error("error.picture_unclear", corner.x, corner.y);
            }
            grid.set({column, row}, 2 * wall > size.area() ? Tile::Wall : Tile::Floor);
        }
    }
    return grid;
}

}  // namespace

ParsedMaze read_picture(const engine::Image& image, std::optional<Tone> walls) {
    if (auto own = read_own_picture(image)) {
        return std::move(*own);
    }

    const TwoTone picture(image);
    Outline outline = outline_of(picture, walls.value_or(Tone::Dark));
    if (!walls) {
        outline = std::max(
            outline, outline_of(picture, Tone::Light),
            [](const Outline& a, const Outline& b) { return a.likelihood() < b.likelihood(); });
    }

    const Rect whole{0, 0, image.size().width, image.size().height};
    const bool has_margin = std::ranges::none_of(
        perimeter(whole), [&](Point pixel) { return is_wall(picture, outline.walls, pixel); });
    const std::optional<Lattice> lattice =
        find_lattice(picture, has_margin || outline.is_border() ? outline.area : whole);
    if (!lattice) {
        throw engine::Error("error.picture_no_grid");
    }

    ParsedMaze parsed{sample_tiles(picture, outline.walls, *lattice)};
    parsed.corners_may_be_ends = !has_margin;
    parsed.guesses.push_back(
        engine::message(outline.walls == Tone::Dark ? "guess.dark_walls" : "guess.light_walls",
                        parsed.grid.size().width, parsed.grid.size().height));
    return parsed;
}

}  // namespace catmaze
