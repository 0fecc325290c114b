#include "game/rules/adventure/piece_ideas.hpp"

#include <algorithm>

#include "game/rules/basics/turn_rules.hpp"

namespace catmaze {
namespace {

constexpr std::array piece_ideas{
    PieceIdea{"fish", "f.S.E", "RRLLLRRRR"}, PieceIdea{"key", "r.SRE", "RLLRRRR"},
    PieceIdea{"flap", "S>..E", "RRLLRR"},    PieceIdea{"ice", "S===.E", "RR"},
    PieceIdea{"dog", "E.S#.D", "L.L"},       PieceIdea{"box", "S1#1E", "RR"},
    PieceIdea{"runner", "S.M..", "RRRR"},
};

}  // namespace

std::vector<const PieceIdea*> ideas_in(const Maze& maze) {
    std::vector<const PieceIdea*> ideas;
    for (const PieceIdea& idea : piece_ideas) {
        const auto is_this = [&idea](const PlacedPiece& entry) {
            return info(entry.piece).name == idea.name;
        };
        if (std::ranges::any_of(maze.pieces().placed(), is_this) ||
            (idea.name == "runner" && maze.pieces().mouse_runs)) {
            ideas.push_back(&idea);
        }
    }
    return ideas;
}

engine::Message rule_of(const PieceIdea& idea) {
    return engine::message("tip." + std::string(idea.name), mouse_hearing);
}

}  // namespace catmaze
