#!/usr/bin/env bash
# Cross-compiles the game's libraries for Windows from Debian's source packages: static, and with only the features
# that the game uses. FOLDER/prefix gets the libraries and their licences. What is already built there is kept.
#
#   packaging/windows/libraries.sh FOLDER
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:?usage: libraries.sh FOLDER}"
work=$(cd "$1" && pwd)
prefix=$work/prefix
host=x86_64-w64-mingw32
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export MAZERACE_WINDOWS_PREFIX=$prefix PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig CMAKE_BUILD_PARALLEL_LEVEL=$jobs
export CFLAGS="-O2 -ffunction-sections -fdata-sections"
mkdir -p "$prefix"/{include,lib/pkgconfig,licences}

# The mirror from which this system gets Debian's packages.
# shellcheck disable=SC2016 # this is apt's field
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)

# unpack PACKAGE: from Debian 13, whatever this system is, because the recipes below fit its versions. It uses package
# lists of its own, so that it needs no root and leaves the system's sources alone.
unpack() {
    local lists=$work/apt/trixie
    mkdir -p "$lists/partial"
    printf 'deb-src %s %s main\n' "$mirror" trixie >"$lists.list"
    local apt=(apt-get -q -o Dir::Etc::SourceList="$lists.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --only-source "$1"
}

with_cmake() {
    cmake -S . -B cross -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build cross --target install
}

# describe NAME LINKER_FLAGS [COMPILER_FLAGS]: writes NAME's pkg-config file.
describe() {
    cat >"$prefix/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $1
Version: $(dpkg-parsechangelog --show-field Version | sed 's/.*://')
Libs: -L$prefix/lib $2
Cflags: -I$prefix/include ${3:-}
END
}

# from_one_file NAME STEM [FLAG...]: for a library that is just STEM.c and STEM.h.
from_one_file() {
    local name=$1 stem=$2
    shift 2
    # shellcheck disable=SC2086 # CFLAGS is a list
    "$host-gcc" $CFLAGS "$@" -c "$stem.c"
    "$host-ar" rcs "$prefix/lib/lib$stem.a" "$stem.o"
    cp "$stem.h" "$prefix/include/"
    describe "$name" "-l$stem" "$*"
}

build_cjson() {
    from_one_file libcjson cJSON -DCJSON_HIDE_SYMBOLS
}

build_libinih() {
    from_one_file inih ini
}

build_utf8proc() {
    from_one_file libutf8proc utf8proc -DUTF8PROC_STATIC
}

build_sqlite3() {
    make -f Makefile.linux-gcc TOP=. sqlite3.c
    from_one_file sqlite3 sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION
}

build_libuv1() {
    with_cmake -DLIBUV_BUILD_{SHARED,TESTS}=OFF
    describe libuv "-luv -lpsapi -luser32 -ladvapi32 -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32 -lshell32"
}

build_libsodium() {
    autoreconf --install
    ./configure --host="$host" --prefix="$prefix" --disable-shared --disable-ssp --enable-minimal
    make -j"$jobs" install
    describe libsodium -lsodium -DSODIUM_STATIC
}

build_zlib() {
    CHOST=$host ./configure --static --uname=linux
    make -j"$jobs" libz.a
    cp libz.a "$prefix/lib/"
    cp zlib.h zconf.h "$prefix/include/"
    describe zlib -lz
}

build_libpng1.6() {
    with_cmake -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
    describe libpng "-lpng16 -lz"
}

build_freetype() {
    with_cmake -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON
}

build_libsdl2() {
    with_cmake -DSDL_{SHARED,TEST,VULKAN,OPENGLES,HAPTIC,SENSOR,POWER}=OFF
    # Ours is a plain main, and each program chooses for itself whether it has a console.
    sed -i -E 's/-Dmain=SDL_main|-lSDL2main|-mwindows//g' "$prefix/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-ttf() {
    from_one_file SDL2_ttf SDL_ttf -I"$prefix/include/SDL2" -I"$prefix/include/freetype2"
    describe SDL2_ttf "-lSDL_ttf -lfreetype -lz"
}

build_libsdl2-mixer() {
    with_cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,WAVPACK}=OFF -DSDL2MIXER_VORBIS=
    describe SDL2_mixer -lSDL2_mixer
}

if [[ -z $mirror ]]; then
    echo "libraries.sh: this needs Debian, with its package lists fetched (apt-get update)" >&2
    exit 1
fi
for package in cjson libinih utf8proc libuv1 zlib libpng1.6 libsodium sqlite3 libsdl2 freetype libsdl2-ttf \
    libsdl2-mixer; do
    licence=$prefix/licences/$package.txt
    [[ -f $licence ]] && continue
    echo "Building $package for Windows"
    trap 'tail -n 20 "$work/$package.log" >&2' ERR
    rm -rf "${work:?}/$package"
    mkdir "$work/$package"
    (
        cd "$work/$package"
        unpack "$package"
        cd ./*/
        "build_$package"
        cp debian/copyright "$licence"
    ) >"$work/$package.log" 2>&1
    rm -rf "${work:?}/$package"
done
