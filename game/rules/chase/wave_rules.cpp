#include "game/rules/chase/wave_rules.hpp"

#include "engine/core/clock.hpp"

namespace catmaze {

WaveRules WaveRules::of(int wave, bool relaxed) {
    const int step = std::min(wave, hardest_wave) - 1;
    const int pace = relaxed ? 70 : 100;  // In percent.
    const auto speed = [pace](int parts) { return parts * pace / 100; };
    const auto ticks = [pace](int milliseconds) {
        return milliseconds * engine::ticks_per_second / 1000 * 100 / pace;
    };
    return {
        .cells = {std::min(8 + step / 2, 11), std::min(6 + step / 3, 8)},
        .mice = std::min(3 + (step + 1) / 2, 8),
        .dogs = std::min(1 + (step + 1) / 2, 3),
        .catnips = step < 3 ? 1 : 2,
        .mud_tiles = std::min(2 + step, 9),
        .cat_speed = speed(540),
        .catnip_speed = speed(720),
        .dog_speed = speed(130 + 36 * step),
        .strolling_speed = speed(160 + 9 * step),
        .fleeing_speed = speed(std::min(220 + 30 * step, 520)),
        .clock = ticks(60'000),
        .safe_start = ticks(3000),
        .hunt = ticks(5000 + 600 * step),
        .nap = ticks(7600 - 400 * step),
        .warning = ticks(1200),
        .catnip_time = ticks(5000),
        .combo_time = ticks(4000),
        .stamina = ticks(3000 + 100 * step),
    };
}

}  // namespace catmaze
