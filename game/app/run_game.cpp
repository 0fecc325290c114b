#include "game/app/run_game.hpp"

#include <cstdlib>

#include "engine/platform/images.hpp"
#include "engine/platform/system/host.hpp"
#include "engine/platform/system/process.hpp"
#include "engine/platform/system/user.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr const char* program_name = "catmaze";

engine::WindowOptions window_options(const Launch& launch, const Machine& machine) {
    constexpr int icon_side = 128;
    return {
        .program = program_name,
        .title = engine::Strings(first_language(launch, machine)).text(message("game.name")),
        .icon = engine::rasterise(cat_face({Cat::Orange}).svg(), icon_side),
        .size = machine.window,
        .software_renderer = launch.software_renderer,
        .fullscreen = launch.fullscreen || machine.fullscreen,
    };
}

/// All that exists while the window is open.
class RunningGame {
public:
    RunningGame(const Launch& launch, Router router)
        : window_(window_options(launch, profile_.machine())),
          game_(window_, profile_, jobs_, launch, router, system_seed()) {}

    /// Returns false once the user has quit.
    bool frame() {
        // Setting up and drawing the first frame are each long, so a page gets a breath between.
        if (!loop_) {
            loop_.emplace(window_, game_);
            return true;
        }
        loop_->frame();
        if (!game_.finished()) {
            return true;
        }
        profile_.flush();
        if (!jobs_.wind_down()) {
            std::_Exit(EXIT_SUCCESS);  // An ordinary return would wait for the work.
        }
        return false;
    }

private:
    std::unique_ptr<engine::Store> store_ = engine::open_user_store(program_name);
    Jobs jobs_;
    Profile profile_{*store_, jobs_};
    engine::Window window_;
    Game game_;
    std::optional<engine::WindowLoop> loop_;
};

}  // namespace

void run_game(const Launch& launch, Router router) {
    const auto game = std::make_shared<RunningGame>(launch, router);
    engine::run_frames([game] { return game->frame(); });
}

}  // namespace catmaze
