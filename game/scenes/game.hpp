#pragma once

#include "engine/ui/loop.hpp"
#include "engine/ui/scene_stack.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// The scene stack, and what works on every screen: quitting, full screen, screenshots, notices.
class Game final : public engine::App {
public:
    /// `seed` decides every maze that the game draws for itself.
    Game(engine::Window& window, Profile& profile, const Launch& launch, std::uint64_t seed);

    bool tick(const Input& input) override;
    void draw(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    bool finished() const override { return scenes_.empty(); }

    const engine::SceneStack& scenes() const { return scenes_; }
    StrayWork& stray_work() { return shell_.stray_work(); }
    const engine::Notices& notices() const { return shell_.notices(); }

private:
    /// What a notice is shown over.
    using Backdrop = std::pair<const Scene*, Size>;

    engine::UiSetting ui_setting() const;
    bool tick_notices(const Input& input);
    void note_device(const Input& input);
    void handle_global_keys(const Input& input);
    void take_offered_maze(const Input& input);
    void remember_window_size();
    void show_top_scene();

    Shell shell_;
    engine::SceneStack scenes_;
    bool keys_in_use_ = false;
    Size window_size_;
    Backdrop backdrop_;
};

/// Opens the window and plays until the user quits. Throws an `Error` if there is no display.
void run_game(const Launch& launch);

}  // namespace catmaze
