#pragma once

#include <span>
#include <string_view>

namespace engine {

/// A file from `assets/`, compiled into the program.
struct Asset {
    std::string_view name;
    std::string_view text;
};

/// Sorted by name. The build generates the definition.
std::span<const Asset> all_assets();

/// The text of an asset. A wrong name is a programming error and throws `std::logic_error`.
std::string_view asset(std::string_view name);

}  // namespace engine
