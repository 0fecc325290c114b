#pragma once

#include "game/app/app_services.hpp"
#include "game/maze/recording/lesson.hpp"
#include "game/screens/lab/searches/panels.hpp"
#include "game/screens/lab/timeline.hpp"

namespace catmaze {

class LessonListScreen final : public Screen {
public:
    explicit LessonListScreen(AppServices& app);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("lesson.title")); }

private:
    AppServices& app_;
    std::vector<Lesson> lessons_;
};

/// A lesson: first a search to watch, with a few lines about it, and then a question.
class LessonScreen final : public Screen {
public:
    LessonScreen(AppServices& app, std::size_t index);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override;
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

    AppServices& app_;
    std::vector<Lesson> lessons_;
    std::size_t index_;
    Panels panels_;
    Timeline timeline_;
    std::optional<Question> question_;
};

}  // namespace catmaze
