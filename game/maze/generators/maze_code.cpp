#include "game/maze/generators/maze_code.hpp"

#include <fmt/core.h>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::excerpt;
using engine::parse_number;

/// Where the size begins in a code. Generators' names have hyphens too, but no digits.
std::size_t size_position(std::string_view text) {
    const std::size_t digit = text.find_first_of("0123456789");
    const bool after_hyphen =
        digit != std::string_view::npos && digit > 0 && text[digit - 1] == '-';
    return after_hyphen ? digit : std::string_view::npos;
}

bool looks_like_path(std::string_view text) {
    return text.find_first_of("./\\") != std::string_view::npos;
}

std::optional<int> side_from(std::string_view text, int most = most_cells_a_side) {
    const auto side = parse_number<int>(text);
    return side && *side >= 1 && *side <= most ? side : std::nullopt;
}

}  // namespace

std::string to_string(const MazeCode& code) {
    std::string text = fmt::format("{}-{}x{}-{}", code.generator->name, code.cells.width,
                                   code.cells.height, code.seed);
    if (code.loops != 0) {
        text += fmt::format("-loops{}", code.loops);
    }
    if (code.mud != 0) {
        text += fmt::format("-mud{}", code.mud);
    }
    return text;
}

std::string first_word_of_code(std::string_view text) {
    return looks_like_path(text) ? "" : engine::to_lower(text.substr(0, text.find('-')));
}

bool looks_like_code(std::string_view text) {
    if (looks_like_path(text)) {
        return false;
    }
    const auto begins_text = [text](const Generator& row) { return text.starts_with(row.name); };
    return size_position(text) != std::string_view::npos ||
           std::ranges::any_of(all_generators(), begins_text);
}

MazeCode parse_code(std::string_view text) {
    const std::string lower = engine::to_lower(engine::trim(text));
    const std::string_view whole = lower;
    const std::size_t size_at = size_position(whole);
    const auto parts = engine::split(whole.substr(std::min(size_at, whole.size())), '-');
    if (parts.size() < 2) {
        throw Error("error.code", excerpt(text));
    }

    MazeCode code;
    code.generator = &parse_generator(whole.substr(0, size_at - 1));
    code.cells = parse_size(parts[0]);
    code.seed = parse_seed(parts[1]);

    std::size_t next = 2;
    const auto optional_part = [&](std::string_view name) {
        const bool present = next < parts.size() && parts[next].starts_with(name);
        return present ? parse_percentage(parts[next++].substr(name.size()), name) : 0;
    };
    code.loops = optional_part("loops");
    code.mud = optional_part("mud");
    if (next != parts.size()) {
        throw Error("error.code", excerpt(text));
    }
    check_size(*code.generator, code.cells);
    return code;
}

const Generator& parse_generator(std::string_view name) {
    const Generator* const found = engine::find_named(all_generators(), name);
    if (found == nullptr) {
        throw Error("error.generator", excerpt(name), engine::list_names(all_generators()));
    }
    return *found;
}

int parse_side(std::string_view text, int most) {
    const auto side = side_from(engine::trim(text), most);
    if (!side) {
        throw Error("error.side", most);
    }
    return *side;
}

Size parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = side_from(text.substr(0, cross));
    const auto height = cross == std::string_view::npos ? width : side_from(text.substr(cross + 1));
    if (!width || !height) {
        throw Error("error.size", excerpt(text), most_cells_a_side);
    }
    return {*width, *height};
}

std::uint64_t parse_seed(std::string_view text) {
    const auto seed = parse_number<std::uint64_t>(engine::trim(text));
    if (!seed) {
        throw Error("error.seed", excerpt(text), std::numeric_limits<std::uint64_t>::max());
    }
    return *seed;
}

int parse_percentage(std::string_view text, std::string_view name) {
    const auto value = parse_number<int>(text);
    if (!value || *value < 0 || *value > 100) {
        throw Error("error.percentage", name, excerpt(text));
    }
    return *value;
}

void check_size(const Generator& generator, Size cells) {
    if (std::max(cells.width, cells.height) > generator.most_cells) {
        throw Error("error.generator_limit", generator.name, generator.most_cells);
    }
}

}  // namespace catmaze
