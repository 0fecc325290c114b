#include "tests/support/encoding.hpp"

#include "engine/platform/windows/win32.hpp"

namespace catmaze::test {

std::string from_utf8(std::string text, const std::string& encoding) {
    if (encoding == "UTF-8") {
        return text;
    }
    const std::wstring wide = engine::to_wide(text);
    std::string bytes(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
    if (encoding == "GBK") {
        bytes.resize(WideCharToMultiByte(936, 0, wide.data(), static_cast<int>(wide.size()),
                                         bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                         nullptr));
    }
    for (std::size_t at = 0; encoding == "UTF-16BE" && at < bytes.size(); at += 2) {
        std::swap(bytes[at], bytes[at + 1]);
    }
    return bytes;
}

}  // namespace catmaze::test
