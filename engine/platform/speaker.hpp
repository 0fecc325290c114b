#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace engine {

inline constexpr int samples_per_second = 44100;

/// One channel of sound at `samples_per_second`.
using Samples = std::vector<std::int16_t>;

/// Plays short clips, several at once. With no sound device it is silent.
class Speaker {
public:
    explicit Speaker(std::vector<Samples> clips);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// `volume` is from 0 to 1.
    void play(std::size_t clip, double volume);

private:
    class Mixer;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace engine
