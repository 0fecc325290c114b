#include "game/files/links/link.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto link = fuzz::unless_refused([text] { return read_link(text); });
    if (!link || !link->source) {
        return 0;
    }

    // Sharing what a link opened must give a link that opens the same.
    if (const auto shared = fuzz::unless_refused([&] { return write_link("index.html", *link); })) {
        fuzz::require(write_link("index.html", read_link(*shared)) == *shared);
    }
    return 0;
}
