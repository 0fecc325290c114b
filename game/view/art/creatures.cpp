#include "game/view/art/creatures.hpp"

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

Sprite coat_named(std::string_view name) {
    return Sprite().style(fmt::format("coats/{}", name));
}

/// Sliding the face sideways by `glance` is enough to make the head look turned.
Sprite cat_head(Mood mood, int glance) {
    constexpr std::array eyes{"cat/eyes-open", "cat/eyes-shut", "cat/eyes-happy", "cat/eyes-wince"};
    const std::string toward = shift(glance, 0);
    Sprite sprite("cat/ears");
    sprite.add("cat/inner-ears").add("cat/head").add("cat/muzzle", shift(glance / 2.0, 0));
    sprite.add("cat/head-outline").add(eyes[static_cast<std::size_t>(mood)], toward);
    sprite.add("cat/face", toward);
    return mood == Mood::Happy ? sprite.add("cat/smile", toward) : sprite;
}

Sprite back_of_cats_head() {
    return Sprite("cat/ears").add("cat/head").add("cat/head-outline");
}

Sprite worn(const Prize* prize) {
    return prize != nullptr ? Sprite(fmt::format("prizes/{}", prize->name)) : Sprite();
}

Sprite dressed_head(const Sprite& head, Outfit outfit) {
    return worn(outfit.collar).group(head, "").group(worn(outfit.hat), "");
}

Sprite dog_head(const std::string& ears, Mood mood, int glance) {
    constexpr std::array eyes{"dog/eyes-open", "dog/eyes-shut", "dog/eyes-open", "dog/eyes-wide"};
    const std::string toward = shift(glance, 0);
    return Sprite("dog/head")
        .add("dog/face", toward)
        .add(eyes[static_cast<std::size_t>(mood)], toward)
        .add(ears);
}

/// Cats and dogs walk on the same body. These are the parts that differ.
struct Features {
    Sprite face;
    Sprite back_of_head;
    const char* tail;
};

int glance_of(const Pose& pose) {
    return pose.facing && is_horizontal(*pose.facing) ? 5 : 0;
}

/// `swing` goes from -1 to 1 and back over the walk cycle.
Sprite from_the_front(const Features& features, double swing) {
    Sprite sprite;
    sprite.add(features.tail, turn(8 * swing, 66, 84)).add("cat/chest");
    sprite.add("cat/paw", shift(-9, -6 * std::max(0.0, swing)));
    sprite.add("cat/paw", shift(9, -6 * std::max(0.0, -swing)));
    place(sprite, features.face, shift(0, 1.5 * std::abs(swing)) + turn(3 * swing, 50, 62));
    return sprite;
}

Sprite from_behind(const Features& features, double swing) {
    Sprite sprite;
    sprite.add("cat/paw", shift(-11, 2 - 4 * swing)).add("cat/paw", shift(11, 2 + 4 * swing));
    sprite.add("cat/back");
    place(sprite, features.back_of_head, turn(3 * swing, 50, 62) + "translate(100 1) scale(-1 1)");
    return sprite.add(features.tail, shift(-14, -1) + turn(14 * swing - 10, 66, 84));
}

Sprite from_the_side(const Features& features, double swing) {
    const auto leg = [swing](int x, int phase) {
        return shift(x, 0) + turn(30 * swing * phase, 50, 75);
    };
    const std::string bob = shift(0, -2 * std::abs(swing));
    Sprite sprite;
    sprite.add("cat/leg", leg(-15, -1)).add("cat/leg", leg(12, 1));
    sprite.add(features.tail, "translate(95 -20) scale(-1 1)" + turn(6 * swing - 18, 66, 84));
    sprite.add("cat/leg", leg(-22, 1)).add("cat/leg", leg(5, -1)).add("cat/flank", bob);
    place(sprite, features.face, bob + "translate(17 12) scale(0.86)");
    return sprite;
}

/// It licks a paw, which goes up and down.
Sprite washing(const Features& features, int frame) {
    Sprite sprite(features.tail);
    sprite.add("cat/chest").add("cat/paw", shift(9, 0));
    place(sprite, Sprite(features.face).add("cat/tongue"),
          shift(0, 2) + turn(-7 - 3 * frame, 50, 62));
    return sprite.add("cat/leg", shift(-9, -12 - 4 * frame) + turn(24, 50, 82));
}

/// It lies with its chin on its paws.
Sprite dozing(const Features& features) {
    Sprite sprite;
    sprite.add(features.tail, shift(2, 4) + turn(16, 66, 84))
        .add("cat/flank", "translate(100 9) scale(-1 1)");
    place(sprite, features.face, "translate(-2 31) scale(0.86)" + turn(-8, 50, 62));
    return sprite.add("cat/paw", shift(-24, 1)).add("cat/paw", shift(6, 1));
}

Sprite body(Features features, const Pose& pose) {
    if (pose.pastime == Pastime::Washing) {
        return washing(features, pose.frame);
    }
    if (pose.pastime == Pastime::Dozing) {
        return dozing(features);
    }

    const bool sniffs = pose.pastime == Pastime::Sniffing;
    if (sniffs) {
        const std::string nose_down =
            shift(0, 4 + 2 * pose.frame) + turn(4 + 4 * pose.frame, 50, 62);
        features.face =
            (pose.frame == 1 ? features.face.add("cat/sniff", shift(-4, -6)) : features.face)
                .transformed(nose_down);
        features.back_of_head = features.back_of_head.transformed(nose_down);
    }
    const double swing = sniffs ? 0 : std::sin(2 * std::numbers::pi * pose.frame / walk_frames);
    switch (pose.facing.value_or(Direction::Down)) {
        case Direction::Right:
            return from_the_side(features, swing);
        case Direction::Left:
            return mirrored(from_the_side(features, swing));
        case Direction::Up:
            return from_behind(features, swing);
        case Direction::Down:
            break;
    }
    return from_the_front(features, swing);
}

Sprite animal(std::string_view coat, const Features& features, const Pose& pose) {
    const double along = 1 - pose.squash / 100.0;
    const double across = 1 + pose.squash / 400.0;
    const bool sideways = pose.facing && is_horizontal(*pose.facing);

    Sprite sprite = coat_named(coat).add("cat/shadow");
    place(sprite, body(features, pose),
          fmt::format("translate(50 70) scale({:.2f} {:.2f}) translate(-50 -70)",
                      sideways ? along : across, sideways ? across : along));
    return sprite;
}

}  // namespace

Sprite mirrored(const Sprite& sprite) {
    return sprite.transformed("translate(100 0) scale(-1 1)");
}

Sprite cat_sprite(const DressedCat& cat, const Pose& pose) {
    return animal(name_of(cat.coat),
                  {dressed_head(cat_head(pose.mood, glance_of(pose)), cat.outfit),
                   dressed_head(back_of_cats_head(), {.hat = cat.outfit.hat}), "cat/tail"},
                  pose);
}

Sprite kitten_sprite(int kitten, const Pose& pose) {
    constexpr std::array coats{"calico", "sooty", "cream", "orange", "siamese", "cocoa", "cow"};
    constexpr std::array bows{Color::hex(0xf2688c), Color::hex(0x3f9be8), Color::hex(0xffd23f)};
    const auto with_bow = [&](Sprite head) {
        head.group(Sprite("cat/bow").tinted(bows.at(kitten % bows.size())), "");
        // A large head on a small body is what makes it young.
        return head.transformed("translate(50 76) scale(1.08) translate(-50 -66)");
    };
    return animal(
        coats.at(kitten % coats.size()),
        {with_bow(cat_head(pose.mood, glance_of(pose))), with_bow(back_of_cats_head()), "cat/tail"},
        pose);
}

Sprite dog_sprite(Breed breed, const Pose& pose) {
    const std::string ears = fmt::format("dog/ears-{}", name_of(breed));
    return animal(
        name_of(breed),
        {dog_head(ears, pose.mood, glance_of(pose)), Sprite("dog/head").add(ears), "dog/tail"},
        pose);
}

Sprite cat_face(const DressedCat& cat) {
    Sprite sprite = coat_named(name_of(cat.coat));
    place(sprite, dressed_head(cat_head(Mood::Awake, 0), cat.outfit),
          "translate(50 50) scale(1.14) translate(-50 -42)");
    return sprite;
}

Sprite prize_sprite(const Prize& prize) {
    return worn(&prize).transformed(prize.kind == Prize::Kind::Hat
                                        ? "translate(50 50) scale(1.62) translate(-50 -16)"
                                        : "translate(50 50) scale(2.1) translate(-50 -73)");
}

Sprite mouse_sprite(bool twitches) {
    const int twitch = twitches ? 1 : 0;
    Sprite sprite("cat/shadow");
    sprite.add("mouse/tail", turn(-9 * twitch, 76, 80)).add("mouse/body");
    sprite.add("mouse/ear", turn(14 * twitch, 50, 60));
    return sprite.add("mouse/nose", shift(twitch, -2.5 * twitch));
}

}  // namespace catmaze
