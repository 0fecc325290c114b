#include "game/view/scenes/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "engine/core/easing.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr int ticks_of_a_poke = 48;

/// Hands out places that overlap nothing that has been handed out or kept clear.
class PlaceFinder {
public:
    explicit PlaceFinder(const Scenery::Stage& stage) : stage_(stage), taken_(stage.keep_clear) {}

    /// At most `count` places of `size`, which are `apart` from all others. Both are in layout
    /// units.
    std::vector<Rect> find(Size size, int count, int apart) {
        const int tries = 40 * std::min(count, 8) + 2 * count;
        const Size wanted{pixels(size.width), pixels(size.height)};
        const Size slack{stage_.area.width - wanted.width, stage_.area.height - wanted.height};
        std::vector<Rect> found;
        for (int tried = 0;
             tried < tries && std::ssize(found) < count && slack.width >= 0 && slack.height >= 0;
             ++tried) {
            const Rect place{stage_.area.x + dice_.below(slack.width + 1),
                             stage_.area.y + dice_.below(slack.height + 1), wanted.width,
                             wanted.height};
            if (is_clear(place, taken_) && is_clear(place.grown(pixels(apart)), found)) {
                found.push_back(place);
                taken_.push_back(place);
            }
        }
        return found;
    }

private:
    int pixels(int units) const { return engine::round_to_int(units * stage_.density); }

    static bool is_clear(Rect place, const std::vector<Rect>& others) {
        return std::ranges::all_of(others,
                                   [place](Rect other) { return other.overlap(place).empty(); });
    }

    const Scenery::Stage& stage_;
    std::vector<Rect> taken_;
    Rng dice_{3};
};

}  // namespace

Sprite scenery_sprite(const char* name) {
    return Sprite(std::string("scenery/") + name);
}

void Scenery::arrange(Stage stage) {
    if (stage == stage_) {
        return;
    }
    stage_ = std::move(stage);
    const SceneStyle& style = *stage_.style;
    PlaceFinder finder(stage_);

    things_.clear();
    std::vector<Rect> props = finder.find({136, 136}, 4, 110);
    patches_ = finder.find({110, 54}, 2, 200);
    if (patches_.empty()) {
        patches_ = finder.find({52, 40}, 2, 120);
    }
    for (const int side : {92, 56, 44}) {
        const std::vector<Rect> more =
            finder.find({side, side}, 6 - static_cast<int>(props.size()), 110);
        props.insert(props.end(), more.begin(), more.end());
    }
    for (const Rect place : props) {
        things_.push_back(
            {scenery_sprite(style.props.at(things_.size() % style.props.size())), place});
    }
    for (const Rect place : finder.find({26, 26}, 44, 34)) {
        things_.push_back({scenery_sprite(style.specks.at(things_.size() % 3 / 2)), place});
    }
}

void Scenery::tick(bool reduced_motion) {
    calm_ = reduced_motion;
    wildlife_.tick(reduced_motion);
    for (Thing& thing : things_) {
        thing.ticks_to_settle = std::max(0, thing.ticks_to_settle - 1);
    }
}

bool Scenery::poke(Point pixel) {
    const int slack = engine::round_to_int(9 * stage_.density);
    for (Thing& thing : things_) {
        if (thing.area.grown(slack).contains(pixel)) {
            thing.ticks_to_settle = ticks_of_a_poke;
            return true;
        }
    }
    return false;
}

IdleTime Scenery::idle_time() const {
    if (std::ranges::any_of(things_, &Thing::ticks_to_settle)) {
        return IdleTime::none();
    }
    return patches_.empty() ? IdleTime::until_input() : wildlife_.idle_time();
}

void Scenery::draw(Canvas& canvas) const {
    canvas.fill({0, 0, canvas.size().width, canvas.size().height}, stage_.style->ground);
    const auto pixels = [this](double units) {
        return engine::round_to_int(units * stage_.density);
    };
    for (const Thing& thing : things_) {
        const double left = 1.0 * thing.ticks_to_settle / ticks_of_a_poke;
        const double hop = calm_ ? 0 : 16 * left * std::abs(std::sin(9 * left));
        canvas.draw(thing.sprite, thing.area.moved({0, -pixels(hop)}));
        if (thing.ticks_to_settle > 0) {
            const double flown = calm_ ? 0.5 : engine::ease_out(1 - left);
            const Point flight{pixels(26 * flown), -pixels(56 * flown)};
            canvas.draw(critter_of(*stage_.style),
                        Rect::around(thing.area.centre() + flight, {pixels(38), pixels(38)}),
                        std::min(1.0, 4 * left));
        }
    }
    for (int number = 0; number < std::ssize(patches_); ++number) {
        wildlife_.draw(canvas, *stage_.style, patches_[number], number);
    }
}

void draw_distance(Canvas& canvas, int horizon, double density) {
    constexpr int bands = 32;
    const int width = canvas.size().width;
    const auto pixels = [density](int units) { return engine::round_to_int(units * density); };
    for (int band = 0; band < bands; ++band) {
        const int top = horizon * band / bands;
        canvas.fill({0, top, width, horizon * (band + 1) / bands - top},
                    mix(Color::hex(0x7fcff3), Color::hex(0xd9f1fb), 1.0 * band / bands));
    }

    const int cloud = std::min(pixels(150), horizon * 2 / 3);
    canvas.draw(scenery_sprite("cloud"), Rect::around({width / 7, horizon / 2}, {cloud, cloud}));
    canvas.draw(mirrored(scenery_sprite("cloud")),
                Rect::around({width * 6 / 7, horizon * 5 / 11}, {cloud, cloud}));

    const auto repeat = [&](const char* name, int side, int bottom) {
        const engine::Texture& texture = canvas.texture(scenery_sprite(name), side);
        for (int left = 0; left < width; left += side) {
            canvas.draw(texture, {left, bottom - side});
        }
    };
    const int hedge = std::clamp(horizon / 4, 1, pixels(64));
    repeat("hills", 5 * hedge, horizon - hedge / 2);
    repeat("hedge", hedge, horizon + hedge / 16);
}

}  // namespace catmaze
