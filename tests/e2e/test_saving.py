"""Replays and records, as the real server saves them and the commands read them."""
import contextlib
import os
import random
import signal
import sqlite3
import time
import unittest
from pathlib import Path

from harness import GAME, QUICK, ROOT, Case, wait_for

FIXTURES = ROOT / "tests" / "fixtures"
KILLS = int(os.environ.get("MAZERACE_KILLS", 3))


class Saving(Case):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "saved"

    def race(self, *arguments, racers=2, room_size=2, **options):
        server = self.server(*QUICK, "--data-dir", self.data, "--min-players", room_size, "--room-size", room_size,
                             *arguments, **options)
        return server, self.bots(server.address, "--count", racers, "--skill", "perfect")

    def records(self, *arguments):
        return self.game_json("records", "--data-dir", self.data, *arguments)

    def assert_saved(self, ends):
        with contextlib.closing(sqlite3.connect(self.data / "records.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            self.assertEqual(database.execute("PRAGMA foreign_key_check").fetchall(), [])
            seats = dict(database.execute("SELECT replay, count(*) FROM rounds JOIN results USING (round) GROUP BY 1"))
        for end in ends:
            self.assertTrue(end["saved"])
            self.assertEqual(seats.get(Path(end["replay"]).name), len(end["results"]))
            verdict = self.game_json("verify", end["replay"])
            self.assertTrue(verdict["complete"])
            self.assertEqual(verdict["results"], end["results"])

    def test_two_servers_share_a_folder_and_finish_their_writes(self):
        servers = [self.race("--rounds", 3, "--matches", 1, "--mode", mode, "--time-limit", 2, "--size", "12x9")[0]
                   for mode in ("race", "snake")]
        for server in servers:
            self.assertEqual(server.wait(), 0)
            self.assertEqual(len(server.events("round_end")), 3)
            self.assert_saved(server.events("round_end"))
        records = self.records()
        self.assertEqual(records["rounds"], 6)
        self.assertEqual(sorted((match["mode"], match["rounds"]) for match in records["matches"]),
                         [("race", 3), ("snake", 3)])
        self.assertEqual((records["players"], records["bests"]), ([], []), "bots set no records")

    def test_a_server_and_a_guest_share_a_folder_and_another_guest_has_its_own(self):
        server = self.server(*QUICK, "--data-dir", self.data, "--min-players", 2, "--rounds", 2, "--matches", 1)
        elsewhere = self.folder / "elsewhere"
        guests = [self.start(GAME, "watch", server.address, "--data-dir", folder,
                             env={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"})
                  for folder in (self.data, elsewhere)]
        server.wait_event("join", count=2)
        self.bots(server.address, "--count", 2, "--skill", "perfect")
        self.assertEqual(server.wait(), 0)
        wait_for(lambda: self.game_json("records", "--data-dir", elsewhere)["rounds"] == 2, "the guest's records")
        for guest in guests:
            guest.stop()
        ends = server.events("round_end")
        self.assert_saved(ends)
        self.assertEqual(sorted(map(str, self.data.glob("replays/*"))), sorted(end["replay"] for end in ends))
        self.assertEqual(self.game_json("records", "--data-dir", elsewhere), self.records())
        self.assertCountEqual([self.game_json("verify", path) for path in elsewhere.glob("replays/*")],
                              [self.game_json("verify", end["replay"]) for end in ends])

    def test_kills_lose_no_round_that_was_announced(self):
        moments = random.Random(1)
        for kill in range(KILLS):
            server, bots = self.race("--countdown-ms", 200, "--results-ms", 0, "--rounds", 99, racers=24)
            server.wait_event("round_end")
            if kill % 2:
                time.sleep(moments.uniform(0, 1.2))
            else:  # in the middle of a commit, if one can be caught
                deadline = time.monotonic() + 1.5
                while not (self.data / "records.db-journal").exists() and time.monotonic() < deadline:
                    time.sleep(0.0005)
            server.stop(signal.SIGKILL)
            bots.stop()
            self.assertGreaterEqual(self.records()["rounds"], len(server.events("round_end")))
            self.assert_saved(server.events("round_end"))

    def test_a_killed_server_leaves_a_playable_file(self):
        server, _ = self.race("--size", "63x63", "--step-ms", 500)
        replay = wait_for(lambda: next(self.data.glob("replays/*.mzreplay"), None), "a replay")
        wait_for(lambda: self.game_json("verify", replay).get("ticks", 0) >= 90, "a second flush")
        server.stop(signal.SIGKILL)
        verdict = self.game_json("verify", replay)
        self.assertEqual((verdict["complete"], len(verdict["results"])), (False, 2))
        self.assertGreater(verdict["results"][0]["steps"], 0)

    def test_a_full_or_read_only_disk_gives_one_warning(self):
        self.data.mkdir()
        for options, cause in (("size=4k", "full|no space"), ("ro", "read-only")):
            with self.subTest(options):
                mount = f'mount -t tmpfs -o {options} none "$0" && exec "$@"'
                prefix = ("unshare", "--mount", "sh", "-c", mount, self.data)
                server, _ = self.race("--rounds", 3, "--matches", 1, prefix=prefix)
                self.assertEqual(server.wait(), 0)
                self.assertEqual([end["saved"] for end in server.events("round_end")], [False] * 3)
                (warning,) = server.events("warning")
                self.assertRegex(warning["text"], cause)

    def test_verify_tells_whole_cut_and_damaged_files_apart(self):
        whole = (FIXTURES / "race-1.mzreplay").read_bytes()
        altered = bytes([*whole[:-40], whole[-40] ^ 1, *whole[-39:]])
        path = self.folder / "copy"
        for contents, state, status, words in ((whole, "complete", 0, "Complete"), (whole[:-40], "cut", 0, "Cut short"),
                                               (whole[:30], "cut", 0, "cut short"), (altered, "damaged", 1, "damaged"),
                                               (b"hello", "damaged", 1, "some other file")):
            path.write_bytes(contents)
            verdict = self.game_json("verify", path, status=status)
            self.assertEqual((verdict["state"], verdict["complete"]), (state, state == "complete"))
            done = self.run_program(GAME, "verify", path, status=status)
            self.assertIn(words, done.stderr if status else done.stdout)
        self.assertIn("missing", self.run_program(GAME, "verify", self.folder / "missing", status=1).stderr)

    def test_records_lists_what_is_there_or_says_why_not(self):
        self.assertEqual(self.records(), {"rounds": 0, "players": [], "bests": [], "matches": []})
        self.assertFalse(self.data.exists())
        self.data.mkdir()
        (self.data / "records.db").write_bytes((FIXTURES / "records-1.db").read_bytes())
        self.assertEqual([player["name"] for player in self.records("--limit", 1)["players"]], ["Ada"])
        text = self.run_program(GAME, "records", "--data-dir", self.data).stdout
        self.assertRegex(text, r"\d+\.\d\d s +Ada .* race 15x11")
        self.assertIn("李雷", text)
        (self.data / "records.db").write_text("not a database, " * 20)
        self.assertIn("damaged", self.run_program(GAME, "records", "--data-dir", self.data, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
