#include "game/screens/play/ways_out.hpp"

#include "game/files/save/shelf.hpp"
#include "game/maze/editing/rooms.hpp"
#include "game/rules/run/campaign.hpp"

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

MenuItem way_to_keep(const MazeSource& source, engine::Store& store, engine::Notices& notices) {
    if (source.named() == nullptr || !source.named()->stored_as.empty()) {
        return {};
    }
    const auto keep = [named = *source.named(), &store, &notices] {
        notices.attempt(
            [&] { notices.say(message("shelf.saved", Shelf(store).keep(named).name)); });
    };
    return {.id = "shelf.keep", .choose = stays(keep), .icon = "plus"};
}

}  // namespace catmaze
