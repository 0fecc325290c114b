# What the libraries need for the browser.
add_compile_options(-fwasm-exceptions)

# The page draws the game, so SDL needs neither a renderer nor OpenGL.
configure_sdl(emscripten "SDL_VIDEO_OPENGL|SDL_VIDEO_RENDER|SDL_LOADSO" "SDL_RENDER_DISABLED;SDL_LOADSO_DISABLED")
set(sdl_folders audio/emscripten haptic/dummy joystick/emscripten loadso/dummy locale/emscripten
    misc/emscripten power/emscripten sensor/dummy thread/generic timer/unix video/emscripten)
set(saves_jpeg 0)
set(pixman_settings PIXMAN_NO_TLS)
set(cairo_settings CAIRO_NO_MUTEX)

# To flatten a curve, Cairo calls a function of two arguments as if it had three, at which
# WebAssembly stops. These files are compiled from copies that call it through an adapter.
set(adapter [[
#include "cairoint.h"
static cairo_status_t (*adapted_line_to)(void *, const cairo_point_t *);
static cairo_status_t adapter(void *closure, const cairo_point_t *point, const cairo_slope_t *slope) {
    return adapted_line_to(closure, point);
}
]])
foreach(name fill fixed in-fill)
    set(original ${SOURCES}/cairo/src/cairo-path-${name}.c)
    file(READ ${original} code)
    string(REGEX REPLACE "\\(cairo_spline_add_point_func_t\\)([a-z_>-]+)"
        "(adapted_line_to = \\1, adapter)" code "${code}")
    file(WRITE ${PROJECT_BINARY_DIR}/cairo-path-${name}.c "${adapter}${code}")
    set_source_files_properties(${original} PROPERTIES HEADER_FILE_ONLY ON)
    list(APPEND adapted_files ${PROJECT_BINARY_DIR}/cairo-path-${name}.c)
endforeach()
cmake_language(DEFER CALL target_sources cairo PRIVATE ${adapted_files})
