#pragma once

#include <filesystem>
#include <string>

#include "engine/platform/system/files.hpp"
#include "game/maze/basics/rng.hpp"

namespace catmaze::test {

/// An empty folder that is removed at the end. Its Chinese name shows up any careless conversion.
class TempFolder {
public:
    TempFolder() { std::filesystem::create_directories(path_); }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Returns the file's full name.
    std::string write(const std::string& name, std::string_view bytes) const {
        const std::filesystem::path file = path_ / engine::path_from_utf8(name);
        engine::write_file(file, bytes);
        return engine::to_utf8(file);
    }
    std::string read(const std::string& name) const {
        return engine::read_file(path_ / engine::path_from_utf8(name), 1U << 28U);
    }
    auto file_count() const {
        return std::distance(std::filesystem::directory_iterator(path_), {});
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() /
        engine::path_from_utf8("catmaze-测试-" + std::to_string(system_seed()));
};

}  // namespace catmaze::test
