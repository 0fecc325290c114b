#include "game/cli/console.hpp"

#include <array>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/writing/output_file.hpp"

namespace catmaze {
namespace {

bool is_standard_output(const std::string& path) {
    return path.empty() || path == "-" || path == "/dev/stdout" || path == "/dev/fd/1";
}

}  // namespace

void Console::print(std::string_view text) {
    if (terminal_.output_columns) {
        erase_progress();
    }
    out_ << text;
    check_output();
}

void Console::flush() {
    erase_progress();
    out_.flush();
    check_output();
}

void Console::note(std::string_view text) {
    erase_progress();
    err_ << engine::printable(text) << '\n';
}

Progress Console::progress() {
    if (!terminal_.shows_progress) {
        return {};
    }
    return [this](Work work, double fraction) {
        constexpr std::array doing{"Carving", "Adding loops and mud", "Searching", "Reading",
                                   "Writing"};
        show_progress(doing[static_cast<std::size_t>(work)], fraction);
    };
}

void Console::show_progress(std::string_view doing, double fraction) {
    if (terminal_.shows_progress && Clock::now() >= next_progress_) {
        next_progress_ = Clock::now() + std::chrono::milliseconds{100};
        progress_shown_ = true;
        err_ << fmt::format("\r{:<22}{:3.0f}%", doing, 100 * fraction) << std::flush;
    }
}

void Console::check_output_file(const std::string& path, MazeBounds bounds) {
    const MazeFormat& format = format_for(path, bounds);
    format.check_holds(bounds);
    if (!is_standard_output(path)) {
        engine::check_can_write(engine::path_from_utf8(path));
    }
}

void Console::write_to(const std::string& path, const std::function<void(const Sink&)>& write) {
    if (is_standard_output(path)) {
        write([this](std::string_view text) { print(text); });
        flush();
        return;
    }
    write_whole_file(path, write);
}

void Console::write_maze(const std::string& path, const Maze& maze, const Route* route) {
    const MazeFormat& format = format_for(path, MazeBounds::of(maze));
    format.check_holds(MazeBounds::of(maze));
    Losses losses;
    write_to(path, [&](const Sink& sink) { losses = format.write(maze, route, sink, progress()); });
    note_each(path, losses);
}

void Console::note_each(std::string_view file, const std::vector<engine::Message>& messages) {
    for (const engine::Message& message : messages) {
        note(fmt::format("{}: {}", file.empty() ? "-" : file,
                         engine::Strings::english().text(message)));
    }
}

void Console::check_output() const {
    if (out_.good()) {
        return;
    }
    const std::error_code cause = engine::last_system_error();
    if (cause == std::errc::broken_pipe) {
        throw OutputClosed{};
    }
    throw engine::Error("error.cannot_write", "standard output", engine::describe(cause));
}

void Console::erase_progress() {
    if (std::exchange(progress_shown_, false)) {
        err_ << fmt::format("\r{:26}\r", "") << std::flush;
    }
}

}  // namespace catmaze
