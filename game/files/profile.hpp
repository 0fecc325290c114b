#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "game/files/save/save_file.hpp"

namespace catmaze {

/// The player's settings and progress. A change takes effect at once, and a background thread
/// makes the same change to the save on disk, so no frame waits for a write.
class Profile {
public:
    using Edit = std::function<void(SaveData&)>;

    /// Without a folder nothing is saved, and the player is told so.
    explicit Profile(std::optional<std::filesystem::path> folder,
                     engine::AtomicFile::StepHook before_step = {});
    /// Waits for the last changes to be written.
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const SaveData& data() const { return data_; }
    const Settings& settings() const { return data_.settings; }
    const ClassicProgress& classic() const { return data_.classic; }
    const AdventureProgress& adventure() const { return data_.adventure; }
    const TopScores& chase() const { return data_.chase; }
    const std::optional<std::filesystem::path>& folder() const { return folder_; }

    /// `edit` runs twice, the second time on another thread, so it must own what it captures.
    /// After a failed write it runs again, so doing it twice must be the same as once.
    /// It supersedes an unwritten edit on the same `topic`, if it has one.
    void change(Edit edit, std::string topic = {});

    template <class Value>
    void set(Value Settings::*member, std::type_identity_t<Value> value) {
        if (settings().*member != value) {
            change([member, value](SaveData& data) { data.settings.*member = value; });
        }
    }

    /// What the player has not yet been told about the save.
    std::vector<engine::Message> take_warnings();

    /// Waits until every change so far has been written, or has failed to be.
    void flush();

private:
    struct PendingEdit {
        Edit edit;
        std::string topic;
    };

    void write_changes(const std::stop_token& stop);
    bool try_to_write(const std::vector<PendingEdit>& edits);
    void warn(engine::Message message);
    void warn_not_saved(const engine::Message& cause);

    std::optional<std::filesystem::path> folder_;
    std::optional<SaveFolder> disk_;
    SaveData data_;
    SaveData last_written_;  ///< The writer's own; it starts again from this if the files vanish.
    bool told_not_saved_ = false;

    std::mutex mutex_;  ///< Guards the four members after the next.
    std::condition_variable_any wake_;
    std::vector<PendingEdit> pending_;
    std::vector<engine::Message> warnings_;
    bool has_news_ = false;
    bool writing_ = false;
    std::jthread writer_;
};

}  // namespace catmaze
