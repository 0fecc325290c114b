#include "game/audio/music_box.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "engine/core/text/assets.hpp"
#include "engine/platform/speaker.hpp"

namespace catmaze {
namespace {

/// What a level is multiplied by at each sample, to fall to about a third in so many seconds.
constexpr double fading_in(double seconds) {
    return 1 - 1 / (seconds * engine::samples_per_second);
}

struct Timbre {
    double loudness;
    double second_harmonic;
    double third_harmonic;
    double attack;
    double decay;    ///< While the note is held.
    double release;  ///< After that.
};

/// In the order of `Instrument`.
constexpr std::array timbres{
    Timbre{0.105, 0.12, 0.1, fading_in(0.004), fading_in(0.55), fading_in(0.3)},
    Timbre{0.05, 0.35, 0.1, fading_in(0.005), fading_in(0.4), fading_in(0.25)},
    Timbre{0.07, 0.16, 0.05, fading_in(0.05), fading_in(2), fading_in(0.09)},
    Timbre{0.075, 0.35, 0.1, fading_in(0.012), fading_in(0.9), fading_in(0.12)},
};

/// Less than one step of a sample.
constexpr double inaudible = 1.0 / 40'000;

}  // namespace

void MusicBox::play(std::string_view name, double volume) {
    volume_ = volume;
    if (name.empty() || volume == 0) {
        wanted_ = nullptr;
        return;
    }
    auto tune = tunes_.find(name);
    if (tune == tunes_.end()) {
        tune = tunes_.emplace(name, parse_tune(engine::asset(fmt::format("music/{}.txt", name))))
                   .first;
    }
    wanted_ = &tune->second;
}

void MusicBox::fill(std::span<std::int16_t> samples) {
    constexpr double rise_a_sample = 0.4 / engine::samples_per_second;
    constexpr double fall_a_sample = 10 * rise_a_sample;

    const Tune* const wanted = wanted_;
    const double volume = volume_;
    for (std::int16_t& sample : samples) {
        // The old tune fades out, and then the new one fades in.
        if (wanted != playing_ && gain_ == 0) {
            playing_ = wanted;
            clock_ = 0;
            next_note_ = 0;
        }
        const double goal = wanted == playing_ && playing_ != nullptr ? volume : 0;
        gain_ = std::clamp(goal, gain_ - fall_a_sample, gain_ + rise_a_sample);

        strike_due_notes();
        double sum = 0;
        for (Voice& voice : voices_) {
            sum += voice.level > inaudible ? voice.next_sample() : 0;
        }
        sample = static_cast<std::int16_t>(std::clamp(gain_ * sum, -1.0, 1.0) * 32767);
    }
}

void MusicBox::strike_due_notes() {
    if (playing_ == nullptr) {
        return;
    }
    for (; next_note_ < playing_->notes.size() && playing_->notes[next_note_].start <= clock_;
         ++next_note_) {
        const Note& note = playing_->notes[next_note_];
        const double step = 2 * std::numbers::pi * note.hertz / engine::samples_per_second;
        *std::ranges::min_element(voices_, {}, &Voice::level) = {
            .instrument = note.instrument,
            .step_cosine = std::cos(step),
            .step_sine = std::sin(step),
            .level = timbres[static_cast<std::size_t>(note.instrument)].loudness,
            .held_for = note.length};
    }
    if (++clock_ == playing_->length) {
        clock_ = 0;
        next_note_ = 0;
    }
}

double MusicBox::Voice::next_sample() {
    const Timbre& timbre = timbres[static_cast<std::size_t>(instrument)];
    const double turned_cosine = cosine * step_cosine - sine * step_sine;
    sine = sine * step_cosine + cosine * step_sine;
    cosine = turned_cosine;

    swell = 1 - (1 - swell) * timbre.attack;
    level *= --held_for > 0 ? timbre.decay : timbre.release;

    const double at_twice_the_angle = 2 * sine * cosine;
    const double at_three_times = sine * (3 - 4 * sine * sine);
    return level * swell *
           (sine + timbre.second_harmonic * at_twice_the_angle +
            timbre.third_harmonic * at_three_times);
}

}  // namespace catmaze
