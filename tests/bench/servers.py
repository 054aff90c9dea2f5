"""Measures one server under load: ours, the same game on Colyseus, or the kernel's floor.

The server and its load get a core each. Once every client has joined and the warm-up has passed, counters are read at
both ends of a window. A load prints "ready", then answers each line on its stdin with one JSON line of running totals.
"""
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "e2e"))
import raw  # noqa: E402

PORT = 28303
SECONDS = 10
LONGEST_RUN = 240  # seconds, after which both programs are ended whatever they are doing


def prepare_peers(build):
    """Builds the floor and installs Colyseus, which needs the network."""
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("comparing with Colyseus needs Node.js 26 or later, and npm")
    peers = build / "peers"
    shutil.copytree(HERE / "peers", peers, dirs_exist_ok=True)
    subprocess.run(["cc", "-O2", "-D_GNU_SOURCE", "-o", "floor", "floor.c"], cwd=peers, check=True)
    if not (peers / "colyseus" / "node_modules").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund",
                        "--loglevel=error"], cwd=peers / "colyseus", check=True, stdout=sys.stderr)


class Pinned:
    def __init__(self, stack, core, command, stdout=subprocess.PIPE):
        core = sorted(os.sched_getaffinity(0))[core]
        self.popen = subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE, stdout=stdout, text=True,
                                      env={**os.environ, "NODE_ENV": "production"},
                                      preexec_fn=lambda: os.sched_setaffinity(0, {core}))
        stack.enter_context(self.popen)
        stack.callback(self.popen.kill)

    def totals(self):
        print(file=self.popen.stdin, flush=True)
        return json.loads(self.popen.stdout.readline())

    def schedule(self):
        """Microseconds on a core and waiting for one, over all threads."""
        tasks = [task.read_text().split() for task in Path(f"/proc/{self.popen.pid}/task").glob("*/schedstat")]
        return [sum(int(task[column]) for task in tasks) / 1e3 for column in (0, 1)]

    def rss_kb(self):
        return int(Path(f"/proc/{self.popen.pid}/status").read_text().split("VmRSS:")[1].split()[0])


def our_totals(_):
    with raw.connect(PORT) as connection:
        report = raw.report(connection)
    return {"ticks": report["ticks"], "messages": report["sends"], "bytes": report["bytes_out"],
            "inputs": report["inputs"], "late": report["late_inputs"], "lateness": report["lateness_us"]}


def measure(server_command, load_command, players, spectators=0, warmup=5, server_totals=Pinned.totals):
    with contextlib.ExitStack() as stack:
        launched = time.monotonic()
        server = Pinned(stack, 0, server_command)
        server.popen.stdout.readline()
        startup_ms = (time.monotonic() - launched) * 1e3
        if server_totals is our_totals:  # it logs every join, and would stop on a full pipe
            drain = stack.enter_context(subprocess.Popen(["cat"], stdin=server.popen.stdout, stdout=subprocess.DEVNULL))
            stack.callback(drain.kill)
        load = Pinned(stack, -1, load_command)
        watchdog = threading.Timer(LONGEST_RUN, lambda: (load.popen.kill(), server.popen.kill()))
        watchdog.start()
        stack.callback(watchdog.cancel)
        if load.popen.stdout.readline() != "ready\n":
            sys.exit(f"the load never got ready: {load_command}")

        def sample():
            totals = {**load.totals(), **server_totals(server)}
            cpu, wait = server.schedule()
            return {**totals, "seconds": time.monotonic(), "cpu": cpu, "wait": wait, "load": load.schedule()[0]}

        time.sleep(warmup)
        before = sample()
        time.sleep(SECONDS)
        after = sample()
        rss_kb = server.rss_kb()

    clients = players + spectators
    if after["clients"] != clients:
        sys.exit(f"only {after['clients']} of {clients} clients stayed in the race")
    rate = {key: (after[key] - before[key]) / (after["seconds"] - before["seconds"]) for key in after}
    shares = {"cpu_us_per_player_s": ("cpu", clients), "bytes_per_player_s": ("bytes", clients),
              "sends_per_player_s": ("messages", clients), "inputs_per_player_s": ("inputs", players),
              "moves_per_player_s": ("moves", players), "late_inputs_per_s": ("late", 1), "ticks_per_s": ("ticks", 1),
              "tick_lateness_ms": ("lateness", 6e4), "server_wait_pct": ("wait", 1e4), "load_cpu_pct": ("load", 1e4)}
    return {"rss_kb": rss_kb, "startup_ms": startup_ms,
            **{name: rate[key] / among for name, (key, among) in shares.items() if key in rate}}


def ours(build, players, room_size=8, spectators=0, options=()):
    with tempfile.TemporaryDirectory() as data:
        server = [build / "bin" / "mazerace-server", "--port", PORT, "--room-size", room_size,
                  "--min-players", room_size, "--max-clients", max(players + spectators, 1024), "--data-dir", data,
                  *options]
        load = [build / "bench" / "bench_load", PORT, players, spectators]
        return measure(server, load, players, spectators, server_totals=our_totals)


def colyseus(build, players, room_size=8, spectators=0, lockstep=0):
    folder = build / "peers" / "colyseus"
    return measure(["node", folder / "server.mjs", PORT, lockstep],
                   ["node", folder / "load.mjs", PORT, players, room_size, spectators],
                   players, spectators, warmup=40)  # its JIT compiler takes this long to settle


def floor(build, players, like):
    """No game at all: only the sends and reads of the run `like`."""
    program, sends = build / "peers" / "floor", like["sends_per_player_s"]
    return measure([program, "serve", PORT, sends, round(like["bytes_per_player_s"] / sends), 0],
                   [program, "drain", PORT, players, like["inputs_per_player_s"]], players, warmup=2)
