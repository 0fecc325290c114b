#include "game/scenes/export_scene.hpp"

#include "game/files/output_file.hpp"
#include "game/scenes/loading_scene.hpp"
#include "game/scenes/menu.hpp"
#include "game/scenes/outside_mazes.hpp"

namespace catmaze {

Transition ExportScene::lay_out(Ui& ui) {
    Box room = dialog(ui, 560, 560, ui.text("export.title"));
    const MazeFormat* chosen = nullptr;
    for (const MazeFormat& format : all_formats()) {
        const std::string id = "export" + std::string(format.name);
        Box row = room.cut_top(46, 10);
        chosen = button(ui, id, row.cut_left(110, 16), format.name) ? &format : chosen;
        ui.label(row, ui.text(id), {.size = 17, .align = Align::Left});
    }

    Menu menu(ui);
    menu.item(room.cut_bottom(52).centred(220, 52),
              {"button.back", Transition::pop, Emphasis::Main});
    menu.on_back(Transition::pop);
    return chosen != nullptr ? write(*chosen) : menu.choice();
}

Transition ExportScene::write(const MazeFormat& format) {
    const auto path = shell_.new_file("mazes", stem_, format.name.substr(1));
    if (!path) {
        return Transition::stay();
    }
    const std::string name = engine::to_utf8(*path);
    return run_job(shell_, stem_, pace_for(maze_->grid.size()),
                   [&shell = shell_, &format, maze = maze_, name](const Progress& progress) {
                       Losses news;
                       write_whole_file(name, [&](const Sink& sink) {
                           news = format.write(*maze, nullptr, [&](std::string_view bytes) {
                               if (progress) {
                                   progress(Work::Filing, 0);
                               }
                               sink(bytes);
                           });
                       });
                       news.insert(news.begin(), message("notice.saved", name));
                       return stays([&shell, news] { shell.notices().warn(joined(news)); });
                   });
}

}  // namespace catmaze
