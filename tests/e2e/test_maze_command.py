"""mazerace maze, as its users run it."""
import json
import os
import pty
import re
import signal
import struct
import subprocess
import threading
import time
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from harness import GAME, PATIENCE, Case, wait_for

SVG = "{http://www.w3.org/2000/svg}"
FORMATS = ("text", "json", "svg", "png")


def strokes(svg, layer):
    """The unit strokes of an SVG's layer, each as twice its middle."""
    found = set()
    for path in ElementTree.fromstring(svg).iterfind(f"{SVG}g[@id='{layer}']/{SVG}path"):
        x = y = 0
        for dx, dy, axis, length in re.findall(r"[Mm](\d+) (\d+)([hv])(\d+)", path.get("d")):
            x, y = x + int(dx), y + int(dy)
            for _ in range(int(length)):
                found.add((2 * x + (axis == "h"), 2 * y + (axis == "v")))
                x, y = x + (axis == "h"), y + (axis == "v")
    return found


def walls_of_text(text):
    """The same for the walls of a drawing. A cell is two units wide."""
    found = set()
    for y, line in enumerate(text.splitlines()):
        for x in range(0, len(line), 2):
            if line[x] == "-":
                found |= {(x - 1, 2 * y), (x + 1, 2 * y)}
            elif line[x] == "|":
                found |= {(x, 2 * y - 1), (x, 2 * y + 1)}
    return found


class MazeCommand(Case):
    def maze(self, *arguments, **options):
        return self.run_program(GAME, "maze", *arguments, **options)

    def summary(self, *arguments):
        return json.loads(self.maze(*arguments, "--format", "json").stdout)

    def file_of(self, text):
        path = self.folder / "maze.txt"
        path.write_text(text)
        return path

    def test_the_default_is_a_perfect_maze_from_corner_to_corner(self):
        done = self.maze("--size", "9x6")
        lines = done.stdout.splitlines()
        self.assertEqual((len(lines), lines[0], done.stderr), (13, "+---" * 9 + "+", ""))
        self.assertEqual((lines[1][2], lines[-2][-3]), ("S", "G"))
        self.assertEqual(done.stdout.count("|") + done.stdout.count("---"), 2 * (9 + 6) + (9 - 1) * (6 - 1))

    def test_a_code_recreates_its_maze(self):
        rules = ("--size", "12x9", "--seed", "8", "--algorithm", "prim", "--braid", "35", "--obstacles", "5")
        code = self.summary(*rules)["code"]
        self.assertEqual(self.maze("--code", f" {code[:3]} {code[3:].lower()}").stdout, self.maze(*rules).stdout)
        mistyped = code[:-1] + ("2" if code[-1] != "2" else "3")
        self.assertIn("typing mistake", self.maze("--code", mistyped, status=2).stderr)

    def test_a_random_maze_has_a_short_code_of_its_own(self):
        first, second = self.summary(), self.summary()
        self.assertNotEqual(first["code"], second["code"])
        self.assertLessEqual(len(first["code"]), 10)
        self.assertEqual(self.summary("--code", first["code"]), first)

    def test_solved_text_reads_back_as_the_same_maze(self):
        rules = ("--size", "16x16", "--seed", "3", "--obstacles", "20", "--exit", "centre")
        solved, summary = self.maze(*rules, "--solve").stdout, self.summary(*rules)
        self.assertEqual(solved.count("*"), summary["shortest"] - 1)
        self.assertEqual(self.maze("--maze", self.file_of(solved)).stdout, self.maze(*rules).stdout)
        self.assertEqual(self.summary("--maze", self.file_of(solved)), {**summary, "code": None})

    def test_an_exit_out_of_reach_is_reported(self):
        path = self.file_of("S.#G\n")
        self.assertEqual(self.summary("--maze", path),
                         {"code": None, "width": 4, "height": 1, "shortest": None, "dead_ends": 2})
        self.assertIn("no exit can be reached", self.maze("--maze", path, "--solve").stderr)

    def test_text_says_what_it_cannot_hold(self):
        self.assertIn("wrap-around", self.maze("--wrap", "on").stderr)
        self.assertIn("items", self.maze("--items", "on").stderr)

    def test_the_svg_has_the_walls_and_route_of_the_text(self):
        for size, wrap in (("11x7", "off"), ("11x7", "on"), ("1x2", "off"), ("2x1", "on")):
            with self.subTest(size=size, wrap=wrap):
                rules = ("--size", size, "--wrap", wrap, "--seed", "4")
                svg = self.maze(*rules, "--solve", "--format", "svg").stdout
                self.assertEqual(strokes(svg, "walls"), walls_of_text(self.maze(*rules).stdout))
                self.assertEqual(len(strokes(svg, "solution")), 2 * self.summary(*rules)["shortest"])
                self.assertFalse(strokes(self.maze(*rules, "--format", "svg").stdout, "solution"))

    def test_the_file_name_picks_the_format(self):
        for name, start in (("a.PNG", b"\x89PNG"), ("a.svg", b"<svg"), ("a.json", b'{"code"'), ("a", b"+---")):
            self.assertEqual(self.maze("-o", self.folder / name).stdout, "")
            self.assertTrue((self.folder / name).read_bytes().startswith(start), name)

    def test_bad_input_names_its_cause_and_keeps_the_old_output(self):
        kept = self.folder / "kept.txt"
        kept.write_text("old")
        self.assertIn("line 2, column 2", self.maze("--maze", self.file_of("###\n#?#\n"), "-o", kept, status=1).stderr)
        self.assertIn("two cells", self.maze("--size", "1x1", "-o", kept, status=2).stderr)
        self.assertIn("0 to 3 obstacles", self.maze("--size", "3x3", "--obstacles", "4", "-o", kept, status=2).stderr)
        self.assertEqual(kept.read_text(), "old")

    def test_a_full_disk_fails_the_command(self):
        for name in FORMATS:
            done = self.run_program("sh", "-c", '"$0" maze --format "$1" >/dev/full', GAME, name, status=1)
            self.assertIn("No space", done.stderr)
        self.assertIn("cannot write", self.maze("-o", self.folder / "missing" / "maze.svg", status=1).stderr)

    def on_terminal(self, *arguments):
        """Starts the command on a terminal. Returns it, and the bytes that it has shown so far."""
        ours, theirs = pty.openpty()
        process = subprocess.Popen([GAME, "maze", *arguments], env=self.env, stdout=theirs, stderr=theirs)
        os.close(theirs)
        shown = bytearray()

        def watch():
            with open(ours, "rb", buffering=0) as terminal:
                try:
                    while chunk := terminal.read(4096):
                        shown.extend(chunk)
                except OSError:  # how a terminal says that its program has ended
                    pass

        threading.Thread(target=watch, daemon=True).start()
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process, shown

    def test_a_terminal_is_spared_a_png(self):
        process, shown = self.on_terminal("--format", "png")
        self.assertEqual(process.wait(PATIENCE), 2)
        wait_for(lambda: b"name a file" in shown, "the message")

    def test_slow_work_shows_progress_on_a_terminal(self):
        process, shown = self.on_terminal("--size", "4096x4096", "--algorithm", "wilson", "-o", self.folder / "a.png")
        # Pausing it makes the work take over a second on any machine.
        wait_for(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 1, "the work to start")
        process.send_signal(signal.SIGSTOP)
        time.sleep(1)
        process.send_signal(signal.SIGCONT)
        wait_for(lambda: re.search(rb"\d\.\d s .*step \d of 3", shown), "progress")

    def test_the_largest_maze_is_made_and_solved_within_400_mb(self):
        if b"__asan_init" in Path(GAME).read_bytes():
            self.skipTest("the address sanitizer multiplies memory use")
        for name in FORMATS:
            command = [GAME, "maze", "--size", "4096x4096", "--solve", "--format", name]
            with open(self.folder / name, "wb") as output, subprocess.Popen(command, env=self.env,
                                                                            stdout=output) as process:
                _, status, usage = os.wait4(process.pid, 0)
            self.assertEqual(status, 0)
            self.assertLess(usage.ru_maxrss * 1024, 400e6, name)
        self.assertEqual(self.summary("--maze", self.folder / "text")["width"], 4096)
        self.assertEqual(struct.unpack(">II", (self.folder / "png").read_bytes()[16:24]), (8197, 8197))


if __name__ == "__main__":
    unittest.main()
