#pragma once

#include "game/app/screen.hpp"
#include "game/files/writing/search_pictures.hpp"

namespace catmaze {

/// Exports a search for a lecture: one step as a picture, or all of them.
class SlidesScreen final : public DialogScreen {
public:
    SlidesScreen(AppServices& app, NamedMaze maze, std::shared_ptr<const SearchStory> story,
                 int step)
        : DialogScreen("export.title"),
          app_(app),
          maze_(std::move(maze)),
          story_(std::move(story)),
          step_(step) {}

    Transition lay_out(Ui& ui) override;

private:
    Transition export_step(const char* extension) const;
    Transition export_all(SearchFilm::Kind kind) const;

    AppServices& app_;
    NamedMaze maze_;
    std::shared_ptr<const SearchStory> story_;
    int step_;
};

}  // namespace catmaze
