#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Something to tell the user, not yet put into a language: a key in the string tables and the
/// values for its `{0}`, `{1}`... A value may itself be a message.
class Message {
public:
    template <class... Values>
    static Message of(std::string_view key, const Values&... values) {
        return Message(std::string(key), Kind::Key, {to_message(values)...});
    }

    /// Text that is shown as it stands in every language, such as a file's name.
    static Message literal(std::string_view text);

    bool is_literal() const { return kind_ == Kind::Literal; }
    const std::string& key_or_text() const { return text_; }
    const std::vector<Message>& values() const { return values_; }

    friend bool operator==(const Message&, const Message&) = default;

private:
    enum class Kind { Key, Literal };

    Message(std::string text, Kind kind, std::vector<Message> values)
        : text_(std::move(text)), kind_(kind), values_(std::move(values)) {}

    static Message to_message(const Message& value) { return value; }
    static Message to_message(std::string_view value) { return literal(value); }
    static Message to_message(std::integral auto value) { return literal(std::to_string(value)); }

    std::string text_;
    Kind kind_;
    std::vector<Message> values_;
};

template <class... Values>
Message message(std::string_view key, const Values&... values) {
    return Message::of(key, values...);
}

/// Bad input or a failure of the system, as opposed to a bug. `what()` is in English.
class Error : public std::runtime_error {
public:
    explicit Error(Message cause);

    template <class... Values>
    explicit Error(std::string_view key, const Values&... values)
        : Error(Message::of(key, values...)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

}  // namespace engine
