#include "game/files/writing/output_file.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"

namespace catmaze {

void write_whole_file(const std::string& path, const std::function<void(const Sink&)>& write) {
    engine::AtomicFile file(engine::path_from_utf8(path));
    write([&file](std::string_view text) { file.write(text); });
    file.commit();
}

std::string extension_of(const std::string& path) {
    return engine::to_lower(engine::to_utf8(engine::path_from_utf8(path).extension()));
}

}  // namespace catmaze
