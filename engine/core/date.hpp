#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace engine {

using Date = std::chrono::year_month_day;

/// By the computer's own time zone. Call it on the main thread only.
Date today();

/// "2026-12-25".
std::string date_text(Date date);

/// Throws an `Error` that says what is allowed.
Date parse_date(std::string_view text);

}  // namespace engine
