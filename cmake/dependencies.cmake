find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(GIF REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET
    sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo cairo-ft freetype2)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(UNIBREAK REQUIRED IMPORTED_TARGET libunibreak)
