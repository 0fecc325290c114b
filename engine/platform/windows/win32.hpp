#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <windows.h>

namespace engine {

/// Empty if the bytes are not in that code page.
std::optional<std::wstring> to_wide(std::string_view bytes, UINT code_page = CP_UTF8);

/// As UTF-8. Empty if the text has half of a surrogate pair.
std::optional<std::string> from_wide(std::wstring_view text);

}  // namespace engine
