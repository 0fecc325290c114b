#pragma once

#include <cstdint>
#include <string_view>

namespace engine {

/// FNV-1a. Unlike `std::hash`, it is the same on every system, so it can be stored.
constexpr std::uint64_t fingerprint(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

}  // namespace engine
