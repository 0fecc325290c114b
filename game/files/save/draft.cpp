#include "game/files/save/draft.hpp"

#include <utility>

#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/writing/write_maze.hpp"

namespace catmaze {
namespace {

/// Empty if `work` throws an `Error`.
template <class Work>
auto if_possible(Work work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const engine::Error&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Maze> Draft::open_newest() {
    const auto names = if_possible([this] { return store_->list(group_); });
    for (const std::string& name : names.value_or(std::vector<std::string>{})) {
        // One that does not open is not ours, and so is left alone.
        std::optional<Maze> maze = if_possible([&] {
            return with_ends(settle_ends(read_maze(store_->read(name, most_maze_bytes))), name);
        });
        if (maze) {
            name_ = name;
            return maze;
        }
    }
    return std::nullopt;
}

bool Draft::keep(const Maze& maze) {
    const std::optional<std::string> written = if_possible([&] {
        std::string name = name_ ? *name_ : store_->unused_name(group_ + "/draft", "txt");
        store_->write(name, text_of(maze, format_that_keeps(maze)));
        return name;
    });
    name_ = written ? written : name_;
    return written.has_value();
}

void Draft::remove() {
    if (const auto name = std::exchange(name_, std::nullopt)) {
        store_->remove(*name);
    }
}

}  // namespace catmaze
