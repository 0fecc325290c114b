#include "game/files/replay/replay_file.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto replay = fuzz::unless_refused([text] { return read_replay(text); });
    if (!replay) {
        return 0;
    }
    const auto write = [](const auto& game) { return write_replay(*game); };
    const std::string written = std::visit(write, *replay);
    fuzz::require(std::visit(write, read_replay(written)) == written);

    // Verifying may find any fault, but must come to no harm. Long games would only slow the
    // fuzzer.
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&*replay)) {
        if ((*chase)->score.ticks < 1500) {
            find_fault(*chase);
        }
    } else if (const auto& run = std::get<SharedReplay>(*replay); fuzz::is_small(run->source)) {
        if (const auto puzzle = prepare(run->source)) {
            find_fault(*puzzle, *run);
        }
    }
    return 0;
}
