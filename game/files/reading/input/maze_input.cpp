#include "game/files/reading/input/maze_input.hpp"

#include <utility>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/system/files.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

using engine::Error;

Content content_of(std::string_view bytes) {
    if (engine::is_picture(bytes)) {
        return Content::Picture;
    }
    if (bytes.size() > most_text_bytes) {
        throw Error("error.file_too_large", engine::message("error.the_text"),
                    most_text_bytes >> 20U);
    }
    if (engine::is_svg(bytes)) {
        return Content::Picture;
    }
    return is_binary(bytes) ? Content::Binary : Content::Text;
}

void check_lines(std::string_view text) {
    if (engine::trim(text).empty()) {
        throw Error("error.empty");
    }
    if (is_full_of_controls(text)) {
        throw Error("error.name_encoding", engine::message("error.not_text"));
    }
    // Each line costs far more memory than its one byte, if it is empty.
    constexpr int most_lines = 1'000'000;
    if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > most_lines) {
        throw Error("error.too_many_lines", most_lines);
    }
}

}  // namespace

engine::Image picture_in(std::string_view bytes, int svg_side) {
    if (!engine::is_picture(bytes)) {
        return engine::draw_svg(bytes, svg_side);
    }
    engine::check_picture_header(bytes, most_pixels_a_side);
    return engine::decode_picture(bytes);
}

std::string_view MazeInput::bytes() {
    if (!bytes_) {
        loaded_ = engine::read_file(path_, most_maze_bytes);
        bytes_ = loaded_;
    }
    return *bytes_;
}

Content MazeInput::content() {
    if (!content_) {
        content_ = content_of(bytes());
    }
    return *content_;
}

engine::Image& MazeInput::picture() {
    if (!picture_) {
        picture_ = picture_in(bytes(), most_pixels_a_side / 2);
    }
    if (hints_.wall && hints_.wall != "dark" && hints_.wall != "light") {
        throw Error("error.wall_tone", engine::excerpt(*hints_.wall));
    }
    return *picture_;
}

std::string_view MazeInput::decoded() {
    return (decoded_ ? *decoded_ : decoded_.emplace(bytes(), hints_.encoding)).text();
}

std::string_view MazeInput::text() {
    if (!std::exchange(text_is_checked_, true)) {
        wall_character();  // A bad one is refused even by the formats that have no use for it.
        check_lines(decoded());
    }
    return decoded();
}

std::optional<char32_t> MazeInput::wall_character() const {
    if (!hints_.wall) {
        return std::nullopt;
    }
    std::string_view rest = *hints_.wall;
    const char32_t character = rest.empty() ? U'\0' : engine::take_character(rest);
    if (character == U'\0' || !rest.empty()) {
        throw Error("error.wall_character", engine::excerpt(*hints_.wall));
    }
    return character;
}

}  // namespace catmaze
