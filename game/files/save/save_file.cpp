#include "game/files/save/save_file.hpp"

#include <utility>

#include "game/files/save/json_edits.hpp"
#include "game/files/save/save_format.hpp"
#include "game/files/save/save_json.hpp"

namespace catmaze {
namespace {

constexpr const char* backup_name = "save.backup.json";

/// How many parts of the save the player has been told are unreadable.
constexpr const char* told_field = "unreadable_parts";

/// One of the two stored texts.
struct Copy {
    std::string text;
    Json document;
    ReadSave read;

    /// Whether it has a fault that no earlier write has dealt with.
    bool is_newly_flawed() const {
        return read.bad_parts > 0 && document.value(told_field, Json()) != read.bad_parts;
    }
};

/// A damaged text is renamed, so that nothing overwrites it, and its new name added to `damaged`.
std::optional<Copy> read_copy(engine::Store& store, const std::string& name,
                              std::vector<std::string>& damaged) {
    if (!store.contains(name)) {
        return std::nullopt;
    }

    std::string text = store.read(name, most_save_bytes);
    try {
        Json document = parse_save(text);
        ReadSave read = save_from_json(document);
        return Copy{std::move(text), std::move(document), std::move(read)};
    } catch (const NewerFormat&) {
        throw engine::Error("save.newer");
    } catch (const engine::Error&) {
        // If this fails the store is unwritable, and so the text is safe where it is.
        const std::string new_name = store.unused_name("save.damaged", "json");
        damaged.push_back(store.rename(name, new_name) ? new_name : name);
        return std::nullopt;
    }
}

/// What is stored, and the data that it and its backup amount to.
struct Stored {
    Copy copy;
    SaveData data;
    bool was_flawed = false;
};

/// Fills in from the backup whatever the save lacks or has spoiled.
Stored mended(Copy save, const std::optional<Copy>& backup) {
    bool was_flawed = save.is_newly_flawed();
    for (const Json::json_pointer& section : save.read.missing) {
        if (backup && backup->document.contains(section) &&
            std::ranges::count(backup->read.missing, section) == 0) {
            save.document[section] = backup->document[section];
            was_flawed = true;
        }
    }
    save.read = save_from_json(save.document);

    SaveData data = save.read.data;
    if (backup && was_flawed) {
        data.add_progress(backup->read.data);
    }
    return {std::move(save), std::move(data), was_flawed};
}

bool has_unplayable_runs(const SaveData& data) {
    return std::ranges::any_of(data.players, [](const Player& player) {
        return !player.classic.unplayable.empty() || !player.adventure.unplayable.empty();
    });
}

void note_what_stays_unreadable(Json& document) {
    if (const int left = save_from_json(parse_save(to_text(document))).bad_parts; left > 0) {
        document[told_field] = left;
    }
}

std::optional<Stored> load(engine::Store& store, std::vector<engine::Message>& news) {
    std::vector<std::string> damaged;
    std::optional<Copy> save = read_copy(store, save_name, damaged);
    const bool needs_backup = !save || save->is_newly_flawed() || !save->read.missing.empty();
    std::optional<Copy> backup =
        needs_backup ? read_copy(store, backup_name, damaged) : std::nullopt;
    if (!save) {
        save = std::exchange(backup, std::nullopt);
        if (!damaged.empty()) {
            news.push_back(engine::message(save ? "save.restored" : "save.lost", damaged.front()));
        }
    }
    return save ? std::optional{mended(std::move(*save), backup)} : std::nullopt;
}

}  // namespace

// Texts are only ever replaced whole, so reading need not wait for its turn.
std::optional<SaveData> load_save(engine::Store& store, std::vector<engine::Message>& news) {
    std::optional<Stored> stored = load(store, news);
    if (stored && stored->was_flawed) {
        news.push_back(engine::message("save.mended"));
    }
    return stored ? std::optional{std::move(stored->data)} : std::nullopt;
}

bool update_save(engine::Store& store, const std::function<void(SaveData&)>& edit, SaveData& data,
                 std::vector<engine::Message>& news) {
    return store.take_turn([&] {
        std::optional<Stored> stored = load(store, news);
        data = stored ? stored->data : data;
        edit(data);
        Json document = save_to_json(data);

        if (stored) {
            if (stored->was_flawed) {
                store.write(store.unused_name("save.damaged", "json"), stored->copy.text);
            }
            apply_changes(stored->copy.document, save_to_json(stored->copy.read.data), document);
            document = std::move(stored->copy.document);
            document.erase(told_field);
        }
        if ((stored && stored->copy.read.bad_parts > 0) || has_unplayable_runs(data)) {
            note_what_stays_unreadable(document);
        }
        const std::string text = to_text(document);
        store.write(save_name, text);
        store.write(backup_name, text);
    });
}

}  // namespace catmaze
