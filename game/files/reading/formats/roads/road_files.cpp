#include "game/files/reading/formats/roads/road_files.hpp"

#include <algorithm>

#include "game/files/reading/formats/roads/road_literals.hpp"
#include "game/files/reading/formats/roads/road_matrix.hpp"

namespace catmaze {
namespace {

std::size_t count_of_place_facts(const RoadFacts& facts) {
    return facts.estimates.size() + facts.positions.size();
}

/// A maze's title may look like a road, and its ends like positions, but its rows do not.
bool is_mostly_roads(const RoadFacts& facts) {
    const auto is_on_a_road = [&facts](const auto& fact) {
        return std::ranges::any_of(facts.roads, [&fact](const RoadFacts::Road& road) {
            return road.from == fact.name || road.to == fact.name;
        });
    };
    const auto roads = std::ssize(facts.roads);
    return roads > 0 && (roads >= facts.other_lines ||
                         roads + std::ranges::count_if(facts.estimates, is_on_a_road) +
                                 std::ranges::count_if(facts.positions, is_on_a_road) >=
                             facts.other_lines);
}

bool is_only_places(const RoadFacts& facts) {
    const auto is_named = [](const auto& fact) {
        return is_lettered(fact.name) && !could_be_tiles(fact.name);
    };
    return facts.roads.empty() && facts.other_lines == 0 &&
           (std::ranges::any_of(facts.estimates, is_named) ||
            std::ranges::any_of(facts.positions, is_named));
}

/// `S,0,1` could be a road, but not among rows such as `0,0,E`.
bool is_table_of_tiles(const TableRows& rows) {
    const auto is_tile = [](const std::string& field) {
        return field.size() == 1 && could_be_tiles(field);
    };
    bool begins_with_no_name = false;
    for (const TableRow& row : rows) {
        if (row.fields.size() < 3) {
            continue;
        }
        if (std::ranges::all_of(row.fields, is_tile)) {
            begins_with_no_name = begins_with_no_name || !is_lettered(row.fields.front());
        } else if (is_figure(row.fields.back())) {
            return false;
        }
    }
    return begins_with_no_name;
}

RoadFacts road_facts_in(std::string_view text, Expected expected) {
    if (text.find_first_of("[{(") != std::string_view::npos) {
        RoadFacts facts = facts_in_literals(literals_in(text), expected);
        if (!facts.roads.empty() ||
            (expected == Expected::PlacesOnly && count_of_place_facts(facts) > 0)) {
            return facts;
        }
    }
    // Braces are a program's or JSON's, whose lines are not rows.
    if (text.find("{\n") != std::string_view::npos || text.find("{\r") != std::string_view::npos ||
        text.starts_with('{')) {
        return {};
    }
    TableRows rows = table_in(text);
    if (auto facts =
            expected == Expected::PlacesOnly ? std::nullopt : facts_in_matrix(rows, expected)) {
        return std::move(*facts);
    }
    if (expected == Expected::Anything && is_table_of_tiles(rows)) {
        return {};
    }
    return facts_in_list(std::move(rows), expected);
}

/// A maze may be vast, and its start is enough to show that it is no list of roads.
std::string_view sample_of(std::string_view text) {
    constexpr std::size_t most_read_whole = std::size_t{1} << 20U;
    constexpr std::size_t enough_to_tell = 20'000;
    return text.size() <= most_read_whole ? text : text.substr(0, enough_to_tell);
}

}  // namespace

std::optional<ParsedMaze> read_road_map(MazeInput& input) {
    const ReadHints& hints = input.hints();
    if (hints.expects_tiles && !hints.directed) {
        return std::nullopt;
    }
    const std::string_view text = input.text();
    const bool is_told = hints.directed || hints.expects_roads;
    const Expected expected = is_told ? Expected::Roads : Expected::Anything;
    constexpr std::size_t most_road_bytes = std::size_t{32} << 20U;
    const std::string_view sample =
        is_told && text.size() <= most_road_bytes ? text : sample_of(text);
    const RoadFacts facts = road_facts_in(sample, expected);

    // A header, or names for the ends, say that a table is a list of roads, whatever is wrong with
    // it.
    const bool is_meant_as_roads = (hints.expects_roads || facts.has_header) && facts.fault &&
                                   text.find('#') == std::string_view::npos;
    if (!is_meant_as_roads && !is_mostly_roads(facts) && !is_only_places(facts)) {
        return std::nullopt;
    }
    if (text.size() > most_road_bytes) {
        throw engine::Error("error.many_roads", most_roads);
    }
    return road_map_from(sample.size() < text.size() ? road_facts_in(text, expected) : facts,
                         hints.directed);
}

std::optional<RoadFacts> read_place_facts(MazeInput& input) {
    if (input.content() != Content::Text || sample_of(input.text()).size() < input.text().size()) {
        return std::nullopt;
    }
    RoadFacts facts = road_facts_in(input.text(), Expected::PlacesOnly);
    const auto count = static_cast<int>(count_of_place_facts(facts));
    const bool is_of_places = facts.roads.empty() && count > 0 && count >= facts.other_lines;
    return is_of_places ? std::optional{std::move(facts)} : std::nullopt;
}

}  // namespace catmaze
