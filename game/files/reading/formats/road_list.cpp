#include "game/files/reading/formats/road_list.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/road_map_builder.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

bool is_remark(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//") ||
           line.starts_with("```");
}

/// One separator holds for the whole text, or a name with a space in it could pass for two.
char separator_of(const std::vector<std::string_view>& lines) {
    char commonest = ' ';
    std::ptrdiff_t most_lines = 0;
    for (const char separator : {';', '\t', ','}) {
        const auto has_it = [separator](std::string_view line) {
            return !is_remark(line) && line.find(separator) != std::string_view::npos;
        };
        if (const auto count = std::ranges::count_if(lines, has_it); count > most_lines) {
            commonest = separator;
            most_lines = count;
        }
    }
    return commonest;
}

/// Without the empty ones that a spreadsheet pads short rows with. A remark has none.
Fields fields_of(std::string_view line, char separator) {
    Fields fields;
    for (const std::string_view field : split_fields(line, separator, Quotes::HideSeparators)) {
        if (const std::string_view text = unquoted(field, "\""); !text.empty()) {
            fields.push_back(text);
        }
    }
    return is_remark(line) ? Fields{} : fields;
}

std::vector<std::string_view> trimmed_lines(std::string_view text) {
    std::vector<std::string_view> lines = engine::split_lines(text);
    std::ranges::transform(lines, lines.begin(), engine::trim);
    return lines;
}

bool has_a_letter(std::string_view name) {
    // Past the arrows and the blocks that mazes are drawn with.
    constexpr char32_t first_symbol = 0x2000;
    constexpr char32_t last_symbol = 0x2BFF;
    while (!name.empty()) {
        const char32_t code = engine::take_character(name);
        if (code < 0x80 ? std::isalpha(static_cast<int>(code)) != 0
                        : code < first_symbol || code > last_symbol) {
            return true;
        }
    }
    return false;
}

class RoadListReader {
public:
    explicit RoadListReader(bool directed) : builder_(directed) {}

    ParsedMaze read(const std::vector<std::string_view>& lines) && {
        const char separator = separator_of(lines);
        bool may_be_header = true;
        for (int number = 1; number <= std::ssize(lines); ++number) {
            const Fields fields = fields_of(lines[number - 1], separator);
            if (!fields.empty() && !(may_be_header && take_header(fields, number))) {
                on_line(number, [&] { take_line(fields, number); });
            }
            may_be_header = fields.empty() ||
                            (may_be_header && builder_.map().roads.empty() && estimates_.empty());
        }

        // A line that names a place was no header, but a road or an h whose number is spoilt.
        for (const Header& header : headers_) {
            const auto is_place = [this](std::string_view field) {
                return builder_.find(field).has_value();
            };
            if (header.fields.size() > 1 && std::ranges::any_of(header.fields, is_place)) {
                on_line(header.line, [&] { take_line(header.fields, header.line); });
            }
        }
        // An h may come before the roads of its place.
        for (const Estimate& estimate : estimates_) {
            on_line(estimate.line, [&] { set_h(estimate); });
        }
        return finish();
    }

private:
    struct Estimate {
        std::string_view name;
        Cost h;
        int line;
    };

    struct Header {
        Fields fields;
        int line;
    };

    static void on_line(int number, auto read) {
        try {
            read();
        } catch (const engine::Error& error) {
            throw engine::Error("error.on_line", number, error.message());
        }
    }

    bool take_header(const Fields& fields, int number) {
        const bool has_figure = fields.back().find_first_of("0123456789") != std::string_view::npos;
        if (has_figure || builder_.find(fields.front())) {
            return false;
        }
        if (!builder_.map().roads.empty() && fields.size() == 3) {
            guesses_.push_back(engine::message("guess.column_names", number));
        }
        headers_.push_back({fields, number});
        return true;
    }

    void take_line(const Fields& fields, int number) {
        if (fields.size() == 2) {
            estimates_.push_back({fields[0], parse_road_cost(fields[1]), number});
        } else if (fields.size() == 3) {
            const Cost cost = parse_road_cost(fields[2]);
            const int from = builder_.place(fields[0]);
            builder_.add_road(from, builder_.place(fields[1]), cost);
        } else {
            throw engine::Error("error.road_line");
        }
    }

    void set_h(const Estimate& estimate) {
        RoadMap::Place& place = builder_.map().places[builder_.map().place_named(estimate.name)];
        if (place.h.value_or(estimate.h) != estimate.h) {
            throw engine::Error("error.h_twice", place.name);
        }
        place.h = estimate.h;
    }

    ParsedMaze finish() {
        const std::vector<RoadMap::Place>& places = builder_.map().places;
        if (places.size() < 2) {
            throw engine::Error("error.few_places");
        }
        const auto lacks_h = std::ranges::find(places, std::optional<Cost>{}, &RoadMap::Place::h);
        if (!estimates_.empty() && lacks_h != places.end()) {
            guesses_.push_back(engine::message("guess.no_h", lacks_h->name));
        }
        return {.ground = std::move(builder_.map()), .guesses = std::move(guesses_)};
    }

    RoadMapBuilder builder_;
    std::vector<Estimate> estimates_;
    std::vector<Header> headers_;
    std::vector<engine::Message> guesses_;
};

/// `expected` lets numbers be names.
bool is_road_list(std::string_view text, bool expected) {
    constexpr std::size_t enough_to_tell = 20'000;
    const std::string start = with_plain_punctuation(text.substr(0, enough_to_tell));
    const std::vector<std::string_view> lines = trimmed_lines(start);
    const char separator = separator_of(lines);
    int roads = 0;
    int estimates = 0;
    int others = 0;
    for (const std::string_view line : lines) {
        const Fields fields = fields_of(line, separator);
        const bool ends_in_figure = !fields.empty() && parse_decimal(fields.back()) &&
                                    (expected || has_a_letter(fields[0]));
        if (ends_in_figure && fields.size() == 3 && fields[0] != fields[1] &&
            (expected || has_a_letter(fields[1]))) {
            ++roads;
        } else if (ends_in_figure && fields.size() == 2) {
            ++estimates;
        }
        // The rows of a maze may begin with #, as a remark does.
        else if (!fields.empty() || (line.starts_with('#') && !line.starts_with("# "))) {
            ++others;
        }
    }
    return roads > 0 && roads + estimates >= others && !engine::trim(text).starts_with('{');
}

ParsedMaze roads_in(MazeInput& input) {
    const std::string plain = with_plain_punctuation(input.decoded().text());
    return RoadListReader(input.hints().directed).read(trimmed_lines(plain));
}

}  // namespace

std::optional<ParsedMaze> read_road_list(MazeInput& input) {
    return is_road_list(input.decoded().text(), false) ? std::optional{roads_in(input)}
                                                       : std::nullopt;
}

std::optional<ParsedMaze> read_road_list_if_told(MazeInput& input) {
    const ReadHints& hints = input.hints();
    if (hints.directed && engine::is_picture(input.bytes())) {
        throw engine::Error("error.directed");
    }
    if ((!hints.directed && !hints.expects_roads) || engine::is_picture(input.bytes()) ||
        is_json_maze(input.bytes())) {
        return std::nullopt;
    }

    // Names for the ends say that a table is a list of roads, whatever is wrong with it.
    const std::string_view text = input.decoded().text();
    const bool is_meant_as_roads = hints.expects_roads &&
                                   text.find_first_of("23456789") != std::string_view::npos &&
                                   text.find('#') == std::string_view::npos;
    return is_meant_as_roads || is_road_list(text, true) ? std::optional{roads_in(input)}
                                                         : std::nullopt;
}

}  // namespace catmaze
