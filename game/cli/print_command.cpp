#include "engine/core/text/text.hpp"
#include "game/cli/commands.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/files/writing/worksheet.hpp"

namespace catmaze {
namespace {

MazeSource first_maze(const PrintOptions& options, Console& console) {
    if (options.maze.name.empty()) {
        return {options.code.parse(options.table ? "4" : "12")};
    }
    return {NamedMaze{short_name(options.maze.name),
                      std::make_shared<const Maze>(options.maze.open(console))}};
}

/// The page's own words follow the title's script, unless a language is asked for.
std::string language_for(const PrintOptions& options) {
    for (std::string_view rest = options.title; options.language.empty() && !rest.empty();) {
        if (const char32_t character = engine::take_character(rest);
            character >= U'\u4E00' && character <= U'\u9FFF') {
            return "zh";
        }
    }
    return options.language.empty() ? "en" : options.language;
}

}  // namespace

ExitStatus print_command(const PrintOptions& options, Console& console) {
    constexpr int most_mazes = 1000;
    if (extension_of(options.output) != ".pdf") {
        throw UsageError("print writes a PDF; give -o FILE.pdf");
    }
    Console::check_output_file(options.output, std::nullopt);
    const Worksheet sheet{
        .first = first_maze(options, console),
        .count =
            options.count ? parse_count(*options.count, "--count", most_mazes) : options.per_page,
        .per_page = options.per_page,
        .paper = engine::to_lower(options.paper) == "letter" ? Paper::Letter : Paper::A4,
        .title = options.title,
        .language = language_for(options),
        .solutions = options.solutions,
        .table = options.table,
    };
    console.write_to(options.output, [&](const Sink& sink) {
        write_worksheet(sheet, sink,
                        [&console](double done) { console.show_progress("Printing", done); });
    });
    if (sheet.first.code() != nullptr) {
        console.note(sheet.first.name());
    }
    return ExitStatus::Success;
}

}  // namespace catmaze
