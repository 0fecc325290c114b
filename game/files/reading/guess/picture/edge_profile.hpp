#pragma once

// A grid shows in a picture as stripes: the tone changes only at evenly spaced lines. Resizing
// moves each change by a fraction of a pixel, and leaves the stripes as they were.

#include <optional>

#include "game/files/reading/guess/picture/two_tone.hpp"

namespace catmaze {

enum class Axis { Across, Down };

/// Bands that repeat along one axis. In each period a dark band begins, and then a light one.
struct Stripes {
    double period = 0;
    double dark_from = 0;  ///< In pixels from the picture's edge.
    /// Zero for equal tiles that may each be of either tone, and then `dark_from` is where one
    /// begins.
    double dark_width = 0;
    double strength = 0;  ///< From 0 to 1: how well they account for the changes.
};

/// How often the tone changes at each line across an area.
class EdgeProfile {
public:
    EdgeProfile(const TwoTone& picture, engine::Rect area, Axis axis);

    int first() const { return first_; }
    int end() const { return first_ + length(); }
    int length() const { return static_cast<int>(to_dark_.size()) - 1; }

    /// Estimated from a sample of the rows.
    double total() const { return total_ * stride_; }

    /// With the changes to and from paint.
    double total_of_any_color() const { return (total_ + painted_) * stride_; }

    /// The share of the changes that go on along their line. It is low for curves and slants.
    double straightness() const { return total_ > 0 ? straight_ / total_ : 0; }

    /// How many separate lines have changes.
    int lines() const;

    /// What divides the distances between all those lines, or 0 if there are under two.
    int pitch() const;

    /// The nearest line between pixels at which the tone changes to `tone`, or to either.
    int snapped(double position, std::optional<Tone> tone) const;

    /// The stripes that fit, the widest first. With `alternating`, dark and light bands take
    /// turns.
    std::vector<Stripes> find_stripes(bool alternating) const;

    /// The best stripes that have this period.
    Stripes stripes_at(double period, bool alternating) const;

private:
    void count(const TwoTone& picture, engine::Point pixel, engine::Point step, int line);

    /// The strongest stripes near a frequency, which is one over the period.
    Stripes tuned(double frequency, double step, bool alternating) const;

    int first_ = 0;
    int stride_ = 1;
    std::vector<int> to_dark_;
    std::vector<int> to_light_;
    std::vector<int> busy_;  ///< The lines that have any change.
    double total_ = 0;
    double straight_ = 0;
    double painted_ = 0;
};

}  // namespace catmaze
