#pragma once

#include <sstream>

#include "engine/core/text/text.hpp"
#include "game/cli/command_line.hpp"

namespace catmaze::test {

/// Runs a command line, given as words between spaces, and keeps what it printed.
struct Cli {
    explicit Cli(const std::string& line, Terminal terminal = {}) {
        const auto words = engine::split_words(line);
        std::ostringstream out_stream;
        std::ostringstream err_stream;
        Console console(out_stream, err_stream, terminal);
        const CommandResult result = run_command_line({words.begin(), words.end()}, console);
        if (const auto* const exit = std::get_if<ExitStatus>(&result)) {
            status = static_cast<int>(*exit);
        } else {
            launch = std::get<Launch>(result);
        }
        out = out_stream.str();
        err = err_stream.str();
    }

    template <class Place>
    Place destination() const {
        return std::get<Place>(launch.value().destination.value());
    }

    int status = -1;
    std::optional<Launch> launch;
    std::string out;
    std::string err;
};

}  // namespace catmaze::test
