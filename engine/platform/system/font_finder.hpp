#pragma once

#include <memory>
#include <optional>
#include <string>

namespace engine {

enum class Weight { Regular, Bold };

struct FontFile {
    std::string path;
    int face = 0;  ///< Which font of a collection.
    bool bold = false;

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// Asks fontconfig for installed fonts: Quicksand, then WenQuanYi Micro Hei, then any other.
class FontFinder {
public:
    FontFinder();
    ~FontFinder();
    FontFinder(const FontFinder&) = delete;
    FontFinder& operator=(const FontFinder&) = delete;

    /// The most wanted font that has `character`.
    std::optional<FontFile> find(char32_t character, Weight weight) const;

private:
    struct Config;
    std::unique_ptr<Config> config_;
};

}  // namespace engine
