#pragma once

#include <filesystem>

#include "engine/ui/text_field.hpp"
#include "game/screens/outside_mazes.hpp"

namespace catmaze {

/// Choosing a maze from the folders, by typing its path, or from the clipboard.
class OpenScreen final : public Screen {
public:
    explicit OpenScreen(AppServices& app);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("open.title")); }

    WallChoice wall() const;

private:
    struct Entry {
        bool is_file;
        std::string name;

        friend bool operator<(const Entry& a, const Entry& b) {
            return std::tie(a.is_file, a.name) < std::tie(b.is_file, b.name);
        }
    };

    /// Enters a folder, or opens a file.
    Transition go_to(const std::filesystem::path& path);
    /// Empty unless the player's data has such a folder.
    std::function<Transition()> shortcut_to(std::string_view name);
    void choose_wall(Ui& ui, Box box);
    std::optional<std::filesystem::path> show_entries(Ui& ui, Box room);

    AppServices& app_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    engine::TextField path_;
    int page_ = 0;
    int wall_ = 0;
};

}  // namespace catmaze
