#include "game/view/search_view.hpp"

#include <fmt/core.h>

#include "game/view/art/creatures.hpp"
#include "game/view/art/tile_art.hpp"
#include "game/view/axes.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/minimap.hpp"

namespace catmaze {
namespace {

using engine::Font;
using engine::round_to_int;
using engine::Weight;

// The sides of a tile, in pixels, from which there is room for its main number, and for all three.
constexpr int side_for_f = 20;
constexpr int side_for_g_and_h = 32;

class SearchPainter {
public:
    SearchPainter(Canvas& canvas, const View& view, double density, const SearchPicture& picture)
        : canvas_(canvas),
          view_(view),
          picture_(picture),
          places_(picture.maze.places()),
          painter_(canvas, view, density, places_) {
        painter_.show_under_bridges();
    }

    void paint() {
        painter_.ground([this](Point place) { return tint_at(place); });
        if (painter_.detailed()) {
            paint_marks();
        }
        if (view_.scale < 1 && picture_.story != nullptr) {
            paint_thin_route(*picture_.story);
        }
        if (numbered()) {
            paint_numbers();
        }
        if (picture_.cursor) {
            painter_.cursor(*picture_.cursor);
        }
        paint_creature(mouse_sprite(), mouse_sprite(), picture_.maze.goal);
        paint_creature(cat_sprite(picture_.cat), cat_face(picture_.cat), picture_.maze.start);
    }

private:
    bool numbered() const {
        return picture_.story != nullptr && !picture_.route_only &&
               painter_.tile_side() >= side_for_f && picture_.story->search().has_steps();
    }

    TileState state_at(Point place) const {
        if (picture_.story == nullptr || picture_.route_only) {
            return TileState::Unseen;
        }
        return picture_.story->search().state_at(place, picture_.step);
    }

    std::optional<Exit> route_at(Point place) const {
        if (picture_.story == nullptr) {
            return std::nullopt;
        }
        return picture_.story->traced_move(
            place, picture_.route_only ? picture_.story->length() : picture_.step);
    }

    std::optional<Color> tint_at(Point place) const {
        static constexpr std::array<std::optional<Color>, 4> tints{
            std::nullopt, Color::hex(0x123f6b), Color::hex(0x7dbcf0), colors::gold};
        return route_at(place) ? colors::hint : tints[static_cast<std::size_t>(state_at(place))];
    }

    void paint_marks() {
        painter_.marks(
            [this](Point place) { return static_cast<unsigned>(state_at(place)); },
            [](unsigned state, Point) { return state_sprite(static_cast<TileState>(state)); });
        painter_.marks([this](Point place) { return route_at(place) && numbered() ? 1U : 0U; },
                       [](unsigned, Point) { return Sprite("search/route"); });
        painter_.marks(
            [this](Point place) {
                return places_.at(place) == Tile::Mud && state_at(place) != TileState::Unseen ? 1U
                                                                                              : 0U;
            },
            [](unsigned, Point) { return Sprite("search/mud"); });
        painter_.marks(
            [this](Point place) {
                const auto move = numbered() ? std::nullopt : route_at(place);
                if (!move) {
                    return 0U;
                }
                return 1 + angle_step(places_.heading(place, *move) *
                                      (place == picture_.maze.goal ? -1 : 1));
            },
            [](unsigned paw, Point) { return paw_sprite(paw - 1); });
    }

    /// Sampling the tiles would miss most of a route that is thinner than a pixel.
    void paint_thin_route(const SearchStory& story) {
        constexpr int most_dots = 2000;
        const int traced =
            picture_.route_only ? story.route_tiles() : story.traced_by(picture_.step);
        std::vector<Point> dots;
        for (int back = 1; back <= traced; back += story.route_tiles() / most_dots + 1) {
            dots.push_back(story.route_visit(story.route_tiles() - back).place);
        }
        draw_thin_route(canvas_, view_, places_, dots, 2);
    }

    void paint_numbers() {
        const SearchRecording& search = picture_.story->search();
        std::vector<Visit> visits;
        painter_.each_visible_place([&](Point place) {
            if (const auto visit = search.visit_at(place, picture_.step)) {
                visits.push_back(*visit);
            }
        });

        const bool all_three =
            painter_.tile_side() >= side_for_g_and_h && search.solver().order == Order::LowestF;
        for (const Visit& visit : visits) {
            paint_arrow(visit);
            paint_number(ranking_figure(visit), visit.place, {0.5, all_three ? 0.36 : 0.5},
                         all_three ? 0.37 : 0.46, 0.66);
        }
        // In a pass of their own, because each change of size empties the font's cache of glyphs.
        for (std::size_t index = 0; all_three && index < visits.size(); ++index) {
            paint_number(visits[index].g, visits[index].place, {0.28, 0.72}, 0.26, 0.35);
            paint_number(visits[index].h, visits[index].place, {0.72, 0.72}, 0.26, 0.35);
        }
    }

    /// On the edge that the tile shares with its parent.
    void paint_arrow(const Visit& visit) {
        if (!visit.way_back) {
            return;
        }
        const int side = painter_.tile_side() * 3 / 10;
        const Point parent = places_.way(visit.place, *visit.way_back).to;
        const Point centre = view_.to_pixel(places_.between(visit.place, parent, 0.5));
        const unsigned angle = angle_step(places_.heading(visit.place, *visit.way_back));
        const Sprite arrow =
            Sprite().add("search/arrow", fmt::format("rotate({} 50 50)", 15 * angle));
        canvas_.draw(arrow, Rect::around(centre, {side, side}));
    }

    /// `at`, `height` and `most_width` are in tiles. A number too small to read is left to
    /// hovering.
    void paint_number(double value, Point place, Vec2 at, double height, double most_width) {
        constexpr double digit_width = 0.56;
        const MazePainter::Spot spot = painter_.spot_of(place).value();
        const std::string text = figure_text(value);
        const double digits =
            static_cast<double>(text.size()) - (value == std::floor(value) ? 0 : 0.6);
        const Font font{round_to_int(view_.scale * spot.tiles *
                                     std::min(height, most_width / (digit_width * digits))),
                        Weight::Bold};
        if (font.pixels >= 7) {
            canvas_.draw_text_centred(
                text, font, colors::ink,
                view_.to_pixel(spot.centre + (at - Vec2{0.5, 0.5}) * spot.tiles));
        }
    }

    /// On a tile that has numbers, a small badge in the corner leaves them readable.
    void paint_creature(const Sprite& whole, const Sprite& badge, Point place) {
        if (numbered() && state_at(place) != TileState::Unseen) {
            const int thickness = std::max(2, painter_.tile_side() / 14);
            canvas_.outline_rounded(painter_.pixels_of(painter_.spot_of(place).value()),
                                    3 * thickness, thickness, colors::ink);
            painter_.creature(badge, places_.centre(place) + Vec2{-0.44, -0.54}, 0.56);
        } else {
            painter_.creature(whole, places_.centre(place), 1.1);
        }
    }

    Canvas& canvas_;
    const View& view_;
    const SearchPicture& picture_;
    Places places_;
    MazePainter painter_;
};

}  // namespace

void draw_search(Canvas& canvas, const View& view, double density, const SearchPicture& picture) {
    if (picture.story != nullptr && !picture.route_only && !picture.maze.graph) {
        draw_axes(canvas, view, density);
    }
    SearchPainter(canvas, view, density, picture).paint();
}

Sprite state_sprite(TileState state) {
    constexpr std::array drawings{"tiles/checker", "search/open", "search/closed",
                                  "search/current"};
    return Sprite(drawings[static_cast<std::size_t>(state)]);
}

std::string figure_text(double value) {
    return fmt::format("{:.{}f}", value, value == std::floor(value) ? 0 : 1);
}

double ranking_figure(const Visit& visit) {
    // Depth-first search takes the most moves first, and so ranks by minus them.
    return std::abs(visit.priority);
}

}  // namespace catmaze
