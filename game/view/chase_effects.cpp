#include "game/view/chase_effects.hpp"

#include <numbers>

#include <fmt/core.h>

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr int effect_ticks = 50;

/// The bonus for a cleared wave is on its banner instead.
bool has_caption(const ChaseEvent& event) {
    return event.points > 0 && event.kind != ChaseEvent::Kind::WaveCleared;
}

/// Pieces that fly out in a ring, slow down and fade.
void draw_burst(MazePainter& painter, const Sprite& piece, Vec2 centre, int count, double reach,
                double part) {
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * (index + 0.3) / count;
        const Vec2 flown =
            Vec2{std::cos(angle), std::sin(angle)} * (reach * engine::ease_out(part));
        painter.badge(piece, centre + flown, 0.5, 1 - part * part);
    }
}

void draw_flourish(MazePainter& painter, const ChaseEvent& event, double part) {
    const Sprite dot = Sprite().add("marks/dot", "translate(-75 -75) scale(2.5)");
    switch (event.kind) {
        case ChaseEvent::Kind::MouseCaught:
            draw_burst(painter, Sprite("marks/star"), event.place, 4 + 2 * event.combo,
                       1.2 + 0.2 * event.combo, part);
            break;
        case ChaseEvent::Kind::CatnipEaten:
            draw_burst(painter, dot.tinted(colors::catnip), event.place, 14, 2.6, part);
            break;
        case ChaseEvent::Kind::DogShooed:
            draw_burst(painter, dot.tinted(colors::white), event.place, 9, 1.1, part);
            break;
        case ChaseEvent::Kind::NearMiss:
            draw_burst(painter, Sprite("marks/sweat"), event.place, 5, 1.1, part);
            break;
        case ChaseEvent::Kind::LifeLost:
            draw_burst(painter, Sprite("marks/danger"), event.place, 7, 1.5, part);
            break;
        case ChaseEvent::Kind::WaveCleared:
            draw_burst(painter, Sprite("marks/star"), event.place, 22, 6, part);
            break;
        default:
            break;
    }
}

}  // namespace

void ChaseEffects::tick(std::span<const ChaseEvent> events) {
    for (Effect& effect : effects_) {
        ++effect.age;
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= effect_ticks; });
    for (const ChaseEvent& event : events) {
        // A new number takes the place of one that it would be printed over.
        for (Effect& earlier : effects_) {
            const Vec2 gap = earlier.event.place - event.place;
            const bool in_the_way =
                has_caption(event) && std::abs(gap.x) < 3 && std::abs(gap.y) < 1.5;
            earlier.event.points = in_the_way ? 0 : earlier.event.points;
        }
        effects_.push_back({event});
    }
}

void ChaseEffects::draw(MazePainter& painter, bool calm, bool with_points,
                        double between_ticks) const {
    for (const auto& [event, age] : effects_) {
        const double part = engine::progress(age + between_ticks, 0, effect_ticks);
        if (!calm) {
            draw_flourish(painter, event, part);
        } else if (event.kind == ChaseEvent::Kind::NearMiss) {
            painter.badge(Sprite("marks/sweat"), event.place, 0.9);
        }

        if (with_points && has_caption(event)) {
            const std::string words =
                event.combo > 1 ? fmt::format("{} ×{}", event.points / event.combo, event.combo)
                                : std::to_string(event.points);
            const double height = calm ? 1 : 0.6 + 0.8 * engine::ease_out(part);
            painter.caption(words, event.place - Vec2{0, height},
                            event.combo > 1 ? colors::gold : colors::white);
        }
    }
}

}  // namespace catmaze
