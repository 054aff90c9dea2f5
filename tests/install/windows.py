#!/usr/bin/env python3
"""The zip that "./run windows" made must play with the Linux programs that "./run build" made. Needs wine."""
import json
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import SHORTEST, Machine, Screen, Window, WindowCase  # noqa: E402
from harness import GAME, QUICK, ROOT, Server, wait_for  # noqa: E402

ONE_ROUND = ["--rounds", "1", "--matches", "1", "--min-players", "2"]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class UnderWine(WindowCase):
    @classmethod
    def setUpClass(cls):
        home = Path(tempfile.mkdtemp(prefix="mazerace-wine-"))
        cls.addClassCleanup(shutil.rmtree, home)
        (archive,) = (ROOT / "build-windows").glob("*.zip")
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(home / "Jeux d'été 迷宫")
        cls.programs = home / "Jeux d'été 迷宫" / archive.stem
        cls.wine = {"WINEPREFIX": str(home / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        subprocess.run(["env", "-i", "PATH=/usr/bin:/bin", *map("=".join, cls.wine.items()), "sh", "-c",
                        "wine wineboot --init && wineserver --wait"], check=True, capture_output=True)

    def setUp(self):
        super().setUp()
        self.env.update(self.wine)
        self.addCleanup(self.run_program, "wineserver", "--kill", status=None)
        # Wine's services would otherwise inherit a program's pipes, and hold them open after it has gone.
        self.screen = Screen(Machine(self))
        subprocess.run("wineserver --persistent; wine wineboot", shell=True, env={**self.env, **self.screen.env},
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def command(self, *arguments, **options):
        return self.run_program("wine", self.programs / "mazerace.com", *arguments, **options)

    def windows_window(self, name, *arguments):
        data = windows_path(self.folder / name / "data")
        game = ["wine", self.programs / "mazerace.exe"]
        return Window(self.screen, name, *arguments, "--data-dir", data, program=game,
                      env={"SDL_VIDEODRIVER": "windows", **self.rules, "MAZERACE_MAZE": windows_path(self.maze)})

    def test_only_the_game_is_a_windowed_program(self):
        for name, subsystem in ("mazerace.exe", 2), ("mazerace.com", 3), ("mazerace-server.exe", 3):
            image = (self.programs / name).read_bytes()
            (header,) = struct.unpack_from("<I", image, 60)
            self.assertEqual(struct.unpack_from("<H", image, header + 92), (subsystem,))
        self.assertIn("mazerace ", self.run_program("wine", self.programs / "mazerace.exe", "--version").stdout)
        self.assertIn("unknown option --é", self.command("--é", status=2).stderr)

    def test_a_code_gives_the_same_maze(self):
        for algorithm in "kruskal", "backtracker", "prim", "wilson":
            rules = ["--algorithm", algorithm, "--braid", "30", "--obstacles", "9", "--seed", 2 ** 64 - 5]
            code = json.loads(self.run_program(GAME, "maze", *rules, "--format", "json").stdout)["code"]
            self.assertEqual(self.command("maze", "--code", code, "--solve").stdout,
                             self.run_program(GAME, "maze", *rules, "--solve").stdout)

    def test_files_may_have_any_name(self):
        copy = self.folder / "labyrinthe é 迷宫.txt"
        for _ in "new", "replaced":
            self.command("maze", "--maze", windows_path(self.maze), "-o", windows_path(copy))
        summary = self.command("maze", "--maze", windows_path(copy), "--format", "json").stdout
        self.assertEqual(json.loads(summary)["shortest"], SHORTEST)

    def test_linux_replays_give_the_same_results(self):
        replays = list((ROOT / "tests" / "fixtures").glob("*.mzreplay"))
        self.assertTrue(replays)
        for replay in replays:
            self.assertEqual(json.loads(self.command("verify", windows_path(replay), "--json").stdout),
                             self.game_json("verify", replay))

    def test_the_windows_game_finishes_a_race_on_a_linux_server(self):
        server = self.server("--min-players", "1", env=self.rules)
        window = self.windows_window("Zoé 迷", "join", server.address)
        window.set_off()
        (result,) = server.wait_event("round_end")["results"]
        self.assertEqual((result["name"], result["place"], result["steps"]), ("Zoé 迷", 1, SHORTEST))
        self.assertEqual(window.recorded_results()[0]["ticks"], result["ticks"])

    def test_the_windows_game_hosts_for_a_linux_one(self):
        host = self.windows_window("Zoé", "host", "--min-players", "2")
        host.wait_caption("Lobby")
        (found,) = wait_for(lambda: self.game_json("servers"), "the game to be listed")
        guest = self.window("Bo", "join", found["address"])
        host.set_off()
        guest.set_off()
        self.assertEqual([result["steps"] for result in guest.recorded_results()], [SHORTEST, SHORTEST])
        self.assertEqual(host.recorded_results(), guest.recorded_results())

    def test_the_windows_server_keeps_records(self):
        data = self.folder / "données 迷宫"
        server = self.start("wine", self.programs / "mazerace-server.exe", *QUICK, *ONE_ROUND, "--port", "0", "--log",
                            "json", "--data-dir", windows_path(data), kind=Server)
        self.bots(server.address, "--skill", "perfect")
        self.command("bot", server.address, "--skill", "perfect")
        self.assertEqual(server.wait(), 0)
        self.assertEqual(self.game_json("records", "--data-dir", data)["rounds"], 1)
        records = self.command("records", "--data-dir", windows_path(data), "--json").stdout
        self.assertEqual(json.loads(records)["rounds"], 1)


if __name__ == "__main__":
    unittest.main()
