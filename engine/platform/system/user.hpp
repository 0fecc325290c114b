#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace engine {

/// Where `program` keeps the user's data. It may not exist yet. Empty when the user has no home.
std::optional<std::filesystem::path> data_folder(const std::string& program);

/// The first of the user's preferred languages that has a string table, or else "en".
std::string preferred_language();

}  // namespace engine
