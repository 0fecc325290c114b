#pragma once

#include <filesystem>

#include "engine/platform/system/files.hpp"
#include "engine/ui/text_field.hpp"
#include "game/app/app_services.hpp"

namespace catmaze {

/// Choosing a maze from the folders, by typing its path, or from the clipboard. A host that has a
/// picker of its own shows that in place of the folders.
class OpenScreen final : public Screen {
public:
    explicit OpenScreen(AppServices& app);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("open.title")); }

    Destination destination_of(engine::Offer offer) const override;

private:
    Transition lay_out_for_picker(Ui& ui);

    /// Enters a folder, or opens a file.
    Transition go_to(const std::filesystem::path& path);
    /// Empty unless the player's data has such a folder.
    std::function<Transition()> shortcut_to(std::string_view name);
    void choose_wall(Ui& ui, Box box);
    std::optional<std::filesystem::path> show_entries(Ui& ui, Box room);

    AppServices& app_;
    std::filesystem::path folder_;
    std::vector<engine::FolderEntry> entries_;
    engine::TextField path_;
    int page_ = 0;
    int wall_ = 0;
};

}  // namespace catmaze
