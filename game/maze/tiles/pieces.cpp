#include "game/maze/tiles/pieces.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/choices.hpp"

namespace catmaze {
namespace {

auto first_not_before(auto& placed, engine::Point place) {
    return std::ranges::lower_bound(placed, std::pair{place.y, place.x}, {},
                                    [](const PlacedPiece& entry) {
                                        return std::pair{entry.place.y, entry.place.x};
                                    });
}

}  // namespace

const PieceInfo& info(Piece piece) {
    return *std::ranges::find(all_pieces, piece, &PieceInfo::piece);
}

std::optional<Piece> piece_of(char symbol) {
    const auto index = engine::index_in(all_pieces, symbol, &PieceInfo::symbol);
    return index ? std::optional{all_pieces[*index].piece} : std::nullopt;
}

std::optional<Piece> Pieces::at(engine::Point place) const {
    const auto found = first_not_before(placed_, place);
    if (found == placed_.end() || found->place != place) {
        return std::nullopt;
    }
    return found->piece;
}

std::vector<engine::Point> Pieces::places_of(Piece piece) const {
    std::vector<engine::Point> places;
    for (const PlacedPiece& entry : placed_) {
        if (entry.piece == piece) {
            places.push_back(entry.place);
        }
    }
    return places;
}

int Pieces::items() const {
    return static_cast<int>(std::ranges::count_if(placed_, &Piece::is_item, &PlacedPiece::piece));
}

void Pieces::set(engine::Point place, std::optional<Piece> piece) {
    auto slot = first_not_before(placed_, place);
    if (slot != placed_.end() && slot->place == place) {
        slot = placed_.erase(slot);
    }
    if (piece) {
        placed_.insert(slot, {place, *piece});
    }
}

void Pieces::remove_all(Piece::Kind kind) {
    std::erase_if(placed_, [kind](const PlacedPiece& entry) { return entry.piece.kind == kind; });
}

World Pieces::world() const {
    World latest = mouse_runs ? World::Rooftops : World::Garden;
    for (const PlacedPiece& entry : placed_) {
        latest = std::max(latest, info(entry.piece).world);
    }
    return latest;
}

}  // namespace catmaze
