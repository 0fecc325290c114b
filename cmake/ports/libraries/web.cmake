# What the libraries need for the browser.
add_compile_options(-fwasm-exceptions)

# The page draws the game, so SDL needs neither a renderer nor OpenGL.
configure_sdl(emscripten "SDL_VIDEO_OPENGL|SDL_VIDEO_RENDER|SDL_LOADSO" "SDL_RENDER_DISABLED;SDL_LOADSO_DISABLED")
set(sdl_folders audio/emscripten haptic/dummy joystick/emscripten loadso/dummy locale/emscripten
    misc/emscripten power/emscripten sensor/dummy thread/generic timer/unix video/emscripten)
set(saves_jpeg 0)
set(pixman_settings PIXMAN_NO_TLS)
set(cairo_settings CAIRO_NO_MUTEX)
