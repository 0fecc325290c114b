#include "game/view/level_view.hpp"

#include <fmt/core.h>

#include "game/view/art/tile_art.hpp"

namespace catmaze {
namespace {

constexpr std::array key_paints{Color::hex(0xee4b5e), Color::hex(0x3f9be8), colors::gold};

Sprite emblem(int color, const char* transform) {
    return Sprite().add(fmt::format("pieces/emblem-{}", color), transform);
}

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

Sprite piece_sprite(Piece piece) {
    switch (piece.kind) {
        case Piece::Kind::Fish:
            return Sprite("pieces/fish");
        case Piece::Kind::Key:
            return Sprite("pieces/key")
                .group(emblem(piece.variant, "translate(-1 15) scale(0.7)"), "")
                .add("pieces/keyhole", "translate(-16 1)")
                .tinted(key_paints[piece.variant])
                .transformed("translate(-5 -5) scale(1.1) rotate(-25 50 50)");
        case Piece::Kind::Door:
            return Sprite("pieces/door")
                .group(emblem(piece.variant, "translate(22 23) scale(0.56)"), "")
                .tinted(key_paints[piece.variant]);
        case Piece::Kind::Flap:
            return Sprite().add("pieces/flap", turned(piece.way()));
        case Piece::Kind::Ice:
            return Sprite("pieces/ice");
        case Piece::Kind::Dog:
            return dog_sprite(Breed::Hound);
        case Piece::Kind::Box:
            break;
    }
    return Sprite("pieces/box").add(fmt::format("pieces/label-{}", piece.variant));
}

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

}  // namespace catmaze
