#include "game/scenes/outside_mazes.hpp"

#include "engine/core/text.hpp"
#include "game/files/maze_source.hpp"
#include "game/files/replay_file.hpp"
#include "game/scenes/chase/chase_scene.hpp"
#include "game/scenes/lab/lab_scene.hpp"
#include "game/scenes/loading_scene.hpp"
#include "game/scenes/play_scene.hpp"
#include "game/scenes/replay/watching.hpp"

namespace catmaze {
namespace {

constexpr std::uintmax_t most_bytes_read_at_once = 20'000;

Pace pace_for_bytes(std::uintmax_t bytes) {
    return bytes > most_bytes_read_at_once ? Pace::Slow : Pace::Quick;
}

Transition open_with(Shell& shell, const std::string& name, Pace pace, Destination destination,
                     std::function<Origin(const Progress&)> read) {
    return run_job(shell, name, pace,
                   [&shell, destination, read = std::move(read)](const Progress& progress) {
                       return [&shell, destination, origin = read(progress)] {
                           return open_in_window(shell, origin, destination);
                       };
                   });
}

}  // namespace

Transition open_in_window(Shell& shell, const Origin& origin, Destination destination,
                          const Opening& opening) {
    const NamedMaze* const named = origin.named();
    if (named == nullptr && destination == Destination::Lab) {
        return start_lab(shell, origin);
    }
    if (origin.chase_code() != nullptr) {
        return Transition::reset<ChaseScene>(
            shell,
            ChaseSetup{*origin.chase_code(),
                       opening.chase_style.value_or(shell.settings().chase_style())},
            opening);
    }
    if (named == nullptr) {
        return origin.code() != nullptr ? start_maze(shell, origin, opening)
                                        : start_adventure(shell, *origin.level_code(), opening);
    }

    std::vector<Message> news;
    if (!named->ends_known) {
        news.push_back(message("open.place_ends"));
    }
    if (!named->guesses.empty()) {
        news.push_back(message("open.guessed", joined(named->guesses)));
    }
    if (!news.empty()) {
        shell.notices().warn(news.size() == 1 ? news[0] : message("notice.then", news[0], news[1]));
    }
    if (!named->ends_known) {
        return Transition::push<LabScene>(shell, *named->maze, LabScene::Mode::Editing);
    }
    if (destination == Destination::Lab) {
        return start_lab(shell, origin);
    }
    return run_job(shell, origin.name(), pace_for(origin),
                   [&shell, origin, opening](const Progress& progress) {
                       return [&shell, origin, opening, puzzle = prepare(origin, progress)] {
                           return puzzle ? Transition::reset<PlayScene>(shell, *puzzle, opening)
                                         : start_lab(shell, origin);
                       };
                   });
}

Transition open_path(Shell& shell, const std::string& path, Destination destination,
                     const WallChoice& wall) {
    // Opening a pipe or a device could wait for ever.
    std::error_code failure;
    const std::filesystem::path file = engine::path_from_utf8(path);
    if (std::filesystem::exists(file, failure) &&
        !std::filesystem::is_regular_file(file, failure)) {
        shell.notices().warn(message("open.not_a_file", path));
        return Transition::stay();
    }
    shell.set_last_folder(file.parent_path());
    const std::uintmax_t bytes = std::filesystem::file_size(file, failure);
    const std::string name = engine::to_utf8(file.filename());
    const Pace pace = pace_for_bytes(failure ? 0 : bytes);
    if (is_replay_file(path)) {
        return run_job(shell, name, Pace::Slow, [&shell, path, name](const Progress& progress) {
            const AnyReplay replay = load_replay(path);
            if (const auto fault = verify(replay, progress)) {
                throw engine::Error("replay.refused", name, *fault);
            }
            return [&shell, replay] { return watch(shell, replay); };
        });
    }
    return open_with(shell, name, pace, destination, [path, wall](const Progress& progress) {
        return open_origin({.name = path, .wall = wall}, progress);
    });
}

Transition open_clipboard(Shell& shell, Destination destination, const WallChoice& wall) {
    const std::string text = shell.window().clipboard();
    if (engine::trim(text).empty()) {
        shell.notices().say(message("open.nothing_to_paste"));
        return Transition::stay();
    }
    const std::string name = shell.strings().text(message("open.pasted"));
    return open_with(
        shell, name, pace_for_bytes(text.size()), destination,
        [text, name, wall](const Progress&) { return pasted_origin(text, name, wall); });
}

Message joined(const std::vector<Message>& sentences) {
    Message all = sentences.front();
    for (std::size_t index = 1; index < sentences.size(); ++index) {
        all = message("notice.and", all, sentences[index]);
    }
    return all;
}

}  // namespace catmaze
