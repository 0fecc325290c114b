#include "game/files/save/save_file.hpp"

#include "game/files/native/json_fields.hpp"
#include "game/files/save/save_format.hpp"

namespace catmaze {
namespace {

constexpr const char* save_name = "save.json";
constexpr const char* backup_name = "save.backup.json";

/// A damaged text is renamed, so that nothing overwrites it, and its new name added to `damaged`.
std::optional<SaveData> read_copy(engine::Store& store, const std::string& name,
                                  std::vector<std::string>& damaged) {
    if (!store.contains(name)) {
        return std::nullopt;
    }

    const std::string text = store.read(name, most_save_bytes);
    try {
        return read_save(text);
    } catch (const NewerFormat&) {
        throw engine::Error("save.newer");
    } catch (const engine::Error&) {
        // If this fails the store is unwritable, and so the text is safe where it is.
        const std::string new_name = store.unused_name("save.damaged", "json");
        damaged.push_back(store.rename(name, new_name) ? new_name : name);
        return std::nullopt;
    }
}

}  // namespace

// Texts are only ever replaced whole, so reading need not wait for its turn.
std::optional<SaveData> load_save(engine::Store& store, std::vector<engine::Message>& news) {
    std::vector<std::string> damaged;
    std::optional<SaveData> stored = read_copy(store, save_name, damaged);
    if (!stored) {
        stored = read_copy(store, backup_name, damaged);
    }
    if (!damaged.empty()) {
        news.push_back(engine::message(stored ? "save.restored" : "save.lost", damaged.front()));
    }
    return stored;
}

bool update_save(engine::Store& store, const std::function<void(SaveData&)>& edit, SaveData& data,
                 std::vector<engine::Message>& news) {
    return store.take_turn([&] {
        data = load_save(store, news).value_or(data);
        edit(data);
        const std::string text = write_save(data);
        store.write(save_name, text);
        store.write(backup_name, text);
    });
}

}  // namespace catmaze
