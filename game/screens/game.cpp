#include "game/screens/game.hpp"

#include <cstdlib>

#include "engine/platform/images.hpp"
#include "engine/platform/system/user.hpp"
#include "game/screens/chase/chase_autosave.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/open_screen.hpp"
#include "game/screens/outside_mazes.hpp"
#include "game/screens/title_screen.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr engine::Palette garden_palette{
    .ink = colors::ink,
    .soft_ink = colors::soft_ink,
    .card = colors::card,
    .well = colors::floor,
    .accent = colors::accent,
    .accent_edge = colors::accent_edge,
    .button = colors::white,
    .button_edge = colors::button_edge,
    .focus = Color::hex(0x3f9be8),
    .warning = colors::warning,
    .shadow = colors::shadow,
};

}  // namespace

Game::Game(engine::Window& window, Profile& profile, Jobs& jobs, const Launch& launch,
           std::uint64_t seed)
    : app_(window, profile, jobs, launch, seed), window_size_(window.size()) {
    if (launch.cat) {
        profile.set(&Settings::cat, *launch.cat);
    }
    if (recover_chase_score(profile)) {
        app_.notices().warn(message("chase.recovered"));
    }
    screens_.apply(Transition::push<TitleScreen>(app_));
    screens_.apply(start_launch(app_, launch));
    show_top_screen();
}

bool Game::tick(const Input& input) {
    if (input.signal == engine::Signal::Quit) {
        screens_.apply(Transition::quit());
        return true;
    }
    app_.wake_speaker();
    app_.jobs().tidy();
    app_.profile().tick();
    note_device(input);
    handle_global_keys(input);
    take_offered_maze(input);
    remember_window_size();

    const bool screens_changed = screens_.tick(input, ui_context());
    if (screens_.activated()) {
        app_.play(Sound::Click);
    }
    if (finished()) {
        return true;
    }
    show_top_screen();
    const bool notice_changed = tick_notices(input);
    return screens_changed || notice_changed;
}

bool Game::tick_notices(const Input& input) {
    for (Message& warning : app_.profile().take_warnings()) {
        app_.notices().warn(std::move(warning));
    }
    if (input.press || input.pointer.pressed) {
        app_.notices().make_way();
    }
    if (const Backdrop now{&screens_.top(), window_size_}; std::exchange(backdrop_, now) != now) {
        app_.notices().screen_changed();
    }
    return app_.notices().tick(ui_context(), screens_.top_widgets());
}

void Game::draw(Canvas& canvas, double between_ticks) const {
    draw_table(canvas, engine::pixels_per_unit(canvas.size()));
    screens_.draw(canvas, between_ticks);
    app_.notices().draw(canvas);
}

IdleTime Game::idle_time() const {
    return finished() ? IdleTime::until_input()
                      : std::min({screens_.idle_time(), app_.notices().idle_time(),
                                  app_.profile().idle_time()});
}

engine::UiContext Game::ui_context() const {
    return {app_.window().fonts(),
            app_.strings(),
            garden_palette,
            app_.window().canvas().size(),
            app_.settings().reduced_motion,
            keys_in_use_};
}

void Game::note_device(const Input& input) {
    if (input.press) {
        keys_in_use_ = true;
        app_.set_gamepad_in_use(is_gamepad(input.press->key));
    } else if (input.pointer.moved || input.pointer.pressed) {
        keys_in_use_ = false;
    } else if (input.signal == engine::Signal::GamepadAdded) {
        app_.notices().say(message("notice.gamepad_added"));
    } else if (input.signal == engine::Signal::GamepadRemoved) {
        app_.set_gamepad_in_use(false);
        app_.notices().say(message("notice.gamepad_removed"));
    }
}

void Game::handle_global_keys(const Input& input) {
    if (input.pressed(Key::F11)) {
        app_.set_fullscreen(!app_.fullscreen());
    } else if (input.pressed(Key::F12)) {
        Canvas& canvas = app_.window().canvas();
        draw(canvas, 0);
        app_.save_file("screenshots", "catmaze", "png", engine::encode_png(canvas.snapshot()));
    }
}

void Game::take_offered_maze(const Input& input) {
    const bool in_lab = dynamic_cast<const LabScreen*>(&screens_.top()) != nullptr;
    const Destination destination = in_lab ? Destination::Lab : Destination::Play;
    const auto* const open = dynamic_cast<const OpenScreen*>(&screens_.top());
    const WallChoice wall = open != nullptr ? open->wall() : std::nullopt;
    if (!input.dropped_file.empty()) {
        screens_.apply(open_path(app_, input.dropped_file, destination, wall));
    } else if (input.pressed(Key::V) && input.press->control && !screens_.top_widgets().typing) {
        screens_.apply(open_clipboard(app_, destination, wall));
    }
}

void Game::remember_window_size() {
    const Size size = app_.window().size();
    if (std::exchange(window_size_, size) != size && !app_.window().fills_screen()) {
        app_.profile().change([size](SaveData& data) { data.settings.window = size; }, "window");
    }
}

void Game::show_top_screen() {
    screens_.refresh(ui_context());
    app_.window().set_title(app_.strings().text(screens_.top().window_title()));
    app_.window().set_typing(screens_.top_widgets().typing);
}

void run_game(const Launch& launch) {
    constexpr int icon_side = 128;
    const auto store = engine::open_user_store("catmaze");
    Jobs jobs;
    Profile profile(*store, jobs);
    const Settings& settings = profile.settings();
    engine::Window window({
        .program = "catmaze",
        .title = engine::Strings(first_language(launch, settings)).text(message("game.name")),
        .size = settings.window,
        .software_renderer = launch.software_renderer,
        .fullscreen = launch.fullscreen || settings.fullscreen,
    });
    window.set_icon(engine::rasterise(cat_face(Cat::Orange).svg(), icon_side));

    Game game(window, profile, jobs, launch, system_seed());
    engine::run(window, game);
    profile.flush();
    if (!jobs.wind_down()) {
        // An ordinary return would wait for it. Only the save matters now.

        std::_Exit(EXIT_SUCCESS);
    }
}

}  // namespace catmaze
