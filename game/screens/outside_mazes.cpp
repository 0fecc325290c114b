#include "game/screens/outside_mazes.hpp"

#include "engine/core/text.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/screens/chase/chase_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/loading_screen.hpp"
#include "game/screens/play_screen.hpp"
#include "game/screens/replay/watching.hpp"

namespace catmaze {
namespace {

constexpr std::uintmax_t most_bytes_read_at_once = 20'000;

Pace pace_for_bytes(std::uintmax_t bytes) {
    return bytes > most_bytes_read_at_once ? Pace::Slow : Pace::Quick;
}

Transition open_with(AppServices& app, const std::string& name, Pace pace, Destination destination,
                     std::function<MazeSource(const Progress&)> read) {
    return run_job(app, name, pace,
                   [&app, destination, read = std::move(read)](const Progress& progress) {
                       return [&app, destination, source = read(progress)] {
                           return open_in_window(app, source, destination);
                       };
                   });
}

}  // namespace

Transition open_in_window(AppServices& app, const MazeSource& source, Destination destination,
                          const StartOptions& options) {
    const NamedMaze* const named = source.named();
    if (named == nullptr && destination == Destination::Lab) {
        return start_lab(app, source);
    }
    if (source.chase_code() != nullptr) {
        return Transition::reset<ChaseScreen>(
            app,
            ChaseSetup{*source.chase_code(),
                       options.chase_style.value_or(app.settings().chase_style())},
            options);
    }
    if (named == nullptr) {
        return source.code() != nullptr ? start_maze(app, source, options)
                                        : start_adventure(app, *source.level_code(), options);
    }

    std::vector<Message> news;
    if (!named->ends_known) {
        news.push_back(message("open.place_ends"));
    }
    if (!named->guesses.empty()) {
        news.push_back(message("open.guessed", joined(named->guesses)));
    }
    if (!news.empty()) {
        app.notices().warn(news.size() == 1 ? news[0] : message("notice.then", news[0], news[1]));
    }
    if (!named->ends_known) {
        return Transition::push<LabScreen>(app, *named->maze, LabScreen::Mode::Editing);
    }
    if (destination == Destination::Lab) {
        return start_lab(app, source);
    }
    return run_job(app, source.name(), pace_for(source),
                   [&app, source, options](const Progress& progress) {
                       return [&app, source, options, puzzle = prepare(source, progress)] {
                           return puzzle ? Transition::reset<PlayScreen>(app, *puzzle, options)
                                         : start_lab(app, source);
                       };
                   });
}

Transition open_path(AppServices& app, const std::string& path, Destination destination,
                     const WallChoice& wall) {
    // StartOptions a pipe or a device could wait for ever.
    std::error_code failure;
    const std::filesystem::path file = engine::path_from_utf8(path);
    if (std::filesystem::exists(file, failure) &&
        !std::filesystem::is_regular_file(file, failure)) {
        app.notices().warn(message("open.not_a_file", path));
        return Transition::stay();
    }
    app.set_last_folder(file.parent_path());
    const std::uintmax_t bytes = std::filesystem::file_size(file, failure);
    const std::string name = engine::to_utf8(file.filename());
    const Pace pace = pace_for_bytes(failure ? 0 : bytes);
    if (is_replay_file(path)) {
        return run_job(app, name, Pace::Slow, [&app, path, name](const Progress& progress) {
            const AnyReplay replay = load_replay(path);
            if (const auto fault = verify(replay, progress)) {
                throw engine::Error("replay.refused", name, *fault);
            }
            return [&app, replay] { return watch(app, replay); };
        });
    }
    return open_with(app, name, pace, destination, [path, wall](const Progress& progress) {
        return open_source({.name = path, .wall = wall}, progress);
    });
}

Transition open_clipboard(AppServices& app, Destination destination, const WallChoice& wall) {
    const std::string text = app.window().clipboard();
    if (engine::trim(text).empty()) {
        app.notices().say(message("open.nothing_to_paste"));
        return Transition::stay();
    }
    const std::string name = app.strings().text(message("open.pasted"));
    return open_with(
        app, name, pace_for_bytes(text.size()), destination,
        [text, name, wall](const Progress&) { return pasted_source(text, name, wall); });
}

Message joined(const std::vector<Message>& sentences) {
    Message all = sentences.front();
    for (std::size_t index = 1; index < sentences.size(); ++index) {
        all = message("notice.and", all, sentences[index]);
    }
    return all;
}

}  // namespace catmaze
