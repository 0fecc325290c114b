#include "game/files/save/household_file.hpp"
#include "game/files/save/save_format.hpp"
#include "game/player/player_import.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    // Whatever opens is written again at the next change, and must then still open, and the same.
    if (const auto save = fuzz::unless_refused([text] { return read_household(text); })) {
        SaveData here;
        import_players(here, save->data, {}, "en");
        fuzz::require(read_save(write_save(here)).players.size() == here.players.size());

        const std::string written = write_save(save->data);
        fuzz::require(write_save(read_save(written)) == written);
    }
    return 0;
}
