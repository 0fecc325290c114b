#include "engine/platform/system/process.hpp"

#include <csignal>
#include <cstdlib>

#include <sys/ioctl.h>
#include <unistd.h>

namespace engine {

std::vector<std::string> start_process(int argc, char** argv) {
    // A closed pipe or a limit on file size should fail the write, not kill the program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + 1, argv + argc};
}

Terminal Terminal::detect() {
    Terminal terminal;
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        terminal.output_columns = size.ws_col > 0 ? size.ws_col : 80;
    }
    const char* const kind = std::getenv("TERM");
    const bool capable = kind != nullptr && std::string_view(kind) != "dumb";
    terminal.shows_progress = isatty(STDERR_FILENO) != 0;
    terminal.color = terminal.output_columns && capable && std::getenv("NO_COLOR") == nullptr;
    return terminal;
}

}  // namespace engine
