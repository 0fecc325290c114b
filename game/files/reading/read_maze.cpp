#include "game/files/reading/read_maze.hpp"

#include <map>
#include <memory>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/system/encodings.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/reading/course/road_list.hpp"
#include "game/files/reading/course/terrain_text.hpp"
#include "game/files/reading/course/text_bytes.hpp"
#include "game/files/reading/picture/own_picture.hpp"
#include "game/files/reading/picture/picture_reader.hpp"
#include "game/files/reading/text/cell_walls.hpp"
#include "game/files/reading/text/read_text.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

std::optional<char32_t> wall_character(const std::optional<std::string>& wall) {
    if (!wall) {
        return std::nullopt;
    }
    std::string_view rest = *wall;
    const char32_t character = rest.empty() ? U'\0' : engine::take_character(rest);
    if (character == U'\0' || !rest.empty()) {
        throw Error("error.wall_character", engine::excerpt(*wall));
    }
    return character;
}

std::optional<Tone> wall_tone(const std::optional<std::string>& wall) {
    if (wall && wall != "dark" && wall != "light") {
        throw Error("error.wall_tone", engine::excerpt(*wall));
    }
    return wall ? std::optional{wall == "dark" ? Tone::Dark : Tone::Light} : std::nullopt;
}

/// A stray control character is no reason to refuse a text, but a file that is full of them is
/// none.
bool is_binary(std::string_view text) {
    const auto is_control = [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r');
    };
    return 20 * std::ranges::count_if(text, is_control) > std::ssize(text) + 20;
}

ParsedMaze read_text(std::string_view bytes, std::optional<char32_t> wall) {
    Judge judge;
    const char* const encoding = encoding_of(bytes);
    // One bad byte in a title can make UTF-8 look like something else, so it is always tried.
    if (!is_binary(bytes)) {
        offer_text(bytes, wall, judge);
    }
    bool decodes = encoding == nullptr && !is_binary(bytes);

    // Three zero bytes in a row are text in no encoding, and converting takes much memory.
    if (encoding != nullptr &&
        bytes.find(std::string_view("\0\0\0", 3)) == std::string_view::npos) {
        const std::string text = engine::convert_to_utf8(bytes, encoding);
        decodes = text.starts_with("\uFEFF");
        judge.note_for_all(text.starts_with("\uFEFF")
                               ? std::nullopt
                               : std::optional{message("guess.encoding", encoding)});
        if (!is_binary(text)) {
            offer_text(text, wall, judge);
        }
    }
    return std::move(judge).verdict(message(decodes ? "error.not_a_maze" : "error.not_text"));
}

/// The character with which `--wall` would open a text that was refused, if there is one.
std::optional<std::string> wall_that_helps(std::string_view bytes) {
    constexpr std::size_t largest_to_try = std::size_t{1} << 18U;
    const char* const encoding = encoding_of(bytes);
    if (bytes.size() > largest_to_try) {
        return std::nullopt;
    }
    const std::string text =
        encoding == nullptr ? std::string(bytes) : engine::convert_to_utf8(bytes, encoding);

    // Only the commonest character that is not usually floor could be the wall.
    std::map<std::string_view, int> counts{{"", 2}};
    for (std::string_view rest = text; !rest.empty(); engine::take_character(rest)) {
        if (std::string_view(" \t\r\n,;\"'.-_0[]").find(rest.front()) == std::string_view::npos) {
            ++counts[engine::first_character(rest)];
        }
    }
    const auto count = [](const auto& entry) { return entry.second; };
    const std::string commonest(std::ranges::max_element(counts, {}, count)->first);
    try {
        const ParsedMaze maze = read_text(bytes, wall_character(commonest));
        const bool is_a_maze = has_outer_wall(maze.grid()) || !settle_ends(maze).missing_end;
        return is_a_maze ? std::optional{commonest} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whole lines, so that no character is cut in two.
std::string decoded_start(std::string_view bytes, std::size_t most) {
    const bool is_wide = bytes.substr(0, most).find('\0') != std::string_view::npos;
    return decoded_text(bytes.size() <= most || is_wide
                            ? bytes.substr(0, most)
                            : bytes.substr(0, std::min(most, bytes.rfind('\n', most))));
}

std::optional<engine::Image> picture_in(std::string_view bytes) {
    if (engine::is_picture(bytes)) {
        return engine::decode_picture(bytes);
    }
    if (bytes.size() > most_text_bytes) {
        throw Error("error.file_too_large", message("error.the_text"), most_text_bytes >> 20U);
    }
    return engine::is_svg(bytes) ? std::optional{engine::draw_svg(bytes, most_pixels_a_side / 2)}
                                 : std::nullopt;
}

ParsedMaze read_other_than_picture(std::string_view bytes, const std::optional<std::string>& wall) {
    if (std::optional<ParsedMaze> maze = read_micromouse_bytes(bytes)) {
        return std::move(*maze);
    }

    if (constexpr std::size_t enough_to_tell = 20'000;
        !wall && is_road_list(decoded_start(bytes, enough_to_tell))) {
        return read_road_list(decoded_text(bytes));
    }
    try {
        return read_text(bytes, wall_character(wall));
    } catch (const Error& error) {
        const bool names_the_flag = error.message().key_or_text().ends_with("_wall") ||
                                    error.message().key_or_text().ends_with("_walls");
        if (const auto helpful = wall || names_the_flag ? std::nullopt : wall_that_helps(bytes)) {
            throw Error("error.try_wall", error.message(), *helpful);
        }
        throw;
    }
}

}  // namespace

std::optional<ParsedMaze> read_as_told(std::string_view bytes, const ReadHints& hints) {
    if (!hints.terrain && !hints.directed && !hints.expects_roads) {
        return std::nullopt;
    }
    if (engine::is_picture(bytes) && (hints.terrain || hints.directed)) {
        throw Error(hints.terrain ? "error.terrain_text" : "error.directed");
    }
    if (engine::is_picture(bytes) || is_json_maze(bytes)) {
        return std::nullopt;
    }
    const std::string text = decoded_text(bytes);
    if (hints.terrain) {
        return read_terrain(text);
    }
    // Names for the ends say that a table is a list of roads, whatever is wrong with it.
    const bool is_meant_as_roads = hints.expects_roads &&
                                   text.find_first_of("23456789") != std::string::npos &&
                                   text.find('#') == std::string::npos;
    return is_meant_as_roads || is_road_list(text, true)
               ? std::optional{read_road_list(text, hints.directed)}
               : std::nullopt;
}

ParsedMaze read_maze(std::string_view bytes, const std::optional<std::string>& wall) {
    return finish_reading(read_maze_in_steps(bytes, wall, {}), {});
}

ReadingSteps read_maze_in_steps(std::string_view bytes, const std::optional<std::string>& wall,
                                const Progress& progress) {
    if (engine::is_picture(bytes)) {
        const Size size = engine::check_picture_header(bytes, most_pixels_a_side);
        if (std::optional<ParsedMaze> own =
                wall ? std::nullopt : read_own_pixel_picture(bytes, size, progress)) {
            return already_read(std::move(*own));
        }
    }
    std::optional<engine::Image> picture = picture_in(bytes);
    if (!picture) {
        return already_read(read_other_than_picture(bytes, wall));
    }
    const auto reader = std::make_shared<PictureReader>(std::move(*picture), wall_tone(wall));
    // There is no telling how many trials a picture will take.
    return [reader, trials = 0](const Progress& listener) mutable {
        ++trials;
        report(listener, Work::Reading, trials, trials + 5);
        return reader->step();
    };
}

ParsedMaze finish_reading(const ReadingSteps& step, const Progress& progress) {
    std::optional<ParsedMaze> parsed;
    while (!parsed) {
        parsed = step(progress);
    }
    return std::move(*parsed);
}

ReadingSteps already_read(ParsedMaze maze) {
    return [kept = std::make_shared<ParsedMaze>(std::move(maze))](const Progress&) {
        return std::optional{std::move(*kept)};
    };
}

}  // namespace catmaze
