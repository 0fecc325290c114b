#pragma once

#include <string>
#include <string_view>

#include "engine/core/color.hpp"

namespace engine {

/// A recipe for a picture: SVG files from `assets/art/`, stacked on a square of 100 by 100 and
/// coloured by a style sheet. A recipe is cheap to build and compare; the canvas rasterises it
/// once for each size at which it is shown.
class Sprite {
public:
    Sprite() = default;
    explicit Sprite(std::string_view drawing) { add(drawing); }

    /// Uses the classes of `assets/art/SHEET.css` for the drawings that follow.
    Sprite& style(std::string_view sheet);

    /// Lays `assets/art/DRAWING.svg` on top, moved by an SVG `transform`.
    Sprite& add(std::string_view drawing, std::string_view transform = {});

    /// Lays another sprite on top. Its shapes inherit `attributes`, such as `class="top"`.
    Sprite& group(const Sprite& content, std::string_view attributes);

    /// This sprite with `color` for the shapes that have none of their own.
    Sprite tinted(Color color) const;
    Sprite transformed(std::string_view transform) const;

    const std::string& recipe() const { return recipe_; }

    /// The complete SVG document.
    std::string svg() const;

    friend bool operator==(const Sprite&, const Sprite&) = default;

private:
    std::string recipe_;  ///< SVG markup in which `{path}` stands for an asset.
};

}  // namespace engine
