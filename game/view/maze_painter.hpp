#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "game/maze/grid/grid.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// Draws one frame of a maze through a view. Everything here costs in proportion to what is
/// visible, whatever the size of the maze.
class MazePainter {
public:
    /// Draws the board, and confines drawing to it for as long as the painter lives.
    MazePainter(Canvas& canvas, const View& view, double density, World world = World::Garden);

    /// Whether tiles are large enough for sprites. Below that they are blocks of colour.
    bool detailed() const;

    /// When not `detailed`, `tint` gives the colour of each open tile that has one of its own.
    using Tint = std::function<std::optional<Color>(Point)>;
    void tiles(const Grid& grid, const Tint& tint = {});

    /// Stamps `sprite_of(mark)` on each visible tile whose `mark_at` is not 0.
    void marks(auto mark_at, auto sprite_of) {
        std::unordered_map<unsigned, const engine::Texture*> textures;
        each_visible_tile([&](Point place) {
            if (const unsigned mark = mark_at(place); mark != 0) {
                const engine::Texture*& texture = textures[mark];
                if (texture == nullptr) {
                    texture = &canvas_.texture(sprite_of(mark, place), tile_side());
                }
                canvas_.draw(*texture, view_.pixels_of(place).corner());
            }
        });
    }

    void each_visible_tile(auto visit) const {
        const Rect seen = view_.visible_tiles();
        for (int y = seen.y; y < seen.bottom(); ++y) {
            for (int x = seen.x; x < seen.right(); ++x) {
                visit(Point{x, y});
            }
        }
    }

    /// A sprite that stands on the floor, `tiles` wide, but never too small to find.
    /// Draw these last.
    void creature(const Sprite& sprite, Vec2 centre, double tiles, double opacity = 1);

    /// A small sign, `tiles` wide, over whatever is there.
    void badge(const Sprite& sprite, Vec2 centre, double tiles, double opacity = 1);

    /// A few outlined characters, kept inside the board.
    void caption(std::string_view words, Vec2 centre, Color color);

    /// The frame round the tile that the keys are editing.
    void cursor(Point place);

    int tile_side() const { return view_.pixels_of({}).width; }

private:
    void blocks(const Grid& grid, const Tint& tint);

    Canvas& canvas_;
    View view_;
    double density_;
    World world_;
    Rect board_;
    std::optional<Canvas::Clip> clip_;
};

/// How far the board reaches past the tiles, in layout units.
inline constexpr int board_margin = 9;

/// The whole grid in `size` pixels, from a few samples of the tiles under each.
engine::Image overview(const Grid& grid, Size size, const MazePainter::Tint& tint = {});

}  // namespace catmaze
