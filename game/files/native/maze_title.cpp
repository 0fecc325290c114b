#include "game/files/native/maze_title.hpp"

#include <zlib.h>

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/json_maze.hpp"

namespace catmaze {
namespace {

using namespace std::string_view_literals;

/// A PNG's signature and its first chunk, after which the title goes.
constexpr std::size_t png_header_bytes = 33;
/// The kind of chunk, the keyword, and the marks for no compression and no language.
constexpr std::string_view png_title_start = "iTXtTitle\0\0\0\0\0"sv;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string png_chunk(const std::string& title) {
    const std::string body = std::string(png_title_start) + title;
    const uLong sum =
        crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
    return big_endian(body.size() - 4) + body + big_endian(sum);
}

std::string_view png_title(std::string_view bytes) {
    bytes.remove_prefix(std::min(bytes.size(), png_header_bytes));
    if (bytes.size() < 4 || !bytes.substr(4).starts_with(png_title_start)) {
        return {};
    }
    std::size_t length = 0;
    for (const char byte : bytes.substr(0, 4)) {
        length = length << 8U | static_cast<unsigned char>(byte);
    }
    const std::string_view body = bytes.substr(4, length + 4);
    return body.substr(std::min(body.size(), png_title_start.size()));
}

std::string json_title(std::string_view text) {
    // The rest is not kept, so even a maze that is too large to open gives its title.
    const auto is_wanted = [](int depth, Json::parse_event_t event, const Json& value) {
        return depth <= 1 && (event != Json::parse_event_t::key || value == "name");
    };
    const Json document = Json::parse(text, is_wanted, false);
    return document.contains("name") && document["name"].is_string() ? text_field(document, "name")
                                                                     : "";
}

Sink inserting(Sink sink, std::size_t offset, std::string addition) {
    return [sink = std::move(sink), offset,
            addition = std::move(addition)](std::string_view piece) mutable {
        if (addition.empty() || piece.size() < offset) {
            offset -= std::min(offset, piece.size());
            sink(piece);
            return;
        }
        sink(piece.substr(0, offset));
        sink(std::exchange(addition, {}));
        sink(piece.substr(offset));
    };
}

}  // namespace

std::string tidy_title(std::string_view text) {
    // There is room for the number that tells it from another of the same name.
    constexpr std::size_t most_bytes = std::size_t{5} * most_letters_in_a_title;
    std::string title = engine::printable(text.substr(0, 2 * most_bytes));
    while (title.size() > most_bytes) {
        engine::drop_last_character(title);
    }
    return title;
}

std::optional<std::string> title_in(std::string_view bytes) {
    std::string title;
    if (bytes.starts_with("\x89PNG")) {
        title = tidy_title(png_title(bytes));
    } else if (is_json_maze(bytes)) {
        title = tidy_title(json_title(bytes));
    }
    return title.empty() ? std::nullopt : std::optional{title};
}

std::optional<std::string> title_of_file(const std::string& path) {
    // A pipe cannot be read twice, and a huge file should not be.
    constexpr std::size_t most_bytes = std::size_t{16} << 20U;
    const std::filesystem::path file = engine::path_from_utf8(path);
    const std::uintmax_t bytes = engine::size_unless_special(file).value_or(0);
    return bytes > 0 && bytes <= most_bytes ? title_in(engine::read_file(file, most_bytes))
                                            : std::nullopt;
}

MazeSource titled(MazeSource source, const std::optional<std::string>& title) {
    if (auto* const named = std::get_if<NamedMaze>(&source.maze); named != nullptr && title) {
        named->name = *title;
        named->is_titled = true;
    }
    return source;
}

Sink with_title(const Sink& sink, std::string_view extension, const std::string& title) {
    if (!title.empty() && extension == ".json") {
        return inserting(sink, 1, "\n  \"name\": " + Json(tidy_title(title)).dump() + ',');
    }
    if (!title.empty() && extension == ".png") {
        return inserting(sink, png_header_bytes, png_chunk(tidy_title(title)));
    }
    return sink;
}

}  // namespace catmaze
