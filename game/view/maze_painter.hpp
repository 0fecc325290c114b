#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "game/maze/tiles/pieces.hpp"
#include "game/view/art/scene_style.hpp"
#include "game/view/art/theme.hpp"
#include "game/view/overview.hpp"

namespace catmaze {

/// Where a maze is shown.
struct Surroundings {
    const SceneStyle* style = &style_of(Land::Garden);
    bool on_a_tray = true;  ///< If not, it stands on the scene's ground wherever it can.
};

/// Draws one frame of a maze through a view. Everything here costs in proportion to what is
/// visible, whatever the size of the maze.
class MazePainter {
public:
    /// Draws the board, and confines drawing to it for as long as the painter lives.
    MazePainter(Canvas& canvas, const View& view, double density, const Board& board,
                Surroundings surroundings = {});

    /// Whether tiles are large enough for sprites. Below that they are blocks of colour.
    bool detailed() const;

    /// The floor, the mud, the walls and the bridges. `tint` counts only when not `detailed`.
    void ground(const Tint& tint = {});
    /// Draws a bridge again, over a cat that is passing beneath it.
    void bridge_over(Point place);

    /// Stamps `sprite_of(mark, place)` on each place in sight whose `mark_at` is not 0.
    void marks(auto mark_at, auto sprite_of) {
        std::unordered_map<unsigned, const engine::Texture*> textures;
        each_visible_place([&](Point place) {
            const unsigned mark = mark_at(place);
            if (mark == 0 || board_.storey(place) == Storey::UnderBridge) {
                return;
            }
            const engine::Texture*& texture = textures[mark];
            if (texture == nullptr) {
                texture = &canvas_.texture(sprite_of(mark, place), pixels_of(place).width);
            }
            canvas_.draw(*texture, pixels_of(place).corner());
        });
    }

    void each_visible_place(auto visit) const {
        const Rect seen = view_.visible_tiles();
        if (const CellGraph* const graph = board_.as_cells()) {
            graph->layout().each_cell_in(seen, visit);
            return;
        }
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

    Rect pixels_of(Point place) const;
    int tile_side() const { return view_.pixels_of({}).width; }

private:
    void tiles(const Grid& grid);
    void cells(const CellGraph& graph);

    Canvas& canvas_;
    View view_;
    double density_;
    const Board& board_;
    const SceneStyle& style_;
    Color outside_;

    Rect tray_;
    std::optional<Canvas::Clip> clip_;
};

/// How far the board reaches past the tiles, in layout units.
inline constexpr int board_margin = 9;

}  // namespace catmaze
