cmake_minimum_required(VERSION 3.25)
project(catmaze VERSION 1.1.0 DESCRIPTION "Lead a cat through mazes and watch A* think" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(CATMAZE_BENCHMARKS "Build the benchmarks and the level designer" OFF)
option(CATMAZE_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
option(CATMAZE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/targets.cmake)
if(CMAKE_CROSSCOMPILING)
    include(cmake/ports/dependencies.cmake)
else()
    include(cmake/dependencies.cmake)
endif()

add_subdirectory(engine)
add_subdirectory(game)
include(cmake/${system}/packaging.cmake)

if(CATMAZE_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

if(CATMAZE_BENCHMARKS)
    add_subdirectory(tests/bench)
    add_subdirectory(tests/design)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
