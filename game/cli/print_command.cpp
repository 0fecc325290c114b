#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/files/output_file.hpp"
#include "game/files/writing/worksheet.hpp"

namespace catmaze {
namespace {

void check_fit(const Worksheet& sheet) {
    const Size cells = sheet.first.cells;
    if (sheet.table &&
        (std::max(cells.width, cells.height) > most_cells_for_a_table || sheet.per_page > 2)) {
        throw UsageError(
            fmt::format("--table needs a --size of at most {}, and a --per-page of 1 or 2",
                        most_cells_for_a_table));
    }
    if (const Size most = most_cells_on_paper(sheet);
        cells.width > most.width || cells.height > most.height) {
        throw UsageError(
            fmt::format("at {} a page, the largest --size that a pencil can follow is {}x{}",
                        sheet.per_page, most.width, most.height));
    }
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
    const Worksheet sheet{
        .first = options.code.parse(options.table ? "4" : "12"),
        .count =
            options.count ? parse_count(*options.count, "--count", most_mazes) : options.per_page,
        .per_page = options.per_page,
        .paper = engine::to_lower(options.paper) == "letter" ? Paper::Letter : Paper::A4,
        .title = options.title,
        .language = language_for(options),
        .solutions = options.solutions,
        .table = options.table,
    };
    check_fit(sheet);

    console.write_to(options.output, [&](const Sink& sink) {
        write_worksheet(sheet, sink,
                        [&console](double done) { console.show_progress("Printing", done); });
    });
    console.note(to_string(sheet.first));
    return ExitStatus::Success;
}

}  // namespace catmaze
