#include "game/rules/codes.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    looks_like_any_code(text);
    const auto origin = fuzz::unless_refused([text] { return parse_origin(text); });
    if (!origin) {
        return 0;
    }
    fuzz::require(parse_origin(origin->name()).name() == origin->name());
    if (fuzz::is_small(*origin)) {
        fuzz::require(prepare(*origin).has_value());
    }
    return 0;
}
