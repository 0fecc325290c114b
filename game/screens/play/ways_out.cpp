#include "game/screens/play/ways_out.hpp"

#include "game/app/app_services.hpp"
#include "game/files/save/shelf.hpp"
#include "game/maze/editing/rooms.hpp"
#include "game/rules/run/campaign.hpp"
#include "game/screens/dialogs/export_screen.hpp"

namespace catmaze {

MenuItem way_back_from(const MazeSource& source) {
    switch (campaign_of(source).saved_in) {
        case SaveSection::Classic:
            return {.id = "map.title",
                    .choose = goes(go::ClassicMap{source.classic_level}),
                    .icon = "map"};
        case SaveSection::Adventure:
            return {.id = "map.title",
                    .choose = goes(go::AdventureMap{*source.level_code()}),
                    .icon = "map"};
        case SaveSection::None:
            break;
    }
    const NamedMaze* const named = source.named();
    if (named != nullptr && fits_the_maker(*named->maze)) {
        return {.id = "maker.edit", .choose = goes(go::Maker{*named}), .icon = "pencil"};
    }
    return {};
}

Extras extras_for(AppServices& app, const Puzzle& puzzle, const std::function<void()>& on_hint) {
    const MazeSource& source = puzzle.source;
    const NamedMaze named =
        source.named() != nullptr ? *source.named() : NamedMaze{source.name(), puzzle.maze};
    Extras extras{.items = {way_back_from(source)},
                  .link = Link{source},
                  .code = source.named() == nullptr ? source.name() : ""};

    if (source.named() != nullptr && named.stored_as.empty()) {
        const auto keep = [&app, named] {
            app.notices().attempt([&] {
                app.notices().say(
                    message("shelf.saved", Shelf(app.profile().store()).keep(named).name));
            });
        };
        extras.items.push_back({"shelf.keep", stays(keep)});
    }
    extras.items.push_back({"export.title", [&app, named, on_hint] {
                                return Transition::push<ExportScreen>(app, named, on_hint);
                            }});
    return extras;
}

}  // namespace catmaze
