#pragma once

#include "engine/platform/system/store.hpp"
#include "game/rules/run/maze_source.hpp"

namespace catmaze {

inline constexpr int most_letters_in_a_title = 40;

/// The mazes that the household has saved: a text in the store for each. A maze's name is only ever
/// written inside its text. Whatever fails throws an `Error`.
class Shelf {
public:
    explicit Shelf(engine::Store& store) : store_(&store) {}

    /// Newest first. One that is large, or does not open, is listed by its file's name and has no
    /// maze.
    std::vector<NamedMaze> list() const;
    NamedMaze open(const std::string& stored_as) const;

    /// Replaces the maze where it is stored, or else finds it a place. Returns that place.
    std::string save(const NamedMaze& named);
    void remove(const std::string& stored_as);

private:
    NamedMaze read(const std::string& stored_as, std::size_t most_bytes) const;

    engine::Store* store_;
};

}  // namespace catmaze
