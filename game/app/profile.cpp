#include "game/app/profile.hpp"

#include "game/files/save/save_file.hpp"

namespace catmaze {

Profile::Profile(engine::Store& store, Jobs& jobs) : store_(store), jobs_(jobs) {
    try {
        if (std::optional<SaveData> stored = load_save(store_, warnings_)) {
            data_ = std::move(*stored);
        }
    } catch (const engine::Error& error) {
        warn_not_saved(error.message());
    }
    last_written_ = data_;
}

Profile::~Profile() {
    flush();
    // Edits that have failed get one more try.
    changed_ = !pending_.empty();
    flush();
}

void Profile::change(Edit edit, std::string topic) {
    edit(data_);
    std::erase_if(pending_,
                  [&](const PendingEdit& old) { return !topic.empty() && old.topic == topic; });
    pending_.push_back({std::move(edit), std::move(topic)});
    changed_ = true;
    tick();
}

void Profile::change_player(std::function<void(Player&)> edit, const std::string& topic) {
    const PlayerId id = player().id;
    auto edit_save = [id, edit = std::move(edit)](SaveData& data) {
        if (Player* const found = data.find(id)) {
            edit(*found);
        }
    };
    change(std::move(edit_save),
           topic.empty() ? "" : std::to_string(static_cast<int>(id)) + ' ' + topic);
}

void Profile::tick() {
    if (write_ && write_->finished()) {
        end_write();
    }
    if (!write_ && changed_) {
        start_write();
    }
}

engine::IdleTime Profile::idle_time() const {
    // One tick would also ask for a frame.
    return changed_ ? engine::IdleTime::for_ticks(2) : engine::IdleTime::until_input();
}

void Profile::flush() {
    for (tick(); write_; tick()) {
        end_write();
    }
}

void Profile::start_write() {
    changed_ = false;
    being_written_ = std::exchange(pending_, {});
    const auto apply_all = [edits = being_written_](SaveData& data) {
        for (const PendingEdit& pending : edits) {
            pending.edit(data);
        }
    };
    auto step = [&store = store_, apply_all, result = WriteResult{last_written_}](
                    const Progress&) mutable -> std::optional<WriteResult> {
        try {
            if (!update_save(store, apply_all, result.written, result.news)) {
                return std::nullopt;
            }
        } catch (const engine::Error& error) {
            result.failure = error.message();
        } catch (const std::exception& error) {
            result.failure = engine::Message::literal(error.what());
        }
        return std::move(result);
    };
    write_ = jobs_.start_in_steps(Pace::Slow, std::move(step));
}

void Profile::end_write() {
    WriteResult result = std::exchange(write_, std::nullopt)->take();
    warnings_.insert(warnings_.end(), result.news.begin(), result.news.end());
    if (!result.failure) {
        last_written_ = std::move(result.written);
        return;
    }
    // They wait for the next change, by when the disk may have room again.
    pending_.insert(pending_.begin(), being_written_.begin(), being_written_.end());
    warn_not_saved(*result.failure);
}

void Profile::warn_not_saved(const engine::Message& cause) {
    if (!std::exchange(told_not_saved_, true)) {
        warnings_.push_back(engine::message("save.not_saved", cause));
    }
}

}  // namespace catmaze
