#include "game/view/level_view.hpp"

#include <fmt/core.h>

#include "game/view/tile_art.hpp"

namespace catmaze {
namespace {

constexpr std::array key_paints{Color::hex(0xee4b5e), Color::hex(0x3f9be8), colors::gold};

Sprite emblem(int color, const char* transform) {
    return Sprite().add(fmt::format("pieces/emblem-{}", color), transform);
}

/// Each turn has its own place round the edge of a tile, so that several can share one.
void draw_turn_badge(MazePainter& painter, Command turn, Point tile, Color color) {
    const std::optional<Direction> move = direction_of(turn);
    const Vec2 aside = move ? to_vec2(offset(*move)) * 0.36 : Vec2{0.33, 0.33};
    painter.badge(turn_sprite(turn).tinted(color), centre_of(tile) + aside, 0.5);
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
    struct Forecast {
        Command turn;
        Position after;
    };
    std::vector<Forecast> forecasts;
    for (const Command turn : all_turns) {
        const Outcome outcome = rules.play(position, turn);
        if (outcome.kind == Outcome::Kind::Caught) {
            if (turn == Command::Wait) {
                draw_turn_badge(painter, turn, position.cat, colors::warning);
            } else {
                painter.badge(Sprite("marks/danger"), centre_of(outcome.after.cat), 0.9);
            }
        } else if (outcome.kind == Outcome::Kind::Moved) {
            forecasts.push_back({turn, outcome.after});
        }
    }

    // An animal that would stay where it is gets no ghost and no badge.
    const auto draw_ghosts = [&](auto place_in, const Sprite& sprite, double tiles, Color color) {
        std::vector<Point> drawn{place_in(position)};
        for (const Forecast& forecast : forecasts) {
            if (const Point place = place_in(forecast.after);
                std::ranges::count(drawn, place) == 0) {
                painter.badge(sprite, centre_of(place), tiles, 0.42);
                drawn.push_back(place);
            }
        }
        for (const Forecast& forecast : forecasts) {
            if (place_in(forecast.after) != place_in(position)) {
                draw_turn_badge(painter, forecast.turn, place_in(forecast.after), color);
            }
        }
    };
    draw_ghosts([](const Position& at) { return at.mouse; }, mouse_sprite(), 0.8, colors::blue);
    if (position.dog) {
        draw_ghosts([](const Position& at) { return *at.dog; }, dog_sprite(Breed::Hound), 0.85,
                    colors::ink);
    }
}

}  // namespace catmaze
