#pragma once

#include <string>
#include <vector>

#include "game/cli/commands.hpp"

namespace catmaze {

/// Carries out a command, or returns the request for a window. `arguments` leaves out the
/// program's name. Whatever goes wrong becomes one line on the console and an exit status.
CommandResult run_command_line(std::vector<std::string> arguments, Console& console);

/// Puts the exception that is being handled on the console, and gives the status to exit with.
ExitStatus report_failure(Console& console);

}  // namespace catmaze
