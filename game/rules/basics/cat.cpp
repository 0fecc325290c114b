#include "game/rules/basics/cat.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {

Cat parse_cat(std::string_view name) {
    return engine::row_named(all_cats, name, "error.cat").cat;
}

}  // namespace catmaze
