#pragma once

#include <optional>

#include "game/files/save/stored_maze.hpp"

namespace catmaze {

/// A stored text that holds unsaved edits when there was no chance to ask about them. Each maze has
/// a draft of its own, so that keeping one never destroys another.
class Draft {
public:
    /// The Lab and the level maker each have a `group` of their own.
    Draft(engine::Store& store, std::string group) : store_(&store), group_(std::move(group)) {}

    // Each of these reads a draft, if there is one, and takes it over.

    /// The newest that `fits`, if that is given.
    std::optional<Maze> open_newest(bool (*fits)(const Maze&) = nullptr);
    std::optional<Maze> open_edits_of(const NamedMaze& named);

    bool group_has_any() const { return !names_in_group().empty(); }
    bool exists() const { return stored_as_.has_value(); }

    // What the draft that was opened says. One from an earlier release says neither.
    const std::string& title() const { return title_; }
    const Original& original() const { return original_; }

    /// Returns false if it could not be written.
    bool keep(const Maze& maze, const std::string& title, const Original& original);
    void remove();

private:
    std::optional<Maze> open_first(const std::function<bool(const Original&)>& is_wanted,
                                   bool (*fits)(const Maze&));
    std::vector<std::string> names_in_group() const;
    /// Another window may have opened the same draft, and gone on with it.
    bool is_still_ours() const;

    engine::Store* store_;
    std::string group_;
    std::optional<std::string> stored_as_;
    std::uint64_t fingerprint_ = 0;  ///< Of the text as this window last saw it.
    std::string title_;
    Original original_;
};

}  // namespace catmaze
