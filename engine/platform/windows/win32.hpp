#pragma once

#include <string>
#include <string_view>

#include <windows.h>

namespace engine {

// What does not decode becomes a stand-in character.
std::wstring to_wide(std::string_view bytes, UINT code_page = CP_UTF8);
std::string from_wide(std::wstring_view text);

}  // namespace engine
