# What the libraries need for Windows, and the libraries of the tests.

# mingw-w64 10 has no windows.gaming.input.h.
configure_sdl(windows "HAVE_WINDOWS_GAMING_INPUT_H|HAVE_D3D12_H" "HAVE_LIBC")
include_directories(${SOURCES}/sdl/src/video/khronos)
set(sdl_folders audio/directsound audio/wasapi audio/winmm core/windows dynapi filesystem/windows
    haptic/windows joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale/windows
    misc/windows power/windows render/direct3d* render/opengl* sensor/windows thread/windows
    timer/windows video/dummy video/windows)
set(sdl_files src/thread/generic/SDL_syscond.c)
set(saves_jpeg 1)
set(pixman_settings TLS=__thread)
set(cairo_files src/win32/cairo-win32-system.c)
set(cairo_settings CAIRO_WIN32_STATIC_BUILD)

library(rapidcheck FILES src/*.cpp src/detail/*.cpp src/gen/*.cpp src/gen/detail/*.cpp INCLUDE include)
install(DIRECTORY ${SOURCES}/rapidcheck/include/ DESTINATION include)

set(gtest /usr/src/googletest/googletest)
set(gmock /usr/src/googletest/googlemock)
add_library(gmock_main STATIC ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc ${gmock}/src/gmock_main.cc)
target_include_directories(gmock_main PRIVATE ${gtest} ${gtest}/include ${gmock} ${gmock}/include)
install(TARGETS gmock_main)
install(DIRECTORY ${gtest}/include/ ${gmock}/include/ DESTINATION include)

target_compile_options(rapidcheck PRIVATE -O0)
target_compile_options(gmock_main PRIVATE -O0 -Wa,-mbig-obj)
