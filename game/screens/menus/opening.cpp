#include "game/screens/menus/opening.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/screens/widgets/dialogs/loading_screen.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {
namespace {

Pace pace_for_bytes(std::uintmax_t bytes) {
    constexpr std::uintmax_t most_bytes_read_at_once = 20'000;
    return slow_if(bytes > most_bytes_read_at_once);
}

/// A maze that has no ends, or no route, goes to the Lab whatever it was wanted for.
Transition go_to_maze(AppServices& app, const MazeSource& source, Purpose purpose) {
    const NamedMaze* const named = source.named();
    if (purpose == Purpose::Lab || (named != nullptr && !named->ends_known)) {
        return go::Lab{source};
    }
    if (source.chase_code() != nullptr) {
        return go::Chase{{*source.chase_code(), app.settings().chase_style()}};
    }
    if (named == nullptr) {
        return go::Play{source};
    }
    return run_job(app, source.name(), pace_for(source), [source](const Progress& progress) {
        const std::optional<Puzzle> puzzle = prepare(source, progress);
        return puzzle ? goes(go::Play{.source = source, .ready = puzzle}) : goes(go::Lab{source});
    });
}

Transition read_maze_with(AppServices& app, const std::string& name, Pace pace, Purpose purpose,
                          const std::function<MazeSource(const Progress&)>& read) {
    return run_job(app, name, pace, [&app, purpose, read](const Progress& progress) {
        return
            [&app, purpose, source = read(progress)] { return go_to_maze(app, source, purpose); };
    });
}

Transition read_replay_file(AppServices& app, const std::string& path, const std::string& name) {
    return run_job(app, name, Pace::Slow, [path, name](const Progress& progress) {
        const AnyReplay replay = load_replay(path);
        if (const auto fault = verify(replay, progress)) {
            throw engine::Error("replay.refused", name, *fault);
        }
        return goes(go::Replay{replay});
    });
}

Transition read_offer(AppServices& app, const engine::DroppedFile& dropped, const go::Open& open) {
    // Opening a pipe or a device could wait for ever.
    const std::filesystem::path file = engine::path_from_utf8(dropped.path);
    const std::optional<std::uintmax_t> bytes = engine::size_unless_special(file);
    if (!bytes) {
        app.notices().warn(message("open.not_a_file", dropped.path));
        return Transition::stay();
    }
    app.set_last_folder(file.parent_path());
    const std::string name = engine::to_utf8(file.filename());
    if (is_replay_file(dropped.path)) {
        return read_replay_file(app, dropped.path, name);
    }
    const MazeRequest request{.name = dropped.path, .wall = open.wall};
    return read_maze_with(
        app, name, pace_for_bytes(*bytes), open.purpose,
        [request](const Progress& progress) { return open_source(request, progress); });
}

Transition read_offer(AppServices& app, const engine::PastedText& pasted, const go::Open& open) {
    if (engine::trim(pasted.text).empty()) {
        app.notices().say(message("open.nothing_to_paste"));
        return Transition::stay();
    }
    const std::string name = app.strings().text(message("open.pasted"));
    return read_maze_with(app, name, pace_for_bytes(pasted.text.size()), open.purpose,
                          [pasted, name, wall = open.wall](const Progress&) {
                              return pasted_source(pasted.text, name, wall);
                          });
}

}  // namespace

Transition start_opening(AppServices& app, const go::Open& open) {
    return std::visit([&](const auto& offer) { return read_offer(app, offer, open); }, open.offer);
}

}  // namespace catmaze
