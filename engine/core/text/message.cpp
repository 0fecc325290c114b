#include "engine/core/text/message.hpp"

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"

namespace engine {

Message Message::literal(std::string_view text) {
    return {printable(text), Kind::Literal, {}};
}

Error::Error(Message cause)
    : std::runtime_error(Strings::english().text(cause)), message_(std::move(cause)) {}

}  // namespace engine
