#pragma once

#include <functional>

#include "game/view/scenes/wildlife.hpp"

namespace catmaze {

/// The path of a map, which makes one double bend in each stretch of eight stops. All is in layout
/// units, and positions along it are counted in stops.
class WindingPath {
public:
    static constexpr int stops_a_stretch = 8;
    static constexpr int spacing = 96;

    WindingPath() = default;

    /// It runs down a tall screen, and across any other.
    WindingPath(Size screen, double density) : screen_(screen), density_(density) {}

    bool runs_down() const { return screen_.height > screen_.width; }
    static int length_for(int stops) { return (stops + 2) * spacing; }

    /// The offset that puts a stop in the middle of the screen.
    int offset_for(int stop) const { return distance_to(stop) - screen_length() / 2; }
    void scroll_to(int offset) { offset_ = offset; }

    // These are the stops that are in sight, and a few more.
    int first_stop() const { return offset_ / spacing - 4; }
    int last_stop() const { return (offset_ + screen_length()) / spacing + 1; }

    Point place_of_stop(int stop) const;
    Point place_of_sign(int stretch) const;

    using Styles = std::function<const SceneStyle&(int stretch)>;
    void draw(Canvas& canvas, const Styles& style_of_stretch, const Wildlife& wildlife) const;

private:
    static int distance_to(int stop) { return stop * spacing + spacing * 3 / 2; }
    int screen_length() const { return runs_down() ? screen_.height : screen_.width; }
    int breadth() const { return runs_down() ? screen_.width : screen_.height; }
    double swing() const;

    /// `aside` is 1 or -1 at the path's farthest from the middle.
    double across(double aside) const;
    Point place_at(double stop, double aside) const;
    Rect pixels_around(Point place, Size size) const;

    engine::Image paint_strip(int step, Color ground, Color ground_before) const;
    void draw_specks(Canvas& canvas, int stop, const SceneStyle& style) const;
    void draw_props(Canvas& canvas, int stretch, const SceneStyle& style,
                    const Wildlife& wildlife) const;

    Size screen_;
    double density_ = 1;
    int offset_ = 0;
};

}  // namespace catmaze
