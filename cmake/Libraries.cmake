find_package(PkgConfig REQUIRED)

pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)

if(MAZERACE_CLIENT)
    pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
    pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf SDL2_mixer)
endif()
