#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/core/text/strings.hpp"
#include "engine/ui/box.hpp"
#include "engine/ui/display_list.hpp"
#include "engine/ui/focus.hpp"

namespace engine {

/// A layout unit is one pixel at 1200 by 720.  Small windows get less room, not smaller text,
/// until the layouts would no longer fit.
double pixels_per_unit(Size pixels);

struct Palette {
    Color ink;
    Color soft_ink;
    Color card;
    Color well;  ///< Sunken areas of a card.
    Color accent;
    Color accent_edge;
    Color button;
    Color button_edge;
    Color focus;
    Color warning;
    Color shadow;
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    int size = 18;
    Weight weight = Weight::Regular;
    Align align = Align::Centre;
    std::optional<Color> color;  ///< The palette's ink unless set.
};

/// What is the same for every screen in a tick.
struct UiContext {
    Fonts& fonts;
    const Strings& strings;
    const Palette& palette;
    Size pixels;
    bool reduced_motion = false;
    bool keys_in_use = false;  ///< The focus ring is for the keyboard and the gamepad only.
};

/// What one screen's widgets remember from tick to tick, and what they last produced.
struct UiState {
    std::string focus;
    std::string grabbed;            ///< The widget on which the pointer went down.
    Key repeatable = Key::Unknown;  ///< A key held over from another screen must not repeat.
    std::map<std::string, double> eased;

    DisplayList display;
    std::vector<Hotspot> hotspots;
    std::vector<std::string> clipped_texts;  ///< Text that had to be cut short to fit.
    bool animating = false;
    bool activated = false;
    std::optional<Rect> typing;  ///< The text field that has the focus.
};

struct Response {
    bool hovered = false;
    bool held = false;
    bool focused = false;
    bool clicked = false;  ///< By the pointer, or by Enter while focused.
};

/// One tick of immediate-mode interface for one screen: widgets read input from it and paint into
/// its display list. A widget is known by an id, never by its label, which changes with language.
class Ui {
public:
    Ui(const UiContext& context, UiState& state, const Input& input);

    /// Moves the focus by whatever arrow or Tab no widget took. Call after the last widget.
    void finish();

    const Input& input() const { return input_; }
    const Palette& palette() const { return context_.palette; }
    bool reduced_motion() const { return context_.reduced_motion; }
    bool keys_in_use() const { return context_.keys_in_use; }

    /// This is at least 720 by 640 units.
    Box screen() const;
    double pixels_per_unit() const { return scale_; }
    int to_pixels(int units) const { return round_to_int(units * scale_); }
    Rect to_pixels(Box box) const;

    std::string text(const Message& message) const { return context_.strings.text(message); }
    template <class... Values>
    std::string text(std::string_view key, const Values&... values) const {
        return text(message(key, values...));
    }

    void fill(Box box, int radius, Color color);
    void outline(Box box, int radius, int thickness, Color color);
    void sprite(const Sprite& sprite, Box box);

    /// One line, set smaller if it would not fit.
    void label(Box box, std::string_view line, const TextStyle& style);
    /// Wrapped lines, centred from top to bottom and set smaller if they would not fit.
    void paragraph(Box box, std::string_view words, const TextStyle& style);
    int width_of(std::string_view line, const TextStyle& style) const;
    int height_of(std::string_view words, const TextStyle& style, int width) const;

    Response interact(const std::string& id, Box box, Reach reach = Reach::Keys);
    bool has_focus(std::string_view id) const { return state_.focus == id; }
    void focus(std::string id) { state_.focus = std::move(id); }
    /// Where the focus starts, if not on the first widget.
    void focus_first(std::string id);
    void want_typing(Box field) { state_.typing = to_pixels(field); }
    void note_activation() { state_.activated = true; }

    /// Each of these uses up the tick's key, if it matches, so that nothing else acts on it.
    bool take(Key key);
    bool take_back();
    /// -1 for Left, 1 for Right and otherwise 0.
    int take_sideways();
    std::optional<Direction> take_arrow();

    /// A value that follows `target` over a few ticks.
    double ease(const std::string& id, double target);

private:
    Font font_for(const TextStyle& style) const;
    void put_line(Rect row, std::string line, Font font, const TextStyle& style);
    std::string cut_short(std::string_view line, Font font, int width);

    const UiContext& context_;
    UiState& state_;
    const Input& input_;
    double scale_;
    std::optional<KeyPress> key_;
};

}  // namespace engine
