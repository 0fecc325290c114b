#include "game/scenes/game.hpp"

#include <cstdlib>

#include "engine/platform/images.hpp"
#include "engine/platform/user.hpp"
#include "game/scenes/chase/score_keeper.hpp"
#include "game/scenes/lab/lab_scene.hpp"
#include "game/scenes/open_scene.hpp"
#include "game/scenes/outside_mazes.hpp"
#include "game/scenes/title_scene.hpp"
#include "game/view/creatures.hpp"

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

Game::Game(engine::Window& window, Profile& profile, const Launch& launch, std::uint64_t seed)
    : shell_(window, profile, launch, seed), window_size_(window.size()) {
    if (launch.cat) {
        profile.set(&Settings::cat, *launch.cat);
    }
    if (recover_chase_score(profile)) {
        shell_.notices().warn(message("chase.recovered"));
    }
    scenes_.apply(Transition::push<TitleScene>(shell_));
    scenes_.apply(start_launch(shell_, launch));
    show_top_scene();
}

bool Game::tick(const Input& input) {
    if (input.signal == engine::Signal::Quit) {
        scenes_.apply(Transition::quit());
        return true;
    }
    shell_.wake_speaker();
    shell_.stray_work().tidy();
    note_device(input);
    handle_global_keys(input);
    take_offered_maze(input);
    remember_window_size();

    const bool scenes_changed = scenes_.tick(input, ui_setting());
    if (scenes_.activated()) {
        shell_.play(Sound::Click);
    }
    if (finished()) {
        return true;
    }
    show_top_scene();
    const bool notice_changed = tick_notices(input);
    return scenes_changed || notice_changed;
}

bool Game::tick_notices(const Input& input) {
    for (Message& warning : shell_.profile().take_warnings()) {
        shell_.notices().warn(std::move(warning));
    }
    if (input.press || input.pointer.pressed) {
        shell_.notices().make_way();
    }
    if (const Backdrop now{&scenes_.top(), window_size_}; std::exchange(backdrop_, now) != now) {
        shell_.notices().screen_changed();
    }
    return shell_.notices().tick(ui_setting(), scenes_.top_widgets());
}

void Game::draw(Canvas& canvas, double between_ticks) const {
    draw_table(canvas, engine::pixels_per_unit(canvas.size()));
    scenes_.draw(canvas, between_ticks);
    shell_.notices().draw(canvas);
}

Rest Game::rest() const {
    return finished() ? Rest::until_input() : std::min(scenes_.rest(), shell_.notices().rest());
}

engine::UiSetting Game::ui_setting() const {
    return {shell_.window().fonts(),
            shell_.strings(),
            garden_palette,
            shell_.window().canvas().size(),
            shell_.settings().reduced_motion,
            keys_in_use_};
}

void Game::note_device(const Input& input) {
    if (input.press) {
        keys_in_use_ = true;
        shell_.set_gamepad_in_use(is_gamepad(input.press->key));
    } else if (input.pointer.moved || input.pointer.pressed) {
        keys_in_use_ = false;
    } else if (input.signal == engine::Signal::GamepadAdded) {
        shell_.notices().say(message("notice.gamepad_added"));
    } else if (input.signal == engine::Signal::GamepadRemoved) {
        shell_.set_gamepad_in_use(false);
        shell_.notices().say(message("notice.gamepad_removed"));
    }
}

void Game::handle_global_keys(const Input& input) {
    if (input.pressed(Key::F11)) {
        shell_.set_fullscreen(!shell_.fullscreen());
    } else if (input.pressed(Key::F12)) {
        Canvas& canvas = shell_.window().canvas();
        draw(canvas, 0);
        shell_.save_file("screenshots", "catmaze", "png", engine::encode_png(canvas.snapshot()));
    }
}

void Game::take_offered_maze(const Input& input) {
    const bool in_lab = dynamic_cast<const LabScene*>(&scenes_.top()) != nullptr;
    const Destination destination = in_lab ? Destination::Lab : Destination::Play;
    const auto* const open = dynamic_cast<const OpenScene*>(&scenes_.top());
    const WallChoice wall = open != nullptr ? open->wall() : std::nullopt;
    if (!input.dropped_file.empty()) {
        scenes_.apply(open_path(shell_, input.dropped_file, destination, wall));
    } else if (input.pressed(Key::V) && input.press->control && !scenes_.top_widgets().typing) {
        scenes_.apply(open_clipboard(shell_, destination, wall));
    }
}

void Game::remember_window_size() {
    const Size size = shell_.window().size();
    if (std::exchange(window_size_, size) != size && !shell_.window().fills_screen()) {
        shell_.profile().change([size](SaveData& data) { data.settings.window = size; }, "window");
    }
}

void Game::show_top_scene() {
    scenes_.refresh(ui_setting());
    shell_.window().set_title(shell_.strings().text(scenes_.top().window_title()));
    shell_.window().set_typing(scenes_.top_widgets().typing);
}

void run_game(const Launch& launch) {
    constexpr int icon_side = 128;
    Profile profile(engine::data_folder("catmaze"));
    const Settings& settings = profile.settings();
    engine::Window window({
        .program = "catmaze",
        .title = engine::Strings(first_language(launch, settings)).text(message("game.name")),
        .size = settings.window,
        .software_renderer = launch.software_renderer,
        .fullscreen = launch.fullscreen || settings.fullscreen,
    });
    window.set_icon(engine::rasterise(cat_face(Cat::Orange).svg(), icon_side));

    Game game(window, profile, launch, system_seed());
    engine::run(window, game);
    if (!game.stray_work().wind_down()) {
        // An ordinary return would wait for it. Only the save matters now.
        profile.flush();
        std::_Exit(EXIT_SUCCESS);
    }
}

}  // namespace catmaze
