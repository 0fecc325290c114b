#include "game/rules/run/maze_source.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    looks_like_any_code(text);
    const auto source = fuzz::unless_refused([text] { return parse_any_code(text); });
    if (!source) {
        return 0;
    }
    fuzz::require(parse_any_code(source->name()).name() == source->name());
    if (fuzz::is_small(*source)) {
        fuzz::require(prepare(*source).has_value());
    }
    return 0;
}
