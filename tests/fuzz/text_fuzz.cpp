#include "engine/platform/images.hpp"
#include "game/files/reading/formats/moving_ai.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (engine::is_picture(text)) {
        return -1;
    }
    fuzz::check_reader([text] { return read_maze(text); });
    fuzz::check_reader([text] { return read_maze(text, {text.size() % 2 == 0 ? "0" : "W"}); });
    fuzz::check_reader([text] {
        const Grid map({4, 3}, Tile::Floor);
        read_scenario(text, map);
        return ParsedMaze{map};
    });
    return 0;
}
