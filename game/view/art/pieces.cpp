#include "game/view/art/pieces.hpp"

#include <fmt/format.h>

#include "game/view/art/creatures.hpp"
#include "game/view/art/tile_art.hpp"

namespace catmaze {
namespace {

constexpr std::array key_paints{Color::hex(0xee4b5e), Color::hex(0x3f9be8), colors::gold};

Sprite emblem(int color, const char* transform) {
    return Sprite().add(fmt::format("pieces/emblem-{}", color), transform);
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

Sprite present_sprite(int tugs) {
    Sprite present("present/box");
    if (tugs == 0) {
        present.add("present/bow");
    }
    return present.add("present/lid", tugs > 1 ? "rotate(-20 14 48)" : "");
}

Sprite running_mouse_sprite() {
    return mouse_sprite().add("marks/dash");
}

}  // namespace catmaze
