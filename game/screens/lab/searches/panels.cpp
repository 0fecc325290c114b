#include "game/screens/lab/searches/panels.hpp"

#include "game/screens/lab/searches/narration.hpp"
#include "game/view/search_view.hpp"

namespace catmaze {
namespace {

constexpr int panel_gap = 18;
constexpr int header_row = finger_size;
constexpr int one_row_header_width = 600;
constexpr std::array weights_in_tenths{5, 10, 15, 20, 30, 50, 100};

std::string panel_id(Side side, const char* what) {
    return (side == Side::Left ? "left." : "right.") + std::string(what);
}

/// Through the solvers and round by way of "route", which only one panel may be.
std::optional<SearchChoice> next_choice(const std::optional<SearchChoice>& choice, int by,
                                        bool may_be_route) {
    const std::span<const Solver> solvers = all_solvers();
    const auto count = std::ssize(solvers) + (may_be_route ? 1 : 0);
    const auto now = choice ? choice->solver - solvers.data() : std::ssize(solvers);
    const auto next = (now + by + count) % count;
    return next < std::ssize(solvers) ? std::optional{SearchChoice{&solvers[next]}} : std::nullopt;
}

/// Whether the boards come out larger one above the other than side by side.
bool is_larger_stacked(Box room, Size tiles) {
    constexpr int words_round_a_board = 110;
    const auto scale_in = [tiles](int width, int height) {
        return std::min(static_cast<double>(width) / tiles.width,
                        static_cast<double>(height - words_round_a_board) / tiles.height);
    };
    return scale_in(room.width, room.height / 2) > 1.1 * scale_in(room.width / 2, room.height);
}

}  // namespace

void Panels::lay_out(Ui& ui, Box room, int step, Form form) {
    single_ = form == Form::Single;
    const bool stacked = is_larger_stacked(room, boards_.view(Side::Left).world);
    const std::vector<Box> halves =
        stacked ? room.grid(1, 2, panel_gap) : room.grid(2, 1, panel_gap);
    std::array<Box, 2> boards{};
    for (const Side side : both_sides) {
        if (single_ && side != subject()) {
            continue;
        }
        const auto index = static_cast<std::size_t>(side);
        Box& rest = boards[index];
        rest = single_ ? room
                       : Box{halves[index].x, halves[index].y, halves[0].width, halves[0].height};
        if (form == Form::Choosable) {
            choose_search(
                ui,
                rest.cut_top(rest.width < one_row_header_width ? 2 * header_row + 4 : header_row,
                             6),
                side);
        } else if (const SearchStory* const shown = race_.story(side)) {
            const Message name =
                race_.choice(side) ? search_name(shown->search()) : message("lab.route");
            ui.label(rest.cut_top(28, 2), ui.text(name),
                     {20, Weight::Bold, Align::Centre, colors::card});
        }
        show_figures(ui, rest.cut_bottom(form == Form::Choosable ? 42 : 22, 6), side, step);
        // Room for the axes.
        rest.cut_top(10);
        rest.cut_left(4);
    }
    if (single_) {
        boards.fill(boards[static_cast<std::size_t>(subject())]);
    }
    boards_.place(ui, boards[0], boards[1]);
}

void Panels::show_choices(Ui& ui, Column& column, int step) {
    for (const Side side : both_sides) {
        const bool estimates = race_.choice(side) && race_.choice(side)->solver->estimates();
        choose_search(ui, column.row(estimates ? 2 * header_row + 4 : header_row), side);
        show_figures(ui, column.row(42), side, step, true);
    }
}

void Panels::show_switch(Ui& ui, Box box) {
    if (story() != nullptr &&
        stepper(ui, "table.subject", box, ui.text(solver_label(story()->search().solver()))) != 0) {
        subject_ = other(subject());
    }
}

void Panels::choose_search(Ui& ui, Box box, Side side) {
    const std::optional<SearchChoice> choice = race_.choice(side);
    const bool two_rows = box.height > header_row;
    const bool estimates = choice && choice->solver->estimates();
    Box first = two_rows ? box.cut_top(header_row, 4) : box;
    if (estimates && !two_rows) {
        first = box.cut_left(box.width * 36 / 100, 4);
    }

    const Message name = choice ? solver_label(*choice->solver) : message("lab.route");
    if (const int by = stepper(ui, panel_id(side, "solver"), first, ui.text(name))) {
        const std::optional<SearchChoice>& rival = race_.choice(other(side));
        std::optional<SearchChoice> next = next_choice(choice, by, rival.has_value());
        // A search against itself is no race, so the first step away from the route skips it.
        if (!choice && next == rival) {
            next = next_choice(next, by, true);
        }
        race_.choose(side, next);
        subject_ = side;
    }
    if (estimates) {
        choose_estimate(ui, box, side, *choice);
    }
}

void Panels::choose_estimate(Ui& ui, Box box, Side side, SearchChoice choice) {
    const SearchChoice before = choice;
    const double weight = choice.weight.value_or(choice.solver->weight);
    // Scaling h changes nothing for a search that goes by h alone.
    const bool weighs = choice.solver->order == Order::LowestF;
    const Box weight_box = weighs ? box.cut_right(box.width * 44 / 100, 4) : Box{};
    const SearchStory* const shown = race_.story(side);
    const Message name =
        heuristic_label(choice.heuristic, shown != nullptr ? shown->search().layout() : nullptr);
    if (const int by = stepper(ui, panel_id(side, "heuristic"), box, ui.text(name))) {
        const HeuristicName& now = all_heuristics[static_cast<std::size_t>(choice.heuristic)];
        choice.heuristic = cycled<HeuristicName>(all_heuristics, now, by).heuristic;
    }
    if (const int by = weighs ? stepper(ui, panel_id(side, "weight"), weight_box,
                                        ui.text("lab.weight", figure_text(weight)))
                              : 0) {
        choice.weight = stepped(weights_in_tenths, engine::round_to_int(10 * weight), by) / 10.0;
    }
    if (choice != before) {
        race_.choose(side, choice);
        subject_ = side;
    }
}

void Panels::show_figures(Ui& ui, Box box, Side side, int step, bool on_card) const {
    const Color color = on_card ? colors::ink : colors::table_text;
    const engine::TextStyle style{box.width < 400 ? 14 : 16, Weight::Bold, Align::Centre, color};
    const SearchStory* const shown = race_.story(side);
    if (shown == nullptr || race_.searching()) {
        ui.label(box.cut_top(22), ui.text("lab.searching"), style);
        return;
    }

    const SearchRecording& search = shown->search();
    const std::optional<Route>& route = search.solution().route;
    const std::string result = route
                                   ? ui.text("lab.route_figures", route->moves.size(), route->cost)
                                   : ui.text("lab.no_route");
    if (!race_.choice(side)) {
        ui.label(box.cut_top(22), result, style);
        ui.label(box, box.height > 0 && route ? ui.text("lab.route_of", search_name(search)) : "",
                 {.size = 15, .color = color});
        return;
    }

    const std::string work = ui.text(search.has_steps() ? "lab.figures" : "lab.expanded",
                                     search.expanded_by(step), search.open_count(step));
    const std::string both = step >= search.steps() ? work + " · " + result : work;
    if (box.height > 22 && ui.width_of(both, style) > box.width * 6 / 5) {
        ui.label(box.cut_top(22), work, style);
        ui.label(box, result, style);
        return;
    }
    ui.label(box.cut_top(22), both, style);
    if (box.height > 0 && !always_cheapest(search.solver(), search.query())) {
        ui.label(box,
                 ui.text(search.solver().order == Order::LowestF ? "lab.overestimates"
                                                                 : "lab.not_cheapest"),
                 {.size = 15, .color = on_card ? colors::warning : colors::gold});
    }
}

void Panels::show_hover(Ui& ui, Places places, int step, std::optional<Point> cursor) const {
    std::optional<TwinBoards::Hit> hit = boards_.under(ui.input().pointer.position);
    if (ui.keys_in_use()) {
        hit = cursor ? std::optional{TwinBoards::Hit{subject(), *cursor, places.centre(*cursor)}}
                     : std::nullopt;
    }
    if (hit && single_) {
        hit->side = subject();
    }
    const SearchStory* const shown =
        hit && !ui.input().pointer.down ? race_.story(hit->side) : nullptr;
    const std::optional<Point> place =
        shown != nullptr ? places.place_at(hit->position) : std::nullopt;
    const auto visit = place ? shown->search().visit_at(*place, step) : std::nullopt;
    if (!visit) {
        return;
    }

    constexpr std::array states{"", "lab.state_open", "lab.state_closed", "lab.state_current"};
    const SearchRecording& search = shown->search();
    const Message state = message(states[static_cast<std::size_t>(search.state_at(*place, step))]);
    const std::string words = ui.text("lab.hover", place_label(search, *place), state,
                                      figures_of(search.solver(), *visit));
    const engine::TextStyle style{16, Weight::Bold, Align::Centre, colors::card};

    const Point top = boards_.view(hit->side).to_pixel(places.centre(*place) - Vec2{0, 0.5});
    const int width = std::min(ui.width_of(words, style) + 24, ui.screen().width - 8);
    const int middle = engine::round_to_int(top.x / ui.pixels_per_unit());
    const Box tip{std::clamp(middle - width / 2, 4, ui.screen().width - width - 4),
                  engine::round_to_int(top.y / ui.pixels_per_unit()) - 36, width, 30};
    ui.fill(tip, 12, colors::ink);
    ui.label(tip.inset(6, 0), words, style);
}

void Panels::follow(Places places, int step) {
    const SearchStory* const shown = story();
    if (shown == nullptr || std::exchange(followed_step_, step) == step) {
        return;
    }
    if (const int traced = shown->traced_by(step); traced > 0) {
        boards_.keep_in_sight(
            places.centre(shown->route_visit(shown->route_tiles() - traced).place));
    } else if (step <= shown->search().steps()) {
        boards_.keep_in_sight(places.centre(step == 0 ? shown->search().query().start
                                                      : shown->search().taken_at(step).place));
    }
}

void Panels::draw(Canvas& canvas, const Maze& maze, const DressedCat& cat, int step,
                  std::optional<Point> cursor, double between_ticks) const {
    for (const Side side : both_sides) {
        if (single_ && side != subject()) {
            continue;
        }
        draw_search(canvas, boards_.view(side, between_ticks), boards_.density(),
                    {maze, cat, race_.story(side), step, !race_.choice(side), cursor});
    }
}

}  // namespace catmaze
