#pragma once

#include <string>

#include "engine/platform/system/store.hpp"

namespace engine {

/// Empty if the variable is not set.
std::string environment(const char* name);

/// Where `program` keeps the user's data.
std::unique_ptr<Store> open_user_store(const std::string& program);

/// The first of the user's preferred languages that has a string table, or else "en".
std::string preferred_language();

}  // namespace engine
