#include "game/files/reading/input/literals.hpp"

#include <algorithm>
#include <optional>

#include <nlohmann/json.hpp>

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

class LiteralParser {
public:
    explicit LiteralParser(std::string_view text) : rest_(text) {}

    std::vector<Literal> statements() {
        std::vector<Literal> found;
        for (skip_blanks(); !rest_.empty(); skip_blanks()) {
            for (const std::string_view declaration : {"const ", "let ", "var "}) {
                rest_.remove_prefix(rest_.starts_with(declaration) ? declaration.size() : 0);
            }
            std::optional<Literal> statement = entry(0);
            // Anything more on its line makes it part of an expression.
            if (statement && (line_ > last_line_ || rest_.empty() || rest_.starts_with(';'))) {
                found.push_back(std::move(*statement));
            }
            if (line_ == last_line_ || !statement) {
                advance(rest_.find('\n'));
            }
        }
        return found;
    }

private:
    void advance(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
    }

    void skip_blanks() {
        advance(rest_.find_first_not_of(" \t\r\n"));
        while (rest_.starts_with('#') || rest_.starts_with("//")) {
            advance(rest_.find_first_of("\r\n"));
            advance(rest_.find_first_not_of(" \t\r\n"));
        }
    }

    /// Passes a token that is known to come next.
    void pass(std::size_t count) {
        advance(count);
        last_line_ = line_;
        skip_blanks();
    }

    bool take(char symbol) {
        const bool is_next = rest_.starts_with(symbol);
        if (is_next) {
            pass(1);
        }
        return is_next;
    }

    std::optional<Literal> entry(int depth) {
        std::optional<Literal> first = value(depth);
        if (!first || !(take('=') || (depth > 0 && take(':')))) {
            return first;
        }
        std::optional<Literal> second = value(depth);
        if (second && first->is_group) {
            // `("A", "B"): 4` says what `("A", "B", 4)` does.
            first->items.push_back(std::move(*second));
            return first;
        }
        if (second) {
            second->key = first->text;
        }
        return second;
    }

    std::optional<Literal> value(int depth) {
        constexpr int deepest = 32;
        if (rest_.empty() || depth > deepest) {
            return std::nullopt;
        }
        if (const auto kind = std::string_view("([{").find(rest_.front());
            kind != std::string_view::npos) {
            return group(std::string_view(")]}")[kind], depth);
        }
        return rest_.front() == '"' || rest_.front() == '\'' ? quoted() : word_or_call(depth);
    }

    std::optional<Literal> group(char closer, int depth) {
        Literal whole{.is_group = true, .line = line_};
        pass(1);
        while (!take(closer)) {
            std::optional<Literal> item = entry(depth + 1);
            if (!item || !(take(',') || rest_.starts_with(closer))) {
                return std::nullopt;
            }
            whole.items.push_back(std::move(*item));
        }
        return whole;
    }

    std::optional<Literal> quoted() {
        const std::size_t width = rest_.starts_with(R"(""")") || rest_.starts_with("'''") ? 3 : 1;
        const std::string_view quote = rest_.substr(0, width);
        std::size_t end = width;
        while (end < rest_.size() && rest_.substr(end, width) != quote &&
               (width > 1 || rest_[end] != '\n')) {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        if (end >= rest_.size() || rest_[end] == '\n') {
            return std::nullopt;
        }
        Literal string{.text = unescaped(rest_.substr(width, end - width)), .line = line_};
        pass(end + width);
        return string;
    }

    static std::string unescaped(std::string_view inside) {
        std::string text(inside);
        if (text.find('\\') == std::string::npos) {
            return text;
        }
        // JSON knows the escapes of a name, but for the one of a single quote.
        const auto json = nlohmann::json::parse('"' + text + '"', nullptr, false);
        std::erase(text, '\\');
        return json.is_string() ? json.get<std::string>() : text;
    }

    /// A call such as `dict(…)`, `np.array(…)` or `float("inf")` stands for its arguments.
    std::optional<Literal> word_or_call(int depth) {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n,:;=()[]{}\"'#"));
        if (word.empty()) {
            return std::nullopt;
        }
        if (rest_.substr(word.size()).starts_with('(')) {
            advance(word.size());
            std::optional<Literal> call = group(')', depth);
            if (call && call->items.size() == 1 && call->items.front().key.empty()) {
                return std::move(call->items.front());
            }
            if (call) {
                call->text = word;
            }
            return call;
        }
        Literal bare{.text = std::string(word), .is_variable = !is_figure(word), .line = line_};
        pass(word.size());
        return bare;
    }

    std::string_view rest_;
    int line_ = 1;
    int last_line_ = 1;  ///< Of the token that was passed last.
};

}  // namespace

std::vector<Literal> literals_in(std::string_view text) {
    return LiteralParser(text).statements();
}

}  // namespace catmaze
