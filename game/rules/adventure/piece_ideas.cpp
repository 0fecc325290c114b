#include "game/rules/adventure/piece_ideas.hpp"

#include <array>

#include "game/rules/basics/turn_rules.hpp"

namespace catmaze {
namespace {

constexpr std::array piece_ideas{
    PieceIdea{"fish", "f.S.E", "RRLLLRRRR", "adventure-1-1"},
    PieceIdea{"mud", "S.~.E", "RRRR", "adventure-1-1"},
    PieceIdea{"key", "r.SRE", "RLLRRRR", "adventure-2-1"},
    PieceIdea{"flap", "S>..E", "RRLLRR", "adventure-2-1"},
    PieceIdea{"ice", "S===.E", "RR", "adventure-3-1"},
    PieceIdea{"dog", "E.S#.D", "L.L", "adventure-4-1"},
    PieceIdea{"box", "S1#1E", "RR", "adventure-5-1"},
    PieceIdea{"runner", "S.M..", "RRRR", "adventure-5-1"},
};

}  // namespace

bool PieceIdea::lies_at(const Maze& maze, Point tile) const {
    if (const std::optional<Piece> piece = maze.pieces().at(tile)) {
        return info(*piece).name == name;
    }
    if (name == "runner") {
        return maze.pieces().mouse_runs && tile == maze.goal();
    }
    return name == "mud" && maze.board().at(tile) == Tile::Mud;
}

std::vector<const PieceIdea*> ideas_in(const Maze& maze) {
    std::vector<const PieceIdea*> ideas;
    if (!maze.is_level()) {
        return ideas;
    }
    for (const PieceIdea& idea : piece_ideas) {
        bool found = false;
        maze.board().each_place([&](Point tile) { found = found || idea.lies_at(maze, tile); });
        if (found) {
            ideas.push_back(&idea);
        }
    }
    return ideas;
}

engine::Message rule_of(const PieceIdea& idea) {
    return engine::message("tip." + std::string(idea.name), mouse_hearing);
}

}  // namespace catmaze
