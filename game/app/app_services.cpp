#include "game/app/app_services.hpp"

#include "engine/platform/keyboard.hpp"
#include "engine/platform/system/files.hpp"
#include "engine/platform/system/host.hpp"
#include "engine/platform/system/user.hpp"

namespace catmaze {
namespace {

/// Where the command line would name a flag, the window names a control.
engine::Strings window_strings(std::string_view language) {
    engine::Strings strings(language);
    strings.prefer("window");
    if (engine::host().is_page) {
        strings.prefer("page");
    }
    return strings;
}

}  // namespace

std::string first_language(const Launch& launch, const Machine& machine) {
    if (!launch.language.empty()) {
        return launch.language;
    }
    return machine.language.empty() ? engine::preferred_language() : machine.language;
}

AppServices::AppServices(engine::Window& window, Profile& profile, Jobs& jobs, const Launch& launch,
                         std::uint64_t seed)
    : window_(window),
      profile_(profile),
      jobs_(jobs),
      strings_(window_strings(first_language(launch, profile.machine()))),
      seeds_(seed),
      mute_flag_(launch.mute) {}

void AppServices::set_language(const std::string& language) {
    profile_.set(&Machine::language, language);
    show_in(language);
}

void AppServices::show_in(const std::string& language) {
    strings_ = window_strings(language);
}

void AppServices::import_save(const SaveData& imported) {
    profile_.change([imported](SaveData& data) { data.import_from(imported); });
    if (!profile_.machine().language.empty()) {
        show_in(profile_.machine().language);
    }
}

void AppServices::set_muted(bool muted) {
    mute_flag_ = false;
    profile_.set(&Machine::muted, muted);
}

void AppServices::set_fullscreen(bool on) {
    profile_.set(&Machine::fullscreen, on);
    window_.set_fullscreen(on);
}

void AppServices::wake_speaker() {
    if (!speaker_ && !muted()) {
        speaker_.emplace([](std::size_t clip) { return synthesise(static_cast<Sound>(clip)); },
                         [this](std::span<std::int16_t> samples) { music_.fill(samples); });
    }
}

void AppServices::play(Sound sound) {
    if (speaker_ && !muted()) {
        speaker_->play(static_cast<std::size_t>(sound), profile_.machine().volume / 100.0);
    }
}

void AppServices::keep_music_playing(std::optional<std::string_view> tune) {
    tune_ = tune.value_or(tune_);
    music_.play(tune_, muted() || !window_.visible() ? 0 : profile_.machine().music_volume / 100.0);
}

MazeDraw AppServices::new_draw() {
    const Size screen = window_.size();
    return {new_seed(), settings().plain_mazes ? settings().generator : nullptr,
            screen.height > screen.width};
}

Controls AppServices::controls(Action space_action) const {
    return {settings().keys, settings().wasd, engine::key_typed_at, space_action};
}

std::filesystem::path AppServices::new_file(std::string_view folder, std::string_view stem,
                                            std::string_view extension) const {
    const std::optional<std::filesystem::path> home = profile_.store().folder();
    if (!home) {
        throw engine::Error("save.no_home");
    }
    engine::make_folder(*home / folder);
    return engine::unused_path(*home / folder, stem, extension);
}

bool AppServices::save_file(std::string_view folder, std::string_view stem,
                            std::string_view extension, std::string_view bytes) {
    try {
        const std::filesystem::path path = new_file(folder, stem, extension);
        engine::write_file(path, bytes);
        notices_.say(engine::hand_over(path));
        return true;
    } catch (const engine::Error& error) {
        notices_.warn(error.message());
        return false;
    }
}

}  // namespace catmaze
