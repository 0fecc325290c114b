#include "game/files/native/json_fields.hpp"

#include "engine/platform/system/native_files.hpp"

namespace catmaze {

Json parse_document(std::string_view text, std::string_view format, int version) {
    // Copying and writing JSON recurse, so absurd nesting is refused as it is read.
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        constexpr int deepest = 32;
        if (depth > deepest) {
            throw engine::Error("error.json_depth", deepest);
        }
        return true;
    };

    Json document;
    try {
        document = Json::parse(text, limit_depth);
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
    std::string start(256, '\0');
    if (const engine::OpenFile file = engine::open_file(engine::path_from_utf8(path), "rb")) {
        start.resize(std::fread(start.data(), 1, start.size(), file.get()));
    }
    return start.find('"' + std::string(format) + '"') != std::string::npos;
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

}  // namespace catmaze
