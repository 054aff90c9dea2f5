#!/usr/bin/env bash
# Shared by the checks beside it: new Debian systems in folders. Needs root and debootstrap.
# MAZERACE_BASE_ROOT may name a folder in which to keep the base system from one run to the next.
set -euo pipefail

# shellcheck disable=SC2034 # for the scripts that source this one
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
base=${MAZERACE_BASE_ROOT:-$scratch/base}
root=$scratch/root

# Replaces $root with a minimal system that has git, sudo and an ordinary user, ada.
new_root() {
    [[ -d $base ]] || debootstrap --variant=minbase --include=git,sudo bookworm "$base"
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"
    echo "127.0.0.1 localhost $(uname -n)" >"$root/etc/hosts"
    grep -v localhost /etc/hosts >>"$root/etc/hosts" || true
    echo 'ada ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/ada"
    inside root 'useradd --create-home --shell /bin/bash ada'
}

# inside USER SCRIPT: runs it in $root. Its mounts and its processes end with it. This is pivot_root and not chroot,
# within which the kernel would let an ordinary user make no namespace.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$0" "$0"
        cd "$0"
        mount -t proc proc proc
        mount --rbind /dev dev
        mount --rbind /sys sys
        pivot_root . mnt
        hash -r
        umount --lazy /mnt
        runuser --login "$1" --whitelist-environment=CMAKE_BUILD_PARALLEL_LEVEL,DISPLAY --command "set -e; $2"
    ' "$root" "$1" "$2" </dev/null
}

# offline COMMAND...: runs one of these functions with loopback as its only network.
offline() {
    root=$root unshare --net bash -euc "$(declare -f); ip link set lo up; \"\$@\"" offline "$@"
}

# opens_window USER SCRIPT CAPTION: the script must show a window of that name, on an X server outside $root.
opens_window() {
    export DISPLAY=:$$
    Xvfb "$DISPLAY" -screen 0 1280x720x24 -noreset -nolisten tcp -nolisten unix -extension GLX &
    local display=$! found=0 game
    until xdotool getmouselocation >/dev/null 2>&1; do
        kill -0 "$display"
        sleep 0.2
    done
    inside "$1" "$2 & until [ -e /tmp/seen ]; do sleep 0.2; done" &
    game=$!
    timeout 120 xdotool search --sync --name "$3" || found=$?
    touch "$root/tmp/seen"
    wait "$game"
    rm "$root/tmp/seen"
    kill "$display"
    return "$found"
}
