#include "engine/platform/system/encodings.hpp"

#include "engine/platform/windows/win32.hpp"

namespace engine {

std::wstring to_wide(std::string_view bytes, UINT code_page) {
    const int size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, text.data(), size));
    return text;
}

std::string from_wide(std::wstring_view text) {
    const auto convert = [text](char* into, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), into,
                                   room, nullptr, nullptr);
    };
    std::string bytes(convert(nullptr, 0), '\0');
    convert(bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

std::string convert_to_utf8(std::string_view bytes, const char* encoding) {
    constexpr UINT gbk = 936;
    const std::string_view name = encoding;
    if (name == "GBK") {
        return from_wide(to_wide(bytes, gbk));
    }

    std::wstring text(bytes.size() / 2, L'\0');
    bytes.copy(reinterpret_cast<char*>(text.data()), 2 * text.size());
    if (name == "UTF-16BE") {
        for (wchar_t& unit : text) {
            unit = _byteswap_ushort(unit);
        }
    }
    return from_wide(text);
}

}  // namespace engine
