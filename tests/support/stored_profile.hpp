#pragma once

#include "engine/platform/system/folder_store.hpp"
#include "game/app/profile.hpp"

namespace catmaze::test {

struct ProfileParts {
    engine::FolderStore folder_store;
    Jobs jobs;
};

/// A profile in a folder, with the store and the jobs that it needs.
struct StoredProfile : ProfileParts, Profile {
    explicit StoredProfile(std::optional<std::filesystem::path> folder,
                           engine::AtomicFile::StepHook before_step = {})
        : ProfileParts{engine::FolderStore(std::move(folder), std::move(before_step))},
          Profile(folder_store, jobs) {}
};

}  // namespace catmaze::test
