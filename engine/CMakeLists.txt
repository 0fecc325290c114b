catmaze_library(engine_core core)
catmaze_embed_assets(engine_core)
target_link_libraries(engine_core PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::UTF8PROC)

list(TRANSFORM platform_folders REPLACE "(.+)" "platform/\\1/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS platform/*.cpp platform/gif/*.cpp platform/system/*.cpp ${patterns})
add_library(engine_platform STATIC ${sources})
catmaze_configure(engine_platform)
target_link_libraries(engine_platform
    PUBLIC engine_core PkgConfig::FREETYPE
    PRIVATE PkgConfig::SDL PkgConfig::STB PkgConfig::UNIBREAK Fontconfig::Fontconfig GIF::GIF
        PNG::PNG)

catmaze_library(engine_ui ui)
target_link_libraries(engine_ui PUBLIC engine_platform)
