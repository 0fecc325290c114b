#include "game/files/save/json_edits.hpp"

#include <map>

namespace catmaze {
namespace {

/// What makes an entry of a list the same entry, whatever else it holds.
std::string identity_of(const Json& entry) {
    if (!entry.is_object()) {
        return to_text(entry);
    }
    Json identity = Json::array();
    for (const char* name : {"id", "level", "code", "commands"}) {
        identity.push_back(entry.value(name, Json()));
    }
    return to_text(identity);
}

std::map<std::string, const Json*> by_identity(const Json& list) {
    std::map<std::string, const Json*> entries;
    for (const Json& entry : list) {
        entries[identity_of(entry)] = &entry;
    }
    return entries;
}

void apply_to_list(Json& stored, const Json& before, const Json& after) {
    const auto old_entries = by_identity(before);
    const auto stored_entries = by_identity(stored);
    Json list = Json::array();
    for (const Json& entry : stored) {
        if (!old_entries.contains(identity_of(entry))) {
            list.push_back(entry);
        }
    }
    for (const Json& entry : after) {
        const std::string identity = identity_of(entry);
        if (old_entries.contains(identity) && stored_entries.contains(identity)) {
            list.push_back(*stored_entries.at(identity));
            apply_changes(list.back(), *old_entries.at(identity), entry);
        } else {
            list.push_back(entry);
        }
    }
    stored = std::move(list);
}

void apply_to_object(Json& stored, const Json& before, const Json& after) {
    for (const auto& entry : before.items()) {
        if (!after.contains(entry.key())) {
            stored.erase(entry.key());
        }
    }
    for (const auto& entry : after.items()) {
        if (before.contains(entry.key()) && stored.contains(entry.key())) {
            apply_changes(stored[entry.key()], before[entry.key()], entry.value());
        } else {
            stored[entry.key()] = entry.value();
        }
    }
}

}  // namespace

void apply_changes(Json& stored, const Json& before, const Json& after) {
    if (stored.is_object() && after.is_object()) {
        apply_to_object(stored, before, after);
    } else if (stored.is_array() && after.is_array()) {
        if (before != after) {
            apply_to_list(stored, before, after);
        }
    } else if (before != after || stored.is_number() != after.is_number() ||
               after.is_structured()) {
        stored = after;
    }
}

}  // namespace catmaze
