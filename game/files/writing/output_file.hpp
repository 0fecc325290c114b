#pragma once

#include <functional>
#include <string>

#include "engine/core/text/message.hpp"
#include "game/files/native/native_format.hpp"

namespace catmaze {

/// Replaces the file at `path` with what `write` gives its sink: whole, or not at all.
void write_whole_file(const std::string& path, const std::function<void(const Sink&)>& write);

/// In lower case, with its dot. Empty if the name has none.
std::string extension_of(const std::string& path);

}  // namespace catmaze
