#include <iostream>

#include "game/app/run_game.hpp"
#include "game/cli/command_line.hpp"
#include "game/screens/router.hpp"

int main(int argc, char* argv[]) {
    using catmaze::ExitStatus;

    std::vector<std::string> arguments = engine::start_process(argc, argv);

    catmaze::Console console(std::cout, std::cerr, catmaze::Terminal::detect());
    try {
        const catmaze::CommandResult result = run_command_line(std::move(arguments), console);
        if (const auto* const status = std::get_if<ExitStatus>(&result)) {
            return static_cast<int>(*status);
        }
        run_game(std::get<catmaze::Launch>(result), catmaze::route);
        return static_cast<int>(ExitStatus::Success);
    } catch (const std::exception&) {
        return static_cast<int>(report_failure(console));
    }
}
