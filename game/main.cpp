#include <csignal>
#include <iostream>

#include "game/cli/command_line.hpp"
#include "game/screens/game.hpp"

int main(int argc, char* argv[]) {
    using catmaze::ExitStatus;

#ifndef _WIN32
    // A closed pipe or a limit on file size should fail the write, not kill the program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    catmaze::Console console(std::cout, std::cerr, catmaze::Terminal::detect());
    try {
        const catmaze::CommandResult result = run_command_line({argv + 1, argv + argc}, console);
        if (const auto* const status = std::get_if<ExitStatus>(&result)) {
            return static_cast<int>(*status);
        }
        run_game(std::get<catmaze::Launch>(result));
        return static_cast<int>(ExitStatus::Success);
    } catch (const std::exception&) {
        return static_cast<int>(report_failure(console));
    }
}
