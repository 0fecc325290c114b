#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/core/message.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/save/save_format.hpp"

namespace catmaze {

/// The save on disk: `save.json`, and a copy of it, `save.backup.json`. Several
/// games may use one folder at once; a lock file makes them take turns.
class SaveFolder {
public:
    /// Hears what the player should be told about a damaged save.
    using Report = std::function<void(engine::Message)>;

    SaveFolder(std::filesystem::path folder, Report report,
               engine::AtomicFile::StepHook before_step = {});

    /// The save, or else the last good copy. Empty if there is neither. Throws an `Error` if the
    /// save cannot be read or is from a newer version.
    std::optional<SaveData> load() const;

    /// Applies `edit` to the save as it is on disk now, which keeps what another game has written.
    /// Without any save it starts from `fallback`. Throws an `Error` and changes nothing on
    /// failure.
    void update(const std::function<void(SaveData&)>& edit, const SaveData& fallback) const;

private:
    engine::OpenFile lock() const;
    std::optional<SaveData> read_or_move_away(const std::filesystem::path& file,
                                              std::optional<std::string>& damaged_copy) const;
    void remove_leftovers() const;

    std::filesystem::path folder_;
    Report report_;
    engine::AtomicFile::StepHook before_step_;
};

}  // namespace catmaze
