#include "engine/core/date.hpp"

#include <ctime>
#include <vector>

#include <fmt/core.h>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace engine {

Date today() {
    const std::time_t now = std::time(nullptr);
    const std::tm local = *std::localtime(&now);
    return std::chrono::year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday;
}

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Date parse_date(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '-');
    const auto part = [&parts](std::size_t index) {
        return index < parts.size() ? parse_number<int>(parts[index]).value_or(0) : 0;
    };
    const Date date = std::chrono::year{part(0)} / part(1) / part(2);
    if (!date.ok() || parts.front().size() != 4 || date_text(date) != text) {
        throw Error("error.date", excerpt(text));
    }
    return date;
}

}  // namespace engine
