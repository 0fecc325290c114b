#include "game/files/reading/formats/roads/road_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/roads/road_columns.hpp"
#include "game/files/reading/formats/roads/road_list_frame.hpp"

namespace catmaze {
namespace {

bool opens_a_quote(std::string_view field) {
    return field.starts_with('"') && std::ranges::count(field, '"') == 1;
}

/// Any two words would pass for a road without a cost, as a title or a row of a drawing does.
bool join_up(const std::vector<RoadFacts::Road>& roads) {
    std::map<std::string_view, int> roads_at;
    for (const RoadFacts::Road& road : roads) {
        ++roads_at[road.from];
        ++roads_at[road.to];
    }
    const auto is_joined_and_named = [&roads_at](const RoadFacts::Road& road) {
        return roads_at[road.from] + roads_at[road.to] > 2 &&
               !(could_be_tiles(road.from) && could_be_tiles(road.to));
    };
    return roads_at.size() >= 3 && roads_at.size() <= roads.size() + 1 &&
           std::ranges::any_of(roads, is_joined_and_named);
}

class RoadListReader {
public:
    explicit RoadListReader(Expected expected) : expected_(expected) {}

    RoadFacts read(TableRows rows) && {
        for (const TableRow& row : rows) {
            const bool is_remark = row.kind == TableRow::Kind::Remark;
            facts_.other_lines +=
                is_remark && std::ranges::all_of(row.fields, could_be_tiles) ? 1 : 0;
        }
        remove_list_frame(rows, facts_);
        for (const TableRow& row : rows) {
            first_names_.insert(row.fields.size() == 3 ? row.fields.front() : "");
        }
        for (const TableRow& row : rows) {
            take_row(row);
        }
        if (facts_.roads.empty() && expected_ != Expected::PlacesOnly) {
            take_roads_without_costs();
        }
        for (const RoadFacts::Road& road : facts_.roads) {
            places_.insert({engine::folded(road.from), engine::folded(road.to)});
        }
        drop_counts_of_roads();
        drop_numbered_title();
        check_positions();
        take_line_of_ends();
        for (const TableRow& row : leftovers_) {
            explain(row);
        }
        if (facts_.roads.empty() && !rows.empty()) {
            explain_lack_of_roads(rows.front());
        }
        return std::move(facts_);
    }

private:
    bool is_name(std::string_view field) const {
        return is_lettered(field) || (expected_ != Expected::Anything && !field.empty());
    }
    bool is_place(std::string_view field) const { return places_.contains(engine::folded(field)); }

    void take_row(const TableRow& row) {
        if (std::ranges::any_of(row.fields, opens_a_quote)) {
            facts_.object(row.line, engine::message("error.open_quote"));
        }
        if (records_under(row) != Records::None) {
            header_ = row;
        } else if (!take_record(header_, row, facts_) && !take_by_form(row)) {
            leftovers_.push_back(row);
            // A title or a count ends the places, or numbered roads would pass for more of them.
            header_ = records_under(header_) == Records::Places ? TableRow{} : header_;
        }
    }

    bool take_by_form(const TableRow& row) {
        std::vector<std::string> fields = row.fields;
        // Tabs may line columns up, but an empty cell must not make a road into an h.
        const bool has_gap = std::erase(fields, "") > 0;
        if (fields.size() < (has_gap ? 3U : 2U) || !is_name(fields[0]) ||
            !is_figure(fields.back()) ||
            (row.kind == TableRow::Kind::List && fields.size() > 2 && is_figure(fields[0]))) {
            return false;
        }
        if (fields.size() == 2) {
            facts_.estimates.push_back({fields[0], fields[1], row.line});
        } else if (fields.size() > 3) {
            return take_place_with_roads(fields, row.line);
        } else if (is_position(fields)) {
            facts_.positions.push_back({fields[0], fields[1], fields[2], row.line});
            has_unlabelled_positions_ = true;
        } else if (is_name(fields[1]) || first_names_.contains(fields[1])) {
            facts_.roads.push_back({fields[0], fields[1], fields[2], row.line});
        } else {
            return false;
        }
        return true;
    }

    bool is_position(const std::vector<std::string>& fields) const {
        const bool may_be_road =
            is_only_digits(fields[1]) && (is_figure(fields[0]) || first_names_.contains(fields[1]));
        return is_figure(fields[1]) && (expected_ == Expected::PlacesOnly || !may_be_road);
    }

    /// A name, perhaps its h or its position, and then each neighbour and its cost.
    bool take_place_with_roads(const std::vector<std::string>& fields, int line) {
        const auto first = static_cast<std::size_t>(
            std::find_if_not(fields.begin() + 1, fields.end(), is_figure) - fields.begin());
        bool fits = is_lettered(fields[0]) && first <= 3 && (fields.size() - first) % 2 == 0;
        for (std::size_t at = first; fits && at < fields.size(); at += 2) {
            fits = is_lettered(fields[at]) && fields[at] != fields[0] && is_figure(fields[at + 1]);
        }
        if (!fits) {
            return false;
        }
        if (first == 2) {
            facts_.estimates.push_back({fields[0], fields[1], line});
        } else if (first == 3) {
            facts_.positions.push_back({fields[0], fields[1], fields[2], line});
        }
        for (std::size_t at = first; at < fields.size(); at += 2) {
            facts_.roads.push_back({fields[0], fields[at], fields[at + 1], line});
        }
        facts_.lists_exits = true;
        return true;
    }

    void take_roads_without_costs() {
        const auto is_numbered = [](const RoadFacts::Estimate& pair) {
            return is_only_digits(pair.name) && is_only_digits(pair.h);
        };
        if (std::ranges::all_of(facts_.estimates, is_numbered)) {
            for (const RoadFacts::Estimate& pair : std::exchange(facts_.estimates, {})) {
                facts_.roads.push_back({pair.name, pair.h, "1", pair.line});
            }
        }
        for (const TableRow& row : std::exchange(leftovers_, {})) {
            const bool is_list = row.kind == TableRow::Kind::List;
            const auto fits = [&](const std::string& field) {
                return is_lettered(field) ||
                       (is_list && is_name(field) && is_only_digits(row.fields[0]));
            };
            if (!std::ranges::all_of(row.fields, fits) || (!is_list && row.fields.size() != 2) ||
                is_end_line(row)) {
                leftovers_.push_back(row);
                continue;
            }
            for (const std::string& to : std::span(row.fields).subspan(1)) {
                facts_.roads.push_back({row.fields[0], to, "1", row.line});
            }
            facts_.lists_exits = facts_.lists_exits || is_list;
            facts_.has_dead_end = facts_.has_dead_end || row.fields.size() == 1;
        }
        has_costs_ = facts_.roads.empty();
        if (expected_ == Expected::Anything && !join_up(facts_.roads)) {
            facts_.other_lines += static_cast<int>(std::exchange(facts_.roads, {}).size());
        }
    }

    /// As `start: A` is.
    static bool is_end_line(const TableRow& row) {
        RoadFacts ignored;
        return row.fields.size() == 2 &&
               (row.kind == TableRow::Kind::List || row.fields[0].ends_with(':')) &&
               take_end(row.fields[0], {}, ignored);
    }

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
            facts_.other_lines += static_cast<int>(below - estimates.begin());
            estimates.erase(estimates.begin(), below);
        }
    }

    /// `Mill,101,5` is a position only if each place has one, since 101 could be a name.
    void check_positions() {
        std::multiset<std::string> placed;
        bool could_be_roads = has_unlabelled_positions_ && !facts_.roads.empty();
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

    /// Two places below the roads are the start and the goal, if the count on top shows that they
    /// are not one more road, without its cost.
    void take_line_of_ends() {
        if (leftovers_.empty() || facts_.roads.empty() || facts_.counts.empty()) {
            return;
        }
        const TableRow& last = leftovers_.back();
        if (facts_.counts.back() == std::to_string(facts_.roads.size()) &&
            last.line > facts_.roads.back().line && last.fields.size() == 2 &&
            is_place(last.fields[0]) && is_place(last.fields[1])) {
            facts_.start = RoadFacts::Mention{last.fields[0], last.line};
            facts_.goals = {RoadFacts::Mention{last.fields[1], last.line}};
            leftovers_.pop_back();
        }
    }

    /// Every row may have the same fault, such as a unit after its cost.
    void explain_lack_of_roads(const TableRow& first) {
        facts_.has_header = first.fields.size() > 2 && records_under(first) == Records::Roads;
        const auto is_spoilt = [this](const TableRow& row) {
            return facts_.has_header || (row.fields.size() == 3 && is_lettered(row.fields[0]) &&
                                         is_only_digits(row.fields[2].substr(0, 1)));
        };
        if (const auto row = std::ranges::find_if(leftovers_, is_spoilt); row != leftovers_.end()) {
            facts_.object(row->line, fault_of(row->fields));
        } else if (facts_.has_header) {
            facts_.object(first.line, engine::message("error.only_header"));
        }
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
        const bool names_a_place =
            is_place(fields[0]) || (fields.size() == 3 && is_place(fields[1]));
        const bool ends_in_figure =
            is_figure(fields.back().substr(fields.back().find_last_of(" ,;\t") + 1));
        facts_.other_lines += names_a_place || (is_count && fields[0].size() < 3) ? 0 : 1;

        if (fields.size() == 1 && names_a_place && facts_.lists_exits) {
            facts_.has_dead_end = true;
        } else if ((names_a_place && (fields.size() > 1 || (is_among_roads && !is_count))) ||
                   (has_begun && ends_in_figure && !is_count)) {
            facts_.object(row.line, fault_of(fields));
        } else if (has_begun && fields.size() == 3) {
            facts_.guesses.push_back(engine::message("guess.column_names", row.line));
        }
    }

    engine::Message fault_of(const std::vector<std::string>& fields) const {
        if (std::ranges::count(fields, "") > 0) {
            return engine::message("error.empty_field");
        }
        const bool lacks_number =
            has_costs_ && fields.size() > 1 && fields.size() < 4 && !is_figure(fields.back());
        return lacks_number ? engine::message("error.not_a_number", engine::excerpt(fields.back()))
                            : engine::message("error.road_line");
    }

    Expected expected_;
    RoadFacts facts_;
    TableRow header_;
    TableRows leftovers_;
    std::set<std::string> first_names_;
    std::set<std::string> places_;  ///< Folded.
    bool has_unlabelled_positions_ = false;
    bool has_costs_ = true;
};

}  // namespace

RoadFacts facts_in_list(TableRows rows, Expected expected) {
    return RoadListReader(expected).read(std::move(rows));
}

bool could_be_tiles(std::string_view name) {
    return engine::to_lower(name).find_first_not_of("segftabpxow01#*%@.-_~ ") == std::string::npos;
}

}  // namespace catmaze
