#pragma once

#include "engine/core/clock.hpp"
#include "engine/platform/system/store.hpp"
#include "game/app/jobs.hpp"
#include "game/player/save_data.hpp"

namespace catmaze {

/// The household's settings and progress. A change takes effect at once, and a job makes the same
/// change to the stored save, so no frame waits for a write.
class Profile {
public:
    using Edit = std::function<void(SaveData&)>;

    Profile(engine::Store& store, Jobs& jobs);

    /// Waits for the last changes to be written.
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const SaveData& data() const { return data_; }
    const Machine& machine() const { return data_.machine; }
    const Player& player() const { return data_.player(); }
    const Settings& settings() const { return player().settings; }
    const ClassicProgress& classic() const { return player().classic; }
    const AdventureProgress& adventure() const { return player().adventure; }
    const TopScores& chase() const { return data_.chase; }
    engine::Store& store() const { return store_; }

    /// `edit` runs twice, the second time on another thread, so it must own what it captures.
    /// After a failed write it runs again, so doing it twice must be the same as once.
    /// It supersedes an unwritten edit on the same `topic`, if it has one.
    void change(Edit edit, std::string topic = {});

    /// The same for whoever is playing now, even if another window has chosen someone else.
    void change_player(std::function<void(Player&)> edit, const std::string& topic = {});

    template <class Value>
    const Value& get(Value Settings::*member) const {
        return settings().*member;
    }
    template <class Value>
    const Value& get(Value Machine::*member) const {
        return machine().*member;
    }

    template <class Value>
    void set(Value Settings::*member, std::type_identity_t<Value> value) {
        if (get(member) != value) {
            change_player([member, value](Player& player) { player.settings.*member = value; });
        }
    }
    template <class Value>
    void set(Value Machine::*member, std::type_identity_t<Value> value) {
        if (get(member) != value) {
            change([member, value](SaveData& data) { data.machine.*member = value; });
        }
    }

    /// Starts the next write, once the last one has ended.
    void tick();
    engine::IdleTime idle_time() const;

    /// What the player has not yet been told about the save.
    std::vector<engine::Message> take_warnings() { return std::exchange(warnings_, {}); }

    /// Waits until every change so far has been written, or has failed to be.
    void flush();

private:
    struct PendingEdit {
        Edit edit;
        std::string topic;
    };

    struct WriteResult {
        SaveData written;
        std::vector<engine::Message> news;
        std::optional<engine::Message> failure;
    };

    void start_write();
    void end_write();
    void warn_not_saved(const engine::Message& cause);

    engine::Store& store_;
    Jobs& jobs_;
    SaveData data_;
    SaveData last_written_;  ///< A write starts again from this if the stored save has vanished.
    std::vector<PendingEdit> pending_;
    std::vector<PendingEdit> being_written_;
    std::optional<Job<WriteResult>> write_;
    std::vector<engine::Message> warnings_;
    bool changed_ = false;  ///< Since the last write began.
    bool told_not_saved_ = false;
};

}  // namespace catmaze
