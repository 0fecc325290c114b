#include "game/audio/sounds.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// Sums sounds, with times in seconds, pitches in hertz and loudness from 0 to 1.
class Track {
public:
    /// A struck note that glides from one pitch to another as it dies away.
    Track& pluck(double start, double length, double pitch, double end_pitch, double loudness) {
        return add(
            start, length, [&](double part) { return std::lerp(pitch, end_pitch, part); },
            [&](double part, double phase) {
                const double tone = std::sin(phase) + 0.25 * (1 - part) * std::sin(2 * phase);
                return loudness * std::exp(-4.5 * part) * tone;
            });
    }

    Track& chime(double start, double length, double pitch, double loudness) {
        return pluck(start, length, pitch, pitch, loudness);
    }

    /// The pitch rises and falls while the strongest overtone slides down, from "ee" to "ow".
    Track& meow(double length, double lowest, double loudness) {
        const auto pitch = [lowest](double part) {
            return lowest + 240 * engine::there_and_back(std::sqrt(part)) - 60 * part;
        };
        return add(0, length, pitch, [&](double part, double phase) {
            const double vowel = 1 + 2.4 * engine::there_and_back(std::sqrt(part));
            double tone = 0.6 * std::sin(phase);
            for (int overtone = 2; overtone <= 5; ++overtone) {
                tone += 0.5 * std::exp(-std::pow(overtone - vowel, 2)) * std::sin(overtone * phase);
            }
            return loudness * std::sqrt(engine::there_and_back(part)) * (1 - 0.4 * part) * tone;
        });
    }

    /// A low, rough voice that drops as it closes.
    Track& bark(double start, double loudness) {
        const auto pitch = [](double part) {
            return 190 + 130 * engine::there_and_back(std::sqrt(part));
        };
        return add(start, 0.15, pitch, [&](double part, double phase) {
            const double rough = std::sin(phase + 2.2 * (1 - part) * std::sin(2 * phase)) +
                                 0.3 * std::sin(phase / 2);
            return loudness * (1 - part) * rough;
        });
    }

    /// A low hum that flutters 24 times a second.
    Track& purr(double start, double length, double pitch, double loudness) {
        return add(
            start, length, [pitch](double /*part*/) { return pitch; },
            [&](double part, double phase) {
                const double flutter = std::pow(std::sin(full_turn * 12 * length * part), 4);
                const double hum = std::sin(phase) + 0.7 * std::sin(2 * phase) +
                                   0.5 * std::sin(3 * phase) + 0.3 * std::sin(5 * phase);
                return loudness * engine::there_and_back(part) * flutter * hum;
            });
    }

    engine::Samples samples() const {
        engine::Samples result;
        result.reserve(wave_.size());
        for (const double value : wave_) {
            result.push_back(static_cast<std::int16_t>(std::clamp(value, -1.0, 1.0) * 32767));
        }
        return result;
    }

private:
    /// Both functions are given how much of the sound has passed, from 0 to 1.
    Track& add(double start, double length, auto pitch_at, auto value_at) {
        constexpr double fade_samples = 180;
        const auto first = static_cast<std::size_t>(start * engine::samples_per_second);
        const auto count = static_cast<int>(length * engine::samples_per_second);
        wave_.resize(std::max(wave_.size(), first + count));

        double phase = 0;
        for (int index = 0; index < count; ++index) {
            const double part = static_cast<double>(index) / count;
            const double fade = std::min(1.0, std::min(index, count - 1 - index) / fade_samples);
            phase += full_turn * pitch_at(part) / engine::samples_per_second;
            wave_[first + index] += fade * value_at(part, phase);
        }
        return *this;
    }

    std::vector<double> wave_;
};

// Notes of C major.
constexpr double c5 = 523.25;
constexpr double e5 = 659.26;
constexpr double g5 = 783.99;
constexpr double c6 = 1046.5;
constexpr double e6 = 1318.5;

}  // namespace

engine::Samples synthesise(Sound sound) {
    Track track;
    switch (sound) {
        case Sound::Step:
            track.pluck(0, 0.05, 330, 240, 0.13);
            break;
        case Sound::OtherStep:
            track.pluck(0, 0.05, 370, 270, 0.13);
            break;
        case Sound::Bump:
            track.pluck(0, 0.14, 190, 90, 0.4);
            break;
        case Sound::Hint:
            track.chime(0, 0.2, g5, 0.17).chime(0.06, 0.2, c6, 0.17).chime(0.12, 0.3, e6, 0.15);
            break;
        case Sound::Meow:
            track.meow(0.45, 560, 0.22);
            break;
        case Sound::Win:
            track.chime(0, 0.3, c5, 0.22).chime(0.11, 0.3, e5, 0.22).chime(0.22, 0.3, g5, 0.22);
            track.chime(0.36, 0.8, c6, 0.22).chime(0.36, 0.8, e5, 0.12).chime(0.36, 0.8, g5, 0.1);
            break;
        case Sound::Click:
            track.pluck(0, 0.045, 880, 660, 0.17);
            break;
        case Sound::Munch:
            track.pluck(0, 0.07, 420, 620, 0.25).pluck(0.08, 0.12, 520, 840, 0.25);
            break;
        case Sound::Jingle:
            track.chime(0, 0.12, 2 * g5, 0.13)
                .chime(0.05, 0.12, 2 * c6, 0.11)
                .chime(0.1, 0.22, 2 * g5, 0.11);
            break;
        case Sound::Creak:
            track.pluck(0, 0.04, 700, 500, 0.2).pluck(0.05, 0.24, 160, 300, 0.3);
            break;
        case Sound::Slide:
            track.pluck(0, 0.3, 620, 1240, 0.12).pluck(0.02, 0.28, 930, 1700, 0.05);
            break;
        case Sound::Pop:
            track.pluck(0, 0.1, 700, 220, 0.25).pluck(0.12, 0.14, 260, 1000, 0.25);
            break;
        case Sound::Bark:
            track.bark(0, 0.3).bark(0.2, 0.26);
            break;
        case Sound::Squeak:
            track.pluck(0, 0.07, 1700, 2300, 0.14).chime(0.07, 0.2, c6, 0.2);
            break;
        case Sound::Combo:
            track.pluck(0, 0.07, 1900, 2500, 0.13)
                .chime(0.06, 0.15, c6, 0.18)
                .chime(0.12, 0.15, e6, 0.18)
                .chime(0.18, 0.3, 2 * g5, 0.16);
            break;
        case Sound::Whoosh:
            track.pluck(0, 0.12, 500, 1300, 0.16).pluck(0.1, 0.25, 1300, 420, 0.16);
            break;
        case Sound::Tick:
            track.pluck(0, 0.06, 1250, 1150, 0.25).pluck(0, 0.04, 420, 380, 0.2);
            break;
        case Sound::Yowl:
            track.bark(0, 0.3).pluck(0.15, 0.25, g5, e5, 0.22).pluck(0.35, 0.5, e5, c5 / 2, 0.24);
            break;
        case Sound::Purr:
            track.purr(0, 0.6, 96, 0.16).purr(0.62, 0.5, 84, 0.12);
            break;
        case Sound::Mew:
            track.meow(0.3, 1020, 0.17);
            break;
        case Sound::Found:
            track.pluck(0, 0.1, 300, 900, 0.22).chime(0.08, 0.2, g5, 0.16);
            track.chime(0.16, 0.2, c6, 0.16).chime(0.24, 0.45, 2 * g5, 0.13);
            break;
        case Sound::Prize:
            track.chime(0, 0.2, c6, 0.14)
                .chime(0.08, 0.2, e6, 0.14)
                .chime(0.16, 0.2, 2 * g5, 0.12)
                .chime(0.24, 0.5, 2 * c6, 0.1);
            break;
    }
    return track.samples();
}

}  // namespace catmaze
