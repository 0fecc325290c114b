# How everything is compiled for Windows. The program needs no DLL but those of Windows itself.
enable_language(RC)
add_compile_definitions(CAIRO_WIN32_STATIC_BUILD NOMINMAX)
add_compile_options(-Wa,-mbig-obj)
add_link_options(-static -s -Wl,--gc-sections)
target_link_libraries(PkgConfig::SDL INTERFACE
    advapi32 dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version winmm)

stand_in(GTest::gmock_main gmock_main)
stand_in(rapidcheck rapidcheck)
