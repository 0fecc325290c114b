#include "engine/core/text/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace engine {

std::string_view asset(std::string_view name) {
    const auto assets = all_assets();
    const auto found = std::ranges::lower_bound(assets, name, {}, &Asset::name);
    if (found == assets.end() || found->name != name) {
        throw std::logic_error("no asset is named " + std::string(name));
    }
    return found->text;
}

}  // namespace engine
