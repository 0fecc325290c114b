#include "game/view/creatures.hpp"

#include <array>
#include <numbers>

#include <fmt/core.h>

namespace catmaze {
namespace {

using engine::Direction;

std::string shift(double x, double y) {
    return fmt::format("translate({:.1f} {:.1f})", x, y);
}

std::string turn(double degrees, int about_x, int about_y) {
    return fmt::format("rotate({:.1f} {} {})", degrees, about_x, about_y);
}

void place(Sprite& whole, const Sprite& part, const std::string& transform) {
    whole.group(part, fmt::format(R"(transform="{}")", transform));
}

Sprite coat_of(Cat cat) {
    return Sprite().style(fmt::format("coats/{}", name_of(cat)));
}

/// Sliding the face sideways by `glance` is enough to make the head look turned.
Sprite head(Mood mood, int glance) {
    constexpr std::array eyes{"cat/eyes-open", "cat/eyes-shut", "cat/eyes-happy", "cat/eyes-wince"};
    const std::string toward = shift(glance, 0);
    Sprite sprite("cat/ears");
    sprite.add("cat/inner-ears").add("cat/head").add("cat/muzzle", shift(glance / 2.0, 0));
    sprite.add("cat/head-outline").add(eyes[static_cast<std::size_t>(mood)], toward);
    sprite.add("cat/face", toward);
    return mood == Mood::Happy ? sprite.add("cat/smile", toward) : sprite;
}

/// `swing` goes from -1 to 1 and back over the walk cycle.
Sprite from_the_front(Mood mood, double swing) {
    Sprite sprite;
    sprite.add("cat/tail", turn(8 * swing, 66, 84)).add("cat/chest");
    sprite.add("cat/paw", shift(-9, -6 * std::max(0.0, swing)));
    sprite.add("cat/paw", shift(9, -6 * std::max(0.0, -swing)));
    place(sprite, head(mood, 0), shift(0, 1.5 * std::abs(swing)) + turn(3 * swing, 50, 62));
    return sprite;
}

Sprite from_behind(double swing) {
    Sprite sprite;
    sprite.add("cat/paw", shift(-11, 2 - 4 * swing)).add("cat/paw", shift(11, 2 + 4 * swing));
    sprite.add("cat/back");
    const Sprite back_of_head = Sprite("cat/ears").add("cat/head").add("cat/head-outline");
    place(sprite, back_of_head, turn(3 * swing, 50, 62) + "translate(100 1) scale(-1 1)");
    return sprite.add("cat/tail", shift(-14, -1) + turn(14 * swing - 10, 66, 84));
}

Sprite from_the_side(Mood mood, double swing) {
    const auto leg = [swing](int x, int phase) {
        return shift(x, 0) + turn(30 * swing * phase, 50, 75);
    };
    const std::string bob = shift(0, -2 * std::abs(swing));
    Sprite sprite;
    sprite.add("cat/leg", leg(-15, -1)).add("cat/leg", leg(12, 1));
    sprite.add("cat/tail", "translate(95 -20) scale(-1 1)" + turn(6 * swing - 18, 66, 84));
    sprite.add("cat/leg", leg(-22, 1)).add("cat/leg", leg(5, -1)).add("cat/flank", bob);
    place(sprite, head(mood, 5), bob + "translate(17 12) scale(0.86)");
    return sprite;
}

Sprite body(const CatPose& pose) {
    const double swing = std::sin(2 * std::numbers::pi * pose.frame / walk_frames);
    switch (pose.facing.value_or(Direction::Down)) {
        case Direction::Right:
            return from_the_side(pose.mood, swing);
        case Direction::Left:
            return from_the_side(pose.mood, swing).transformed("translate(100 0) scale(-1 1)");
        case Direction::Up:
            return from_behind(swing);
        case Direction::Down:
            break;
    }
    return from_the_front(pose.mood, swing);
}

}  // namespace

Sprite cat_sprite(Cat cat, const CatPose& pose) {
    const double along = 1 - pose.squash / 100.0;
    const double across = 1 + pose.squash / 400.0;
    const bool sideways = pose.facing && is_horizontal(*pose.facing);

    Sprite sprite = coat_of(cat).add("cat/shadow");
    place(sprite, body(pose),
          fmt::format("translate(50 70) scale({:.2f} {:.2f}) translate(-50 -70)",
                      sideways ? along : across, sideways ? across : along));
    return sprite;
}

Sprite cat_face(Cat cat) {
    Sprite sprite = coat_of(cat);
    place(sprite, head(Mood::Awake, 0), "translate(50 50) scale(1.17) translate(-50 -36)");
    return sprite;
}

Sprite mouse_sprite(bool twitches) {
    const int twitch = twitches ? 1 : 0;
    Sprite sprite("cat/shadow");
    sprite.add("mouse/tail", turn(-9 * twitch, 76, 80)).add("mouse/body");
    sprite.add("mouse/ear", turn(14 * twitch, 50, 60));
    return sprite.add("mouse/nose", shift(twitch, -2.5 * twitch));
}

}  // namespace catmaze
