#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/image.hpp"
#include "engine/platform/system/font_finder.hpp"

namespace engine {

struct Font {
    int pixels = 16;
    Weight weight = Weight::Regular;

    friend bool operator==(Font, Font) = default;

    int line_height() const { return pixels * 7 / 5; }
};

/// Measures and draws text. SDL2_ttf has no fallback, so each line is cut into runs, and each
/// run is set in a font that has its characters.
class Fonts {
public:
    Fonts();
    ~Fonts();

    int width(std::string_view line, Font font);

    /// One line, `font.line_height()` pixels high.
    Image render(std::string_view line, Font font, Color color);

    /// Looks for the fonts again, because one has been added.
    void reload();

    /// Whether every character has a glyph in some installed font.
    bool covers(std::string_view text);

private:
    class Faces;
    std::unique_ptr<Faces> faces_;
};

/// Breaks `text` where Unicode allows, into lines no wider than `width` pixels. A word that is
/// wider than that is broken between characters.
std::vector<std::string> wrap(Fonts& fonts, std::string_view text, Font font, int width);

}  // namespace engine
