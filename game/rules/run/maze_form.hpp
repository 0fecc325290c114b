#pragma once

#include <memory>

#include "game/maze/outlines/silhouette.hpp"
#include "game/rules/run/maze_source.hpp"

namespace catmaze {

/// What a new maze is to look like: a shape, and for a square one maybe an outline of either kind.
struct MazeForm {
    Shape shape = Shape::Square;
    const Outline* outline = nullptr;
    std::shared_ptr<const Silhouette> silhouette;

    friend bool operator==(const MazeForm&, const MazeForm&) = default;

    static MazeForm of(const MazeCode& code) { return {code.shape, code.outline}; }
    bool is_plain_rectangle() const { return *this == MazeForm{}; }

    /// A size at which it looks well, if it needs another than `usual`.
    Size fitting_size(Size usual) const;
    /// The size at which it is about as hard as a plain rectangle of `cells`.
    Size as_hard_as(Size cells) const;

    /// `code` with this shape and outline. Throws an `Error` if they do not go with the rest of it.
    MazeCode applied_to(MazeCode code) const;
    /// That code; or for a silhouette, which no code can name, the maze itself.
    MazeSource source_for(const MazeCode& code, const Progress& progress = {}) const;
};

/// The name of a shape or of an outline. Throws an `Error` that lists both.
MazeForm parse_form(std::string_view name);

}  // namespace catmaze
