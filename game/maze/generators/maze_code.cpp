#include "game/maze/generators/maze_code.hpp"

#include <fmt/core.h>

#include "engine/core/choices.hpp"
#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "game/maze/cells/round_layout.hpp"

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
    std::string text = code.shape == Shape::Square ? "" : fmt::format("{}-", name_of(code.shape));
    text += fmt::format("{}-{}", code.generator->name, code.cells.width);
    if (code.shape != Shape::Round) {
        text += fmt::format("x{}", code.cells.height);
    }
    text += fmt::format("-{}", code.seed);
    if (code.loops != 0) {
        text += fmt::format("-loops{}", code.loops);
    }
    if (code.mud != 0) {
        text += fmt::format("-mud{}", code.mud);
    }
    if (code.ends != 0) {
        text += fmt::format("-ends{}", code.ends);
    }
    if (code.outline != nullptr) {
        text += fmt::format("-{}", code.outline->name);
    }
    if (code.twist != Twist::None) {
        text += fmt::format("-{}", name_of(code.twist));
    }
    return text;
}

bool has_room_for_a_twist(const MazeCode& code) {
    const auto [shorter, longer] = std::minmax(code.cells.width, code.cells.height);
    return code.is_plain_rectangle() && code.loops == 0 && code.mud == 0 &&
           shorter >= least_twisted_side && longer <= most_twisted_side;
}

std::int64_t cell_count(const MazeCode& code) {
    return code.shape == Shape::Round ? RoundLayout(code.cells.width).cell_count()
                                      : code.cells.area();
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
    std::string_view names = whole.substr(0, size_at - 1);
    if (const ShapeName* const first =
            engine::find_named(all_shapes, names.substr(0, names.find('-')))) {
        if (first->name == names) {
            throw Error("error.code", excerpt(text));
        }
        code.shape = first->shape;
        names.remove_prefix(first->name.size() + 1);
    }
    code.generator = &parse_generator(names);
    code.cells = parse_size(parts[0]);
    code.seed = parse_seed(parts[1]);

    std::size_t next = 2;
    const auto optional_part = [&](std::string_view name) {
        const bool present = next < parts.size() && parts[next].starts_with(name);
        return present ? parts[next++].substr(name.size()) : "0";
    };
    code.loops = parse_percentage(optional_part("loops"), "loops");
    code.mud = parse_percentage(optional_part("mud"), "mud");
    code.ends = parse_ends(optional_part("ends"));
    if (next + 1 == parts.size() &&
        parts[next].find_first_of("0123456789") == std::string_view::npos && !parts[next].empty()) {
        const std::string_view word = parts[next++];
        code.twist = static_cast<Twist>(engine::index_in(twist_names, word).value_or(0));
        code.outline = code.twist == Twist::None ? &parse_outline(word) : nullptr;
    }
    if (next != parts.size()) {
        throw Error("error.code", excerpt(text));
    }
    check_code(code);
    return code;
}

const Generator& parse_generator(std::string_view name) {
    return engine::row_named(all_generators(), name, "error.generator");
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

int parse_ends(std::string_view text) {
    constexpr int most = 1'000'000;
    const auto value = parse_number<int>(text);
    if (!value || *value < 0 || *value > most) {
        throw Error("error.ends", excerpt(text), most);
    }
    return *value;
}

const Outline& parse_outline(std::string_view name) {
    return engine::row_named(all_outlines, name, "error.outline");
}

void check_size(const Generator& generator, Size cells) {
    if (std::max(cells.width, cells.height) > generator.most_cells) {
        throw Error("error.generator_limit", generator.name, generator.most_cells);
    }
}

void check_needs_no_rows(const Generator& generator) {
    if (generator.needs_rows()) {
        std::vector<Generator> others(all_generators().begin(), all_generators().end());
        std::erase_if(others, [](const Generator& other) { return other.needs_rows(); });
        throw Error("error.needs_rows", generator.name, engine::list_names(others));
    }
}

void check_code(const MazeCode& code) {
    check_size(*code.generator, code.cells);
    if (code.twist != Twist::None && !has_room_for_a_twist(code)) {
        throw Error("error.twist", name_of(code.twist), least_twisted_side, most_twisted_side);
    }
    if (code.is_plain_rectangle()) {
        return;
    }
    check_needs_no_rows(*code.generator);
    if (code.outline != nullptr && code.shape != Shape::Square) {
        throw Error("error.outline_shape");
    }
    if (code.outline != nullptr &&
        std::min(code.cells.width, code.cells.height) < least_outline_side) {
        throw Error("error.outline_thin", code.cells.width, code.cells.height, least_outline_side);
    }
    check_shaped_size(code.shape, code.cells);
}

}  // namespace catmaze
