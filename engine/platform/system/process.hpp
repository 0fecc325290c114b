#pragma once

#include <optional>
#include <string>
#include <vector>

namespace engine {

/// Call first of all. Prepares the standard streams, and returns the arguments as UTF-8, without
/// the program's name.
std::vector<std::string> start_process(int argc, char** argv);

/// What is known of the terminals, if any, that standard output and standard error lead to.
struct Terminal {
    std::optional<int> output_columns;
    bool shows_progress = false;
    bool color = false;

    static Terminal detect();
};

}  // namespace engine
