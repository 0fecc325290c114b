#include "game/files/save/save_format.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    // Whatever opens is written again at the next change, and must then still open, and the same.
    if (const auto save = fuzz::unless_refused([text] { return read_save(text); })) {
        const std::string written = write_save(*save);
        fuzz::require(write_save(read_save(written)) == written);
    }
    return 0;
}
