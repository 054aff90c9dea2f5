#!/usr/bin/env python3
"""Runs the benchmarks and holds them against their targets. docs/performance.md gives the method."""
import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

import servers

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("MAZERACE_BUILD", HERE.parents[1] / "build")).resolve()
CPU = "cpu_us_per_player_s"


def rooms_of_8():
    ours = servers.ours(BUILD, 1024)
    return {"ours": ours, "floor": servers.floor(BUILD, 1024, ours), "colyseus": servers.colyseus(BUILD, 1024)}


def slow_snapshots():
    options = ["--snapshot-ticks", 8]
    return {"ours": servers.ours(BUILD, 1024, options=options), "colyseus": servers.colyseus(BUILD, 1024, lockstep=1)}


def full_core():
    options = ["--snapshot-ticks", 8]
    return {"ours": servers.ours(BUILD, 8192, options=options),
            "ours at 1,024": servers.ours(BUILD, 1024, options=options)}


def against_colyseus(**load):
    return lambda: {"ours": servers.ours(BUILD, **load), "colyseus": servers.colyseus(BUILD, **load)}


# Each: how to make one run of ours and its peers, then (figure, peer, the most that ours may be of theirs).
COMPARISONS = {
    "rooms": (rooms_of_8, [(CPU, "colyseus", 1 / 4), (CPU, "floor", 1.3), ("bytes_per_player_s", "colyseus", 1 / 2),
                           ("rss_kb", "colyseus", 1 / 10), ("startup_ms", "colyseus", 1 / 10)]),
    "lockstep": (slow_snapshots, [(CPU, "colyseus", 1 / 2)]),
    "room64": (against_colyseus(players=64, room_size=64), [(CPU, "colyseus", 1 / 3)]),
    "spectators": (against_colyseus(players=8, spectators=500), [(CPU, "colyseus", 1 / 4)]),
    "core": (full_core, [(CPU, "ours at 1,024", 1.3)]),
}

# Those that print their own figures. servers.py runs bench_load, and commands.py bench_storage.
PROGRAMS = {
    **{source.stem.removeprefix("bench_"): [BUILD / "bench" / source.stem]
       for source in sorted(HERE.glob("bench_*.c")) if source.stem not in ("bench_load", "bench_storage")},
    **{script.stem: [sys.executable, "-B", script]
       for script in sorted(HERE.glob("*.py")) if script.stem not in ("run", "servers")},
}


def compare(name, count):
    run_once, targets = COMPARISONS[name]
    runs = [run_once() for _ in range(count)]
    for side, figures in runs[0].items():
        medians = {figure: round(statistics.median(run[side][figure] for run in runs), 2) for figure in figures}
        print(json.dumps({"server": side, **medians}))
    for figure, peer, most in targets:
        ratios = sorted(run["ours"][figure] / run[peer][figure] for run in runs)
        ratio = statistics.median(ratios)
        print(f"{figure}: {ratio:.3f} of {peer} ({ratios[0]:.3f} to {ratios[-1]:.3f}); "
              f"the target is {most:.3f}: {'met' if ratio <= most else 'MISSED'}", flush=True)


def main():
    names = [*PROGRAMS, *COMPARISONS]
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="N", help="of each server (3)")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark called {', '.join(unknown)}")
    chosen = arguments.names or names

    if set(chosen) & set(COMPARISONS):
        servers.prepare_peers(BUILD)
    os.environ["MAZERACE_BIN"] = str(BUILD / "bin")
    import harness  # which leaves the machine's network, so it comes after the install
    if not harness.ISOLATED:
        sys.exit("the benchmarks need a network namespace, and the kernel lets this user make none")
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)

    for name in chosen:
        print(f"== {name}", flush=True)
        if name in COMPARISONS:
            compare(name, arguments.runs)
        else:
            subprocess.run(PROGRAMS[name], check=True)


if __name__ == "__main__":
    main()
