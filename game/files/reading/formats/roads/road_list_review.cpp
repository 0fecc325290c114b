#include <algorithm>
#include <set>

#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/roads/road_columns.hpp"
#include "game/files/reading/formats/roads/road_list_parts.hpp"

namespace catmaze {
namespace {

class ListReviewer {
public:
    ListReviewer(RoadFacts& facts, ListReading reading)
        : facts_(facts), reading_(std::move(reading)) {}

    void review() {
        for (const RoadFacts::Road& road : facts_.roads) {
            places_.insert({engine::folded(road.from), engine::folded(road.to)});
        }
        facts_.has_header = reading_.first_row.fields.size() > 2 &&
                            records_under(reading_.first_row) == Records::Roads;
        drop_counts_of_roads();
        drop_numbered_title();
        check_positions();
        gather_lone_counts();
        take_line_of_ends();
        for (const TableRow& row : reading_.leftovers) {
            explain(row);
        }
        if (facts_.roads.empty()) {
            explain_lack_of_roads(reading_.first_row);
        }
        check_counts(reading_.counts, facts_);
    }

private:
    bool is_place(std::string_view field) const { return places_.contains(engine::folded(field)); }

    /// In `A 2 B 4 C 3` the 2 is no h, if the number on every such line counts its roads.
    void drop_counts_of_roads() {
        const auto counts_roads = [this](const RoadFacts::Estimate& estimate) {
            const auto count =
                std::ranges::count(facts_.roads, estimate.line, &RoadFacts::Road::line);
            return estimate.h == std::to_string(count);
        };
        const auto is_zero = [](const RoadFacts::Estimate& estimate) { return estimate.h == "0"; };
        if (facts_.lists_exits && facts_.estimates.size() > 2 &&
            std::ranges::none_of(facts_.estimates, is_zero) &&
            std::ranges::all_of(facts_.estimates, counts_roads)) {
            facts_.estimates.clear();
        }
    }

    /// `Week 3` above the roads is no h, unless others follow it there.
    void drop_numbered_title() {
        std::vector<RoadFacts::Estimate>& estimates = facts_.estimates;
        if (facts_.roads.empty()) {
            return;
        }
        const int first_road = facts_.roads.front().line;
        const auto is_below = [&](const RoadFacts::Estimate& estimate) {
            return estimate.line >= first_road || is_place(estimate.name);
        };
        const auto below = std::ranges::find_if(estimates, is_below);
        if (below == estimates.end() || below->line >= first_road) {
            estimates.erase(estimates.begin(), below);
        }
    }

    /// `Mill,101,5` is a position only if each place has one, since 101 could be a name.
    void check_positions() {
        std::multiset<std::string> placed;
        bool could_be_roads = reading_.has_unlabelled_positions && !facts_.roads.empty();
        for (const RoadFacts::Position& position : facts_.positions) {
            placed.insert(engine::folded(position.name));
            could_be_roads = could_be_roads && is_only_digits(position.x);
        }
        const auto is_placed = [&placed](const std::string& name) {
            return placed.count(name) == 1;
        };
        if (could_be_roads && !std::ranges::all_of(places_, is_placed)) {
            facts_.object(facts_.positions.front().line, engine::message("error.road_or_position"));
        }
    }

    /// The count of the places and that of the roads may each have a line.
    void gather_lone_counts() {
        TableRow lone;
        for (const TableRow& row : reading_.leftovers) {
            if (row.fields.size() == 1 && is_only_digits(row.fields[0]) && !facts_.roads.empty() &&
                row.line < facts_.roads.front().line) {
                lone.fields.push_back(row.fields[0]);
                lone.line = row.line;
            }
        }
        if (reading_.counts.fields.empty() && lone.fields.size() <= 2) {
            reading_.counts = std::move(lone);
        }
    }

    /// Two places below the roads are the start and the goal, if the count on top shows that they
    /// are not one more road, without its cost.
    void take_line_of_ends() {
        if (reading_.leftovers.empty() || facts_.roads.empty() ||
            reading_.counts.fields.size() < 2) {
            return;
        }
        const TableRow& last = reading_.leftovers.back();
        if (reading_.counts.fields.back() == std::to_string(facts_.roads.size()) &&
            last.line > facts_.roads.back().line && last.fields.size() == 2 &&
            is_place(last.fields[0]) && is_place(last.fields[1])) {
            facts_.start = RoadFacts::Mention{last.fields[0], last.line};
            facts_.goals = {RoadFacts::Mention{last.fields[1], last.line}};
            reading_.leftovers.pop_back();
        }
    }

    /// Every row may have the same fault, such as a unit after its cost.
    void explain_lack_of_roads(const TableRow& first) {
        const auto is_spoilt = [this](const TableRow& row) {
            return facts_.has_header || (row.fields.size() == 3 && is_lettered(row.fields[0]) &&
                                         is_only_digits(row.fields[2].substr(0, 1)));
        };
        if (const auto row = std::ranges::find_if(reading_.leftovers, is_spoilt);
            row != reading_.leftovers.end()) {
            facts_.object(row->line, fault_of(row->fields));
        } else if (facts_.has_header) {
            facts_.object(first.line, engine::message("error.only_header"));
        }
    }

    bool has_a_place_and_its_cost(const std::vector<std::string>& fields) const {
        Fields words;
        for (const std::string& field : fields) {
            const Fields parts = is_place(field) ? Fields{field} : words_between(field, "");
            words.insert(words.end(), parts.begin(), parts.end());
        }
        const auto are_those = [this](std::string_view name, std::string_view cost) {
            return is_lettered(name) && is_place(name) && is_figure(cost);
        };
        return std::ranges::adjacent_find(words, are_those) != words.end();
    }

    /// A row that names a place is no title, but a road or an h that is spoilt.
    void explain(const TableRow& row) {
        const std::vector<std::string>& fields = row.fields;
        if (fields.size() == 2 && !is_place(fields[0]) && is_place(fields[1]) &&
            take_end(fields[0], {fields[1], row.line}, facts_)) {
            return;
        }
        const bool is_count = fields.size() == 1 && is_only_digits(fields[0]);
        const bool has_begun = !facts_.roads.empty() ? facts_.roads.front().line < row.line
                                                     : !facts_.estimates.empty() &&
                                                           facts_.estimates.front().line < row.line;
        const bool is_among_roads =
            has_begun && !facts_.roads.empty() && row.line < facts_.roads.back().line;
        const bool names_a_place = is_place(fields[0]) ||
                                   (fields.size() == 3 && is_place(fields[1])) ||
                                   (has_begun && has_a_place_and_its_cost(fields));
        const bool ends_in_figure =
            is_figure(fields.back().substr(fields.back().find_last_of(" ,;\t") + 1));
        if (!names_a_place && !(is_count && fields[0].size() < 3)) {
            facts_.other_rows.push_back(row);
        }

        if (fields.size() == 1 && names_a_place && facts_.lists_exits) {
            facts_.has_dead_end = true;
        } else if ((names_a_place && (fields.size() > 1 || (is_among_roads && !is_count))) ||
                   ((has_begun || (facts_.has_header && fields.size() > 2)) && ends_in_figure &&
                    !is_count)) {
            facts_.object(row.line, fault_of(fields));
        } else if (has_begun && fields.size() == 3) {
            facts_.guesses.push_back(engine::message("guess.column_names", row.line));
        }
    }

    engine::Message fault_of(const std::vector<std::string>& fields) const {
        if (std::ranges::count(fields, "") > 0) {
            return engine::message("error.empty_field");
        }
        const bool lacks_number = reading_.has_costs && fields.size() > 1 && fields.size() < 4 &&
                                  !is_figure(fields.back());
        return lacks_number ? engine::message("error.not_a_number", engine::excerpt(fields.back()))
                            : engine::message("error.road_line");
    }

    RoadFacts& facts_;
    ListReading reading_;
    std::set<std::string> places_;  ///< Folded.
};

}  // namespace

void review_list(RoadFacts& facts, ListReading reading) {
    ListReviewer(facts, std::move(reading)).review();
}

}  // namespace catmaze
