#include "game/screens/play/start_play.hpp"

#include "game/screens/play/play_screen.hpp"
#include "game/screens/widgets/dialogs/loading_screen.hpp"
#include "game/screens/widgets/file_actions.hpp"

namespace catmaze {

Transition start_play(AppServices& app, const go::Play& play) {
    tell_guesses(app, play.source);
    const SavedRuns saved = play.afresh ? SavedRuns{} : app.profile().data().runs_on(play.source);
    const SharedReplay resumed = play.resumed ? play.resumed : saved.unfinished;
    const auto begin = [&app, options = play.options, resumed,
                        left = play.left_behind](const Puzzle& puzzle) {
        return Transition::reset<PlayScreen>(app, puzzle, options, resumed, left);
    };
    if (play.ready) {
        return begin(*play.ready);
    }
    const SharedReplay earlier = resumed ? resumed : saved.record;
    return with_puzzle(app, earlier ? earlier->source : play.source, begin);
}

Transition start_classic(AppServices& app, const go::Classic& classic) {
    const int level = classic.level.value_or(app.profile().classic().level);
    return go::Play{classic_level(level, app.new_draw()), classic.options};
}

}  // namespace catmaze
