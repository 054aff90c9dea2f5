"""Every headless command on small and large inputs, and what a start on the largest maze costs the tick."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import raw  # noqa: E402
from harness import BIN, GAME, SERVER, Process, Server  # noqa: E402


def time_command(*arguments):
    runs = []
    for _ in range(3):
        with subprocess.Popen([GAME, *arguments], stdout=subprocess.DEVNULL) as child:
            _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, arguments
        runs.append((usage.ru_utime + usage.ru_stime) * 1e3)
    print(json.dumps({"command": " ".join(arguments), "cpu_ms": round(statistics.median(runs), 1),
                      "peak_mb": round(usage.ru_maxrss / 1024)}), flush=True)


def mazes():
    for side in (31, 1024, 4096):
        size = f"{side}x{side}"
        for algorithm in ("kruskal", "backtracker", "prim", "wilson"):
            time_command("maze", "--size", size, "--seed", "1", "--algorithm", algorithm, "--format", "json")
        for ending in ("svg", "png", "txt"):
            time_command("maze", "--size", size, "--seed", "1", "--solve", "-o", f"{size}.{ending}")
        time_command("maze", "--maze", f"{size}.txt", "--format", "json")


def rounds(size):
    """Ten short rounds. Any other room would be late by as much as this one is."""
    server = Server([SERVER, "--port", "0", "--log", "json", "--data-dir", "rounds", "--size", size,
                     "--algorithm", "wilson", "--min-players", "8", "--countdown-ms", "500", "--time-limit", "1",
                     "--rounds", "10"])
    bots = Process([GAME, "bot", server.address, "--count", "8"])
    try:
        replay = server.wait_event("round_end", count=10)["replay"]
        with raw.connect(server.port) as connection:
            report = raw.report(connection)
    finally:
        bots.stop()
        server.stop()
    print(json.dumps({"rounds_on": size,
                      "mean_tick_lateness_ms": round(report["lateness_us"] / report["ticks"] / 1e3, 2),
                      "worst_tick_lateness_ms": report["worst_lateness_us"] / 1e3}), flush=True)
    os.replace(replay, f"{size}.mzreplay")
    time_command("verify", f"{size}.mzreplay")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        mazes()
        rounds("31x21")
        rounds("512x512")
        Path("levels.ini").write_text("".join(f"[Level {number}]\nGridW={number + 9}\n" for number in range(99)))
        time_command("levels", "levels.ini")
        os.mkdir("records")
        subprocess.run([BIN.parent / "bench" / "bench_storage", "records"], check=True)
        time_command("records", "--data-dir", "records")


if __name__ == "__main__":
    main()
