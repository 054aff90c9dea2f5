#!/usr/bin/env python3
"""Records race.gif from the real window: scripted key presses race five bots, and then the routes are revealed.

Run it after ./run build, on a quiet machine. It needs Xvfb, xdotool and ImageMagick.
"""
import subprocess
import sys
import threading
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parents[1] / "tests" / "e2e"))
from desktop import Machine, Screen, Window, WindowCase  # noqa: E402
from harness import GAME  # noqa: E402

SIZE, FRAME_HUNDREDTHS, COLOURS = "832x468", 8, 128
MAZE = ["--size", "17x11", "--seed", "3", "--braid", "50"]
STEP_S, HESITATION_S, REVEAL_S = 0.1, 0.12, 3.6
LARGEST = 1_500_000  # bytes
RULES = [*MAZE, "--step-ms", str(round(STEP_S * 1000)), "--finish-ms", "2000", "--results-ms", "6000"]
RIVALS = {"Bo": "hard", "Chen": "hard", "Dara": "normal", "Emil": "hard", "Femi": "normal"}
MOVES = {"Up": (-1, 0), "Right": (0, 2), "Down": (1, 0), "Left": (0, -2)}  # half a cell, in the text form


def best_presses(maze: str) -> list[tuple[str, int]]:
    """The key to press at each junction on the shortest route, and the cells that the runner then glides."""
    rows = [row for row in maze.splitlines() if row.startswith(("+", "|"))]
    start = next((y, row.index("S")) for y, row in enumerate(rows) if "S" in row)
    routes: dict[tuple[int, int], list[tuple[str, int]]] = {start: []}
    waiting = [start]
    for y, x in waiting:
        route = routes[y, x]
        if rows[y][x] == "G":
            return route
        ways = {key: (y + 2 * dy, x + 2 * dx) for key, (dy, dx) in MOVES.items() if rows[y + dy][x + dx] == " "}
        for key, cell in ways.items():
            if cell not in routes:
                glides = route and len(ways) == 2
                routes[cell] = [*route[:-1], (route[-1][0], route[-1][1] + 1)] if glides else [*route, (key, 1)]
                waiting.append(cell)
    raise ValueError("the maze has no route")


def film(screen: Screen, frames: list[bytes], cut: threading.Event) -> None:
    start = time.monotonic()
    while not cut.wait(start + len(frames) * FRAME_HUNDREDTHS / 100 - time.monotonic()):
        frames.append(screen.picture.read_bytes())


def play(case: WindowCase) -> list[bytes]:
    presses = best_presses(case.run_program(GAME, "maze", *MAZE).stdout)
    screen = Screen(Machine(case), SIZE)
    window = Window(screen, "Ada", "host", *RULES)
    window.wait_caption("Lobby")
    for racers, (name, skill) in enumerate(RIVALS.items(), 2):
        case.bots("127.0.0.1", "--name", name, "--skill", skill)
        window.wait_caption(f"Lobby ({racers} racers)")
    time.sleep(8)  # for the word of their arrival to leave the screen
    window.press("Return")
    window.wait_caption("Race")

    frames: list[bytes] = []
    cut = threading.Event()
    threading.Thread(target=film, args=(screen, frames, cut), daemon=True).start()
    time.sleep(3 * HESITATION_S)
    window.xdotool(*(word for key, cells in presses for word in ("key", key, "sleep", cells * STEP_S + HESITATION_S)))
    window.wait_caption("Results")
    time.sleep(REVEAL_S)
    cut.set()
    return frames[:]


def main() -> None:
    with WindowCase() as case:
        frames = play(case)
        paths = [case.folder / f"{number:04}.xwd" for number in range(len(frames))]
        for path, frame in zip(paths, frames):
            path.write_bytes(frame)
        palette = case.folder / "palette.png"
        subprocess.run(["convert", *paths[::20], "-append", "+dither", "-colors", str(COLOURS), "-unique-colors",
                        palette], check=True)
        subprocess.run(["convert", "-delay", str(FRAME_HUNDREDTHS), *paths[:-1], "-delay", "200", paths[-1], "-strip",
                        "+dither", "-remap", palette, "-fuzz", "2%", "-layers", "OptimizeTransparency", "-loop", "0",
                        HERE / "race.gif"], check=True)
    if (size := (HERE / "race.gif").stat().st_size) > LARGEST:
        sys.exit(f"race.gif came to {size} bytes, which is too large for a README: record it again")


if __name__ == "__main__":
    main()
