#include <fmt/core.h>

#include "engine/core/text/text.hpp"
#include "game/cli/commands.hpp"

namespace catmaze {
namespace {

std::optional<Point> parse_place(const Typed& text, std::string_view flag) {
    if (!text) {
        return std::nullopt;
    }
    const auto parts = engine::split(*text, ',');
    const auto x = engine::parse_number<int>(engine::trim(parts.front()));
    const auto y = engine::parse_number<int>(engine::trim(parts.back()));
    if (parts.size() != 2 || !x || !y) {
        throw UsageError(fmt::format("{} takes X,Y in tiles from the top left, as in 0,1, not '{}'",
                                     flag, engine::excerpt(*text)));
    }
    return Point{*x, *y};
}

}  // namespace

MazeRequest MazeOptions::request() const {
    return {name, parse_place(from, "--from"), parse_place(to, "--to"), wall};
}

MazeBounds MazeOptions::bounds() const {
    const std::optional<MazeSource> source = code_named(name);
    const MazeCode* const code = source ? source->code() : nullptr;
    return code != nullptr ? MazeBounds{code->shape, code->extent()} : MazeBounds{};
}

MazeFile MazeOptions::open_any(Console& console) const {
    MazeFile file = open_file(request(), console.progress());
    console.note_each(name, file.guesses);
    return file;
}

Maze MazeOptions::open(Console& console) const {
    return with_ends(open_any(console), name);
}

MazeSource MazeOptions::open_for_window(Console& console) const {
    MazeSource source = open_source(request(), console.progress());
    if (const NamedMaze* const named = source.named()) {
        console.note_each(name, named->guesses);
    }
    return source;
}

int parse_count(std::string_view text, std::string_view flag, int most) {
    const auto count = engine::parse_number<int>(text);
    if (!count || *count < 1 || *count > most) {
        throw UsageError(fmt::format("{} takes a whole number from 1 to {}, not '{}'", flag, most,
                                     engine::excerpt(text)));
    }
    return *count;
}

}  // namespace catmaze
