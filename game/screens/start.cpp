#include "game/screens/start.hpp"

#include "game/files/reading/lessons.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/loading_screen.hpp"
#include "game/screens/outside_mazes.hpp"
#include "game/screens/play_screen.hpp"
#include "game/screens/replay/watching.hpp"

namespace catmaze {

Transition start_maze(AppServices& app, const MazeSource& source, StartOptions options) {
    return with_puzzle(app, source, [&app, options = std::move(options)](const Puzzle& puzzle) {
        return Transition::reset<PlayScreen>(app, puzzle, options);
    });
}

Transition continue_maze(AppServices& app, const MazeSource& source, StartOptions options) {
    const SavedRuns saved = app.profile().data().runs_on(source);
    const SharedReplay earlier = saved.unfinished ? saved.unfinished : saved.record;
    options.resumed = saved.unfinished;
    return start_maze(app, earlier ? earlier->source : source, std::move(options));
}

Transition start_classic(AppServices& app, int level, StartOptions options) {
    return continue_maze(app, classic_level(level, app.new_draw()), std::move(options));
}

Transition start_adventure(AppServices& app, const LevelCode& level, StartOptions options) {
    return continue_maze(app, {level}, std::move(options));
}

Transition start_lab(AppServices& app, const std::optional<MazeSource>& source) {
    if (source && source->named() == nullptr) {
        return with_puzzle(app, *source, [&app](const Puzzle& puzzle) {
            return Transition::push<LabScreen>(app, *puzzle.maze);
        });
    }
    if (source) {
        return Transition::push<LabScreen>(app, *source->named()->maze);
    }

    Draft draft(app.profile().store());
    if (std::optional<Maze> maze = draft.open_newest()) {
        app.notices().say(message("lab.draft_opened"));
        return Transition::push<LabScreen>(app, std::move(*maze), LabScreen::Mode::Watching, draft);
    }
    return Transition::push<LabScreen>(app, welcome_maze());
}

Transition start_launch(AppServices& app, const Launch& launch) {
    const StartOptions options{.autoplay = launch.autoplay, .chase_style = launch.chase_style};
    switch (launch.screen) {
        case Launch::Screen::Play:
            if (launch.maze) {
                return open_in_window(app, *launch.maze, Destination::Play, options);
            }
            return start_classic(app, launch.level.value_or(app.profile().classic().level),
                                 options);
        case Launch::Screen::Lab:
            return launch.maze ? open_in_window(app, *launch.maze, Destination::Lab)
                               : start_lab(app);
        case Launch::Screen::Replay:
            return watch(app, launch.replay);
        case Launch::Screen::Title:
            break;
    }
    return Transition::stay();
}

}  // namespace catmaze
