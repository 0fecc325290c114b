#include "game/maze/model/maze_text.hpp"

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

using engine::Error;

std::string list_level_symbols() {
    std::string list = "# . ~ S E M";
    for (const PieceInfo& row : all_pieces) {
        list.append({' ', row.symbol});
    }
    return list;
}

class LevelReader {
public:
    explicit LevelReader(std::string_view text) : rows_(engine::split_lines(text)) {
        trim_rows();
        grid_ = Grid(checked_size(), Tile::Floor);
        for (const Point place : points_in(grid_.size())) {
            read_tile(place, rows_[place.y][place.x]);
        }
        for (const auto& [place, piece] : grid_.pieces.placed()) {
            if (piece.kind == Piece::Kind::Box && grid_.pieces.places_of(piece).size() == 1) {
                fail(place, "error.lone_box", std::string{info(piece).symbol});
            }
        }
    }

    const Grid& unmarked() const { return grid_; }

    Maze marked() const {
        if (!start_ || !goal_) {
            throw Error(start_ ? "error.level_no_mouse" : "error.level_no_cat", first_line_,
                        first_line_ + std::ssize(rows_) - 1);
        }
        return {grid_, *start_, *goal_};
    }

private:
    template <class... Values>
    [[noreturn]] void fail(Point place, const char* key, const Values&... values) const {
        throw Error("error.at_column", first_line_ + place.y, place.x + 1,
                    engine::message(key, values...));
    }

    void trim_rows() {
        std::ranges::transform(rows_, rows_.begin(), engine::trim);
        while (!rows_.empty() && rows_.back().empty()) {
            rows_.pop_back();
        }
        if (rows_.empty()) {
            throw Error("error.empty");
        }
        const auto first = std::ranges::find_if_not(rows_, &std::string_view::empty);
        first_line_ += static_cast<int>(first - rows_.begin());
        rows_.erase(rows_.begin(), first);
    }

    Size checked_size() const {
        for (int y = 0; y < std::ssize(rows_); ++y) {
            const std::string_view row = rows_[y];
            const auto stranger = std::ranges::find_if_not(row, is_level_symbol) - row.begin();
            if (stranger < std::ssize(row)) {
                throw Error("error.symbol", first_line_ + y, stranger + 1,
                            engine::printable(engine::first_character(row.substr(stranger))),
                            list_level_symbols());
            }
            if (row.size() != rows_.front().size()) {
                throw Error("error.row_length", first_line_ + y, row.size(), rows_.front().size());
            }
            if (y == most_level_tiles_a_side || row.size() > most_level_tiles_a_side) {
                throw Error("error.on_line", first_line_ + y,
                            engine::message("error.level_too_large", most_level_tiles_a_side));
            }
        }
        return {static_cast<int>(rows_.front().size()), static_cast<int>(rows_.size())};
    }

    void read_tile(Point place, char symbol) {
        if (symbol == '#' || symbol == '~') {
            grid_.set(place, symbol == '#' ? Tile::Wall : Tile::Mud);
        } else if (symbol == 'S') {
            mark_once(start_, place, "error.second_cat");
        } else if (symbol == 'E' || symbol == running_mouse_symbol) {
            mark_once(goal_, place, "error.second_mouse");
            grid_.pieces.mouse_runs = symbol == running_mouse_symbol;
        } else if (const auto piece = piece_of(symbol)) {
            add_piece(place, *piece);
        }
    }

    void mark_once(std::optional<Point>& mark, Point place, const char* complaint) const {
        if (mark) {
            fail(place, complaint);
        }
        mark = place;
    }

    void add_piece(Point place, Piece piece) {
        Pieces& pieces = grid_.pieces;
        if (piece.kind == Piece::Kind::Dog && !pieces.places_of(piece).empty()) {
            fail(place, "error.second_dog");
        }
        if (piece.kind == Piece::Kind::Box && pieces.places_of(piece).size() == 2) {
            fail(place, "error.third_box", std::string{info(piece).symbol});
        }
        if (piece.is_item() && pieces.items() == most_items) {
            fail(place, "error.too_many_items", most_items);
        }
        pieces.set(place, piece);
    }

    std::vector<std::string_view> rows_;
    int first_line_ = 1;  ///< The file's line for the first of the rows.
    Grid grid_;
    std::optional<Point> start_;
    std::optional<Point> goal_;
};

}  // namespace

bool is_level_symbol(char symbol) {
    return std::string_view("#.~SE").find(symbol) != std::string_view::npos ||
           symbol == running_mouse_symbol || piece_of(symbol);
}

std::string native_row(const Grid& grid, int y) {
    std::string row(grid.size().width, '#');
    std::ranges::transform(grid.padded().subspan(grid.index_of({0, y}), row.size()), row.begin(),
                           native_symbol);
    return row;
}

std::string unmarked_row(const Maze& maze, int y) {
    std::string row = native_row(maze.grid(), y);
    for (const auto& [place, piece] : maze.pieces().placed()) {
        if (place.y == y) {
            row[place.x] = info(piece).symbol;
        }
    }
    return row;
}

std::string native_row(const Maze& maze, int y) {
    std::string row = unmarked_row(maze, y);
    for (int x = 0; x < std::ssize(row) && maze.has_terrain(); ++x) {
        row[x] = maze.terrain_at({x, y}) != 0 ? static_cast<char>('0' + maze.terrain_at({x, y}))
                                              : row[x];
    }
    put_end_marks(maze, y, row, 'S', maze.pieces().mouse_runs ? running_mouse_symbol : 'E');
    return row;
}

std::string native_text(const Maze& maze) {
    std::string text;
    for (int y = 0; y < maze.grid().size().height; ++y) {
        text += native_row(maze, y) + '\n';
    }
    return text;
}

Maze read_level(std::string_view text) {
    return LevelReader(text).marked();
}

Grid read_unmarked_level(std::string_view text) {
    return LevelReader(text).unmarked();
}

}  // namespace catmaze
