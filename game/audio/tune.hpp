#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace catmaze {

enum class Instrument : std::uint8_t { Bell, Harp, Flute, Bass };

/// Times are in samples.
struct Note {
    int start = 0;
    int length = 0;
    double hertz = 0;
    Instrument instrument = Instrument::Bell;
};

/// A piece of music that goes round and round.
struct Tune {
    std::vector<Note> notes;  ///< By their starts.
    int length = 0;
};

/// Reads the text of a file in `assets/music/`:
///
///     tempo 160                  eighth notes a minute
///     bell E5 G5 C6:2 -:4 |      an instrument and its notes
///
/// A note lasts an eighth, or as many as follow its colon. `-` is a rest and `|` is a bar line.
/// Each line goes on where that instrument's last one ended. Throws `std::logic_error` if a word is
/// wrong, or if bars or parts differ in length.
Tune parse_tune(std::string_view text);

}  // namespace catmaze
