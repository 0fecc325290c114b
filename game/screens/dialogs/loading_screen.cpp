#include "game/screens/dialogs/loading_screen.hpp"

#include "game/app/app_services.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

using ScreenJob = Job<std::function<Transition()>>;

/// Does what a finished job leads to, and turns a failure into a notice.
Transition conclude(engine::Notices& notices, ScreenJob& job) {
    try {
        return job.take()();
    } catch (const engine::Error& error) {
        notices.warn(error.message());
    } catch (const std::bad_alloc&) {
        notices.warn(message("error.memory"));
    }
    return Transition::stay();
}

class LoadingScreen final : public DialogScreen {
public:
    LoadingScreen(AppServices& app, std::string name, ScreenJob job)
        : DialogScreen("loading.title"), app_(app), name_(std::move(name)), job_(std::move(job)) {}

    Transition update(const Input& /*input*/) override {
        ++age_;
        if (!job_.finished()) {
            return Transition::stay();
        }
        Transition next = conclude(app_.notices(), job_);
        return next.stays() ? Transition::pop() : std::move(next).instead();
    }

    Transition lay_out(Ui& ui) override {
        constexpr std::array doing{"loading.carving", "loading.decorating", "loading.searching",
                                   "loading.reading", "loading.filing"};
        Dialog dialog(ui, 520, ui.text(doing[static_cast<std::size_t>(job_.work())]));
        ui.label(dialog.row(24), ui.text(Message::literal(name_)),
                 {.size = 16, .color = colors::soft_ink});
        const Box track = dialog.row(82).cut_bottom(16).inset(24, 0);
        progress_bar(ui, track, job_.fraction());
        const Pose trot{Direction::Right,
                        ui.reduced_motion() ? 0 : age_ / ticks_a_frame % walk_frames};
        ui.sprite(cat_sprite(app_.cat(), trot),
                  {track.x + engine::round_to_int(track.width * job_.fraction()) - 32, track.y - 62,
                   64, 64});

        const bool cancelled = button(ui, "loading.cancel", dialog.footer().centred(200, 52),
                                      ui.text("button.cancel"));
        return cancelled || ui.take_back() ? Transition::pop() : Transition::stay();
    }

    IdleTime idle_time() const override { return IdleTime::for_ticks(ticks_a_frame); }

private:
    static constexpr int ticks_a_frame = 3;

    AppServices& app_;
    std::string name_;
    ScreenJob job_;
    int age_ = 0;
};

}  // namespace

Transition run_job(AppServices& app, const std::string& name, Pace pace, ScreenWork work) {
    ScreenJob job = app.jobs().start_in_steps(pace, std::move(work));
    return pace == Pace::Slow ? Transition::push<LoadingScreen>(app, name, std::move(job))
                              : conclude(app.notices(), job);
}

Transition with_puzzle(AppServices& app, const MazeSource& source,
                       const std::function<Transition(const Puzzle&)>& use) {
    auto step = [maker = PuzzleMaker(source),
                 use](const Progress& progress) mutable -> ScreenWork::result_type {
        if (const std::optional<Puzzle> puzzle = maker.step(progress)) {
            return [use, puzzle] { return use(*puzzle); };
        }
        return std::nullopt;
    };
    return run_job(app, source.name(), pace_for(source), std::move(step));
}

}  // namespace catmaze
