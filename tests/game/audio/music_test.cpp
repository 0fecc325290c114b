#include <cstdlib>
#include <iostream>

#include "engine/core/text/assets.hpp"
#include "game/audio/music_box.hpp"
#include "game/audio/sounds.hpp"
#include "game/view/art/scene_style.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using engine::Samples;

Samples listen(MusicBox& box, int samples) {
    Samples heard(samples);
    box.fill(heard);
    return heard;
}

int peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// A click is a sudden change of slope.
int sharpest_bend_of(std::span<const std::int16_t> samples) {
    int sharpest = 0;
    for (std::size_t index = 2; index < samples.size(); ++index) {
        sharpest = std::max(sharpest,
                            std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
    }
    return sharpest;
}

std::vector<std::string> tune_names() {
    std::vector<std::string> names{"title"};
    for (const Land land : all_lands) {
        names.emplace_back(style_of(land).name);
    }
    for (const World world : all_worlds) {
        names.emplace_back(style_of(world).name);
    }
    return names;
}

/// It prints the figures that the manual gives.
TEST(Music, EveryTuneStartsQuietLoopsWithoutAClickAndLeavesRoomForSounds) {
    for (const std::string& name : tune_names()) {
        const int length = parse_tune(engine::asset("music/" + name + ".txt")).length;
        MusicBox box;
        box.play(name, 1);
        const Samples heard = listen(box, length + engine::samples_per_second);
        const std::span all(heard);
        const int start = peak_of(all.first(engine::samples_per_second / 4));
        const int seam = sharpest_bend_of(all.subspan(length - 20, 40));
        std::cout << name << ": " << length / engine::samples_per_second << " s, peak "
                  << peak_of(all) << ", start " << start << ", bend at the seam " << seam
                  << ", anywhere " << sharpest_bend_of(all) << '\n';

        EXPECT_GT(peak_of(all), 3000) << name;
        EXPECT_LT(peak_of(all), 32768 * 2 / 5) << name;
        EXPECT_LT(start, peak_of(all) / 8) << name;
        EXPECT_LT(seam, 100) << name;
        EXPECT_LT(sharpest_bend_of(all), 400) << name;
    }
}

TEST(Music, ChangingTheTuneOrStoppingDoesNotClick) {
    MusicBox box;
    Samples heard;
    for (const char* name : {"seaside", "night", ""}) {
        box.play(name, 1);
        const Samples more = listen(box, 3 * engine::samples_per_second + 777);
        heard.insert(heard.end(), more.begin(), more.end());
    }
    EXPECT_LT(sharpest_bend_of(heard), 400);
    EXPECT_EQ(peak_of(listen(box, 1000)), 0);
}

TEST(Music, NoteTextIsReadAndChecked) {
    const Tune tune = parse_tune("tempo 60\nbell A4 - Bb5:2 |\nbass A2:4 |");
    ASSERT_EQ(tune.notes.size(), 3U);
    EXPECT_DOUBLE_EQ(tune.notes[1].hertz, 110);
    EXPECT_NEAR(tune.notes[2].hertz, 932.33, 0.01);
    EXPECT_EQ(tune.notes[2].start, 2 * engine::samples_per_second);
    EXPECT_THROW(parse_tune("tempo 60\nbell A4 | A4:2 A4:2 | H4"), std::logic_error);
    EXPECT_THROW(parse_tune("tempo 60\nbell A4\nbass A2:2"), std::logic_error);
}

}  // namespace
}  // namespace catmaze::test
