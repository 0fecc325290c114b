#include "game/files/links/packing.hpp"

#include <vector>

#include <zlib.h>

namespace catmaze {
namespace {

constexpr std::string_view link_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Cuts the same stream of bits into numbers of another width, padding the last with zeros.
std::vector<Bytef> regroup(const std::vector<Bytef>& numbers, unsigned from_bits,
                           unsigned to_bits) {
    std::vector<Bytef> result;
    unsigned waiting = 0;
    unsigned count = 0;
    for (const Bytef number : numbers) {
        waiting = waiting << from_bits | number;
        for (count += from_bits; count >= to_bits; count -= to_bits) {
            result.push_back(static_cast<Bytef>(waiting >> (count - to_bits)));
            waiting &= (1U << (count - to_bits)) - 1;
        }
    }
    if (count > 0) {
        result.push_back(static_cast<Bytef>(waiting << (to_bits - count)));
    }
    return result;
}

}  // namespace

std::string pack(std::string_view text) {
    const auto length = static_cast<uLong>(text.size());
    uLongf size = compressBound(length);
    std::vector<Bytef> bytes(size);
    compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), length);
    bytes.resize(size);

    std::string letters;
    for (const Bytef digit : regroup(bytes, 8, 6)) {
        letters += link_digits[digit];
    }
    return letters;
}

std::optional<std::string> unpack(std::string_view letters, std::size_t most_bytes) {
    std::vector<Bytef> digits;
    for (const char letter : letters) {
        const std::size_t digit = link_digits.find(letter);
        if (digit == std::string_view::npos) {
            return std::nullopt;
        }
        digits.push_back(static_cast<Bytef>(digit));
    }

    const std::vector<Bytef> bytes = regroup(digits, 6, 8);
    std::string text(most_bytes, '\0');
    auto size = static_cast<uLongf>(most_bytes);
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes.data(),
                   static_cast<uLong>(bytes.size())) != Z_OK) {
        return std::nullopt;
    }
    text.resize(size);
    return text;
}

}  // namespace catmaze
