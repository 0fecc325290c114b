#include "game/view/level_view.hpp"

#include <fmt/core.h>

#include "game/view/art/tile_art.hpp"

namespace catmaze {
namespace {

/// The key that takes a turn. Each has its own place round the edge of a tile, so that several can
/// share one.
void draw_turn_key(MazePainter& painter, Command turn, Point tile) {
    const std::optional<Direction> move = direction_of(turn);
    const Sprite key = move ? Sprite("marks/key").add("marks/key-arrow", turned(*move))
                            : Sprite("marks/space-bar");
    const Vec2 aside = move ? to_vec2(offset(*move)) * 0.4 : Vec2{0.42, 0.4};
    painter.badge(key, centre_of(tile) + aside, move ? 0.34 : 0.44);
}

}  // namespace

Sprite turn_sprite(Command turn) {
    const std::optional<Direction> move = direction_of(turn);
    return move ? Sprite().add("marks/arrow", turned(*move)) : Sprite("marks/wait");
}

void draw_pieces(MazePainter& painter, const TurnRules& rules, const Position& position,
                 Layer layer) {
    painter.marks(
        [&](Point place) {
            const std::optional<Piece> piece = rules.piece_at(position, place);
            const bool shown =
                piece && (piece->kind == Piece::Kind::Ice) == (layer == Layer::Ground);
            return shown ? static_cast<unsigned>(info(*piece).symbol) : 0;
        },
        [&](unsigned /*mark*/, Point place) {
            return piece_sprite(*rules.piece_at(position, place));
        });
}

void draw_preview(MazePainter& painter, const TurnRules& rules, const Position& position) {
    std::vector<std::pair<Command, Position>> forecasts;
    std::vector<Point> dangers;
    for (const Command turn : all_turns) {
        const Outcome outcome = rules.play(position, turn);
        if (outcome.kind == Outcome::Kind::Moved) {
            forecasts.emplace_back(turn, outcome.after);
        } else if (outcome.kind == Outcome::Kind::Caught && turn != Command::Wait) {
            dangers.push_back(outcome.after.cat);
        }
    }

    const auto draw_ghosts = [&](auto place_in, const Sprite& sprite) {
        std::vector<Point> drawn{place_in(position)};
        for (const auto& [turn, after] : forecasts) {
            const Point place = place_in(after);
            if (std::ranges::count(drawn, place) > 0) {
                continue;
            }
            drawn.push_back(place);
            // On the cat's own tile it keeps to a corner, clear of the cat's face.
            if (place == position.cat) {
                painter.badge(sprite, centre_of(place) + Vec2{-0.36, 0.3}, 0.45, 0.8);
            } else {
                painter.badge(sprite, centre_of(place), 0.85, 0.45);
            }
        }
        // A key on the animal itself would look like the way that it is about to go.
        for (const auto& [turn, after] : forecasts) {
            if (place_in(after) != place_in(position)) {
                draw_turn_key(painter, turn, place_in(after));
            }
        }
    };
    draw_ghosts([](const Position& at) { return at.mouse; }, mouse_sprite());
    if (position.dog) {
        draw_ghosts([](const Position& at) { return *at.dog; }, dog_sprite(Breed::Hound));
    }
    for (const Point danger : dangers) {
        painter.badge(Sprite("marks/danger"), centre_of(danger), 1.15);
    }
}

void draw_keys_held(MazePainter& painter, const TurnRules& rules, const Position& position,
                    Vec2 cat) {
    Vec2 place = cat + Vec2{0.4, 0.25};
    for (std::uint8_t color = 0; color < key_colors; ++color) {
        if (rules.keys_held(position, color) > 0) {
            painter.badge(piece_sprite({Piece::Kind::Key, color}), place, 0.7);
            place.y -= 0.25;
        }
    }
}

void draw_needs(MazePainter& painter, const Needs& needs, Vec2 mouse) {
    constexpr double bubble_tiles = 0.66;
    constexpr const char* inside = R"svg(transform="translate(19 14) scale(0.68)")svg";
    if (needs.fish > 0) {
        painter.badge(Sprite("marks/bubble").group(piece_sprite({Piece::Kind::Fish}), inside),
                      mouse + Vec2{0.42, -0.52}, bubble_tiles);
    }
    if (!needs.keys.empty()) {
        // Any of several keys may be the one, and to name it would give the puzzle away.
        const Sprite key = needs.keys.size() == 1
                               ? piece_sprite({Piece::Kind::Key, needs.keys.front()})
                               : Sprite("icons/lock").tinted(colors::ink);
        if (needs.fish == 0 && mouse.x < 1) {
            // On the left it would be off the board.
            painter.badge(Sprite("marks/bubble").group(key, inside), mouse + Vec2{0.42, -0.52},
                          bubble_tiles);
        } else {
            painter.badge(mirrored(Sprite("marks/bubble").group(mirrored(key), inside)),
                          mouse + Vec2{-0.42, -0.52}, bubble_tiles);
        }
    }
}

}  // namespace catmaze
