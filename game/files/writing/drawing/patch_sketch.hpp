#pragma once

#include <vector>

#include "game/files/writing/drawing/document_sketch.hpp"

namespace catmaze {

/// Draws again only some patches of a picture, and skips whatever lies outside them. A frame of a
/// film then costs what has changed in it.
class PatchSketch final : public DocumentSketch {
public:
    /// `changed` is in tiles, and `pixels` is the size of the document.
    PatchSketch(VectorDocument& document, Placement at, Vec2 pixels, std::span<const Rect> changed)
        : DocumentSketch(document, at),
          document_(document),
          at_(at),
          patches_{engine::floor_to_int(pixels.x) / side + 1,
                   engine::floor_to_int(pixels.y) / side + 1},
          is_changed_(patches_.count()) {
        for (const Rect area : changed) {
            each_patch(to_vec2(area.corner()), to_vec2(Point{area.right(), area.bottom()}), 0,
                       [&](Point patch) {
                           if (!is_changed_[number_of(patch)]) {
                               is_changed_[number_of(patch)] = true;
                               document.rectangle(to_vec2(patch) * side, {side, side});
                           }
                       });
        }
        document.clip();
    }

    ~PatchSketch() override { document_.unclip(); }
    PatchSketch(const PatchSketch&) = delete;
    PatchSketch& operator=(const PatchSketch&) = delete;

private:
    static constexpr int side = 12;  ///< In pixels.

    bool shows(Vec2 from, Vec2 to, double reach) const override {
        bool touches = false;
        each_patch(from, to, reach,
                   [&](Point patch) { touches = touches || is_changed_[number_of(patch)]; });
        return touches;
    }

    int number_of(Point patch) const { return patch.y * patches_.width + patch.x; }

    void each_patch(Vec2 from, Vec2 to, double reach, auto visit) const {
        const auto patch_at = [this](Vec2 tiles) {
            const Vec2 patch = at_(tiles) * (1.0 / side);
            return Point{std::clamp(engine::floor_to_int(patch.x), 0, patches_.width - 1),
                         std::clamp(engine::floor_to_int(patch.y), 0, patches_.height - 1)};
        };
        const Point low =
            patch_at({std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach});
        const Point high =
            patch_at({std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach});
        for (const Point patch : points_in(Rect::between(low, high))) {
            visit(patch);
        }
    }

    VectorDocument& document_;
    Placement at_;
    Size patches_;
    std::vector<bool> is_changed_;
};

}  // namespace catmaze
