"""The real window at 1280x720, on Xvfb with the software renderer and music playing into SDL's dummy audio driver:
the time to its first frame, its memory, and its share of a core. Prints JSON lines."""
import json
import mmap
import re
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import Machine, Screen, Window, WindowCase  # noqa: E402
from harness import PATIENCE  # noqa: E402

STARTS, SETTLE_S, WATCH_S = 7, 1, 5
LARGE_SCREENS = (1920, 1080), (2560, 1440)


def first_frame_ms(screen):
    """From starting the process until a pixel in the lower half of the screen is not black."""
    with screen.picture.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels:
        row = slice(len(pixels) * 3 // 4, len(pixels) * 3 // 4 + 1024)
        black, start = pixels[row], time.monotonic()
        window = Window(screen, "Ada")
        while pixels[row] == black:
            assert time.monotonic() < start + PATIENCE, window.process.errors
            time.sleep(0.002)
        taken = time.monotonic() - start
        window.process.stop()
        while pixels[row] != black:
            time.sleep(0.002)
    return taken * 1000


def cpu_seconds(pid):
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def peak_mb(pid):
    return round(int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024, 1)


def peak_mb_of_a_round(case, width, height):
    name = f"Ada{width}"
    preferences = case.folder / name / "config" / "mazerace" / "preferences.ini"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(f"[Display]\nWidth={width}\nHeight={height}\n")
    window = Window(Screen(Machine(case), f"{width}x{height}"), name, "host", "--time-limit", "15", "--rounds", "1")
    window.wait_caption("Lobby")
    window.press(*"b" * 7)
    window.wait_caption("Lobby (8 racers)")
    window.press("Return")
    window.wait_caption("Results")
    window.wait_caption("Podium")
    peak = peak_mb(window.process.pid)
    window.process.stop()
    return peak


def watch(window, what):
    time.sleep(SETTLE_S)
    pid = window.process.pid
    cpu, start = cpu_seconds(pid), time.monotonic()
    time.sleep(WATCH_S)
    share = (cpu_seconds(pid) - cpu) / (time.monotonic() - start)
    print(json.dumps({"window": what, "percent_of_a_core": round(100 * share, 1),
                      "peak_rss_mb": peak_mb(pid)}), flush=True)


def main():
    with WindowCase() as case:
        screen = Screen(Machine(case), "1280x720")
        times = sorted(first_frame_ms(screen) for _ in range(STARTS))
        print(json.dumps({"window": "start", "first_frame_ms": round(statistics.median(times)),
                          "slowest_ms": round(times[-1])}), flush=True)

        window = Window(screen, "Ada")
        window.wait_caption("Main menu")
        watch(window, "title screen")
        window.press("Return")
        window.wait_caption("Lobby")
        watch(window, "hosting a lobby")
        window.press(*"b" * 7)
        window.wait_caption("Lobby (8 racers)")
        window.press("Return")
        window.wait_caption("Race")
        watch(window, "hosting a race of 8")
        window.xdotool("search", "--name", "^Maze Race - ", "windowunmap")
        watch(window, "the same, minimised")
        window.process.stop()

        for width, height in LARGE_SCREENS:
            print(json.dumps({"window": f"a round of 8 and its reveal, at {width}x{height}",
                              "peak_rss_mb": peak_mb_of_a_round(case, width, height)}), flush=True)


if __name__ == "__main__":
    main()
