#include "game/screens/widgets/dialogs/export_screen.hpp"

#include "engine/platform/system/files.hpp"
#include "engine/platform/system/host.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/files/writing/worksheet.hpp"
#include "game/screens/widgets/dialogs/loading_screen.hpp"
#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {

Transition ExportScreen::lay_out(Ui& ui) {
    const bool is_level = maze_.maze->is_level();
    Box room = dialog(ui, 600, is_level ? 520 : 620, ui.text("export.title"));
    const auto chosen = [&](const std::string& id, std::string_view label,
                            const std::string& purpose) {
        Box row = room.cut_top(44, 8);
        const bool clicked = button(ui, id, row.cut_left(130, 16), label);
        ui.label(row, ui.text(purpose), {.size = 17, .align = Align::Left});
        return clicked;
    };

    Menu menu(ui);
    for (const MazeFormat& format : all_formats()) {
        if (const std::string id = "export" + std::string(format.name);
            chosen(id, format.name, id)) {
            menu.choose([this, &format] { return export_as(format); });
        }
    }
    if (!is_level) {
        if (chosen("export.sheet", ui.text("export.sheet"), "export.sheet_text")) {
            menu.choose([this] { return export_worksheet(); });
        }
        if (toggle(ui, "export.route", room.cut_top(44).centred(280, 44), ui.text("export.route"),
                   with_route_)) {
            with_route_ = !with_route_;
        }
    }
    menu.item(room.cut_bottom(52).centred(220, 52),
              {"button.back", Transition::pop, Emphasis::Main});
    menu.on_back(Transition::pop);
    return menu.choice();
}

Transition ExportScreen::export_as(const MazeFormat& format) {
    return write(format.name, with_route_,
                 [&format, maze = maze_, with_route = with_route_](const Sink& sink,
                                                                   const Progress& progress) {
                     if (!with_route) {
                         return format.write(*maze.maze, nullptr, sink);
                     }
                     const std::optional<Puzzle> puzzle = prepare({maze}, progress);
                     if (!puzzle) {
                         throw engine::Error("error.no_route");
                     }
                     return format.write(*maze.maze, puzzle->best.get(), sink);
                 });
}

Transition ExportScreen::export_worksheet() {
    Worksheet sheet;
    sheet.first.maze = maze_;
    sheet.language = app_.strings().language();
    sheet.solutions = true;
    return write(".pdf", true, [sheet](const Sink& sink, const Progress& /*progress*/) {
        write_worksheet(sheet, sink);
        return Losses{};
    });
}

Transition ExportScreen::write(std::string_view extension, bool shows_route, Writer writer) {
    std::filesystem::path path;
    try {
        path = app_.new_file("mazes", file_stem(maze_.name), extension.substr(1));
    } catch (const engine::Error& error) {
        app_.notices().warn(error.message());
        return Transition::stay();
    }
    if (shows_route && on_route_shown_) {
        on_route_shown_();
    }
    const auto job = [&app = app_, writer = std::move(writer), path](const Progress& progress) {
        Losses news;
        write_whole_file(engine::to_utf8(path), [&](const Sink& sink) {
            const auto cancellable = [&](std::string_view bytes) {
                progress(Work::Filing, 0);
                sink(bytes);
            };
            news = writer(cancellable, progress);
        });
        return stays([&app, path, news]() mutable {
            news.insert(news.begin(), engine::hand_over(path));
            app.notices().warn(joined(news));
        });
    };
    return run_job(app_, maze_.name, pace_for(maze_.maze->grid.size()), job);
}

}  // namespace catmaze
