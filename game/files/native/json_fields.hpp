#pragma once

// Private to game/files, which keeps the JSON library out of the other folders' builds.

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "engine/core/text/message.hpp"

namespace catmaze {

using Json = nlohmann::ordered_json;

/// A file that a later release wrote. It is not damaged, and must be left alone.
class NewerFormat : public engine::Error {
public:
    using Error::Error;
};

/// Parses a document that names its own `format`, at a `version` no newer than this one.
Json parse_document(std::string_view text, std::string_view format, int version);

/// Whether the file is a JSON object that names this format.
bool file_has_format(const std::string& path, std::string_view format);

std::string to_text(const Json& document);

// Each of these throws an `Error` that names a missing or unfitting field.
const Json& field(const Json& object, const char* name, Json::value_t type);
int integer_field(const Json& object, const char* name, int least, int most);
std::string text_field(const Json& object, const char* name);
/// False if it is missing.
bool flag_field(const Json& object, const char* name);

}  // namespace catmaze
