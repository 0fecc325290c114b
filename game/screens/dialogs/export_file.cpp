#include "game/screens/dialogs/export_file.hpp"

#include "engine/platform/system/files.hpp"
#include "engine/platform/system/host.hpp"
#include "game/app/app_services.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/screens/common/file_actions.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/dialogs/loading_screen.hpp"

namespace catmaze {

Transition export_file(AppServices& app, const std::string& name, std::string_view extension,
                       Pace pace, FileWriter writer) {
    std::filesystem::path path;
    if (!app.notices().attempt(
            [&] { path = app.new_file("exports", file_stem(name), extension.substr(1)); })) {
        return Transition::stay();
    }

    const auto job = [&app, writer = std::move(writer), path](const Progress& progress) {
        write_whole_file(engine::to_utf8(path), [&](const Sink& sink) {
            writer(sink, progress);
            // This throws if the user has cancelled meanwhile, and the file is then not kept.
            progress(Work::Filing, 1);
        });
        return stays([&app, path] { app.notices().warn(engine::hand_over(path)); });
    };
    return run_job(app, name, pace, job);
}

}  // namespace catmaze
