#pragma once

#include "engine/ui/loop.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/screens/app_services.hpp"

namespace catmaze {

/// The screen stack, and what works on every screen: quitting, full screen, screenshots, notices.
class Game final : public engine::App {
public:
    /// `seed` decides every maze that the game draws for itself.
    Game(engine::Window& window, Profile& profile, Jobs& jobs, const Launch& launch,
         std::uint64_t seed);

    bool tick(const Input& input) override;
    void draw(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override;
    bool finished() const override { return screens_.empty(); }

    const engine::ScreenStack& screens() const { return screens_; }

    const engine::Notices& notices() const { return app_.notices(); }

private:
    /// What a notice is shown over.
    using Backdrop = std::pair<const Screen*, Size>;

    engine::UiContext ui_context() const;
    bool tick_notices(const Input& input);
    void note_device(const Input& input);
    void handle_global_keys(const Input& input);
    void take_offered_maze(const Input& input);
    void remember_window_size();
    void show_top_screen();

    AppServices app_;
    engine::ScreenStack screens_;
    bool keys_in_use_ = false;
    Size window_size_;
    Backdrop backdrop_;
};

/// Opens the window and plays until the user quits. Throws an `Error` if there is no display.
void run_game(const Launch& launch);

}  // namespace catmaze
