#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/direction.hpp"

namespace catmaze {

/// The five worlds of Adventure. Each has a look, and brings kinds of piece.
enum class World : std::uint8_t { Garden, House, Pond, Yard, Rooftops };

inline constexpr std::array all_worlds{World::Garden, World::House, World::Pond, World::Yard,
                                       World::Rooftops};

constexpr std::string_view name_of(World world) {
    constexpr std::array names{"garden", "house", "pond", "yard", "rooftops"};
    return names[static_cast<std::size_t>(world)];
}

/// Something that lies on a floor tile, and makes a maze a level.
struct Piece {
    enum class Kind : std::uint8_t { Fish, Key, Door, Flap, Ice, Dog, Box };

    Kind kind = Kind::Fish;
    /// A key's or a door's colour, a flap's `Direction`, or the pair that a box belongs to.
    std::uint8_t variant = 0;

    friend constexpr bool operator==(Piece, Piece) = default;

    /// Whether it is gone once the cat has stepped on it.
    constexpr bool is_item() const {
        return kind == Kind::Fish || kind == Kind::Key || kind == Kind::Door;
    }
    constexpr engine::Direction way() const { return static_cast<engine::Direction>(variant); }
};

/// A row of the table that feeds the text format and the Lab's brushes.
struct PieceInfo {
    Piece piece;
    char symbol;
    std::string_view name;
    World world;
};

inline constexpr std::array all_pieces{
    PieceInfo{{Piece::Kind::Fish}, 'f', "fish", World::Garden},
    PieceInfo{{Piece::Kind::Key, 0}, 'r', "key", World::House},
    PieceInfo{{Piece::Kind::Door, 0}, 'R', "door", World::House},
    PieceInfo{{Piece::Kind::Key, 1}, 'b', "key", World::House},
    PieceInfo{{Piece::Kind::Door, 1}, 'B', "door", World::House},
    PieceInfo{{Piece::Kind::Key, 2}, 'y', "key", World::House},
    PieceInfo{{Piece::Kind::Door, 2}, 'Y', "door", World::House},
    PieceInfo{{Piece::Kind::Flap, 0}, '>', "flap", World::House},
    PieceInfo{{Piece::Kind::Flap, 1}, 'v', "flap", World::House},
    PieceInfo{{Piece::Kind::Flap, 2}, '<', "flap", World::House},
    PieceInfo{{Piece::Kind::Flap, 3}, '^', "flap", World::House},
    PieceInfo{{Piece::Kind::Ice}, '=', "ice", World::Pond},
    PieceInfo{{Piece::Kind::Dog}, 'D', "dog", World::Yard},
    PieceInfo{{Piece::Kind::Box, 0}, '1', "box", World::Rooftops},
    PieceInfo{{Piece::Kind::Box, 1}, '2', "box", World::Rooftops},
    PieceInfo{{Piece::Kind::Box, 2}, '3', "box", World::Rooftops},
};

const PieceInfo& info(Piece piece);
std::optional<Piece> piece_of(char symbol);

// With these limits, a whole position packs into 64 bits.
inline constexpr int most_level_tiles_a_side = 33;
inline constexpr int most_items = 24;
inline constexpr int key_colors = 3;

struct PlacedPiece {
    engine::Point place;
    Piece piece;

    friend bool operator==(const PlacedPiece&, const PlacedPiece&) = default;
};

/// What a level has beyond wall, floor and mud. A tile holds at most one piece.
class Pieces {
public:
    bool mouse_runs = false;

    bool empty() const { return placed_.empty() && !mouse_runs; }

    /// In reading order.
    const std::vector<PlacedPiece>& placed() const { return placed_; }
    std::optional<Piece> at(engine::Point place) const;
    std::vector<engine::Point> places_of(Piece piece) const;
    int items() const;

    /// Whether anything but the cat takes turns.
    bool has_movers() const { return mouse_runs || !places_of({Piece::Kind::Dog}).empty(); }

    void set(engine::Point place, std::optional<Piece> piece);
    void remove_all(Piece::Kind kind);

    /// The latest world that any of it comes from, which decides how the level looks.
    World world() const;

    friend bool operator==(const Pieces&, const Pieces&) = default;

private:
    std::vector<PlacedPiece> placed_;
};

}  // namespace catmaze
