#include "game/files/writing/trace_sheet.hpp"

#include "game/files/writing/drawing/document_sketch.hpp"
#include "game/search/recording/wording.hpp"
#include "game/view/search/slide_sketch.hpp"

namespace catmaze {
namespace {

constexpr double least_row_height = 11;
constexpr double rule_height = 10.5;

class TraceTable {
public:
    TraceTable(VectorDocument& document, const SearchRecording& search,
               const engine::Strings& strings)
        : document_(document), search_(search), strings_(strings) {}

    void paint(Area area, bool answers) {
        const Maze& maze = search_.maze();
        // A search that reopens places, or tours several goals, may need more rows than that.
        const auto places = static_cast<int>(maze.board().open_count() + (maze.roads() ? 3 : 0));
        const int wanted =
            std::max(places, search_.steps() <= places ? 0 : (search_.steps() / 10 + 1) * 10);
        const int most_rows = static_cast<int>(area.size.y / least_row_height) - 1;
        const int blocks = (wanted + most_rows - 1) / most_rows;
        const double width = area.size.x / blocks - 6;
        if (width < 78) {
            throw engine::Error("error.sheet_trace", wanted);
        }

        const int rows = (wanted + blocks - 1) / blocks;
        row_height_ = std::min(20.0, area.size.y / (rows + 1));
        const double figures = std::min(width, maze.roads() ? 200.0 : 160.0);
        edges_ = {0, 0.13 * figures, 0.49 * figures, 0.66 * figures, 0.83 * figures, figures};
        if (width > figures + 220) {
            edges_.push_back(width);
        }

        for (int block = 0; block < blocks; ++block) {
            const Vec2 top = area.corner + Vec2{block * (width + 6), 0};
            paint_lines(top, rows);
            paint_row(top, {"#", strings_.text(engine::message("sheet.taken")), "g", "h", "f",
                            strings_.text(engine::message("sheet.open_after"))});
            for (int row = 1; row <= rows; ++row) {
                const int step = block * rows + row;
                const bool is_filled = step <= search_.steps() && (answers || step == 1);
                paint_row(top + Vec2{0, row * row_height_},
                          is_filled ? row_for(step) : std::vector{std::to_string(step)});
            }
        }
    }

private:
    std::string name_of(Point place) const {
        return strings_.text(search_.maze().board().label(place));
    }

    std::vector<std::string> row_for(int step) const {
        constexpr std::size_t most_listed = 7;
        std::string open;
        for (const OpenEntry& waiting : search_.open_list(step, most_listed)) {
            open += name_of(waiting.place) + ' ' + figure_text(ranking_figure(waiting)) + "   ";
        }
        open += search_.open_count(step) > static_cast<int>(most_listed) ? "…" : "";
        const OpenEntry& taken = search_.taken_at(step);
        return {std::to_string(step),
                name_of(taken.place),
                figure_text(taken.g, 2),
                figure_text(taken.h, 2),
                figure_text(taken.g + taken.h, 2),
                open};
    }

    void paint_lines(Vec2 top, int rows) {
        const double height = (rows + 1) * row_height_;
        for (std::size_t column = 1; column < edges_.size(); ++column) {
            const Vec2 corner = top + Vec2{edges_[column - 1], 0};
            const Vec2 across{edges_[column] - edges_[column - 1], 0};
            for (const Vec2 upper : {corner, corner + across}) {
                document_.line(upper, upper + Vec2{0, height});
            }
            for (int row = 0; row <= rows + 1; ++row) {
                const Vec2 left = corner + Vec2{0, height * row / (rows + 1)};
                document_.line(left, left + across);
            }
            document_.stroke(ruling_grey, 0.4);
        }
    }

    void paint_row(Vec2 left, const std::vector<std::string>& words) {
        const double size = std::min(9.0, row_height_ - 3.5);
        for (std::size_t column = 0; column < std::min(words.size(), edges_.size() - 1); ++column) {
            const double width = edges_[column + 1] - edges_[column];
            document_.text(words[column],
                           left + Vec2{edges_[column] + width / 2, (row_height_ + 0.7 * size) / 2},
                           size, width - 2);
        }
    }

    VectorDocument& document_;
    const SearchRecording& search_;
    const engine::Strings& strings_;
    /// Of the columns. The open list has one only where there is room.
    std::vector<double> edges_;
    double row_height_ = 0;
};

void paint_sheet_board(VectorDocument& document, const SearchStory& story, Area area,
                       bool answers) {
    const Maze& maze = story.maze();
    const Vec2 tiles = to_vec2(Point{maze.board().extent().width, maze.board().extent().height}) +
                       Vec2{2, 2} * slide_border;
    const double side = std::min({area.size.x / tiles.x, area.size.y / tiles.y, 40.0});
    DocumentSketch sketch(document, {area.corner + (area.size - tiles * side) * 0.5 +
                                         Vec2{1, 1} * (slide_border * side),
                                     side});
    sketch_slide(sketch, {maze, {Cat::Silver}, answers ? &story : nullptr, story.length()},
                 Color::hex(0xb9b9b9));
}

}  // namespace

void paint_trace_sheet(VectorDocument& document, const SearchStory& story,
                       const engine::Strings& strings, Area area, bool answers) {
    std::vector<engine::Message> rules = rules_in_words(story.maze(), story.search().choice());
    rules.insert(rules.begin(), engine::message("rules.solver", search_name(story.search())));
    for (const engine::Message& rule : rules) {
        area.corner.y += rule_height;
        area.size.y -= rule_height;
        document.text(strings.text(rule), area.corner + Vec2{area.size.x / 2, -2}, 8.5,
                      area.size.x);
    }

    const bool is_beside = area.size.x > area.size.y;
    const Vec2 for_board =
        is_beside ? Vec2{0.44 * area.size.x, area.size.y} : Vec2{area.size.x, 0.42 * area.size.y};
    const Vec2 shift = is_beside ? Vec2{for_board.x + 6, 4} : Vec2{0, for_board.y + 4};
    paint_sheet_board(document, story, {area.corner, for_board}, answers);
    TraceTable(document, story.search(), strings)
        .paint({area.corner + shift, area.size - shift}, answers);
}

}  // namespace catmaze
