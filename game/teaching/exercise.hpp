#pragma once

#include "engine/core/text/message.hpp"
#include "game/search/recording/search_story.hpp"

namespace catmaze {

/// A student runs a recorded search by hand: picks the next place, and works out the figures of
/// each neighbour that it opens.
class Exercise {
public:
    enum class Task : std::uint8_t { Pick, G, H, F, Done };

    /// It begins after `first_step`, and ends after `last_step` or with the search.
    Exercise(std::shared_ptr<const SearchStory> story, int first_step,
             std::optional<int> last_step = {});

    const SearchStory& story() const { return *story_; }
    Task task() const { return task_; }
    /// The step to show.
    int step() const { return step_; }
    /// The places that this step opens, but whose figures the student has not yet found.
    std::vector<Point> unanswered() const;

    bool has_reached_the_end() const { return step_ >= search().steps(); }

    engine::Message question() const;
    /// What was right or wrong about the last answer.
    const std::optional<engine::Message>& remark() const { return remark_; }
    bool last_was_right() const { return last_was_right_; }

    /// Each returns whether the answer was right, and does nothing if it is not what is asked for.
    bool pick(std::optional<Point> place);
    bool answer(double value);
    /// Gives the answer away, and goes on.
    void reveal();

private:
    const SearchRecording& search() const { return story_->search(); }
    const OpenEntry& neighbour() const { return openings_[next_opening_].now; }
    double wanted() const;
    bool is_asked(Task task) const;

    engine::Message why_not(std::optional<Point> place) const;
    engine::Message why_not(double value) const;
    engine::Message how_to_find_h() const;
    void take_next();
    void go_on();

    std::shared_ptr<const SearchStory> story_;
    int step_;
    int last_step_;
    Task task_ = Task::Pick;
    std::vector<SearchRecording::Opening> openings_;
    std::size_t next_opening_ = 0;
    std::optional<engine::Message> remark_;
    bool last_was_right_ = true;
    int mistakes_ = 0;
};

}  // namespace catmaze
