#include "game/files/save/draft.hpp"

#include "engine/core/message.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/open_maze.hpp"

namespace catmaze {

std::optional<Maze> Draft::open_newest() {
    if (!data_folder_) {
        return std::nullopt;
    }
    std::error_code ignored;
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> drafts;
    for (const auto& entry :
         std::filesystem::directory_iterator(*data_folder_ / "drafts", ignored)) {
        drafts.emplace_back(entry.last_write_time(ignored), entry.path());
    }

    std::ranges::sort(drafts, std::greater<>());
    for (const auto& [time, path] : drafts) {
        try {
            const std::string name = engine::to_utf8(path);
            Maze maze = with_ends(open_file({name}), name);
            file_ = path;
            return maze;
        } catch (const engine::Error&) {
            continue;  // Not one of ours, and so left alone.
        }
    }
    return std::nullopt;
}

bool Draft::keep(const Maze& maze) {
    if (!data_folder_) {
        return false;
    }
    const std::filesystem::path folder = *data_folder_ / "drafts";
    const std::filesystem::path path = file_.value_or(engine::unused_path(folder, "draft", "txt"));
    try {
        std::error_code told_by_the_write;
        std::filesystem::create_directories(folder, told_by_the_write);
        engine::write_file(path, native_text(maze));
    } catch (const engine::Error&) {
        return false;
    }
    file_ = path;
    return true;
}

void Draft::remove() {
    if (const auto path = std::exchange(file_, std::nullopt)) {
        std::error_code ignored;
        std::filesystem::remove(*path, ignored);
    }
}

}  // namespace catmaze
