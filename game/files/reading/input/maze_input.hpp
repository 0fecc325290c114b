#pragma once

#include <filesystem>

#include "engine/core/image.hpp"
#include "game/files/reading/input/decoded_text.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// What the user has said about a file.
struct ReadHints {
    std::optional<std::string> wall;  ///< A character, or for a picture "dark" or "light".
    bool terrain = false;
    bool directed = false;
    bool expects_roads = false;  ///< The ends were given by name.
    bool expects_tiles = false;  ///< An end was given by its coordinates.
    std::string encoding;        ///< Of a text that is not Unicode.
};

struct OnDisk {
    std::filesystem::path path;
};

enum class Content { Picture, Text, Binary };

/// An SVG is drawn at most `svg_side` pixels long.
engine::Image picture_in(std::string_view bytes, int svg_side);

/// A file as the readers see it. It is loaded and decoded once, when a reader first asks for that,
/// so any of the accessors may throw an `Error`.
class MazeInput {
public:
    /// `bytes` must outlive this.
    MazeInput(std::string_view bytes, ReadHints hints, Progress progress = {})
        : bytes_(bytes), hints_(std::move(hints)), progress_(std::move(progress)) {}

    MazeInput(const OnDisk& file, ReadHints hints, Progress progress = {})
        : path_(file.path), hints_(std::move(hints)), progress_(std::move(progress)) {}

    const ReadHints& hints() const { return hints_; }
    const Progress& progress() const { return progress_; }

    /// Empty unless the input is a file on disk.
    const std::filesystem::path& path() const { return path_; }
    bool is_loaded() const { return bytes_.has_value(); }

    std::string_view bytes();
    Content content();
    engine::Image& picture();
    std::string_view decoded();

    /// The same, for a text that is neither empty nor too long to be split into lines.
    std::string_view text();

    /// The wall that the hints name, for a text.
    std::optional<char32_t> wall_character() const;

private:
    std::filesystem::path path_;
    std::optional<std::string_view> bytes_;
    ReadHints hints_;
    Progress progress_;
    std::string loaded_;
    std::optional<Content> content_;
    std::optional<engine::Image> picture_;
    std::optional<DecodedText> decoded_;
    bool text_is_checked_ = false;
};

}  // namespace catmaze
