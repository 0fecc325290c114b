#include "game/files/reading/read_maze.hpp"

#include <array>
#include <memory>

#include "game/files/native/json_maze.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/files/reading/formats/moving_ai.hpp"
#include "game/files/reading/formats/roads/road_files.hpp"
#include "game/files/reading/guess/picture/picture_reader.hpp"
#include "game/files/reading/guess/text/text_readers.hpp"

namespace catmaze {
namespace {

/// Whether a format is still tried when the user has named the wall.
enum class NamedWall { Ignored, MustBeHash, RulesItOut };

/// A form of file that says what it is, or that the user has named, and so needs no guessing.
struct ExactFormat {
    /// Empty for a file of another form. Throws an `Error` for one of this form that has a fault.
    std::optional<ParsedMaze> (*read)(MazeInput& input);
    std::optional<Content> content;  ///< Empty if the reader looks for itself.
    NamedWall named_wall = NamedWall::Ignored;
};

/// Makes the reader of a row from two functions of a text.
template <bool (*Recognises)(std::string_view), ParsedMaze (*Read)(std::string_view)>
std::optional<ParsedMaze> text_format(MazeInput& input) {
    return Recognises(input.text()) ? std::optional{Read(input.text())} : std::nullopt;
}

/// The first to know a file reads it. `read_own_text` leads because it does not load the file.
constexpr std::array exact_formats{
    ExactFormat{read_own_text, {}, NamedWall::RulesItOut},
    ExactFormat{read_terrain_if_told},
    ExactFormat{read_own_pixel_picture, Content::Picture, NamedWall::RulesItOut},
    ExactFormat{read_own_picture, Content::Picture},
    ExactFormat{read_micromouse_bytes},
    ExactFormat{text_format<is_moving_ai_map, read_moving_ai_map>, Content::Text},
    ExactFormat{text_format<is_json_maze, read_json_maze>, Content::Text},
    ExactFormat{text_format<is_native, read_native>, Content::Text, NamedWall::MustBeHash},
    ExactFormat{refuse_foreign_format, Content::Text},
    ExactFormat{read_road_map, Content::Text, NamedWall::RulesItOut},
    ExactFormat{read_cell_list, Content::Text, NamedWall::RulesItOut},
};

bool applies(const ExactFormat& format, MazeInput& input) {
    const std::optional<std::string>& wall = input.hints().wall;
    const bool suits_the_wall = !wall || format.named_wall == NamedWall::Ignored ||
                                (format.named_wall == NamedWall::MustBeHash && wall == "#");
    return suits_the_wall && (!format.content || format.content == input.content());
}

/// Whoever asked for a road map is not helped by hearing why their text is no maze of tiles.
ParsedMaze guess_tiles(MazeInput& input) {
    try {
        return guess_text(input);
    } catch (const engine::Error&) {
        if (input.hints().expects_roads && !input.hints().wall) {
            throw engine::Error("error.no_road_lines");
        }
        throw;
    }
}

ReadingSteps already_read(ParsedMaze maze) {
    return [kept = std::make_shared<ParsedMaze>(std::move(maze))](const Progress&) {
        return std::optional{std::move(*kept)};
    };
}

}  // namespace

ParsedMaze read_maze(std::string_view bytes, const ReadHints& hints) {
    MazeInput input(bytes, hints);
    return finish_reading(read_maze_in_steps(input), {});
}

ReadingSteps read_maze_in_steps(MazeInput& input) {
    if (input.hints().directed && input.content() == Content::Picture) {
        throw engine::Error("error.directed");
    }
    for (const ExactFormat& format : exact_formats) {
        if (auto maze = applies(format, input) ? format.read(input) : std::nullopt) {
            return already_read(std::move(*maze));
        }
    }
    if (input.content() != Content::Picture) {
        return already_read(guess_tiles(input));
    }
    const auto reader =
        std::make_shared<PictureReader>(std::move(input.picture()), input.hints().wall);
    return [reader](const Progress& progress) { return reader->step(progress); };
}

ParsedMaze finish_reading(const ReadingSteps& step, const Progress& progress) {
    std::optional<ParsedMaze> parsed;
    while (!parsed) {
        parsed = step(progress);
    }
    return std::move(*parsed);
}

}  // namespace catmaze
