#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/input.hpp"

namespace engine {

enum class Axis : std::uint8_t { Across, Down };

/// How far a screen's scrolling part has been moved, by dragging, flicking or the wheel.
class Scroller {
public:
    /// What is scrolled. Offsets are in layout units.
    struct Track {
        Rect viewport;  ///< In pixels.
        Axis axis = Axis::Down;
        int most_offset = 0;
        double pixels_per_unit = 1;
    };

    void tick(const Input& input, const Track& track, bool reduced_motion);

    void glide_to(int offset);
    void jump_to(int offset);

    int offset() const { return round_to_int(offset_); }
    const Track& track() const { return track_; }
    bool dragging() const { return dragging_; }
    bool moving() const { return offset_ != target_; }

private:
    void follow_pointer(const Pointer& pointer);
    double kept_on_track(double offset) const;

    Track track_;
    double offset_ = 0;
    double target_ = 0;
    double speed_ = 0;  ///< Of the drag, in units a tick.
    std::optional<Point> held_at_;
    bool dragging_ = false;
};

}  // namespace engine
