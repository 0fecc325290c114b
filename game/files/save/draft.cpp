#include "game/files/save/draft.hpp"

#include "engine/core/text/fingerprint.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/maze_title.hpp"
#include "game/files/save/if_possible.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

Original original_in(std::string_view text) {
    const auto read = [text] {
        const Json document = parse_maze_document(text);
        return Original{text_field(document, "original_name"), text_field(document, "original")};
    };
    return if_possible(read).value_or(Original{});
}

}  // namespace

std::optional<Maze> Draft::open_newest(bool (*fits)(const Maze&)) {
    return open_first([](const Original& /*original*/) { return true; }, fits);
}

std::optional<Maze> Draft::open_edits_of(const NamedMaze& named) {
    return open_first([&named](const Original& original) { return original.is(named); }, nullptr);
}

std::optional<Maze> Draft::open_first(const std::function<bool(const Original&)>& is_wanted,
                                      bool (*fits)(const Maze&)) {
    for (const std::string& name : names_in_group()) {
        // One that does not open here is left alone.
        const std::string text =
            if_possible([&] { return store_->read(name, most_maze_bytes); }).value_or("");
        const Original original = original_in(text);
        if (!is_wanted(original)) {
            continue;
        }
        std::optional<Maze> maze = if_possible([&] { return read_stored_maze(text, name); });
        if (maze && (fits == nullptr || fits(*maze))) {
            stored_as_ = name;
            fingerprint_ = engine::fingerprint(text);
            title_ = title_in(text).value_or("");
            original_ = original;
            return maze;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Draft::names_in_group() const {
    const auto list = [this] { return stored_mazes(*store_, group_); };
    return if_possible(list).value_or(std::vector<std::string>{});
}

bool Draft::is_still_ours() const {
    const auto read = [this] {
        return engine::fingerprint(store_->read(*stored_as_, most_maze_bytes));
    };
    return exists() && if_possible(read) == fingerprint_;
}

bool Draft::keep(const Maze& maze, const std::string& title, const Original& original) {
    Json document = maze_document(maze);
    document.update(
        {{"name", title}, {"original_name", original.title}, {"original", original.fingerprint}});
    const std::string text = to_text(document);

    const std::optional<std::string> written = if_possible([&] {
        std::string name =
            is_still_ours() ? *stored_as_ : store_->unused_name(group_ + "/draft", "json");
        store_->write(name, text);
        return name;
    });
    if (written) {
        stored_as_ = written;
        fingerprint_ = engine::fingerprint(text);
    }
    return written.has_value();
}

void Draft::remove() {
    if (is_still_ours()) {
        store_->remove(*stored_as_);
    }
    stored_as_.reset();
}

}  // namespace catmaze
