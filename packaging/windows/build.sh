#!/usr/bin/env bash
# Cross-compiles the Windows zip into build-windows. "./run windows" installs the tools and then calls this.
# The libraries are built once, into MAZERACE_WINDOWS_CACHE or else the user's cache folder.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
cache=$(realpath -m "${MAZERACE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mazerace/windows}")

version=$(x86_64-w64-mingw32-gcc -dumpversion)
if ((${version%%[.-]*} < 16)); then
    echo "build.sh: this needs mingw-w64 with GCC 16, and found $version. See docs/building.md." >&2
    exit 1
fi

"$here/libraries.sh" "$cache"
export MAZERACE_WINDOWS_PREFIX=$cache/prefix
cmake -S "$root" -B "$root/build-windows" -G Ninja --toolchain "$here/toolchain.cmake" -DMAZERACE_TESTS=OFF
cmake --build "$root/build-windows"
cpack --config "$root/build-windows/CPackConfig.cmake" -B "$root/build-windows"
