#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/platform/canvas.hpp"

namespace engine {

struct FillItem {
    Rect area;
    int radius = 0;
    Color color;
    friend bool operator==(const FillItem&, const FillItem&) = default;
};

struct OutlineItem {
    Rect area;
    int radius = 0;
    int thickness = 1;
    Color color;
    friend bool operator==(const OutlineItem&, const OutlineItem&) = default;
};

struct TextItem {
    std::string line;
    Font font;
    Color color;
    Point corner;
    Rim rim;

    friend bool operator==(const TextItem&, const TextItem&) = default;
};

struct SpriteItem {
    Sprite sprite;
    Rect area;
    friend bool operator==(const SpriteItem&, const SpriteItem&) = default;
};

/// Confines the items that follow to an area, or frees them again.
struct ClipItem {
    std::optional<Rect> area;

    friend bool operator==(const ClipItem&, const ClipItem&) = default;
};

/// What the widgets asked to have drawn. Two equal lists look the same, which is how the main
/// loop knows that it may skip a frame.
using DisplayList =
    std::vector<std::variant<FillItem, OutlineItem, TextItem, SpriteItem, ClipItem>>;

void draw(Canvas& canvas, const DisplayList& list);

}  // namespace engine
