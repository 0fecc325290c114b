#include "tests/support/encoding.hpp"

#include <iconv.h>

namespace catmaze::test {

std::string from_utf8(std::string text, const std::string& encoding) {
    std::string bytes(2 * text.size(), '\0');
    char* in = text.data();
    char* out = bytes.data();
    std::size_t in_left = text.size();
    std::size_t out_left = bytes.size();
    iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    return bytes.substr(0, bytes.size() - out_left);
}

}  // namespace catmaze::test
