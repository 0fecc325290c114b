#include "game/rules/basics/cat.hpp"

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {

Cat parse_cat(std::string_view name) {
    const CatName* const found = engine::find_named(all_cats, name);
    if (found == nullptr) {
        throw engine::Error("error.cat", engine::excerpt(name), engine::list_names(all_cats));
    }
    return found->cat;
}

}  // namespace catmaze
