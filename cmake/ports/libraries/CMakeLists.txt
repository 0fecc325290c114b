# The libraries, for the browser or for Windows, compiled straight from the sources that
# fetch_sources.sh leaves in SOURCES. Their own configure scripts would take longer than the build.
cmake_minimum_required(VERSION 3.25)
project(catmaze_libraries C CXX)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O2 -w -fno-strict-aliasing -ffunction-sections -DNDEBUG)
include_directories(${generated})

# FILES, HEADERS and INCLUDE are relative to the library's source, and may be patterns.
function(library name)
    cmake_parse_arguments(ARG "" "EXCEPT" "FILES;HEADERS;INCLUDE;DEFINE;USE" ${ARGN})
    foreach(paths ARG_FILES ARG_HEADERS ARG_INCLUDE)
        list(TRANSFORM ${paths} PREPEND ${SOURCES}/${name}/)
    endforeach()
    file(GLOB files ${ARG_FILES})
    if(ARG_EXCEPT)
        list(FILTER files EXCLUDE REGEX ${ARG_EXCEPT})
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${SOURCES}/${name} ${ARG_INCLUDE})
    target_compile_definitions(${name} PRIVATE ${ARG_DEFINE})
    target_link_libraries(${name} PUBLIC ${ARG_USE})
    install(TARGETS ${name})
    if(ARG_HEADERS)
        file(GLOB headers ${ARG_HEADERS})
        install(FILES ${headers} DESTINATION include)
    endif()
endfunction()

# SDL comes with its settings for each system. This takes some away and adds others.
function(configure_sdl system without with)
    file(READ ${SOURCES}/sdl/include/SDL_config_${system}.h settings)
    string(REGEX REPLACE "#define (${without})[^\n]*" "" settings "${settings}")
    list(TRANSFORM with REPLACE "(.+)" "#define \\1 1\n")
    list(JOIN with "" added)
    file(COPY ${SOURCES}/sdl/include/ DESTINATION ${generated} PATTERN SDL_config*.h EXCLUDE)
    file(WRITE ${generated}/SDL_config.h "${added}${settings}")
endfunction()

if(EMSCRIPTEN)
    include(web.cmake)
else()
    include(windows.cmake)
endif()

list(APPEND sdl_folders . atomic audio audio/dummy audio/disk cpuinfo events file haptic hidapi joystick
    locale misc power render render/software sensor stdlib thread timer video video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
library(sdl FILES ${sdl_folders} ${sdl_files})
library(sdl_mixer FILES src/*.c src/codecs/load_*.c HEADERS include/*.h INCLUDE include src src/codecs)
library(zlib FILES *.c EXCEPT /gz HEADERS zlib.h zconf.h)
library(gif FILES dgif_lib.c egif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c HEADERS gif_lib.h)
library(unibreak FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c HEADERS src/*.h)

configure_file(${SOURCES}/png/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
library(png FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h USE zlib)

block()
    set(VERSION 2.1)
    set(JPEG_LIB_VERSION 62)
    set(BITS_IN_JSAMPLE 8)
    set(D_ARITH_CODING_SUPPORTED ON)
    set(INLINE inline)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    configure_file(${SOURCES}/jpeg/jconfig.h.in ${generated}/jconfig.h)
    configure_file(${SOURCES}/jpeg/jconfigint.h.in ${generated}/jconfigint.h)
    configure_file(${SOURCES}/jpeg/jversion.h.in ${generated}/jversion.h)
endblock()
library(jpeg FILES jaricom.c jc*.c jd*.c jerror.c jfdct*.c jidct*.c jmem*.c jquant*.c jsimd_none.c jutils.c
    EXCEPT "(ext|565|-tj|jcstest|jcarith)\\.c")

# Pictures are decoded by the same libraries as on Linux, not by the copies inside SDL2_image.
library(sdl_image FILES IMG*.c HEADERS SDL_image.h USE png jpeg
    DEFINE LOAD_SVG LOAD_PNG LOAD_JPG LOAD_BMP SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=${saves_jpeg})

configure_file(freetype_modules.h ${generated}/freetype_modules.h COPYONLY)
library(freetype INCLUDE include USE zlib
    FILES src/base/ftsystem.c src/base/ftinit.c src/base/ftdebug.c src/base/ftbase.c src/base/ftbbox.c
        src/base/ftglyph.c src/base/ftbitmap.c src/base/ftstroke.c src/base/ftsynth.c src/base/ftmm.c
        src/autofit/autofit.c src/truetype/truetype.c src/sfnt/sfnt.c src/smooth/smooth.c src/gzip/ftgzip.c
    DEFINE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>" FT_CONFIG_OPTION_SYSTEM_ZLIB)
library(sdl_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h USE freetype)

library(pixman FILES pixman/*.c INCLUDE pixman DEFINE PACKAGE=pixman ${pixman_settings}
    EXCEPT "-(mmx|sse2|ssse3|vmx|rvv|region|arm-.*|mips-.*)\\.c")
block()
    set(PIXMAN_VERSION_MAJOR 0)
    set(PIXMAN_VERSION_MINOR 44)
    set(PIXMAN_VERSION_MICRO 0)
    configure_file(${SOURCES}/pixman/pixman/pixman-version.h.in ${generated}/pixman-version.h)
endblock()

configure_file(cairo-features.h ${generated}/cairo-features.h COPYONLY)
library(cairo FILES src/cairo*.c ${cairo_files} INCLUDE src USE pixman png freetype
    EXCEPT "cairo-(cogl|directfb|egl|gl|glx|wgl|os2|ps|quartz|script|tee|vg|xcb|xlib|xml)-"
    HEADERS cairo-version.h src/cairo.h src/cairo-deprecated.h src/cairo-ft.h src/cairo-pdf.h src/cairo-svg.h
    DEFINE HAVE_STDINT_H HAVE_UINT64_T HAVE_UNISTD_H HAVE_CXX11_ATOMIC_PRIMITIVES ${cairo_settings}
        SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8)
# Without these, Cairo embeds nameless fonts in a PDF.
set_source_files_properties(${SOURCES}/cairo/src/cairo-ft-font.c PROPERTIES COMPILE_DEFINITIONS
    "HAVE_FT_LOAD_SFNT_TABLE;HAVE_FT_GET_X11_FONT_FORMAT;HAVE_FT_GLYPHSLOT_EMBOLDEN;HAVE_FT_GLYPHSLOT_OBLIQUE")

library(utf8proc FILES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)

# The rest are installed headers. /usr/include itself must stay out of a cross build.
file(COPY /usr/include/stb/stb_image.h DESTINATION ${generated})
file(WRITE ${PROJECT_BINARY_DIR}/stb.c "#include <stb_image.h>\n")
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.c)
target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_JPEG STBI_NO_STDIO)
install(TARGETS stb)
install(DIRECTORY /usr/include/fmt /usr/include/nlohmann /usr/include/CLI
    ${SOURCES}/freetype/include/ ${generated}/ DESTINATION include)
