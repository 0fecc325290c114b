catmaze_library(engine_core core)
catmaze_embed_assets(engine_core)
target_link_libraries(engine_core PUBLIC fmt::fmt Threads::Threads PRIVATE utf8cpp)

catmaze_library(engine_platform platform)
target_link_libraries(engine_platform
    PUBLIC engine_core
    PRIVATE PkgConfig::SDL PkgConfig::STB PkgConfig::UNIBREAK Fontconfig::Fontconfig GIF::GIF)

catmaze_library(engine_ui ui)
target_link_libraries(engine_ui PUBLIC engine_platform)
