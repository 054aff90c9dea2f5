#!/usr/bin/env bash
# The README's two commands must work on a new system, from a clone of what is committed, with nothing installed by
# hand but GCC and CMake. One user starts with each command. Needs micromamba.
#
#   sudo tests/install/from_source.sh [ada|root]
# shellcheck source=tests/install/fresh_root.sh
source "$(dirname "$0")/fresh_root.sh"

# With this machine's micromamba, and the certificates that it trusts.
install_toolchain() {
    cp "$(command -v micromamba)" "$checkout/packaging/linux/install-toolchain" "$root/usr/local/bin/"
    install -D /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/ca-certificates.crt"
    inside root install-toolchain
}

# Each command runs once with the network, to install and build, and then for real without it.
plays() {
    inside "$1" 'cd mazerace && ./run --version'
    offline opens_window "$1" 'cd mazerace; ./run' 'Maze Race - Main menu'
}

passes_tests() {
    inside "$1" 'cd mazerace && ./run test --show-only'
    offline inside "$1" 'cd mazerace && ./run test'
}

for user in ${1:-ada root}; do
    new_root
    git clone --quiet --bare --no-hardlinks "$checkout" "$root/srv/mazerace.git"
    inside root "chown -R $user /srv/mazerace.git"
    inside "$user" 'git clone file:///srv/mazerace.git'
    install_toolchain
    if [[ $user == ada ]]; then
        plays "$user"
        passes_tests "$user"
    else
        passes_tests "$user"
        plays "$user"
    fi
    echo "Both commands work for $user."
done
