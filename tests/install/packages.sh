#!/usr/bin/env bash
# The packages that "./run package" made must pass their linters, install on a new system, and race there.
# Needs lintian, desktop-file-utils and appstream.
#
#   sudo tests/install/packages.sh
# shellcheck source=tests/install/fresh_root.sh
source "$(dirname "$0")/fresh_root.sh"

lintian --allow-root --fail-on error "$checkout"/build/packages/*.deb

new_root
cp "$checkout"/build/packages/*.deb "$root/srv/"
install='DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends'
inside root "apt-get update -q; $install /srv/mazerace-server_*.deb"
if inside root 'dpkg-query -W' | grep -E '^lib(sdl|x11|fontconfig|freetype|png)'; then
    echo "The server's package brought in something graphical." >&2
    exit 1
fi

inside root "$install /srv/mazerace_*.deb"
desktop-file-validate "$root"/usr/share/applications/mazerace.desktop
appstreamcli validate --no-net "$root"/usr/share/metainfo/*MazeRace*.xml

offline inside ada '
    mazerace-server --config /etc/mazerace/server.ini --size 9x7 --min-players 2 --rounds 1 --matches 1 \
        --results-ms 0 --log json >log &
    until grep -q listening log; do kill -0 $!; sleep 0.1; done
    timeout 120 mazerace bot localhost --count 2 --skill perfect
    wait $!
    grep "round_end.*\"place\":1,\"ticks\":[0-9]" log
    mazerace verify .local/share/mazerace/replays/*.mzreplay'
offline opens_window ada 'mazerace host' 'Maze Race - Lobby'

inside root "$install systemd man-db"
complaints=$(inside root 'systemd-analyze verify mazerace-server.service' 2>&1)
if [[ -n $complaints ]]; then
    echo "$complaints" >&2
    exit 1
fi
inside root 'apt-get purge -qy mazerace mazerace-server; test ! -e /etc/mazerace'
echo "The packages are sound."
