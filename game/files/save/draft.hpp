#pragma once

#include <filesystem>
#include <optional>

#include "game/maze/grid/grid.hpp"

namespace catmaze {

/// A file that holds unsaved edits when there was no chance to ask about them. Each maze has a
/// draft of its own, so that keeping one never destroys another.
class Draft {
public:
    explicit Draft(std::optional<std::filesystem::path> data_folder)
        : data_folder_(std::move(data_folder)) {}

    /// Reads the newest draft there is, and takes over its file.
    std::optional<Maze> open_newest();
    bool exists() const { return file_.has_value(); }

    /// Returns false if it could not be written.
    bool keep(const Maze& maze);
    void remove();

private:
    std::optional<std::filesystem::path> data_folder_;
    std::optional<std::filesystem::path> file_;
};

}  // namespace catmaze
