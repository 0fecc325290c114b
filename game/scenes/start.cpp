#include "game/scenes/start.hpp"

#include "game/files/lessons.hpp"
#include "game/scenes/lab/lab_scene.hpp"
#include "game/scenes/loading_scene.hpp"
#include "game/scenes/outside_mazes.hpp"
#include "game/scenes/play_scene.hpp"
#include "game/scenes/replay/watching.hpp"

namespace catmaze {

Transition start_maze(Shell& shell, const Origin& origin, Opening opening) {
    return with_puzzle(shell, origin, [&shell, opening = std::move(opening)](const Puzzle& puzzle) {
        return Transition::reset<PlayScene>(shell, puzzle, opening);
    });
}

Transition start_classic(Shell& shell, int level, Opening opening) {
    const ClassicProgress& progress = shell.profile().classic();
    opening.resumed = progress.unfinished_at(level);
    const SharedReplay earlier = opening.resumed ? opening.resumed : progress.record_at(level);
    const Origin origin = earlier
                              ? earlier->origin
                              : classic_level(level, *shell.settings().generator, shell.new_seed());
    return start_maze(shell, origin, std::move(opening));
}

Transition start_adventure(Shell& shell, const LevelCode& level, Opening opening) {
    opening.resumed = shell.profile().adventure().unfinished_at(to_string(level));
    return start_maze(shell, {level}, std::move(opening));
}

Transition start_lab(Shell& shell, const std::optional<Origin>& origin) {
    if (origin && origin->named() == nullptr) {
        return with_puzzle(shell, *origin, [&shell](const Puzzle& puzzle) {
            return Transition::push<LabScene>(shell, *puzzle.maze);
        });
    }
    if (origin) {
        return Transition::push<LabScene>(shell, *origin->named()->maze);
    }

    Draft draft(shell.profile().folder());
    if (std::optional<Maze> maze = draft.open_newest()) {
        shell.notices().say(message("lab.draft_opened"));
        return Transition::push<LabScene>(shell, std::move(*maze), LabScene::Mode::Watching, draft);
    }
    return Transition::push<LabScene>(shell, welcome_maze());
}

Transition start_launch(Shell& shell, const Launch& launch) {
    const Opening opening{.autoplay = launch.autoplay, .chase_style = launch.chase_style};
    switch (launch.screen) {
        case Launch::Screen::Play:
            if (launch.maze) {
                return open_in_window(shell, *launch.maze, Destination::Play, opening);
            }
            return start_classic(shell, launch.level.value_or(shell.profile().classic().level),
                                 opening);
        case Launch::Screen::Lab:
            return launch.maze ? open_in_window(shell, *launch.maze, Destination::Lab)
                               : start_lab(shell);
        case Launch::Screen::Replay:
            return watch(shell, launch.replay);
        case Launch::Screen::Title:
            break;
    }
    return Transition::stay();
}

}  // namespace catmaze
