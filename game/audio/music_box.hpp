#pragma once

#include <array>
#include <atomic>
#include <map>
#include <span>
#include <string>

#include "game/audio/tune.hpp"

namespace catmaze {

/// Synthesises a tune as it plays. Notes ring on from its end into its start, and from one tune
/// into the next, so there is no seam to click.
class MusicBox {
public:
    /// `name` is that of a file in `assets/music/`, or empty for silence. `volume` is from 0 to 1.
    /// A tune that is playing already goes on.
    void play(std::string_view name, double volume);

    /// It may be called from another thread than `play`.
    void fill(std::span<std::int16_t> samples);

private:
    /// A note that is sounding. Its wave is a point that turns round a circle, which is much
    /// cheaper than a sine for each sample.
    struct Voice {
        Instrument instrument = Instrument::Bell;
        double cosine = 1;
        double sine = 0;
        double step_cosine = 1;
        double step_sine = 0;
        double level = 0;
        double swell = 0;
        int held_for = 0;

        double next_sample();
    };

    void strike_due_notes();

    std::map<std::string, Tune, std::less<>> tunes_;
    std::atomic<const Tune*> wanted_ = nullptr;
    std::atomic<double> volume_ = 0;

    // The rest belongs to `fill`.
    const Tune* playing_ = nullptr;
    int clock_ = 0;
    std::size_t next_note_ = 0;
    double gain_ = 0;
    std::array<Voice, 16> voices_;
};

}  // namespace catmaze
