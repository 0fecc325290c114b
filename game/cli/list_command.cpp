#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {
namespace {

std::vector<std::string_view> names_in(const auto& table) {
    std::vector<std::string_view> names(table.size());
    std::ranges::transform(table, names.begin(), [](const auto& row) { return row.name; });
    return names;
}

}  // namespace

ExitStatus list_command(bool json, Console& console) {
    if (json) {
        // "levels" is for levels that have names. Classic's have only numbers.
        const nlohmann::ordered_json lists{{"generators", names_in(all_generators())},
                                           {"solvers", names_in(all_solvers())},
                                           {"cats", names_in(all_cats)},
                                           {"levels", nlohmann::ordered_json::array()}};
        console.print(lists.dump() + '\n');
    } else {
        console.print(fmt::format("Generators: {}\nSolvers: {}\nCats: {}\n",
                                  engine::list_names(all_generators()),
                                  engine::list_names(all_solvers()), engine::list_names(all_cats)));
    }
    return ExitStatus::Success;
}

}  // namespace catmaze
