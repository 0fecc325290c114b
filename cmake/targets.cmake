# Which folders of engine/platform this system uses, and its limits: see game/maze/basics/limits.hpp.
set(limits CELLS=8192 SHAPED_CELLS=1000000 PIXELS=16385 VECTOR_TILES=2049 DRAWN_PIXELS=1600 POSITIONS=500000 MIB=1100 TEXT_MIB=1100)
if(EMSCRIPTEN)
    set(system web)
    set(platform_folders web posix)
    set(page_mib 4)
    set(limits CELLS=256 SHAPED_CELLS=10000 PIXELS=2048 VECTOR_TILES=161 DRAWN_PIXELS=1024 POSITIONS=50000 MIB=${page_mib} TEXT_MIB=1)
elseif(WIN32)
    set(system windows)
    set(platform_folders windows desktop)
else()
    set(system linux)
    set(platform_folders linux desktop posix)
endif()
list(TRANSFORM limits PREPEND CATMAZE_MOST_)

# Gives a target the project's include root and warnings.
function(catmaze_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave out members on purpose, to take their defaults.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # GCC's -Wconversion leaves these out in C++.
        target_compile_options(${target} PRIVATE -Wno-sign-conversion)
    endif()
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # In a unity build GCC takes each source file for a header.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CATMAZE_WERROR})
endfunction()

# Makes one static library of every source file in `folder` and below.
function(catmaze_library target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${target} STATIC ${sources})
    catmaze_configure(${target})
endfunction()

# Compiles the files in assets/ into `target`, so that the program runs from anywhere.
function(catmaze_embed_assets target)
    set(root ${PROJECT_SOURCE_DIR}/assets)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(output ${PROJECT_BINARY_DIR}/generated/embedded_assets.cpp)
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${root}/*)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DOUTPUT=${output} -P ${script}
        DEPENDS ${assets} ${script}
        COMMENT "Embedding assets"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
