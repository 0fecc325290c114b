#include "game/files/save/save_file.hpp"

#include <thread>

#include "engine/platform/system/native_files.hpp"
#include "game/files/native/json_fields.hpp"

namespace catmaze {
namespace {

namespace fs = std::filesystem;

constexpr const char* save_name = "save.json";
constexpr const char* backup_name = "save.backup.json";

}  // namespace

SaveFolder::SaveFolder(fs::path folder, Report report, engine::AtomicFile::StepHook before_step)
    : folder_(std::move(folder)),
      report_(std::move(report)),
      before_step_(std::move(before_step)) {}

void SaveFolder::update(const std::function<void(SaveData&)>& edit,
                        const SaveData& fallback) const {
    const engine::OpenFile turn = lock();
    remove_leftovers();

    SaveData data = load().value_or(fallback);
    edit(data);
    const std::string text = write_save(data);
    engine::write_file(folder_ / save_name, text, before_step_);
    engine::write_file(folder_ / backup_name, text, before_step_);
}

engine::OpenFile SaveFolder::lock() const {
    std::error_code failure;
    fs::create_directories(folder_, failure);
    engine::OpenFile file = failure ? nullptr : engine::open_file(folder_ / "save.lock", "a");
    if (!file) {
        throw engine::Error("error.cannot_write", engine::to_utf8(folder_),
                            engine::describe(failure ? failure : engine::last_system_error()));
    }

    // A game that is stopped while it holds the lock must not hang this one.
    constexpr int most_attempts = 400;
    for (int attempt = 0; !engine::try_lock(*file); ++attempt) {
        if (attempt == most_attempts) {
            throw engine::Error("save.locked");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return file;
}

// Files are only ever replaced whole, so reading needs no lock.
std::optional<SaveData> SaveFolder::load() const {
    std::optional<std::string> damaged_copy;
    std::optional<SaveData> stored = read_or_move_away(folder_ / save_name, damaged_copy);
    if (!stored) {
        stored = read_or_move_away(folder_ / backup_name, damaged_copy);
    }
    if (damaged_copy) {
        report_(engine::message(stored ? "save.restored" : "save.lost", *damaged_copy));
    }
    return stored;
}

std::optional<SaveData> SaveFolder::read_or_move_away(
    const fs::path& file, std::optional<std::string>& damaged_copy) const {
    std::error_code failure;
    if (!fs::exists(file, failure)) {
        return std::nullopt;
    }
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    const std::string text = engine::read_file(file, most_bytes);
    try {
        return read_save(text);
    } catch (const NewerFormat&) {
        throw engine::Error("save.newer");
    } catch (const engine::Error&) {
        // If this fails the folder is unwritable, and so the file is safe where it is.
        const fs::path aside = engine::unused_path(folder_, "save.damaged", "json");
        fs::rename(file, aside, failure);
        damaged_copy = damaged_copy.value_or(engine::to_utf8((failure ? file : aside).filename()));
        return std::nullopt;
    }
}

/// A game that is killed while it writes leaves its temporary file behind.
void SaveFolder::remove_leftovers() const {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == ".part") {
            fs::remove(entry.path(), ignored);
        }
    }
}

}  // namespace catmaze
