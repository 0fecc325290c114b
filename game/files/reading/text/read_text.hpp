#pragma once

#include <string_view>

#include "game/files/reading/judge/judge.hpp"

namespace catmaze {

/// Offers the judge every maze that a UTF-8 text could hold. `wall` is the user's choice of one.
/// Throws an `Error` if the text is plainly of one form, and has a fault.
void offer_text(std::string_view text, std::optional<char32_t> wall, Judge& judge);

}  // namespace catmaze
