#pragma once

#include <memory>
#include <optional>
#include <string>

namespace engine {

enum class Weight { Regular, Bold };

struct FontFile {
    std::string path;  ///< Or only a name, if the font is inside the program.
    int face = 0;      ///< Which font of a collection.
    bool bold = false;
    std::string_view bytes;  ///< Of a font that is inside the program.

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// Looks in Quicksand, then in WenQuanYi Micro Hei, and on Linux then in any other installed font.
class FontFinder {
public:
    FontFinder();
    ~FontFinder();

    /// The most wanted font that has `character`.
    std::optional<FontFile> find(char32_t character, Weight weight) const;

private:
    struct Config;
    std::unique_ptr<Config> config_;
};

}  // namespace engine
