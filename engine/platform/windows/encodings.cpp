#include "engine/platform/system/encodings.hpp"

#include <array>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/windows/win32.hpp"

namespace engine {
namespace {

struct NamedCodePage {
    std::string_view name;
    UINT number;
};

/// Windows knows encodings only by number.
UINT code_page_named(std::string_view name) {
    static constexpr std::array pages{
        NamedCodePage{"utf-8", CP_UTF8}, NamedCodePage{"gbk", 936},
        NamedCodePage{"gb2312", 936},    NamedCodePage{"gb18030", 54936},
        NamedCodePage{"big5", 950},      NamedCodePage{"shift_jis", 932},
        NamedCodePage{"euc-kr", 949},    NamedCodePage{"koi8-r", 20866},
        NamedCodePage{"latin1", 28591},  NamedCodePage{"macintosh", 10000}};
    static constexpr std::array series{NamedCodePage{"windows-", 0}, NamedCodePage{"cp", 0},
                                       NamedCodePage{"iso-8859-", 28590}};
    if (const NamedCodePage* const page = find_named(pages, name)) {
        return page->number;
    }
    for (const NamedCodePage& first : series) {
        if (!name.starts_with(first.name)) {
            continue;
        }
        const std::optional<UINT> offset = parse_number<UINT>(name.substr(first.name.size()));
        if (offset && IsValidCodePage(first.number + *offset) != 0) {
            return first.number + *offset;
        }
    }
    throw Error("error.unknown_encoding", name);
}

}  // namespace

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
    const std::string_view name = encoding;
    if (name != "utf-16le" && name != "utf-16be") {
        return from_wide(to_wide(bytes, code_page_named(name)));
    }

    std::wstring text(bytes.size() / 2, L'\0');
    bytes.copy(reinterpret_cast<char*>(text.data()), 2 * text.size());
    if (name == "utf-16be") {
        for (wchar_t& unit : text) {
            unit = _byteswap_ushort(unit);
        }
    }
    return from_wide(text);
}

}  // namespace engine
