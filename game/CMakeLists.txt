catmaze_library(game_maze maze)
target_link_libraries(game_maze PUBLIC engine_core)
target_compile_definitions(game_maze PUBLIC ${limits})

catmaze_library(game_search search)
target_link_libraries(game_search PUBLIC game_maze)

catmaze_library(game_rules rules)
target_link_libraries(game_rules PUBLIC game_search)

catmaze_library(game_player player)
target_link_libraries(game_player PUBLIC game_rules)

catmaze_library(game_files files)
target_link_libraries(game_files PUBLIC game_player engine_platform
    PRIVATE game_view nlohmann_json::nlohmann_json PkgConfig::CAIRO ZLIB::ZLIB)

catmaze_library(game_teaching teaching)
target_link_libraries(game_teaching PUBLIC game_files PRIVATE nlohmann_json::nlohmann_json)

catmaze_library(game_view view)
target_link_libraries(game_view PUBLIC game_rules engine_platform)

catmaze_library(game_audio audio)
target_link_libraries(game_audio PUBLIC game_rules engine_platform)

catmaze_library(game_app app)
target_link_libraries(game_app PUBLIC game_files game_view game_audio engine_ui)

catmaze_library(game_screens screens)
target_link_libraries(game_screens PUBLIC game_app game_teaching)

if(system STREQUAL web)
    add_executable(catmaze web_main.cpp)
else()
    catmaze_library(game_cli cli)
    target_link_libraries(game_cli PUBLIC game_teaching PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
    target_compile_definitions(game_cli PRIVATE CATMAZE_VERSION="${PROJECT_VERSION}")
    add_executable(catmaze main.cpp)
    target_link_libraries(catmaze PRIVATE game_cli)
endif()
catmaze_configure(catmaze)
target_link_libraries(catmaze PRIVATE game_screens)

# These wait for the user, so optimising them further would only lengthen the build.
foreach(target game_app game_screens game_cli)
    if(TARGET ${target} AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endforeach()

catmaze_precompile(game_files game/files/native/json_fields.hpp game/rules/run/run.hpp)
catmaze_precompile(game_view game/rules/run/run.hpp game/view/art/theme.hpp)
catmaze_precompile(game_screens game/app/app_services.hpp game/screens/common/menu.hpp)
