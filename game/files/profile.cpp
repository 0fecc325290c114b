#include "game/files/profile.hpp"

namespace catmaze {

Profile::Profile(std::optional<std::filesystem::path> folder,
                 engine::AtomicFile::StepHook before_step)
    : folder_(std::move(folder)) {
    if (!folder_) {
        warn_not_saved(engine::message("save.no_home"));
        return;
    }
    disk_.emplace(
        *folder_, [this](engine::Message news) { warn(std::move(news)); }, std::move(before_step));
    try {
        data_ = disk_->load().value_or(SaveData{});
    } catch (const engine::Error& error) {
        warn_not_saved(error.message());
    }
    last_written_ = data_;
    writer_ = std::jthread([this](const std::stop_token& stop) { write_changes(stop); });
}

Profile::~Profile() {
    {
        // Edits that failed earlier get one more try.
        const std::scoped_lock lock(mutex_);
        has_news_ = !pending_.empty();
    }
    writer_ = {};
}

void Profile::change(Edit edit, std::string topic) {
    edit(data_);
    if (!disk_) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    std::erase_if(pending_,
                  [&](const PendingEdit& old) { return !topic.empty() && old.topic == topic; });
    pending_.push_back({std::move(edit), std::move(topic)});
    has_news_ = true;
    wake_.notify_all();
}

std::vector<engine::Message> Profile::take_warnings() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(warnings_, {});
}

void Profile::flush() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return !has_news_ && !writing_; });
}

void Profile::write_changes(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return has_news_; })) {
        const std::vector<PendingEdit> edits = std::exchange(pending_, {});
        has_news_ = false;
        writing_ = true;

        lock.unlock();
        const bool written = try_to_write(edits);
        lock.lock();

        // They wait for the next change, by when the disk may have room again.
        if (!written) {
            pending_.insert(pending_.begin(), edits.begin(), edits.end());
        }
        writing_ = false;
        wake_.notify_all();
    }
}

bool Profile::try_to_write(const std::vector<PendingEdit>& edits) {
    SaveData written;
    const auto apply_all = [&](SaveData& data) {
        for (const PendingEdit& pending : edits) {
            pending.edit(data);
        }
        written = data;
    };
    try {
        disk_->update(apply_all, last_written_);
    } catch (const engine::Error& error) {
        warn_not_saved(error.message());
        return false;
    } catch (const std::exception& error) {
        warn_not_saved(engine::Message::literal(error.what()));
        return false;
    }
    last_written_ = std::move(written);
    return true;
}

void Profile::warn(engine::Message message) {
    const std::scoped_lock lock(mutex_);
    warnings_.push_back(std::move(message));
}

void Profile::warn_not_saved(const engine::Message& cause) {
    if (!std::exchange(told_not_saved_, true)) {
        warn(engine::message("save.not_saved", cause));
    }
}

}  // namespace catmaze
