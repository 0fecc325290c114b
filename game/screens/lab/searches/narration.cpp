#include "game/screens/lab/searches/narration.hpp"

#include <fmt/core.h>

#include "game/view/search_view.hpp"

namespace catmaze {
namespace {

Message what_followed(const SearchRecording& search, int step) {
    const Visit& taken = search.taken_at(step);
    if (taken.place == search.query().goal && !taken.from_goal) {
        return message("story.goal");
    }
    const std::vector<SearchRecording::Opening> openings = search.opened_at(step);
    for (const auto& [now, before] : openings) {
        if (before && now.g < before->g) {
            return message("story.cheaper", place_label(search, now.place), before->g, now.g);
        }
    }
    if (openings.size() == 1) {
        return message("story.opened_one", place_label(search, openings.front().now.place));
    }
    return message(openings.empty() ? "story.opened_none" : "story.opened_many", openings.size());
}

/// For a search that found a route.
Message result_of(const SearchRecording& search, int lowest_cost) {
    const int cost = search.solution().route.value().cost;
    if (cost > lowest_cost) {
        return message("story.missed", search_name(search), cost - lowest_cost, cost, lowest_cost);
    }
    return message("story.found", search_name(search), cost, search.solution().expanded);
}

}  // namespace

Message search_name(const SearchRecording& search) {
    const Solver& solver = search.solver();
    Message name = solver_label(solver);
    if (solver.estimates() && search.query().heuristic != Heuristic::Manhattan) {
        name =
            message("lab.choice", name, heuristic_label(search.query().heuristic, search.layout()));
    }
    if (const double weight = weight_of(solver, search.query());
        solver.estimates() && weight != solver.weight) {
        name = message("lab.choice", name, message("lab.weight", figure_text(weight)));
    }
    return name;
}

Message solver_label(const Solver& solver) {
    return message(fmt::format("solver.{}", solver.name));
}

Message heuristic_label(Heuristic heuristic, const Layout* layout) {
    if (heuristic == Heuristic::Manhattan && layout != nullptr && layout->shape() != Shape::Woven) {
        return message(fmt::format("heuristic.{}", name_of(layout->shape())));
    }
    return message(
        fmt::format("heuristic.{}", all_heuristics[static_cast<std::size_t>(heuristic)].name));
}

Message place_label(const SearchRecording& search, Point place) {
    const Point ground = search.on_ground(place);
    return message(ground == place ? "lab.place" : "lab.bridge", ground.x, ground.y);
}

Message figures_of(const Solver& solver, const Visit& visit) {
    if (solver.order == Order::LowestF) {
        return message("lab.sum", visit.g, figure_text(visit.h), figure_text(visit.priority));
    }
    if (solver.order >= Order::Oldest) {
        return message("lab.moves_and_g", figure_text(ranking_figure(visit)), visit.g);
    }
    return message(solver.estimates() ? "lab.g_and_h" : "lab.only_g", visit.g,
                   figure_text(visit.h));
}

Narration narrate(const SearchStory& story, int step) {
    const SearchRecording& search = story.search();
    const Message name = search_name(search);
    if (step == 0) {
        return {message(search.open_count(0) > 1 ? "story.start_both" : "story.start"),
                message("lab.meaning")};
    }
    if (step > search.steps()) {
        const Message finished = message("story.finished", name, search.solution().expanded);
        if (!search.solution().route) {
            return {message("story.no_route"), finished};
        }
        return {step <= story.length() ? message("story.tracing", name) : finished,
                message("lab.route_figures", search.solution().route->moves.size(),
                        search.solution().route->cost)};
    }

    constexpr std::array reasons{"story.lowest_f", "story.lowest_g", "story.lowest_h",
                                 "story.oldest", "story.newest"};
    const Visit& taken = search.taken_at(step);
    return {message(reasons[static_cast<std::size_t>(search.solver().order)], name,
                    place_label(search, taken.place), figures_of(search.solver(), taken)),
            what_followed(search, step)};
}

Narration narrate(const Race& race, const SearchStory& subject, int step) {
    if (step != race.parting_step()) {
        return narrate(subject, step);
    }
    return {message("story.they_part", narrate(*race.story(Side::Left), step).first),
            narrate(*race.story(Side::Right), step).first};
}

Narration verdict(const Race& race) {
    const SearchRecording& left = race.story(Side::Left)->search();
    const SearchRecording& right = race.story(Side::Right)->search();
    const std::optional<int> lowest = race.lowest_cost();
    if (!lowest) {
        return {message("story.no_route"), message("story.region")};
    }
    if (&left == &right) {
        return {result_of(right, *lowest),
                right.has_steps() ? message("lab.prompt") : message("lab.too_large")};
    }

    const bool left_missed = left.solution().route.value().cost > *lowest;
    const bool right_missed = right.solution().route.value().cost > *lowest;
    const Message work = message("story.work", search_name(left), left.solution().expanded,
                                 search_name(right), right.solution().expanded);
    if (left_missed && right_missed) {
        return {result_of(left, *lowest), result_of(right, *lowest)};
    }
    if (left_missed || right_missed) {
        return {result_of(left_missed ? left : right, *lowest), work};
    }
    return {message("story.both_found", *lowest), work};
}

int narration_height(int width) {
    if (width < 500) {
        return 124;
    }
    return width < 800 ? 88 : 66;
}

void show_narration(Ui& ui, Box box, const Narration& narration) {
    const bool is_cramped = box.width < 400;
    ui.paragraph(box.cut_top(box.height * 6 / 11), ui.text(narration.first),
                 {is_cramped ? 16 : 19, Weight::Bold, Align::Left});
    ui.paragraph(box, ui.text(narration.second),
                 {.size = is_cramped ? 15 : 17, .align = Align::Left});
}

}  // namespace catmaze
