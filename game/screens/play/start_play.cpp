#include "game/screens/play/start_play.hpp"

#include "game/app/app_services.hpp"
#include "game/screens/common/file_actions.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/dialogs/loading_screen.hpp"
#include "game/screens/play/arrival_screen.hpp"
#include "game/screens/play/play_screen.hpp"

namespace catmaze {

namespace {

/// Whether this is the player's first step into a land.
bool is_arrival(const ClassicProgress& progress, const go::Play& play) {
    const std::optional<JourneyStop> stop = play.source.journey_stop();
    if (!stop || stop->step != 0 || play.afresh || play.resumed || play.options.autoplay) {
        return false;
    }
    const int level = *play.source.classic_level;
    return level > 1 && level == progress.reached && !progress.unfinished_at(level);
}

Transition show_arrival(AppServices& app, go::Play play) {
    const int level = *play.source.classic_level;
    play.afresh = true;
    ArrivalScreen::Script script{&style_of(JourneyStop::of(level - 1).land),
                                 &style_of(JourneyStop::of(level).land),
                                 {},
                                 message("play.level", level),
                                 goes(std::move(play))};
    if (level == levels_a_lap + 1) {
        for (const Land land : all_lands) {
            script.parade.push_back(&style_of(land));
        }
    }
    return Transition::reset<ArrivalScreen>(app.profile(), app.audio(), std::move(script));
}

}  // namespace

Transition start_play(AppServices& app, const go::Play& play) {
    if (play.source.named() != nullptr && play.source.named()->maze->is_only_for_study()) {
        return go::Lab{play.source};
    }
    if (is_arrival(app.profile().classic(), play)) {
        return show_arrival(app, play);
    }

    tell_guesses(app.notices(), play.source);
    const SavedRuns saved = play.afresh ? SavedRuns{} : app.profile().player().runs_on(play.source);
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
    const int level = classic.level.value_or(app.profile().classic().reached);
    return go::Play{classic_level(level, app.new_draw()), classic.options};
}

}  // namespace catmaze
