#pragma once

#include <optional>

#include "engine/platform/system/store.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// A stored text that holds unsaved edits when there was no chance to ask about them. Each maze has
/// a draft of its own, so that keeping one never destroys another.
class Draft {
public:
    /// The Lab and the level maker each have a `group` of their own.
    Draft(engine::Store& store, std::string group) : store_(&store), group_(std::move(group)) {}

    /// Reads the newest draft there is, and takes over its name.
    std::optional<Maze> open_newest();
    bool exists() const { return name_.has_value(); }

    /// Returns false if it could not be written.
    bool keep(const Maze& maze);
    void remove();

private:
    engine::Store* store_;
    std::string group_;
    std::optional<std::string> name_;
};

}  // namespace catmaze
