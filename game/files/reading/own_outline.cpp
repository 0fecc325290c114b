#include "game/files/reading/own_outline.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/fonts.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/fault_place.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {
namespace {

using engine::Error;

engine::Image picture_of(std::string_view bytes) {
    if (!engine::is_picture(bytes) && !engine::is_svg(bytes)) {
        throw Error("error.outline_not_picture");
    }
    return picture_in(bytes, 1000);
}

void check_letters(std::string_view letters, engine::Fonts& fonts) {
    int count = 0;
    for (std::string_view rest = letters; !rest.empty();) {
        const std::string_view character = engine::first_character(rest);
        const char32_t code = engine::take_character(rest);
        if (++count > most_letters) {
            throw Error("error.letters_many", most_letters);
        }
        if (engine::needs_shaping(code)) {
            throw Error("error.script", character);
        }
        if (code < U' ' || code == engine::replacement_character || !fonts.covers(character)) {
            throw Error("error.no_glyph", engine::printable(character));
        }
    }
    if (count == 0) {
        throw Error("error.letters_none");
    }
}

/// The strokes of a font are too thin to hold a maze, so the letters are struck again all round.
engine::Image thickened(const engine::Image& line, int by) {
    const engine::Color clear{.alpha = 0};
    engine::Image thick({line.size().width + 2 * by + 2, line.size().height + 2 * by + 2}, clear);
    for (const Point pixel : points_in(line.size())) {
        for (int row = 1; row <= 2 * by + 1 && line[pixel].alpha >= 128; ++row) {
            std::fill_n(&thick[{pixel.x + 1, pixel.y + row}], 2 * by + 1, engine::Color{});
        }
    }
    return thick;
}

}  // namespace

Silhouette silhouette_of_picture(const std::string& path) {
    const std::filesystem::path file = engine::path_from_utf8(path);
    const std::string bytes = engine::read_file(file, most_maze_bytes);
    const auto read = [&] {
        return Silhouette(engine::to_utf8(file.filename()), picture_of(bytes));
    };
    return placing_faults(read, "error.in_file", path);
}

Silhouette silhouette_of_letters(std::string_view letters) {
    constexpr engine::Font font{120, engine::Weight::Bold};
    engine::Fonts fonts;
    letters = engine::trim(letters);
    check_letters(letters, fonts);
    return {std::string(letters), thickened(fonts.render(letters, font, engine::Color{}), 2)};
}

}  // namespace catmaze
