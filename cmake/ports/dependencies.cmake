# The libraries that cmake/ports/libraries has built, under the names that they have on Linux.
set(prefix $ENV{CATMAZE_LIBRARIES})
if(NOT EXISTS "${prefix}/stamp")
    message(FATAL_ERROR "The libraries are not built. Use ./run web or ./run windows.")
endif()

function(stand_in name)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE ${prefix}/include)
    list(TRANSFORM ARGN REPLACE "(.+)" "${prefix}/lib/lib\\1.a")
    target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

foreach(header_only CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
    stand_in(${header_only})
endforeach()
stand_in(Fontconfig::Fontconfig)  # The ports carry their fonts.
stand_in(Threads::Threads)
stand_in(GIF::GIF gif)
stand_in(PNG::PNG png zlib)
stand_in(ZLIB::ZLIB zlib)
stand_in(PkgConfig::CAIRO cairo pixman freetype png zlib)
stand_in(PkgConfig::FREETYPE freetype zlib)
stand_in(PkgConfig::SDL sdl_image sdl_ttf sdl_mixer sdl freetype png jpeg zlib)
stand_in(PkgConfig::STB stb)
stand_in(PkgConfig::UNIBREAK unibreak)
stand_in(PkgConfig::UTF8PROC utf8proc)
add_compile_definitions(FMT_HEADER_ONLY SDL_MAIN_HANDLED UTF8PROC_STATIC)

set(fonts /usr/share/fonts/truetype)
set(regular_font ${fonts}/quicksand/Quicksand-Medium.ttf)
set(bold_font ${fonts}/quicksand/Quicksand-Bold.ttf)
set(chinese_font ${fonts}/wqy/wqy-microhei.ttc)

# Writes one text with the game's licence, those of the libraries and fonts, and the files in ARGN.
function(write_licences output)
    file(GLOB sources $ENV{CATMAZE_SOURCES}/*)
    list(FILTER sources EXCLUDE REGEX rapidcheck)
    set(files ${PROJECT_SOURCE_DIR}/LICENSE)
    foreach(source IN LISTS sources)
        # Upstream's own source has no debian folder.
        file(GLOB found ${source}/VERSION.txt ${source}/debian/copyright ${source}/LICENCE ${source}/LICENSE.md)
        list(APPEND files ${found})
    endforeach()
    foreach(package libfmt-dev libstb-dev nlohmann-json3-dev fonts-quicksand fonts-wqy-microhei)
        list(APPEND files /usr/share/doc/${package}/copyright)
    endforeach()
    foreach(name Apache-2.0 GPL-3 LGPL-2.1 MPL-1.1)
        list(APPEND files /usr/share/common-licenses/${name})
    endforeach()

    file(WRITE ${output} "Cat Maze, and the libraries and fonts that are built into it.\n"
        "Cairo is used under the MPL. Each library's source is the Debian source package named here.\n"
        "This software is based in part on the work of the Independent JPEG Group and the FreeType Team.\n")
    foreach(file IN LISTS files ARGN)
        file(READ ${file} text)
        file(APPEND ${output} "\n----------------------------------------\n\n${text}")
    endforeach()
endfunction()

# Draws the icon as a PNG, `side` pixels square.
function(draw_icon output side)
    set(icon ${PROJECT_SOURCE_DIR}/cmake/catmaze.svg)
    execute_process(COMMAND rsvg-convert -w ${side} -h ${side} ${ARGN} -o ${output} ${icon}
        COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon})
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/${system}/settings.cmake)
