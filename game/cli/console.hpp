#pragma once

#include <chrono>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "engine/platform/system/process.hpp"
#include "game/files/writing/write_maze.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

enum class ExitStatus { Success = 0, NoRoute = 1, BadInput = 2 };

/// A mistake in the arguments. The command line speaks English only.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The reader of standard output has gone, as `head` does. That is no error.
class OutputClosed : public std::exception {};

using engine::Terminal;

/// Results go to `out`. Notes, progress and errors go to `err`.
class Console {
public:
    Console(std::ostream& out, std::ostream& err, Terminal terminal = {})
        : out_(out), err_(err), terminal_(terminal) {}

    const Terminal& terminal() const { return terminal_; }

    /// These throw `OutputClosed`, or an `Error` if the disk is full.
    void print(std::string_view text);
    void flush();

    /// One line.
    void note(std::string_view text);

    /// Shows a percentage once work has gone on for a moment. Empty unless `err` is a terminal.
    Progress progress();
    void show_progress(std::string_view doing, double fraction);

    /// Gives `write` standard output, or else the file at `path`, which is replaced whole or not
    /// at all.
    void write_to(const std::string& path, const std::function<void(const Sink&)>& write);

    /// Also notes whatever the format cannot hold.
    void write_maze(const std::string& path, const Maze& maze, const Route* route);

    /// A line for each, after the name of the file that they are about.
    void note_each(std::string_view file, const std::vector<engine::Message>& messages);

    /// For `-o`. Call it before any long work: it throws if the file cannot be written,
    /// or cannot hold such a maze.
    static void check_output_file(const std::string& path, MazeBounds bounds);

private:
    using Clock = std::chrono::steady_clock;

    void check_output() const;
    void erase_progress();

    std::ostream& out_;
    std::ostream& err_;
    Terminal terminal_;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds{300};
    bool progress_shown_ = false;
};

}  // namespace catmaze
