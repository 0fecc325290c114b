#pragma once

#include "game/app/jobs.hpp"
#include "game/app/screen.hpp"
#include "game/files/writing/worksheet.hpp"

namespace catmaze {

/// A picture of one page of a worksheet, with arrows to turn the pages. It is made in the
/// background, and the last one stays on show meanwhile.
class SheetPreview {
public:
    explicit SheetPreview(Jobs& jobs) : jobs_(jobs) {}

    void show(Worksheet sheet);
    /// In place of a page, for a worksheet that cannot be made.
    void show_fault(Message fault);

    void tick();
    void lay_out(Ui& ui, Box box);
    void draw(Canvas& canvas) const;

    bool is_busy() const { return stale_ || job_; }
    bool shows_answers() const {
        return sheet_ && sheet_->solutions && 2 * page_ >= sheet_->pages();
    }
    const std::optional<Message>& fault() const { return fault_; }

private:
    Jobs& jobs_;
    std::optional<Worksheet> sheet_;
    std::optional<Message> fault_;
    int page_ = 0;
    Rect area_;
    Rect in_sight_;
    bool stale_ = false;
    std::optional<Job<engine::Image>> job_;
    std::optional<engine::Image> picture_;
    std::uint64_t picture_serial_ = 0;
};

}  // namespace catmaze
