#include "game/scenes/loading_scene.hpp"

#include "engine/core/task.hpp"
#include "game/view/creatures.hpp"

namespace catmaze {
namespace {

Transition use_if_solvable(Shell& shell, const std::optional<Puzzle>& puzzle,
                           const PuzzleUse& use) {
    if (!puzzle) {
        shell.notices().warn(message("error.no_route"));
        return Transition::stay();
    }
    return use(*puzzle);
}

class LoadingScene final : public Scene {
public:
    LoadingScene(Shell& shell, const Origin& origin, PuzzleUse use)
        : shell_(shell),
          name_(origin.name()),
          use_(std::move(use)),
          task_([this, origin](const engine::Cancellation& cancellation) {
              return prepare(origin, [&](Work work, double fraction) {
                  cancellation.check();
                  work_ = work;
                  fraction_ = fraction;
              });
          }) {}

    Transition update(const Input& /*input*/) override {
        ++age_;
        if (!task_.finished()) {
            return Transition::stay();
        }
        Transition next;
        try {
            next = use_if_solvable(shell_, task_.take(), use_);
        } catch (const std::bad_alloc&) {
            shell_.notices().warn(message("error.memory"));
        }
        return next.stays() ? Transition::pop() : std::move(next).instead();
    }

    Transition lay_out(Ui& ui) override {
        constexpr std::array doing{"loading.carving", "loading.decorating", "loading.searching"};
        Box room = dialog(ui, 520, 290, ui.text(doing[static_cast<std::size_t>(work_.load())]));
        ui.label(room.cut_top(24), ui.text(Message::literal(name_)),
                 {.size = 16, .color = colors::soft_ink});
        const Box cancel = room.cut_bottom(50, 18).centred(200, 50);

        const Box track = room.cut_bottom(16).inset(24, 0);
        Box done = track;
        done.width = std::max(track.height, engine::round_to_int(track.width * fraction_));
        ui.fill(track, 8, colors::floor);
        ui.fill(done, 8, colors::accent);
        const CatPose trot{Direction::Right,
                           ui.reduced_motion() ? 0 : age_ / ticks_a_frame % walk_frames};
        ui.sprite(cat_sprite(shell_.settings().cat, trot),
                  {done.right() - 40, track.y - 62, 64, 64});

        const bool cancelled = button(ui, "loading.cancel", cancel, ui.text("button.cancel"));
        return cancelled || ui.take_back() ? Transition::pop() : Transition::stay();
    }

    Rest rest() const override { return Rest::for_ticks(ticks_a_frame); }
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("loading.title")); }

private:
    static constexpr int ticks_a_frame = 3;

    Shell& shell_;
    std::string name_;
    PuzzleUse use_;
    int age_ = 0;
    std::atomic<Work> work_ = Work::Carving;
    std::atomic<double> fraction_ = 0;
    engine::Task<std::optional<Puzzle>> task_;
};

}  // namespace

Transition with_puzzle(Shell& shell, const Origin& origin, PuzzleUse use) {
    if (is_slow_to_search(origin.tiles())) {
        return Transition::push<LoadingScene>(shell, origin, std::move(use));
    }
    return use_if_solvable(shell, prepare(origin), use);
}

}  // namespace catmaze
