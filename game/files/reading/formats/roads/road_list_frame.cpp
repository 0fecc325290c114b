#include <algorithm>
#include <set>

#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/roads/road_columns.hpp"
#include "game/files/reading/formats/roads/road_list_parts.hpp"

namespace catmaze {
namespace {

bool is_closing_line(const TableRow& row) {
    std::string words;
    for (const std::string& field : row.fields) {
        words.append(words.empty() ? "" : " ").append(engine::to_lower(field));
    }
    return words == "end of input" || words == "end" || words == "eof" || words == "-1" ||
           words == "-1 -1" || words == "-1 -1 -1";
}

bool is_header_in_remark(const TableRow& row) {
    const auto is_known = [](const std::string& title) {
        return heading_of(title) != Heading::Unknown;
    };
    return std::ranges::all_of(row.fields, is_known) && records_under(row) != Records::None;
}

/// `#1 Dock,B,1` is a road, and `#A,B,1` is one that has been struck out.
void settle_hashed_rows(TableRows& rows, RoadFacts& facts) {
    std::set<std::string> names;
    for (const TableRow& row : rows) {
        if (row.kind == TableRow::Kind::Plain) {
            names.insert(row.fields.begin(), row.fields.end());
        }
    }
    for (TableRow& row : rows) {
        if (row.kind != TableRow::Kind::Hashed) {
            continue;
        }
        const std::string bare =
            row.fields.front().substr(std::min<std::size_t>(1, row.fields.front().size()));
        const bool ends_in_figure = row.fields.size() > 1 && is_figure(row.fields.back());
        const bool has_form_of_road =
            ends_in_figure && row.fields.size() == 3 && !names.contains(bare);
        const bool is_numbered = is_only_digits(bare.substr(0, 1));
        if (names.contains(row.fields.front()) || (has_form_of_road && is_numbered)) {
            row.kind = TableRow::Kind::Plain;
            names.insert(row.fields.front());
            continue;
        }
        if (has_form_of_road && names.contains(row.fields[1])) {
            facts.object(row.line,
                         engine::message("error.hashed_name", engine::excerpt(row.fields.front())));
        }
        row.kind = TableRow::Kind::Remark;
        if (!ends_in_figure || is_row_of_tiles(row)) {
            facts.other_rows.push_back(row);
        }
    }
}

std::size_t count_in(std::string_view field) {
    return engine::parse_number<std::uint32_t>(field).value_or(0);
}

/// Numbers on top count the places and the roads, unless they are about a numbered place.
bool is_count_line(const TableRow& top, std::span<const TableRow> below) {
    if (!std::ranges::all_of(top.fields, is_only_digits) || below.empty()) {
        return false;
    }
    const std::vector<std::string>& next = below.front().fields;
    if (top.fields.size() == 2 && next.size() > 2) {
        return true;
    }
    std::set<std::string_view> places;
    std::size_t roads = 0;
    std::size_t highest = 0;
    for (const TableRow& row : below) {
        if (row.fields.size() == next.size() && next.size() > 1) {
            places.insert({row.fields[0], row.fields[1]});
            highest = std::max({highest, count_in(row.fields[0]), count_in(row.fields[1])});
            ++roads;
        }
    }
    const auto has_number = [](const TableRow& row) {
        return row.fields.size() > 1 && is_only_digits(row.fields[0]);
    };
    const bool names_a_place = places.contains(top.fields[0]) || places.contains(top.fields[1]);
    const std::size_t place_count = count_in(top.fields[0]);
    const std::size_t road_count = count_in(top.fields[1]);
    const bool may_be_cut_short = top.fields.size() == 2 && place_count >= highest &&
                                  road_count > roads && !places.contains(top.fields[1]);
    return (!names_a_place && std::ranges::none_of(below, has_number)) || may_be_cut_short ||
           (place_count == places.size() && road_count == roads);
}

}  // namespace

TableRow remove_list_frame(TableRows& rows, RoadFacts& facts) {
    // The rows of a maze may begin with #, as a remark does.
    std::ranges::copy_if(rows, std::back_inserter(facts.other_rows), [](const TableRow& row) {
        return row.kind == TableRow::Kind::Remark &&
               std::ranges::all_of(row.fields, could_be_tiles);
    });
    settle_hashed_rows(rows, facts);
    std::erase_if(rows, [](const TableRow& row) {
        return row.kind == TableRow::Kind::Remark ? !is_header_in_remark(row)
                                                  : is_closing_line(row);
    });
    const auto top = std::ranges::find_if(rows, [](const TableRow& row) {
        return row.fields.size() > 1 && std::ranges::any_of(row.fields, is_figure);
    });
    TableRow counts;
    if (top != rows.end() && is_count_line(*top, {top + 1, rows.end()})) {
        counts = std::move(*top);
        rows.erase(top);
    }
    return counts;
}

void check_counts(const TableRow& counts, RoadFacts& facts) {
    if (counts.fields.empty() || facts.roads.empty()) {
        return;
    }
    const std::set<std::string_view> places = places_on(facts.roads);
    std::set<std::pair<std::string_view, std::string_view>> both_ways;
    for (const RoadFacts::Road& road : facts.roads) {
        both_ways.insert(std::minmax<std::string_view>(road.from, road.to));
    }
    const auto counts_the_roads = [&](std::size_t count) {
        return count == facts.roads.size() || count == both_ways.size();
    };

    const std::size_t first = count_in(counts.fields.front());
    std::size_t roads = first;
    bool is_wrong = false;
    if (counts.fields.size() == 1) {
        // It may count either. A numbered place need be on no road, and so may not show.
        is_wrong = first > std::max(places.size(), facts.roads.size()) && first <= most_roads &&
                   std::ranges::none_of(places, is_only_digits);
    } else {
        roads = count_in(counts.fields[1]);
        // Numbers that are too small for this map are something else, such as its ends.
        const bool are_counts =
            first >= places.size() && (roads + 1 >= places.size() || roads > facts.roads.size());
        const bool roads_come_first = counts_the_roads(first) && roads == places.size();
        is_wrong = are_counts && !counts_the_roads(roads) && !roads_come_first;
    }
    if (is_wrong) {
        facts.object(counts.line, engine::message("error.road_count", roads, facts.roads.size()));
    }
}

}  // namespace catmaze
