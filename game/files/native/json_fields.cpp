#include "game/files/native/json_fields.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/system/native_files.hpp"

namespace catmaze {

namespace {

/// Copying and writing JSON recurse, and finding a key looks at every other. So absurd nesting and
/// absurdly many keys are refused by a first pass, which keeps nothing.
void check_shape(std::string_view text) {
    static constexpr int deepest = 32;
    static constexpr int most_keys = 1000;
    std::array<int, deepest + 2> keys_at_depth{};
    const auto check = [&keys_at_depth](int depth, Json::parse_event_t event, Json& /*value*/) {
        if (depth > deepest) {
            throw engine::Error("error.json_depth", deepest);
        }
        if (event == Json::parse_event_t::object_start) {
            keys_at_depth.at(depth + 1) = 0;
        } else if (event == Json::parse_event_t::key && ++keys_at_depth.at(depth) > most_keys) {
            throw engine::Error("error.json_keys", most_keys);
        }
        return false;
    };
    std::ignore = Json::parse(text, check);
}

}  // namespace

Json parse_document(std::string_view text, std::string_view format, int version) {
    Json document;
    try {
        check_shape(text);
        document = Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw engine::Error("error.json", error.byte);
    } catch (const Json::out_of_range&) {
        throw engine::Error("error.json_number");
    }
    if (!document.is_object() || document["format"] != format) {
        throw engine::Error("error.wrong_format", format);
    }
    const int found = integer_field(document, "version", 1, std::numeric_limits<int>::max());
    if (found > version) {
        throw NewerFormat("error.newer_format", found, version);
    }
    return document;
}

bool file_has_format(const std::string& path, std::string_view format) {
    const engine::OpenFile file = engine::open_file(engine::path_from_utf8(path), "rb");
    const std::string name = '"' + std::string(format) + '"';
    std::string seen;
    std::array<char, 1U << 16U> chunk{};
    // A tool that sorts the keys puts the format after the commands, however long those are.
    constexpr int most_chunks = 1024;
    for (int number = 0; file && number < most_chunks; ++number) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        seen.erase(0, seen.size() - std::min(seen.size(), name.size()));
        seen.append(chunk.data(), count);
        if (count == 0 ||
            (number == 0 && !engine::trim(engine::without_bom(seen)).starts_with('{'))) {
            return false;
        }
        if (seen.find(name) != std::string::npos) {
            return true;
        }
    }
    return false;
}

std::string to_text(const Json& document) {
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

const Json& field(const Json& object, const char* name, Json::value_t type) {
    const auto found = object.find(name);
    if (found == object.end() || found->type() != type) {
        throw engine::Error("error.field", name);
    }
    return *found;
}

int integer_field(const Json& object, const char* name, int least, int most) {
    const auto value = field(object, name, Json::value_t::number_unsigned).get<std::uint64_t>();
    if (std::cmp_less(value, least) || std::cmp_greater(value, most)) {
        throw engine::Error("error.field_range", name, least, most);
    }
    return static_cast<int>(value);
}

std::string text_field(const Json& object, const char* name) {
    return field(object, name, Json::value_t::string).get<std::string>();
}

bool flag_field(const Json& object, const char* name) {
    return object.contains(name) && field(object, name, Json::value_t::boolean).get<bool>();
}

}  // namespace catmaze
