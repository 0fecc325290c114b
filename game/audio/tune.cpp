#include "game/audio/tune.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string>

#include "engine/core/choices.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/speaker.hpp"

namespace catmaze {
namespace {

constexpr std::array<std::string_view, 4> instrument_names{"bell", "harp", "flute", "bass"};

void require(bool condition, std::string_view word) {
    if (!condition) {
        throw std::logic_error("a tune is wrong at: " + std::string(word));
    }
}

int number_in_tune(std::string_view digits) {
    const std::optional<int> number = engine::parse_number<int>(digits);
    require(number.has_value(), digits);
    return *number;
}

/// Of a name such as C4, F#5 or Bb3.
double hertz_of(std::string_view name) {
    const std::size_t letter = std::string_view("C.D.EF.G.A.B").find(name.front());
    require(letter != std::string_view::npos && name.size() >= 2, name);
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    const int octave = number_in_tune(name.substr(accidental == 0 ? 1 : 2));
    const int above_a4 = 12 * (octave - 4) + static_cast<int>(letter) + accidental - 9;
    return 440 * std::exp2(above_a4 / 12.0);
}

class TuneReader {
public:
    void read_line(std::string_view line) {
        const std::vector<std::string_view> words = engine::split_words(line);
        if (words.empty()) {
            return;
        }
        if (words.front() == "tempo") {
            eighth_ = 60 * engine::samples_per_second / number_in_tune(words.back());
            return;
        }
        const std::optional<std::size_t> part = engine::index_in(instrument_names, words.front());
        require(part.has_value(), line);
        for (std::size_t index = 1; index < words.size(); ++index) {
            read_word(words[index], *part, line);
        }
    }

    Tune finish() && {
        tune_.length = *std::ranges::max_element(clocks_);
        for (const int clock : clocks_) {
            require(clock == 0 || clock == tune_.length, "its end");
        }
        std::ranges::stable_sort(tune_.notes, {}, &Note::start);
        return std::move(tune_);
    }

private:
    void read_word(std::string_view word, std::size_t part, std::string_view line) {
        int& clock = clocks_.at(part);
        if (word == "|") {
            bar_ = bar_ == 0 ? clock : bar_;
            require(bar_ > 0 && clock % bar_ == 0, line);
            return;
        }
        const std::vector<std::string_view> halves = engine::split(word, ':');
        const int length = eighth_ * (halves.size() > 1 ? number_in_tune(halves[1]) : 1);
        if (halves[0] != "-") {
            tune_.notes.push_back(
                {clock, length, hertz_of(halves[0]), static_cast<Instrument>(part)});
        }
        clock += length;
    }

    Tune tune_;
    std::array<int, instrument_names.size()> clocks_{};
    int eighth_ = 0;
    int bar_ = 0;
};

}  // namespace

Tune parse_tune(std::string_view text) {
    TuneReader reader;
    for (const std::string_view line : engine::split_lines(text)) {
        reader.read_line(line);
    }
    return std::move(reader).finish();
}

}  // namespace catmaze
