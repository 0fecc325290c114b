#include "game/files/reading/read_maze.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/system/encodings.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/picture/picture_reader.hpp"
#include "game/files/reading/text/level_sniffer.hpp"
#include "game/files/reading/text/moving_ai.hpp"
#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

using engine::Error;

/// Null for UTF-8. Without a byte-order mark, UTF-16 shows by the zero in each ASCII character.
const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    }
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        return zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE";
    }
    return engine::is_utf8(bytes) ? nullptr : "GBK";
}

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

ParsedMaze read_lines(SymbolRows lines, std::optional<char32_t> wall) {
    for (const auto read_drawing : {read_line_art, read_underscore_art}) {
        if (auto drawing = wall ? std::nullopt : read_drawing(lines)) {
            return std::move(*drawing);
        }
    }
    return read_tile_rows(rows_of_lines(std::move(lines)), wall);
}

/// The forms that have no header or fixed alphabet to be known by.
ParsedMaze read_loose_text(std::string_view text, std::optional<char32_t> wall) {
    SymbolRows lines = symbol_rows(text, wall);
    const bool had_bars = remove_table_bars(lines);
    std::vector<engine::Message> frame = remove_table_labels(lines);
    if (had_bars) {
        frame.insert(frame.begin(), engine::message("guess.table"));
    }
    // The numbers of rows would pass for a level's boxes.
    if (frame.empty() && wall.value_or(U'#') == U'#' && looks_like_level(text)) {
        return ParsedMaze::of(read_level(text));
    }
    if (auto literal = rows_of_literal(text, wall)) {
        return read_tile_rows(std::move(*literal), wall);
    }
    ParsedMaze parsed = read_lines(std::move(lines), wall);
    parsed.guesses.insert(parsed.guesses.begin(), frame.begin(), frame.end());
    return parsed;
}

/// A form of text that has a header or a fixed alphabet, and so is known without guessing.
struct TextFormat {
    bool (*recognises)(std::string_view text);
    ParsedMaze (*read)(std::string_view text);
    bool fixed_wall = true;  ///< If not, naming another wall makes it a different form.
};

constexpr std::array text_formats{
    TextFormat{is_moving_ai_map, read_moving_ai_map},
    TextFormat{is_json_maze, read_json_maze},
    TextFormat{is_native, read_native, false},
};

ParsedMaze read_text(std::string_view text, std::optional<char32_t> wall) {
    text = engine::without_bom(text);
    if (engine::trim(text).empty()) {
        throw Error("error.empty");
    }
    // Each line costs far more memory than its one byte, if it is empty.
    constexpr int most_lines = 1'000'000;
    if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > most_lines) {
        throw Error("error.too_many_lines", most_lines);
    }
    for (const TextFormat& format : text_formats) {
        if ((format.fixed_wall || wall.value_or(U'#') == U'#') && format.recognises(text)) {
            return format.read(text);
        }
    }
    return read_loose_text(text, wall);
}

}  // namespace

ParsedMaze read_maze(std::string_view bytes, const std::optional<std::string>& wall) {
    if (engine::is_picture(bytes)) {
        engine::check_picture_header(bytes, most_pixels_a_side);
        ParsedMaze parsed = read_picture(engine::decode_picture(bytes), wall_tone(wall));
        check_tile_limit(parsed.grid.size().width, parsed.grid.size().height);
        return parsed;
    }

    if (bytes.size() > most_text_bytes) {
        throw Error("error.file_too_large", engine::message("error.the_text"),
                    most_text_bytes >> 20U);
    }
    const char* const encoding = encoding_of(bytes);
    if (encoding == nullptr) {
        return read_text(bytes, wall_character(wall));
    }
    // Three zero bytes in a row are text in no encoding, and converting takes much memory.
    const bool is_binary = bytes.find(std::string_view("\0\0\0", 3)) != std::string_view::npos;
    const std::optional<std::string> text =
        is_binary ? std::nullopt : engine::convert_to_utf8(bytes, encoding);
    if (!text || text->find('\0') != std::string::npos) {
        throw Error("error.not_text");
    }
    ParsedMaze parsed = read_text(*text, wall_character(wall));
    if (!text->starts_with("\uFEFF")) {
        parsed.guesses.insert(parsed.guesses.begin(), engine::message("guess.encoding", encoding));
    }
    return parsed;
}

}  // namespace catmaze
