#pragma once

#include "game/rules/lesson.hpp"
#include "game/scenes/lab/panels.hpp"
#include "game/scenes/lab/timeline.hpp"

namespace catmaze {

class LessonListScene final : public Scene {
public:
    explicit LessonListScene(Shell& shell);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("lesson.title")); }

private:
    Shell& shell_;
    std::vector<Lesson> lessons_;
};

/// A lesson: first a search to watch, with a few lines about it, and then a question.
class LessonScene final : public Scene {
public:
    LessonScene(Shell& shell, std::size_t index);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    Message window_title() const override;

    const Panels& panels() const { return panels_; }

private:
    struct Question {
        Point cursor;
        std::optional<Point> chosen;
    };

    const Lesson& lesson() const { return lessons_[index_]; }
    void ask(Ui& ui);
    void take_answer(Ui& ui, Box area);
    bool answered() const;
    Message commentary() const;
    Message feedback() const;
    const char* way_on() const {
        return index_ + 1 < lessons_.size() ? "lesson.next" : "lesson.finish";
    }
    Transition go_on();

    Shell& shell_;
    std::vector<Lesson> lessons_;
    std::size_t index_;
    Panels panels_;
    Timeline timeline_;
    std::optional<Question> question_;
};

}  // namespace catmaze
