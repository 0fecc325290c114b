#pragma once

#include "game/files/save/stored_maze.hpp"

namespace catmaze {

/// My mazes: the mazes that the household has saved. Whatever fails throws an `Error`.
class Shelf {
public:
    explicit Shelf(engine::Store& store) : store_(&store) {}

    /// Newest first. One that is large, or does not open, has no maze.
    std::vector<NamedMaze> list() const;
    NamedMaze open(const std::string& stored_as) const;

    /// `wanted`, with a number if a maze has that name. The one stored as `except` does not count.
    std::string unused_name(const std::string& wanted, const std::string& except = {}) const;

    /// Saves a maze in place of `original`, or beside the others if that is not here as it was.
    /// Returns it as it is stored, under a name that no other has.
    NamedMaze save(const NamedMaze& named, const Original& original = {});
    /// The same for a maze from elsewhere, which is saved only once.
    NamedMaze keep(const NamedMaze& named);
    void remove(const std::string& stored_as);

private:
    /// The same as `list`, but for the mazes of up to `most_bytes`.
    std::vector<NamedMaze> entries(std::size_t most_bytes) const;
    std::optional<NamedMaze> find(const Original& original) const;

    engine::Store* store_;
};

}  // namespace catmaze
